#include "ui/items/body.hpp"

#include "scene/portrait.hpp"
#include "ui/canvas.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

namespace slot = protocol::slot;

struct BodyPlace {
    std::string_view name;
    std::string_view caption; ///< What fits in its cell.
    std::uint32_t slots = 0;  ///< ACE: EquipMask.
};

constexpr std::size_t places_in_row = 6;

/// In rows. Clothes and armour are at the doll's left, and jewellery and arms at its right.
constexpr auto body_places = std::to_array<BodyPlace>({
    {"Shirt", "Shirt", slot::shirt},
    {"Cloak", "Cloak", 0x8000000},
    {"Head", "Head", slot::head},
    {"Necklace", "Neck", slot::neck},
    {"Trinket", "Trinket", 0x4000000},
    {"Blue aetheria", "Blue\nsigil", 0x10000000},

    {"Upper arm armour", "Upper\narm", 0x800},
    {"Lower arm armour", "Lower\narm", 0x1000},
    {"Chest armour", "Chest", 0x200},
    {"Left wrist", "Left\nwrist", slot::left_wrist},
    {"Right wrist", "Right\nwrist", slot::right_wrist},
    {"Yellow aetheria", "Gold\nsigil", 0x20000000},

    {"Trousers", "Pants", slot::trousers},
    {"Hands", "Hands", slot::hands},
    {"Abdomen armour", "Girth", 0x400},
    {"Left ring", "Left\nring", slot::left_ring},
    {"Right ring", "Right\nring", slot::right_ring},
    {"Red aetheria", "Red\nsigil", 0x40000000},

    {"Upper leg armour", "Upper\nleg", 0x2000},
    {"Lower leg armour", "Lower\nleg", 0x4000},
    {"Feet", "Feet", slot::feet},
    {"Weapon", "Main\nhand", slot::any_weapon},
    {"Shield", "Shield", slot::shield},
    {"Ammunition", "Ammo", slot::ammunition},
});

std::uint32_t worn_slots_of(const game::Object& item) {
    return item.description.game.wielded_slots.value_or(0);
}

/// Armour that covers several places shows in each. What has none of its own, such as a pair of
/// shorts, shows with the clothes that it is like.
const game::Object* worn_at(const BodyPlace& place, const Items& worn) {
    constexpr std::uint32_t like_a_shirt = 0x18;  // The arms.
    constexpr std::uint32_t like_trousers = 0x84; // The abdomen and the lower legs.
    const std::uint32_t likes = (place.slots == slot::shirt ? like_a_shirt : 0) |
                                (place.slots == slot::trousers ? like_trousers : 0);
    const game::Object* found = nullptr;
    for (const game::Object* item : worn) {
        const std::uint32_t slots = worn_slots_of(*item);
        if ((slots & place.slots) != 0) {
            return item;
        }
        if ((slots & likes) != 0 && (slots & ~(like_a_shirt | like_trousers)) == 0) {
            found = item;
        }
    }
    return found;
}

bool fits_at(const game::Object& item, const BodyPlace& place) {
    return (item.description.game.valid_slots.value_or(0) & place.slots) != 0 ||
           (place.slots == slot::shield && item.fits_left_hand());
}

void equip_at(const View& view, const game::Object& item, const BodyPlace& place) {
    constexpr std::uint32_t sided =
        slot::left_wrist | slot::right_wrist | slot::left_ring | slot::right_ring;
    if (place.slots == slot::shield && item.fits_left_hand()) {
        view.run("equip-left", item.id());
    } else if ((place.slots & sided) != 0) {
        view.run("equip-side", place.slots, item.id());
    } else {
        view.run("equip", item.id());
    }
}

void show_body_place(const View& view, const BodyPlace& place, const Items& worn) {
    const game::Object* item = worn_at(place, worn);
    const IdScope scope{place.slots};
    view.items.cell(view, item, {.name = item != nullptr ? "" : place.name, .is_on_body = true});
    if (item == nullptr) {
        paint_text(window_layer(), last_box().middle(), place.caption,
                   {faded(colour::dim, 0.85F), Face::tiny, centred});
        tooltip(place.name);
    }
    if (const game::Object* dragged = view.items.dragged(view);
        dragged && fits_at(*dragged, place)) {
        paint_outline(window_layer(), last_box(), colour::white);
        paint_outline(window_layer(), last_box().grown(glm::vec2{-1}), colour::gold);
    }
    if (const game::Object* dropped = view.items.dropped_in(view, last_box())) {
        equip_at(view, *dropped, place);
    }
}

} // namespace

void Body::show_doll(const View& view, glm::vec2 size_em) {
    constexpr float turn_deg_per_em = 25;
    click_area("Body", size_em);
    const Box box = last_box();
    paint_gradient(window_layer(), box, rgb(0x241B12), rgb(0x5A452A));
    if (view.frame.scene != nullptr) {
        Canvas::current().add_portrait(
            std::make_shared<scene::Scene>(scene::portrait_of_player(
                view.game, view.frame.client.tick_fraction(), turn_deg_, size_em.x / size_em.y)),
            box.corner, box.size);
    }
    paint_outline(window_layer(), box, faded(colour::brass, 0.4F));
    if (ImGui::IsItemActivated()) {
        view.items.take_click_for_target(view, view.game.player_id());
    } else if (ImGui::IsItemActive()) {
        turn_deg_ -= ImGui::GetIO().MouseDelta.x / em() * turn_deg_per_em;
    }
    if (const game::Object* dropped = view.items.dropped_in(view, box)) {
        view.run(dropped->needs_target()
                     ? cmd::Call{"apply", {dropped->id(), view.game.player_id()}}
                     : cmd::Call{"equip", {dropped->id()}});
    }
}

void Body::show(const View& view) {
    constexpr std::size_t places_at_side = places_in_row / 2;
    constexpr float doll_cells = size.x / cell_pitch - places_in_row;
    constexpr float between_cells = cell_pitch - cell_side;
    const Items worn = view.game.inventory().worn();
    ImGui::BeginGroup();
    const Grid grid;
    for (std::size_t index = 0; index < body_places.size(); ++index) {
        const glm::vec2 cells = glm::uvec2{index % places_in_row, index / places_in_row};
        const bool is_at_right = index % places_in_row >= places_at_side;
        grid.go_to(cells + glm::vec2{is_at_right ? doll_cells : 0, 0});
        show_body_place(view, body_places.at(index), worn);
    }
    grid.go_to(glm::vec2{places_at_side, 0});
    show_doll(view, glm::vec2{doll_cells * cell_pitch, size.y} - between_cells);
    ImGui::EndGroup();
}

} // namespace acdream::ui
