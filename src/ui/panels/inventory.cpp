// The inventory: what the player wears, the packs, and what one of them holds.
#include "ui/items/body.hpp"
#include "ui/panel.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

/// The main pack's, where the server does not say.
constexpr std::uint8_t usual_item_places = 102;

enum class ItemOrder : std::size_t { as_packed, name, kind, value, burden };
constexpr std::array<std::string_view, 5> item_order_names{"Unsorted", "By name", "By kind",
                                                           "By value", "By burden"};

void sort_items(Items& items, ItemOrder order) {
    const auto rank = [order](const game::Object* item) {
        const protocol::GameData& data = item->description.game;
        const std::int64_t value = order == ItemOrder::value ? data.value.value_or(0) : 0;
        const std::int64_t burden = order == ItemOrder::burden ? data.burden.value_or(0) : 0;
        const std::uint32_t kind = order == ItemOrder::kind ? data.item_type : 0;
        return std::tuple{-value, -burden, kind, std::string_view{data.name}, item->id()};
    };
    if (order != ItemOrder::as_packed) {
        std::ranges::sort(items, {}, rank);
    }
}

void show_burden_and_coins(const View& view) {
    const rules::Sheet& sheet = view.game.sheet();
    const std::int32_t burden = sheet.number(protocol::property::int_burden);
    const std::uint32_t capacity = rules::burden_capacity(view.game.tables(), sheet);
    const float share = static_cast<float>(burden) / static_cast<float>(std::max(capacity, 1U));
    bar(fmt::format("{} {:.0f}%", share > 1 ? "Overburdened" : "Burden", 100 * share),
        grouped(sheet.number(protocol::property::int_coins)) + " pyreals", share,
        share > 1 ? colour::health : colour::experience);
    if (is_tooltip_due()) {
        tooltip(fmt::format("You carry {} of {}. More than that slows you down.", grouped(burden),
                            grouped(capacity)));
    }
}

/// Under a pack's cell: how many things it holds, on a gauge.
void paint_fullness(std::size_t count, std::size_t places) {
    const Box gauge{last_box().at({0, 1}), {last_box().size.x, 0.85F * em()}};
    const bool is_full = count >= places;
    paint_bar(window_layer(), gauge, static_cast<float>(count) / static_cast<float>(places),
              is_full ? colour::health : colour::experience);
    paint_text(window_layer(), gauge.middle(),
               is_full ? "Full" : fmt::format("{}/{}", count, places),
               {colour::white, Face::tiny, centred});
}

class InventoryView {
public:
    void operator()(const View& view) {
        const bool is_wide = width_left() > 2 * Body::size.x - 3;
        const bool has_room = is_wide || height_left() > Body::size.y + 9;
        if (view.character.shows_body && has_room) {
            body_.show(view);
            if (is_wide) {
                same_line();
            }
        }
        const ScrollArea beside_or_below{"packs", 0};
        show_burden_and_coins(view);
        show_packs(view);
        show_tools(view);
        const IdScope scrolled_apart{search_.empty() ? pack_.value : 0};
        const ScrollArea list{"items", 0};
        if (const Items items = items_to_show(view); items.empty() && !trim(search_).empty()) {
            centred_label("You have nothing of that name.", colour::dim);
        } else {
            show_items(view, items, pack_);
        }
    }

private:
    static Items plain_contents(const View& view, ObjectId pack) {
        Items items = view.game.inventory().contents_of(pack);
        std::erase_if(items, [](const game::Object* item) { return item->takes_pack_place(); });
        return items;
    }

    /// A search goes through all the packs.
    [[nodiscard]] Items items_to_show(const View& view) const {
        const std::string_view wanted = trim(search_);
        Items items =
            wanted.empty() ? plain_contents(view, pack_) : view.game.inventory().possessions();
        std::erase_if(items, [wanted](const game::Object* item) {
            return !wanted.empty() && !holds_ignoring_case(item->full_name(), wanted);
        });
        sort_items(items,
                   static_cast<ItemOrder>(view.character.item_order % item_order_names.size()));
        return items;
    }

    /// The main pack is the player.
    void show_pack(const View& view, const game::Object& pack, std::size_t count) {
        const bool is_main = pack.id() == view.game.player_id();
        const bool holds_things = is_main || pack.is_container();
        const std::size_t places = std::max<std::size_t>(
            pack.description.game.item_slots.value_or(is_main ? usual_item_places : 0), 1);
        const IdScope scope{pack.id().value};
        if (view.items.cell(view, is_main ? nullptr : &pack,
                            {.name = is_main ? "Main pack" : ""}) &&
            holds_things) {
            pack_ = pack.id();
            search_.clear();
        }
        if (is_main) {
            paint_text(window_layer(), last_box().middle(), "Main\npack",
                       {colour::ink, Face::tiny, centred});
            tooltip(fmt::format("{} of {} places are taken.", count, places));
        }
        if (holds_things) {
            paint_fullness(count, places);
        }
        if (pack.id() == pack_ && search_.empty()) {
            paint_outline(window_layer(), last_box(), colour::gold);
            paint_arrow(window_layer(), last_box().at({0.5F, 0.1F}), {0, 1}, 0.25F * em(),
                        colour::gold);
        }
        if (const game::Object* item = view.items.dropped_in(view, last_box());
            item != nullptr && item != &pack) {
            view.run("move", item->id(), pack.id());
        }
    }

    void show_packs(const View& view) {
        Items packs = view.game.inventory().contents_of(view.game.player_id());
        std::erase_if(packs, [](const game::Object* item) { return !item->takes_pack_place(); });
        packs.insert(packs.begin(), view.find(view.game.player_id()));
        if (std::ranges::find(packs, pack_, &game::Object::id) == packs.end()) {
            pack_ = view.game.player_id();
        }
        PooledMap<ObjectId, std::size_t> counts;
        for (const auto& [id, object] : view.game.objects().all()) {
            if (object.description.game.container && !object.takes_pack_place()) {
                ++counts[*object.description.game.container];
            }
        }
        constexpr float cells_per_row = 1.4F; // With the gauge.
        const Grid grid;
        for (std::size_t index = 0; index < packs.size(); ++index) {
            const glm::vec2 cells = glm::uvec2{index % grid.columns(), index / grid.columns()};
            grid.go_to(cells * glm::vec2{1, cells_per_row});
            show_pack(view, *packs[index], counts[packs[index]->id()]);
        }
        gap(0.45F);
    }

    void show_tools(const View& view) {
        constexpr float order_width = 4.8F;
        constexpr float button_width = 2.9F;
        const float gaps = 3 * ImGui::GetStyle().ItemSpacing.x / em();
        search_field("Search the packs", "Search", search_,
                     width_left() - order_width - 2 * button_width - gaps);
        same_line();
        const std::size_t order = view.character.item_order % item_order_names.size();
        if (button(item_order_names.at(order),
                   {.width = order_width, .name = "Sort", .face = Face::small})) {
            view.character.item_order =
                static_cast<std::uint32_t>((order + 1) % item_order_names.size());
        }
        tooltip("How the things are shown. The packs themselves stay as they are.");
        same_line();
        if (button("Stack", {.width = button_width, .face = Face::small})) {
            view.run("join-stacks");
        }
        tooltip("Joins the stacks that fit together.");
        same_line();
        bool& shows_body = view.character.shows_body;
        if (button("Worn",
                   {.width = button_width, .look = lit_if(shows_body), .face = Face::small})) {
            shows_body = !shows_body;
        }
        tooltip(shows_body ? "Hide what you wear, to see more of a pack." : "Show what you wear.");
    }

    Body body_;
    ObjectId pack_;
    std::string search_;
};

} // namespace

Panel make_inventory_panel() {
    constexpr float max_usual_height = 40;
    return {.name = "inventory",
            .title = "Inventory",
            .place = [](const View& /*view*/) { return layout::right_column(max_usual_height); },
            .min_size = {layout::column_width, 13.5F},
            .show = InventoryView{}};
}

} // namespace acdream::ui
