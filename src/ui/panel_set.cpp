#include "ui/panel_set.hpp"

#include <stdexcept>
#include <utility>

namespace acdream::ui {

std::vector<Panel> make_listed_panels() {
    return {
#define PANEL(make) make(),
#include "ui/panels/panels.inc"
#undef PANEL
    };
}

void PanelSet::Entry::close() {
    if (panel.is_open_in_game) {
        is_closing = is_open; // It stays on the screen until the game has closed it.
    } else {
        is_open = false;
    }
}

void PanelSet::Entry::show(const View& view) {
    Placement placement = panel.placement;
    if (panel.height) {
        placement.size.y = panel.height(view);
    }
    const bool makes_way = !panel.makes_way_for.empty() && view.panels.is_open(panel.makes_way_for);
    placement.has_changed = std::exchange(is_aside, makes_way) != makes_way;
    if (makes_way) {
        placement.shift.x -= placement.size.x + screen_margin;
    }
    bool stays_open = true;
    const FramedWindow window{panel.title, placement, &stays_open};
    panel.show(view);
    if (!stays_open) {
        close();
    }
}

PanelSet::PanelSet() {
    for (Panel& panel : make_listed_panels()) {
        entries_.push_back({std::move(panel)});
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

bool PanelSet::is_open(std::string_view name) const {
    return entries_[index_of(name)].is_open;
}

bool PanelSet::is_any_open() const {
    return std::ranges::any_of(entries_, &Entry::is_open);
}

bool PanelSet::open(std::string_view name) {
    Entry& entry = entries_[index_of(name)];
    if (entry.panel.is_open_in_game) {
        return false;
    }
    entry.is_open = true;
    return true;
}

void PanelSet::close(std::string_view name) {
    entries_[index_of(name)].close();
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

PanelSet::Entry* PanelSet::front_dialog() {
    Entry* front = nullptr;
    for (Entry& entry : entries_) {
        if (entry.is_open && entry.panel.is_dialog) {
            front = &entry;
        }
    }
    return front;
}

PanelSet::Entry* PanelSet::front_game_panel() {
    Entry* front = nullptr;
    for (Entry& entry : entries_) {
        if (entry.is_open && entry.panel.is_open_in_game) {
            front = &entry;
        }
    }
    return front;
}

bool PanelSet::close_for_escape() {
    for (Entry* entry : {front_dialog(), front_game_panel()}) {
        if (entry != nullptr) {
            entry->close();
            return true;
        }
    }
    bool was_any_open = false;
    for (Entry& entry : entries_) {
        was_any_open |= std::exchange(entry.is_open, false);
    }
    return was_any_open;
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

void PanelSet::show(const View& view) {
    for (Entry& entry : entries_) {
        if (entry.is_open && !entry.panel.is_dialog) {
            entry.show(view);
        }
    }
    if (Entry* dialog = front_dialog()) {
        dialog->show(view);
    }
}

} // namespace acdream::ui
