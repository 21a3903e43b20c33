// A secure trade. Each item is listed by its name, because two icons can look alike.
#include "game/objects/nearby.hpp"
#include "game/trade/secure_trade.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/panel_set.hpp"

namespace acdream::ui {
namespace {

std::string amount_of(const game::SecureTrade::Offer& offer) {
    if (offer.contents > 0) {
        return fmt::format("and {} in it", offer.contents);
    }
    return offer.count > 1 ? "\u00D7 " + grouped(offer.count) : "";
}

void show_offered_item(const View& view, const game::SecureTrade::Offer& offer) {
    const IdScope row{offer.item.value};
    const game::Object* item = view.find(offer.item);
    if (item == nullptr) {
        label("Something that is not known yet", colour::warning);
        return;
    }
    // A partner can empty a pack that is on offer, and the server says nothing.
    const bool is_unseen_pack = item->is_container() && !view.game.inventory().owns(*item);
    const std::string aside = is_unseen_pack ? "may be empty" : amount_of(offer);
    const auto [is_clicked, icon] = icon_row(item->full_name(), false, aside);
    view.items.icons().paint(window_layer(), view, *item, icon, 1, 1);
    if (is_clicked) {
        view.run("appraise", item->id());
    }
    if (is_tooltip_due()) {
        const std::string worth =
            is_unseen_pack
                ? "Its owner can empty it unseen, so pay only for the pack."
                : fmt::format("Worth {}.", grouped(item->description.game.value.value_or(0)));
        tooltip(fmt::format("{}. {} Click to examine it.", title_of(*item), worth));
    }
}

void show_offers(const View& view, const char* id, std::string_view heading,
                 const game::SecureTrade::Side& side, float reserved_below, std::string_view hint) {
    value_row(heading, side.has_accepted ? "Accepted" : fmt::format("{}", side.offers.size()),
              side.has_accepted ? colour::good : colour::dim);
    const Box area{vec(ImGui::GetCursorScreenPos()),
                   glm::vec2{width_left(), height_left() - reserved_below} * em()};
    paint_gradient(window_layer(), area, colour::well, colour::well);
    paint_outline(window_layer(), area,
                  side.has_accepted ? colour::good : faded(colour::brass, 0.4F));
    const ScrollArea list{id, reserved_below};
    for (const game::SecureTrade::Offer& offer : side.offers) {
        show_offered_item(view, offer);
    }
    if (side.offers.empty()) {
        centred_label(hint, colour::dim, Face::small);
    }
}

void show_trade_buttons(const View& view, const game::SecureTrade& trade) {
    const float width = equal_width(2);
    if (trade.own().has_accepted || trade.is_accepting()) {
        if (button("Take it back", {width})) {
            view.run("decline-trade");
        }
    } else if (button("Accept", {width, enabled_if(trade.may_accept(), Look::lit)})) {
        view.run("accept-trade");
    }
    tooltip("The things change hands once both have accepted. Any change undoes that.");
    same_line();
    if (button("Clear both", {width})) {
        view.run("clear-trade");
    }
    tooltip("One thing cannot be taken back alone.");
}

void show_trade(const View& view) {
    constexpr float buttons_height = 1.9F;
    const auto& trade = view.game.feature<game::SecureTrade>();
    if (ImGui::IsWindowAppearing()) {
        view.panels.open("inventory");
    }
    const std::string partner = game::name_of(view.game.objects(), trade.partner());
    show_offers(view, "theirs", partner + " offers", trade.theirs(),
                (height_left() + buttons_height) / 2, "Nothing yet");
    show_offers(view, "own", "You offer", trade.own(), buttons_height,
                "Drag things here from your packs.");
    show_trade_buttons(view, trade);
    if (const game::Object* item = view.items.dropped_in(view, window_box())) {
        view.run("offer", item->id());
    }
}

} // namespace

Panel make_trade_panel() {
    return {.name = "trade",
            .title = "Trade",
            .place = [](const View& view) { return layout::beside_right_column(view, {20, 24}); },
            .min_size = {layout::narrow_column_width, 14},
            .is_open_in_game =
                [](const View& view) { return view.game.feature<game::SecureTrade>().is_open(); },
            .close_in_game = [](const View& view) { view.run("close-trade"); },
            .show = show_trade};
}

} // namespace acdream::ui
