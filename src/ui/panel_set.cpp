#include "ui/panel_set.hpp"

#include "ui/canvas.hpp"

#include <stdexcept>
#include <utility>

namespace acdream::ui {
namespace {

bool is_fixture(const Panel& panel) {
    return panel.kind == Panel::Kind::fixture;
}

bool can_be_resized(const Panel& panel) {
    return panel.min_size != glm::vec2{0};
}

void paint_edges(const Box& box, Edges edges) {
    window_layer().PushClipRectFullScreen();
    for (const int axis : {0, 1}) {
        glm::vec2 from{0};
        glm::vec2 to{1};
        from[axis] = to[axis] = edges[axis] > 0 ? 1 : 0;
        if (edges[axis] != 0) {
            window_layer().AddLine(px(box.at(from)), px(box.at(to)), colour::gold, 0.18F * em());
        }
    }
    window_layer().PopClipRect();
}

} // namespace

std::vector<Panel> make_listed_panels() {
    return {
#define PANEL(make) make(),
#include "ui/panels/panels.inc"
#undef PANEL
    };
}

PanelSet::PanelSet(profile::Layout& layout) : layout_{layout} {
    for (Panel& panel : make_listed_panels()) {
        std::string window_name = (is_fixture(panel) ? "#" : "") + std::string{panel.title};
        entries_.push_back({std::move(panel), std::move(window_name)});
    }
}

std::size_t PanelSet::index_of(std::string_view name) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (entries_[index].panel.name == name) {
            return index;
        }
    }
    throw std::invalid_argument{"there is no panel named " + std::string{name}};
}

bool PanelSet::is_open(const Entry& entry) const {
    return is_fixture(entry.panel) ? !layout_.hidden.contains(entry.panel.name) : entry.is_open;
}

bool PanelSet::is_open(std::string_view name) const {
    return is_open(entries_[index_of(name)]);
}

bool PanelSet::is_any_open() const {
    return std::ranges::any_of(entries_, &Entry::is_open);
}

bool PanelSet::is_in_usual_place(std::string_view name) const {
    return is_open(name) && !layout_.places.contains(name);
}

std::optional<Box> PanelSet::usual_area(std::string_view name) const {
    return is_in_usual_place(name) ? std::optional{entries_[index_of(name)].box} : std::nullopt;
}

bool PanelSet::open(std::string_view name) {
    Entry& entry = entries_[index_of(name)];
    if (is_fixture(entry.panel)) {
        layout_.hidden.erase(std::string{name});
    } else if (!entry.panel.is_open_in_game) {
        entry.is_open = true;
    }
    return !entry.panel.is_open_in_game;
}

void PanelSet::close(Entry& entry) {
    if (is_fixture(entry.panel)) {
        layout_.hidden.emplace(entry.panel.name);
    } else if (entry.panel.is_open_in_game) {
        entry.is_closing = entry.is_open; // It stays on the screen until the game has closed it.
    } else {
        entry.is_open = false;
    }
}

void PanelSet::close(std::string_view name) {
    close(entries_[index_of(name)]);
}

bool PanelSet::toggle(std::string_view name) {
    if (!is_open(name)) {
        return open(name);
    }
    close(name);
    return true;
}

std::size_t& PanelSet::tab(std::string_view name) {
    return entries_[index_of(name)].tab;
}

PanelSet::Entry* PanelSet::front(bool (*is_wanted)(const Entry&)) {
    Entry* found = nullptr;
    for (Entry& entry : entries_) {
        const bool is_higher = found == nullptr || entry.raised_at >= found->raised_at;
        found = is_open(entry) && is_wanted(entry) && is_higher ? &entry : found;
    }
    return found;
}

bool PanelSet::close_for_escape() {
    // Only while the player is arranging them, or a slip in a fight would take the vitals away.
    Entry* const fixture =
        is_open("layout")
            ? front([](const Entry& each) { return is_fixture(each.panel) && each.is_hovered; })
            : nullptr;
    for (Entry* entry :
         {fixture, front([](const Entry& each) { return each.panel.kind == Panel::Kind::dialog; }),
          front([](const Entry& each) { return each.panel.is_open_in_game != nullptr; }),
          front([](const Entry& each) { return !is_fixture(each.panel); })}) {
        if (entry != nullptr) {
            close(*entry);
            return true;
        }
    }
    return false;
}

void PanelSet::follow_game(const View& view) {
    for (Entry& entry : entries_) {
        if (!entry.panel.is_open_in_game) {
            continue;
        }
        entry.is_open = entry.panel.is_open_in_game(view);
        if (std::exchange(entry.is_closing, false) && entry.is_open) {
            entry.panel.close_in_game(view);
        }
    }
}

Placement PanelSet::placement_for(const Entry& entry, const View& view) const {
    const Panel& panel = entry.panel;
    Placement placement = panel.place ? panel.place(view) : panel.placement;
    if (const auto saved = layout_.places.find(panel.name); saved != layout_.places.end()) {
        placement.anchor = saved->second.anchor;
        placement.shift = saved->second.shift;
        if (can_be_resized(panel)) {
            placement.size = glm::max(saved->second.size, panel.min_size);
        }
    }
    return on_screen(placement, entry.box.size);
}

/// Any part of a panel that is no control moves it, and an edge resizes it.
void PanelSet::offer_grip(Entry& entry, glm::vec2 pointer) {
    if (Canvas::current().reports_controls()) {
        const std::string title = entry.panel.title;
        name_control("Frame " + title, {entry.box.at({0.3F, 0}) + glm::vec2{0, 0.6F * em()}});
        name_control("Corner " + title, {entry.box.end() - 0.2F * em()});
    }
    if (layout_.is_locked || !entry.is_hovered || grip_ || ImGui::IsAnyItemActive()) {
        return;
    }
    const Edges edges = can_be_resized(entry.panel) ? edges_at(entry.box, pointer) : Edges{0};
    paint_edges(entry.box, edges);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        grip_.emplace(entry.box, edges, pointer);
        gripped_ = &entry;
    }
}

void PanelSet::follow_grip(const Pointer& pointer) {
    if (!grip_) {
        return;
    }
    PooledVector<Box> others;
    for (const Entry& entry : entries_) {
        if (entry.is_showing && &entry != gripped_) {
            others.push_back(entry.box);
        }
    }
    const Panel& panel = gripped_->panel;
    if (const auto box = grip_->follow(pointer.position, panel.min_size * em(), others)) {
        const auto [anchor, shift, size] = placement_of(*box);
        layout_.places[std::string{panel.name}] = {anchor, shift, size};
    }
    if (!pointer.is_down) {
        grip_.reset();
    }
}

void PanelSet::show(Entry& entry, const View& view) {
    bool stays_open = true;
    const FramedWindow window{entry.window_name.c_str(),
                              placement_for(entry, view),
                              {.trim = entry.panel.trim, .is_open = &stays_open}};
    entry.panel.show(view);
    entry.box = window_box();
    entry.is_hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows);
    const bool is_on_top =
        ImGui::IsWindowAppearing() || ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    if (entry.panel.kind == Panel::Kind::window && is_on_top) {
        entry.raised_at = ++times_raised_;
    }
    offer_grip(entry, view.frame.input.pointer.position);
    if (!stays_open) {
        close(entry);
    }
}

bool PanelSet::is_due(const Entry& entry, const View& view) const {
    // A line can be typed even while the chat is closed.
    const bool is_typed_in = entry.panel.name == "chat" && view.chat.draft();
    return (is_open(entry) || is_typed_in) &&
           (!entry.panel.is_needed || entry.panel.is_needed(view));
}

void PanelSet::show(const View& view) {
    follow_grip(view.frame.input.pointer);
    const Entry* dialog =
        front([](const Entry& each) { return each.panel.kind == Panel::Kind::dialog; });
    for (Entry& entry : entries_) {
        entry.is_hovered = false;
        entry.is_showing =
            is_due(entry, view) && (entry.panel.kind != Panel::Kind::dialog || &entry == dialog);
        if (entry.is_showing) {
            show(entry, view);
        }
    }
}

std::vector<const Panel*> PanelSet::fixtures() const {
    std::vector<const Panel*> found;
    for (const Entry& entry : entries_) {
        if (is_fixture(entry.panel)) {
            found.push_back(&entry.panel);
        }
    }
    return found;
}

std::vector<PanelArea> PanelSet::areas() const {
    std::vector<PanelArea> found;
    for (const Entry& entry : entries_) {
        if (entry.is_showing) {
            found.push_back({entry.panel.name, entry.box.corner, entry.box.size});
        }
    }
    return found;
}

} // namespace acdream::ui
