#include "ui/layout.hpp"

#include "ui/panel_set.hpp"

#include <algorithm>

namespace acdream::ui::layout {
namespace {

constexpr float vitals_width = 13.4F;
constexpr float bar_height = 2.4F;
constexpr float spell_bar_height = 3.1F;
constexpr float hot_bars_height = 5.6F;
constexpr glm::vec2 radar_size{10, 11.4F};

/// From the screen's edge inwards.
constexpr auto left_panels = std::to_array<std::string_view>(
    {"character", "magic", "people", "map", "contracts", "titles", "plugins"});

glm::vec2 screen_em() {
    return whole_screen().size / em();
}

/// The hot bars then stand in the middle, and the right column fits under the radar.
bool is_roomy() {
    return screen_em().x >= 76 && screen_em().y >= 42;
}

/// They grow by a line for vitae, for the spells that are on the player, and for automation.
float below_vitals(const View& view) {
    constexpr float usual = 9.2F;
    const std::optional<Box> area = view.panels.usual_area("vitals");
    return area ? std::max(usual, area->end().y / em() + spacing) : usual;
}

/// On a low screen it leaves the left column more of the height.
float chat_height() {
    return std::clamp(screen_em().y / 4.2F, 8.6F, 13.0F);
}

/// From the foot of the screen to that of the hot bars.
float under_hot_bars() {
    return is_roomy() ? margin : margin + bar_height + spacing;
}

float under_combat_bar() {
    return under_hot_bars() + hot_bars_height + spacing;
}

Placement bar_at(float from_foot, float height) {
    return is_roomy() ? Placement{{0.5F, 1}, {0, -from_foot}, {column_width, height}}
                      : Placement{{1, 1}, {-margin, -from_foot}, {column_width, height}};
}

/// From the foot of the screen to the top of the chat, and of the combat bar.
float under_columns() {
    return std::max(margin + chat_height(), under_combat_bar() + spell_bar_height) + spacing;
}

} // namespace

Placement vitals(const View& /*view*/) {
    return {{0, 0}, glm::vec2{margin}, {vitals_width, 0}};
}

Placement target(const View& /*view*/) {
    constexpr float usual_width = 15;
    if (is_roomy()) {
        return {{0.5F, 0}, {0, margin}, {usual_width, 0}};
    }
    const float left = margin + vitals_width + spacing;
    const float room = screen_em().x - left - spacing - column_width - margin;
    return {{0, 0}, {left, margin}, {std::min(usual_width, room), 0}};
}

Placement radar(const View& view) {
    const bool makes_way = !is_roomy() && (view.panels.is_in_usual_place("inventory") ||
                                           view.panels.is_in_usual_place("shop"));
    if (!makes_way) {
        return {{1, 0}, {-margin / 2, margin / 2}, radar_size};
    }
    const Placement beside = target(view);
    const float right = -margin - column_width - spacing;
    if (screen_em().x + right - radar_size.x >= beside.shift.x + beside.size.x) {
        return {{1, 0}, {right, margin / 2}, radar_size};
    }
    constexpr float below_target = 7.4F;
    constexpr glm::vec2 small_size{7.6F, 9};
    return {{1, 0}, {right, below_target}, small_size};
}

Placement fellows(const View& /*view*/) {
    if (is_roomy()) { // The inventory is under the radar.
        return {{1, 0}, {-margin - radar_size.x - spacing, margin}, {radar_size.x, 0}};
    }
    return {{1, 0}, {-margin, radar_size.y + spacing}, {radar_size.x, 0}};
}

Placement invitation(const View& view) {
    constexpr float below_target = 7.4F;
    const Placement above = target(view);
    return {above.anchor, {above.shift.x, below_target}, {above.size.x, 0}};
}

Placement chat(const View& /*view*/) {
    constexpr float max_width = 34;
    const float free_width = is_roomy() ? (screen_em().x - column_width) / 2 - margin
                                        : screen_em().x - column_width - 2 * margin;
    return {{0, 1}, {margin, -margin}, {std::min(max_width, free_width - spacing), chat_height()}};
}

Placement toolbar(const View& /*view*/) {
    return {{1, 1}, glm::vec2{-margin}, {column_width, bar_height}};
}

Placement hot_bars(const View& /*view*/) {
    return bar_at(under_hot_bars(), hot_bars_height);
}

Placement combat_bar(const View& /*view*/) {
    return bar_at(under_combat_bar(), bar_height);
}

Placement spell_bar(const View& /*view*/) {
    return bar_at(under_combat_bar(), spell_bar_height);
}

float list_width() {
    return screen_em().x < 56 ? narrow_column_width : 20;
}

Placement left_column(const View& view, std::string_view name, glm::vec2 size) {
    float left = margin;
    for (const auto* other = left_panels.begin(); other != left_panels.end() && *other != name;
         ++other) {
        if (const std::optional<Box> area = view.panels.usual_area(*other)) {
            left = std::max(left, area->end().x / em() + spacing);
        }
    }
    const bool fits = is_roomy() && left + size.x + spacing + column_width + margin < screen_em().x;
    const float room = screen_em().y - below_vitals(view) - margin - chat_height() - spacing;
    return {{0, 0}, {fits ? left : margin, below_vitals(view)}, {size.x, std::min(size.y, room)}};
}

Placement right_column(float max_height) {
    const float foot = is_roomy() ? margin + bar_height + spacing : under_columns();
    const float top = is_roomy() ? radar_size.y + spacing : margin;
    return {
        {1, 1}, {-margin, -foot}, {column_width, std::min(max_height, screen_em().y - top - foot)}};
}

Placement beside_right_column(const View& view, glm::vec2 size) {
    constexpr float min_room = 22;
    const float room = screen_em().y - below_vitals(view) - under_columns();
    if (room < min_room) {
        const float to_foot = screen_em().y - below_vitals(view) - margin;
        return {
            {0, 0}, {margin, below_vitals(view)}, {narrow_column_width, std::min(size.y, to_foot)}};
    }
    return {{1, 1},
            {-margin - column_width - spacing, -under_columns()},
            {size.x, std::min(size.y, room)}};
}

Placement examine(const View& view, glm::vec2 size) {
    for (const char* name : {"loot", "shop", "salvage", "trade"}) {
        const std::optional<Box> area = view.panels.usual_area(name);
        if (area && area->corner.x < size.x * em()) {
            return right_column(size.y);
        }
    }
    return left_column(view, "examine", size);
}

bool is_left_column_taken(const View& view) {
    return view.panels.is_in_usual_place("examine") ||
           std::ranges::any_of(left_panels, [&view](std::string_view name) {
               return view.panels.is_in_usual_place(name);
           });
}

} // namespace acdream::ui::layout
