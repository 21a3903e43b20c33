// The inventory, with the body and the packs, and the inside of a chest or a corpse.
#include "item_hand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace acdream::ui {
namespace {

namespace slot = protocol::slot;
using Items = std::vector<const game::Object*>;

constexpr float cell_pitch = cell_side + 0.2F;
constexpr float body_height = 3 * cell_pitch;
constexpr float inventory_width = toolbar_width;

/// The inventory's height but for its rows of items: the frame, the body, the burden and the packs.
constexpr float fixed_height = 18.3F;

struct BodyPlace {
    std::string_view name;
    std::uint32_t slots = 0;
    glm::vec2 at{0}; ///< In cells.
};

constexpr std::array<BodyPlace, 8> body_places{{
    {"Head", slot::head, {1.2F, 0}},
    {"Chest", slot::shirt, {1.2F, 1}},
    {"Legs", slot::trousers, {1.2F, 2}},
    {"Weapon", slot::any_weapon, {0.1F, 1}},
    {"Neck", slot::neck, {5.1F, 0}},
    {"Hands", slot::hands, {5.1F, 1}},
    {"Feet", slot::feet, {5.1F, 2}},
    {"Shield", slot::shield, {6.2F, 1}},
}};

Box whole_panel() {
    return {vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())};
}

/// Lays cells out in rows, from where the next control would go.
class Grid {
public:
    Grid()
        : start_{vec(ImGui::GetCursorPos())},
          columns_{std::max(1, static_cast<int>((room_left() + 0.25F) / cell_pitch))} {}

    void go_to(glm::vec2 cells) const {
        ImGui::SetCursorPos(px(start_ + cells * cell_pitch * em()));
    }
    void go_to(std::size_t index) const {
        go_to(glm::vec2{glm::uvec2{index % columns(), index / columns()}});
    }
    [[nodiscard]] std::size_t columns() const { return columns_; }

private:
    glm::vec2 start_;
    int columns_;
};

void paint_figure(const Box& box, Colour tint) {
    const float unit = box.size.y;
    const auto at = [&](float across, float down) {
        return px(box.at({0.5F, 0}) + glm::vec2{across, down} * unit);
    };
    const auto limb = [&](ImVec2 from, ImVec2 to, float thickness) {
        page().AddLine(from, to, tint, thickness * unit);
        page().AddCircleFilled(from, thickness * unit / 2, tint);
        page().AddCircleFilled(to, thickness * unit / 2, tint);
    };
    page().AddCircleFilled(at(0, 0.09F), 0.072F * unit, tint);
    page().AddQuadFilled(at(-0.125F, 0.18F), at(0.125F, 0.18F), at(0.088F, 0.54F),
                         at(-0.088F, 0.54F), tint);
    for (const float side : {-1.0F, 1.0F}) {
        limb(at(side * 0.125F, 0.215F), at(side * 0.215F, 0.52F), 0.062F);
        limb(at(side * 0.05F, 0.54F), at(side * 0.085F, 0.93F), 0.08F);
    }
}

/// Returns what is worn in some other place, or over something else.
Items show_body(const View& view, ItemHand& hand) {
    const Grid grid;
    const Box area{vec(ImGui::GetCursorScreenPos()), glm::vec2{room_left(), body_height} * em()};
    const game::Object* carried = hand.carried(view);
    const bool is_invited =
        carried != nullptr && carried->description.game.valid_slots.value_or(0) != 0;
    paint_figure(area, is_invited ? colour::brass : rgb(0x574329));
    name_control("Body", area);

    Items worn = view.game.inventory().worn();
    for (const BodyPlace& place : body_places) {
        const auto found = std::ranges::find_if(worn, [&place](const game::Object* item) {
            return (item->description.game.wielded_slots.value_or(0) & place.slots) != 0;
        });
        const game::Object* item = found != worn.end() ? *found : nullptr;
        std::erase(worn, item);
        grid.go_to(place.at);
        hand.cell(view, item, place.name);
        if (item == nullptr) {
            paint_text(page(), last_box().middle(), place.name,
                       {faded(colour::dim, 0.6F), Face::small, centred});
        }
    }
    const game::Object* dropped = hand.dropped_in(view, area);
    if (dropped != nullptr && dropped->description.game.wielder != view.game.player_id()) {
        view.send(game::Equip{dropped->id()});
    }
    grid.go_to(glm::vec2{0, 3.1F});
    return worn;
}

void show_row(const View& view, ItemHand& hand, const Items& items) {
    const Grid grid;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const Scope scope{items[index]->id().value};
        grid.go_to(index);
        hand.cell(view, items[index]);
    }
}

void show_burden(const View& view) {
    const std::int32_t burden = view.game.sheet().number(protocol::property::int_burden);
    const std::uint32_t capacity = rules::burden_capacity(view.game.tables(), view.game.sheet());
    const float share = static_cast<float>(burden) / static_cast<float>(std::max(capacity, 1U));
    bar("Burden", fmt::format("{:.0f}%", 100 * share), share,
        share > 1 ? colour::health : colour::experience);
    tip(fmt::format("{} of {}. More than that slows you down.", grouped(burden),
                    grouped(capacity)));
}

void show_packs(const View& view, ItemHand& hand, ObjectId& shown) {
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
        const Scope scope{id.value};
        grid.go_to(index);
        if (hand.cell(view, pack, "Main pack") && (pack == nullptr || pack->is_container())) {
            shown = id;
        }
        if (pack == nullptr) {
            paint_text(page(), last_box().middle(), "Main\npack",
                       {colour::ink, Face::small, centred});
        }
        if (id == shown) {
            paint_outline(page(), last_box(), colour::gold);
            paint_diamond(page(), last_box().at({0.5F, 1}), 0.3F * em(), colour::gold);
        }
        if (const game::Object* item = hand.dropped_in(view, last_box());
            item != nullptr && item != pack) {
            view.send(game::MoveItem{item->id(), id});
        }
    }
}

/// An item that is dropped on a stack of its kind joins it, and otherwise takes that place.
void show_contents(const View& view, ItemHand& hand, ObjectId container, std::size_t least_rows) {
    Items items = view.game.inventory().contents_of(container);
    if (container == view.game.player_id()) {
        std::erase_if(items, [](const game::Object* item) { return item->takes_pack_place(); });
    }
    const Grid grid;
    const std::size_t rows = std::max(least_rows, items.size() / grid.columns() + 1);
    for (std::size_t index = 0; index < rows * grid.columns(); ++index) {
        const game::Object* item = index < items.size() ? items[index] : nullptr;
        const Scope scope{item != nullptr ? item->id().value : index};
        grid.go_to(index);
        hand.cell(view, item, "Free place");
        const game::Object* dropped =
            hand.dropped_in(view, last_box().grown(glm::vec2{0.1F * em()}));
        if (dropped != nullptr && dropped != item) {
            const bool joins = item != nullptr && game::can_merge(*dropped, *item);
            view.send(game::MoveItem{dropped->id(), joins ? item->id() : container,
                                     static_cast<std::uint32_t>(std::min(index, items.size()))});
        }
    }
}

} // namespace

void show_inventory(const View& view, ItemHand& hand, ObjectId& pack, bool& is_open) {
    // It has as many rows as fit below the radar, from two to five.
    const float room = whole_screen().size.y / em() - radar_height - above_toolbar;
    const float rows = std::clamp(std::floor((room - fixed_height) / cell_pitch), 2.0F, 5.0F);
    const glm::vec2 size{inventory_width, fixed_height + rows * cell_pitch};
    const Panel panel{"Inventory", {{1, 1}, {-screen_margin, -above_toolbar}, size}, &is_open};
    const Scroller everything{"items", 0};
    show_row(view, hand, show_body(view, hand));
    show_burden(view);
    show_packs(view, hand, pack);
    rule();
    show_contents(view, hand, pack, static_cast<std::size_t>(rows));
}

void show_loot(const View& view, ItemHand& hand) {
    const game::Object* container = view.find(view.game.inventory().open_container());
    if (container == nullptr) {
        return;
    }
    bool is_open = true;
    const Panel panel{"Loot",
                      {{1, 1},
                       {-inventory_width - 2.5F * screen_margin, -above_toolbar},
                       {5 * cell_pitch + 2.2F, 14}},
                      &is_open};
    centred_label(container->name(), colour::ink, Face::bold);
    {
        const Scroller list{"items", 1.9F};
        show_contents(view, hand, container->id(), 2);
    }
    const bool is_empty = view.game.inventory().contents_of(container->id()).empty();
    if (button(
            view.with_key("Take all", "pick-up"),
            {.width = room_left(), .look = enabled_if(!is_empty, Look::lit), .name = "Take all"})) {
        view.send(game::TakeAll{});
    }
    if (const game::Object* item = hand.dropped_in(view, whole_panel())) {
        view.send(game::MoveItem{item->id(), container->id()});
    }
    if (!is_open) {
        view.send(game::CloseContainer{});
    }
}

} // namespace acdream::ui
