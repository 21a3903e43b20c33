// What a house's sign says: its price, or its owner and its rent.
#include "game/housing/housing.hpp"
#include "ui/panel.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {
namespace {

/// With what the player carries of each, if this is what would be paid.
void show_payments(std::string_view heading, std::span<const protocol::HousePayment> parts,
                   const game::Payment* payment) {
    label(heading, colour::dim, Face::small);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const protocol::HousePayment& part = parts[index];
        const std::string what = fmt::format("{} {}", grouped(part.needed),
                                             part.needed == 1 ? part.name : part.plural_name);
        if (payment == nullptr) {
            value_row(what, "");
        } else if (game::still_owed(part) == 0) {
            value_row(what, "paid", colour::good);
        } else {
            const std::int64_t held = payment->held.at(index);
            value_row(what, "you have " + grouped(held),
                      held >= game::still_owed(part) ? colour::good : colour::warning);
        }
    }
}

void show_pay_button(const View& view, const protocol::HouseOffer& offer,
                     const game::Payment& payment) {
    const bool is_rent = static_cast<bool>(offer.owner);
    const bool can_pay =
        is_rent ? !payment.items.empty()
                : payment.is_enough && (offer.flags & protocol::HouseOffer::is_for_sale) != 0;
    if (!button(is_rent ? "Pay the rent" : "Buy it",
                {width_left(), enabled_if(can_pay, Look::lit)})) {
        return;
    }
    const std::string whose =
        is_rent && offer.owner != view.game.player_id() ? offer.owner_name + "'s" : "this";
    const std::string question = fmt::format(
        "Pay {}{} for {} {}?", payment.is_enough ? "" : "what you have of ",
        game::in_words(is_rent ? offer.rent : offer.price, true), whose, game::name_of(offer.kind));
    view.questions.ask({is_rent ? "Rent" : "Buy a house", question, "Pay", "Not now",
                        cmd::Call{is_rent ? "house pay" : "house buy"}});
}

void show_house_sign(const View& view) {
    const protocol::HouseOffer& offer = *view.game.feature<game::Housing>().offer;
    const game::Payment payment =
        game::payment_for(offer.owner ? offer.rent : offer.price, view.game.inventory());
    {
        const ScrollArea area{"terms", 1.9F};
        const std::string_view kind = game::name_of(offer.kind);
        label(offer.owner ? fmt::format("{}'s {}", offer.owner_name, kind)
                          : fmt::format("This {} has no owner", kind),
              colour::gold, Face::bold);
        if (!offer.owner) {
            show_payments("Price", offer.price, &payment);
        }
        show_payments(fmt::format("Rent, every {} days", game::rent_period_days(offer.kind)),
                      offer.rent, offer.owner ? &payment : nullptr);
        label(offer.owner ? "" : game::limits_in_words(offer), colour::dim, Face::small);
    }
    show_pay_button(view, offer, payment);
}

} // namespace

Panel make_house_sign_panel() {
    return {
        .name = "house-sign",
        .title = "House",
        .place = [](const View& view) { return layout::beside_right_column(view, {20, 15}); },
        .min_size = {layout::narrow_column_width, 10},
        .is_open_in_game =
            [](const View& view) { return view.game.feature<game::Housing>().offer.has_value(); },
        .close_in_game = [](const View& view) { view.run("close-sign"); },
        .show = show_house_sign};
}

} // namespace acdream::ui
