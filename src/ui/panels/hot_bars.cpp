// The eighteen shortcuts. They fill the rows from the bottom, so the panel can be any shape.
#include "game/shortcuts/cooldowns.hpp"
#include "game/shortcuts/shortcuts.hpp"
#include "ui/canvas.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/panel.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

/// Short enough for a cell's corner: "Ctrl+1" is "c1".
std::string short_key_for(const View& view, std::size_t slot) {
    std::string key = profile::key_for(view.preferences.keys, fmt::format("shortcut-{}", slot + 1));
    for (const auto& [word, letter] :
         {std::pair<std::string_view, std::string_view>{"(no key)", ""},
          {"Ctrl+", "c"},
          {"Alt+", "a"},
          {"Shift+", "s"},
          {"Keypad ", "k"},
          {"Mouse ", "m"}}) {
        if (const std::size_t at = key.find(word); at != std::string::npos) {
            key.replace(at, word.size(), letter);
        }
    }
    return key.substr(0, 4);
}

void paint_cooldown(const Box& cell, const game::Cooldown& cooldown) {
    constexpr double minute_s = 60;
    const auto share = static_cast<float>(cooldown.left_s / cooldown.whole_s);
    paint_gradient(window_layer(), cell, colour::shade, colour::shade);
    paint_gradient(window_layer(), {cell.at({0, 1 - share}), cell.size * glm::vec2{1, share}},
                   colour::shade, colour::shade);
    const bool is_long = cooldown.left_s > 99;
    paint_text(window_layer(), cell.middle(),
               fmt::format("{:.0f}{}", std::ceil(cooldown.left_s / (is_long ? minute_s : 1)),
                           is_long ? "m" : ""),
               {colour::white, Face::bold, centred});
}

void show_shortcut(const View& view, std::size_t slot) {
    const auto& shortcuts = view.game.feature<game::Shortcuts>();
    const game::Object* item = shortcuts.item(slot);
    const std::string name = fmt::format("Shortcut {}", slot + 1);
    view.items.cell(view, item, {name, slot, shortcuts.count(slot)});
    const Box cell = last_box();
    if (item == nullptr) {
        tooltip("Drag an item here from the inventory.");
    } else {
        if (const auto cooldown = view.game.feature<game::Cooldowns>().of(*item)) {
            paint_cooldown(cell, *cooldown);
        }
        if (Canvas::current().reports_controls()) {
            name_control(fmt::format("{} holds {}", name, item->name()), cell);
        }
    }
    paint_text(window_layer(), cell.corner + glm::vec2{0.14F * em(), 0}, short_key_for(view, slot),
               {item != nullptr ? colour::white : colour::dim, Face::tiny});
    const game::Object* dropped = view.items.dropped_in(view, cell.grown(glm::vec2{0.16F * em()}),
                                                        ItemDrag::Accepts::shortcuts_too);
    if (dropped != nullptr && view.game.inventory().owns(*dropped)) {
        view.run("set-shortcut", slot + 1, dropped->id());
    }
}

void show_hot_bars(const View& view) {
    const glm::vec2 start = vec(ImGui::GetCursorPos());
    const glm::vec2 room{width_left(), height_left()};
    const glm::vec2 count =
        glm::max(glm::floor((room + cell_pitch - cell_side + 0.05F) / cell_pitch), 1.0F);
    const glm::vec2 pitch = (room - cell_side) / glm::max(count - 1.0F, 1.0F);
    const glm::uvec2 cells{count};
    for (std::size_t slot = 0;
         slot < std::min(std::size_t{cells.x} * cells.y, protocol::shortcut_count); ++slot) {
        const glm::vec2 place = glm::uvec2{slot % cells.x, cells.y - 1 - slot / cells.x};
        ImGui::SetCursorPos(px(start + place * pitch * em()));
        show_shortcut(view, slot);
    }
}

} // namespace

Panel make_hot_bars_panel() {
    return {.name = "hot-bars",
            .title = "Hot bars",
            .kind = Panel::Kind::fixture,
            .trim = Trim::thin_frame,
            .place = layout::hot_bars,
            .min_size = glm::vec2{cell_side + 0.95F},
            .show = show_hot_bars};
}

} // namespace acdream::ui
