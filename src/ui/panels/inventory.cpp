// The inventory: what the player wears, the burden, the packs, and what one pack holds.
#include "ui/hud/item_grid.hpp"
#include "ui/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace acdream::ui {
namespace {

namespace slot = protocol::slot;

constexpr float body_height = 3 * cell_pitch;

/// The height of the frame, the body, the burden and the packs.
constexpr float height_without_items = 18.3F;

struct BodySlot {
    std::string_view name;
    std::uint32_t slots = 0;
    glm::vec2 at{0}; ///< In cells.
};

constexpr std::array<BodySlot, 8> body_slots{{
    {"Head", slot::head, {1.2F, 0}},
    {"Chest", slot::shirt, {1.2F, 1}},
    {"Legs", slot::trousers, {1.2F, 2}},
    {"Weapon", slot::any_weapon, {0.1F, 1}},
    {"Neck", slot::neck, {5.1F, 0}},
    {"Hands", slot::hands, {5.1F, 1}},
    {"Feet", slot::feet, {5.1F, 2}},
    {"Shield", slot::shield, {6.2F, 1}},
}};

/// For what is worn over something else, such as armour over clothes.
constexpr std::array<glm::vec2, 4> spare_places{{{0.1F, 2}, {0.1F, 0}, {6.2F, 0}, {6.2F, 2}}};

void paint_figure(const Box& box, Colour tint) {
    const float unit = box.size.y;
    const auto at = [&](float across, float down) {
        return px(box.at({0.5F, 0}) + glm::vec2{across, down} * unit);
    };
    const auto limb = [&](ImVec2 from, ImVec2 to, float thickness) {
        window_layer().AddLine(from, to, tint, thickness * unit);
        window_layer().AddCircleFilled(from, thickness * unit / 2, tint);
        window_layer().AddCircleFilled(to, thickness * unit / 2, tint);
    };
    window_layer().AddCircleFilled(at(0, 0.09F), 0.072F * unit, tint);
    window_layer().AddQuadFilled(at(-0.125F, 0.18F), at(0.125F, 0.18F), at(0.088F, 0.54F),
                                 at(-0.088F, 0.54F), tint);
    for (const float side : {-1.0F, 1.0F}) {
        limb(at(side * 0.125F, 0.215F), at(side * 0.215F, 0.52F), 0.062F);
        limb(at(side * 0.05F, 0.54F), at(side * 0.085F, 0.93F), 0.08F);
    }
}

/// Returns the worn items for which there was no cell left.
Items show_body(const View& view) {
    const Grid grid;
    const Box area{vec(ImGui::GetCursorScreenPos()), glm::vec2{width_left(), body_height} * em()};
    const game::Object* dragged = view.items.dragged(view);
    const bool can_be_equipped =
        dragged != nullptr && dragged->description.game.valid_slots.value_or(0) != 0;
    paint_figure(area, can_be_equipped ? colour::brass : rgb(0x574329));
    name_control("Body", area);

    Items worn = view.game.inventory().worn();
    for (const BodySlot& place : body_slots) {
        const auto found = std::ranges::find_if(worn, [&place](const game::Object* item) {
            return (item->description.game.wielded_slots.value_or(0) & place.slots) != 0;
        });
        const game::Object* item = found != worn.end() ? *found : nullptr;
        std::erase(worn, item);
        grid.go_to(place.at);
        view.items.cell(view, item, place.name);
        if (place.slots == slot::shield && dragged != nullptr && dragged->fits_left_hand() &&
            view.items.dropped_in(view, last_box()) != nullptr) {
            view.run("equip-left", dragged->id());
        }
        if (item == nullptr) {
            paint_text(window_layer(), last_box().middle(), place.name,
                       {faded(colour::dim, 0.6F), Face::small, centred});
        }
    }
    for (const glm::vec2 place :
         std::span{spare_places}.first(std::min(spare_places.size(), worn.size()))) {
        const IdScope scope{worn.front()->id().value};
        grid.go_to(place);
        view.items.cell(view, worn.front());
        worn.erase(worn.begin());
    }
    const game::Object* dropped = view.items.dropped_in(view, area);
    if (dropped != nullptr && dropped->description.game.wielder != view.game.player_id()) {
        view.run("equip", dropped->id());
    }
    grid.go_to(glm::vec2{0, 3.1F});
    return worn;
}

void show_item_row(const View& view, const Items& items) {
    const Grid grid;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const IdScope scope{items[index]->id().value};
        grid.go_to(index);
        view.items.cell(view, items[index]);
    }
}

void show_burden(const View& view) {
    const std::int32_t burden = view.game.sheet().number(protocol::property::int_burden);
    const std::uint32_t capacity = rules::burden_capacity(view.game.tables(), view.game.sheet());
    const float share = static_cast<float>(burden) / static_cast<float>(std::max(capacity, 1U));
    bar("Burden", fmt::format("{:.0f}%", 100 * share), share,
        share > 1 ? colour::health : colour::experience);
    tooltip(fmt::format("{} of {}. More than that slows you down.", grouped(burden),
                        grouped(capacity)));
}

void show_packs(const View& view, ObjectId& shown) {
    Items packs = view.game.inventory().contents_of(view.game.player_id());
    std::erase_if(packs, [](const game::Object* item) { return !item->takes_pack_place(); });
    if (std::ranges::none_of(packs,
                             [shown](const game::Object* pack) { return pack->id() == shown; })) {
        shown = view.game.player_id();
    }
    const Grid grid;
    for (std::size_t index = 0; index <= packs.size(); ++index) {
        const game::Object* pack = index > 0 ? packs[index - 1] : nullptr;
        const ObjectId id = pack != nullptr ? pack->id() : view.game.player_id();
        const IdScope scope{id.value};
        grid.go_to(index);
        if (view.items.cell(view, pack, "Main pack") && (pack == nullptr || pack->is_container())) {
            shown = id;
        }
        if (pack == nullptr) {
            paint_text(window_layer(), last_box().middle(), "Main\npack",
                       {colour::ink, Face::small, centred});
        }
        if (id == shown) {
            paint_outline(window_layer(), last_box(), colour::gold);
            paint_diamond(window_layer(), last_box().at({0.5F, 1}), 0.3F * em(), colour::gold);
        }
        if (const game::Object* item = view.items.dropped_in(view, last_box());
            item != nullptr && item != pack) {
            view.run("move", item->id(), id);
        }
    }
}

/// As many rows of items as fit below the radar, from two to five.
float inventory_rows() {
    const float free_height = whole_screen().size.y / em() - radar_height - above_toolbar;
    return std::clamp(std::floor((free_height - height_without_items) / cell_pitch), 2.0F, 5.0F);
}

float inventory_height(const View& /*view*/) {
    return height_without_items + inventory_rows() * cell_pitch;
}

void show_inventory(const View& view, ObjectId& shown_pack) {
    const ScrollArea everything{"items", 0};
    const Items worn_elsewhere = show_body(view);
    show_item_row(view, worn_elsewhere);
    show_burden(view);
    show_packs(view, shown_pack);
    separator();
    show_contents(view, shown_pack, static_cast<std::size_t>(inventory_rows()));
}

} // namespace

Panel make_inventory_panel() {
    return {.name = "inventory",
            .title = "Inventory",
            .placement = {.anchor = {1, 1},
                          .shift = {-screen_margin, -above_toolbar},
                          .size = {inventory_width, 0}},
            .height = inventory_height,
            .show = [shown_pack = ObjectId{}](const View& view) mutable {
                show_inventory(view, shown_pack);
            }};
}

} // namespace acdream::ui
