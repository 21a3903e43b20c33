// A vendor's wares, or what the player could sell, with an amount beside each.
#include "ui/panels/shop.hpp"

#include "game/shop/deals.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/panel_set.hpp"
#include "ui/questions.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <utility>

namespace acdream::ui {
namespace {

using game::Trade;

std::string price_text(const game::Shop& shop, Trade trade, std::int64_t amount) {
    return fmt::format("{} {}", grouped(amount), shop.currency_for(trade, amount));
}

class ShopView {
public:
    void operator()(const View& view) {
        const auto& shop = view.game.feature<game::Shop>();
        value_row(title_of(*shop.vendor()),
                  "You have " + price_text(shop, Trade::buy, shop.purse()));
        if (ImGui::IsWindowAppearing()) {
            search_.clear();
        }
        show_tools(shop);
        const game::Lots basket = shop.basket(trade());
        show_list(view, shop, basket);
        show_amount(view, shop, basket);
        show_checkout(view, shop, basket);
        take_dropped_item(view);
    }

private:
    [[nodiscard]] Trade trade() const { return tab_ == 0 ? Trade::buy : Trade::sell; }

    static std::uint32_t amount_in(const game::Lots& basket, ObjectId id) {
        const auto lot = std::ranges::find(basket, id, &protocol::Lot::id);
        return lot != basket.end() ? lot->amount : 0;
    }

    void set_amount(const View& view, ObjectId id, std::int64_t amount) const {
        view.run(trade() == Trade::buy ? "basket-buy" : "basket-sell", id, amount);
    }

    void show_tools(const game::Shop& shop) {
        constexpr float tab_width = 2.6F;
        constexpr float basket_width = 4.8F;
        for (const auto& [tab, name] : {std::pair{0U, "Buy"}, {1U, "Sell"}}) {
            tab_ = button(name, {tab_width, lit_if(tab == tab_)}) ? tab : tab_;
            same_line();
        }
        search_field("Search the shop", "Search", search_,
                     width_left() - basket_width - ImGui::GetStyle().ItemSpacing.x / em());
        same_line();
        const std::size_t lots = shop.basket(trade()).size();
        const bool is_clicked = button(fmt::format("Basket: {}", lots),
                                       {.width = basket_width,
                                        .look = enabled_if(lots > 0, lit_if(lists_only_basket_)),
                                        .name = "Basket",
                                        .face = Face::small});
        tooltip(lists_only_basket_ ? "List everything again." : "List only what is in the basket.");
        lists_only_basket_ = lots > 0 && lists_only_basket_ != is_clicked;
    }

    [[nodiscard]] bool is_listed(const game::Object& item, const game::Lots& basket) const {
        return lists_only_basket_ ? amount_in(basket, item.id()) > 0
                                  : holds_ignoring_case(item.full_name(), trim(search_));
    }

    [[nodiscard]] std::string_view reason_for_empty_list() const {
        if (!trim(search_).empty()) {
            return "Nothing here has that name.";
        }
        return trade() == Trade::buy ? "Nothing is for sale."
                                     : "You carry nothing that this vendor buys.";
    }

    /// The game's own vendors teach this too. It only fills the basket.
    void take_dropped_item(const View& view) {
        const Box whole{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())};
        if (const game::Object* item = view.items.dropped_in(view, whole)) {
            tab_ = 1;
            chosen_ = item->id();
            set_amount(view, chosen_, item->count());
        }
    }

    void show_list(const View& view, const game::Shop& shop, const game::Lots& basket) {
        constexpr float footer = 3.8F;
        const IdScope scrolled_apart{tab_};
        const ScrollArea list{"wares", footer};
        std::string_view category;
        for (const game::Object* item : shop.on_offer(trade())) {
            if (!is_listed(*item, basket)) {
                continue;
            }
            if (game::category_of(*item) != category) {
                category = game::category_of(*item);
                label(category, colour::gold, Face::small);
            }
            show_row(view, shop, *item, amount_in(basket, item->id()));
        }
        if (category.empty()) {
            centred_label(reason_for_empty_list(), colour::dim);
        }
    }

    void show_row(const View& view, const game::Shop& shop, const game::Object& item,
                  std::uint32_t amount) {
        const IdScope row{item.id().value};
        const std::uint32_t usual = trade() == Trade::buy ? 1 : item.count();
        const std::string price =
            grouped(shop.price_of(trade(), {{amount > 0 ? amount : usual, item.id()}}));
        const std::string aside = amount > 0 ? fmt::format("{} for {}", amount, price) : price;
        const auto [is_clicked, icon] = icon_row(item.full_name(), amount > 0, aside);
        view.items.icons().paint(window_layer(), view, item, icon);
        if (amount > 0 && item.id() == chosen_) {
            paint_outline(window_layer(), last_box(), colour::gold);
        }
        if (ImGui::IsItemHovered()) {
            take_retail_clicks(view, item);
        }
        if (is_clicked && !std::exchange(is_double_clicked_, false)) {
            // A click on the chosen row takes it out again.
            if (amount == 0 || item.id() == chosen_) {
                set_amount(view, item.id(), amount == 0 ? usual : 0);
            }
            chosen_ = item.id();
        }
    }

    /// The game's own vendors teach these two. A double click never sells.
    void take_retail_clicks(const View& view, const game::Object& item) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            view.run("appraise", item.id());
        } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            is_double_clicked_ = view.frame.input.is_double_click;
            if (is_double_clicked_ && trade() == Trade::buy) {
                view.run("buy", item.id());
            }
        }
    }

    void show_amount(const View& view, const game::Shop& shop, const game::Lots& basket) const {
        const game::Object* item = shop.find(trade(), chosen_);
        const std::int64_t amount = amount_in(basket, chosen_);
        const std::int64_t most = item != nullptr && amount > 0 ? shop.most_of(trade(), *item) : 0;
        constexpr std::array all_steps{-100, -10, -1, 1, 10, 100};
        constexpr float width_for_all = 19;
        const std::span<const int> every{all_steps};
        const auto steps =
            width_left() < width_for_all ? every.subspan(1, every.size() - 2) : every;
        const float width = equal_width(static_cast<int>(steps.size()) + 1);
        for (const int step : steps) {
            const std::int64_t wanted = std::clamp<std::int64_t>(amount + step, 0, most);
            if (button(fmt::format("{:+}", step), {width, enabled_if(wanted != amount)})) {
                set_amount(view, chosen_, wanted);
            }
            same_line();
        }
        int typed = static_cast<int>(amount);
        if (number_field("Amount", typed, 0, static_cast<int>(most), width) && item != nullptr) {
            set_amount(view, chosen_, typed);
        }
    }

    /// It names what is sold, since a basket may hold more than the list shows.
    static Question question_to_sell(const View& view, const game::Lots& basket,
                                     const std::string& price) {
        constexpr std::size_t max_named = 6;
        std::vector<std::string> names;
        for (const auto& [amount, id] :
             std::span{basket}.first(std::min(basket.size(), max_named))) {
            const std::string name = view.find(id)->full_name();
            names.push_back(amount > 1 ? fmt::format("{} ({})", name, grouped(amount)) : name);
        }
        const std::string more =
            basket.size() > max_named ? fmt::format(" and {} more", basket.size() - max_named) : "";
        return {"Sell", fmt::format("Sell {}{} for {}?", joined(names, ", "), more, price),
                "Sell it", "Keep it", cmd::Call{"checkout", {Trade::sell}}};
    }

    void show_checkout(const View& view, const game::Shop& shop, const game::Lots& basket) const {
        const std::int64_t total = shop.price_of(trade(), basket);
        const bool is_too_dear = trade() == Trade::buy && total > shop.purse();
        const std::string_view offer = trade() == Trade::buy ? "Buy for" : "Sell for";
        const std::string text = basket.empty()
                                     ? "Click things to fill the basket"
                                     : fmt::format("{} {}", is_too_dear ? "You need" : offer,
                                                   price_text(shop, trade(), total));
        const bool is_ready =
            !basket.empty() && !is_too_dear && !view.game.feature<game::Deals>().is_busy();
        const ButtonStyle style{
            .width = width_left(), .look = enabled_if(is_ready, Look::lit), .name = "Checkout"};
        if (!button(text, style)) {
            return;
        }
        if (trade() == Trade::sell) {
            view.questions.ask(question_to_sell(view, basket, price_text(shop, trade(), total)));
        } else {
            view.run("checkout", trade());
        }
    }

    std::size_t tab_ = 0;
    std::string search_;
    bool lists_only_basket_ = false;
    ObjectId chosen_;                ///< The row that the buttons for amounts act on.
    bool is_double_clicked_ = false; ///< Since the button last went down.
};

Placement shop_placement(const View& view) {
    constexpr float max_height = 30;
    return view.panels.is_in_usual_place("inventory")
               ? layout::beside_right_column(view, {layout::column_width, max_height})
               : layout::right_column(max_height);
}

bool is_shop_open(const View& view) {
    return view.game.feature<game::Shop>().vendor() != nullptr;
}

} // namespace

const game::Object* find_ware(const View& view, ObjectId id) {
    return view.game.feature<game::Shop>().find(Trade::buy, id);
}

Panel make_shop_panel() {
    return {.name = "shop",
            .title = "Shop",
            .place = shop_placement,
            .min_size = {layout::narrow_column_width, 16},
            .is_open_in_game = is_shop_open,
            .close_in_game = [](const View& view) { view.run("close-shop"); },
            .show = ShopView{}};
}

} // namespace acdream::ui
