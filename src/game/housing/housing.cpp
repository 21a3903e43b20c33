#include "game/housing/housing.hpp"

#include "game/objects/nearby.hpp"

#include "acdream/core/text.hpp"
#include "acdream/rules/content.hpp"

#include <algorithm>
#include <chrono>

namespace acdream::game {
namespace {

/// The sign closes when the player walks this far from it.
constexpr float sign_reach_m = 10;

/// ACE sends the sign's terms again after a purchase, by when the player may have left.
void read_sign(const protocol::HouseOffer& offer, Housing& housing, Outbox& outbox) {
    housing.offer = offer;
    if (offer.owner) {
        const std::string owed = in_words(offer.rent, true);
        outbox.tell(fmt::format("This {} belongs to {}. {}", name_of(offer.kind), offer.owner_name,
                                owed.empty() ? "Its rent is paid." : "Rent owed: " + owed + "."));
    } else if ((offer.flags & protocol::HouseOffer::is_for_sale) == 0) {
        outbox.tell(fmt::format("This {} is not for sale.", name_of(offer.kind)));
    } else {
        outbox.tell(std::string{trim(fmt::format("This {} is for sale. Price: {}. Rent: {}. {}",
                                                 name_of(offer.kind), in_words(offer.price),
                                                 in_words(offer.rent), limits_in_words(offer)))});
    }
}

void leave_sign(const Ticked& /*tick*/, Housing& housing, const Objects& objects) {
    const Object* sign = housing.offer ? objects.find(housing.offer->sign) : nullptr;
    if (sign == nullptr || !sign->figure || distance_to(objects, *sign) > sign_reach_m) {
        housing.offer.reset();
    }
}

void take_house(const protocol::OwnHouse& house, Housing& housing, Outbox& outbox) {
    housing.own = house;
    outbox.send(protocol::HouseRequest{protocol::HouseRequest::Kind::list_guests});
}

void lose_house(const protocol::NoHouse& /*none*/, Housing& housing) {
    housing.own.reset();
    housing.guests = {};
}

void print_houses_for_sale(const protocol::HousesForSale& houses, Outbox& outbox) {
    constexpr std::size_t max_listed = 400;
    std::vector<std::string> places;
    for (const CellId cell : houses.cells) {
        if (const auto place = map_coordinates(cell); place && places.size() < max_listed) {
            places.push_back(*place);
        }
    }
    outbox.tell(fmt::format("For sale: {} {}{}{}{}", houses.count, name_of(houses.kind),
                            houses.count == 1 ? "" : "s", places.empty() ? "" : ", at ",
                            joined(places, "; ")));
}

/// Adds possessions until they make up what is owed, the cheapest pieces first, as a server takes
/// them. Returns how much all of them would make.
std::int64_t gather(Payment& payment, const Inventory& inventory, std::int64_t owed,
                    const std::function<std::int64_t(const Object&)>& worth_of_piece) {
    ObjectList items = inventory.possessions();
    std::ranges::stable_sort(items, {}, [&](const Object* item) { return worth_of_piece(*item); });
    std::int64_t held = 0;
    for (const Object* item : items) {
        const std::int64_t piece = worth_of_piece(*item);
        if (piece == 0 || item->description.game.wielder ||
            inventory.locked().contains(item->id())) {
            continue;
        }
        const std::int64_t lacking = owed - held;
        held += piece * item->count();
        if (lacking > 0) {
            payment.items.push_back(item->id());
        }
        if (lacking > 0 && held >= owed) {
            payment.overpaid += (piece - lacking % piece) % piece;
        }
    }
    return held;
}

} // namespace

std::int64_t still_owed(const protocol::HousePayment& part) {
    return std::max<std::int64_t>(std::int64_t{part.needed} - part.paid, 0);
}

Payment payment_for(std::span<const protocol::HousePayment> parts, const Inventory& inventory) {
    const auto worth_as_note = [](const Object& item) -> std::int64_t {
        return item.is_of_type(protocol::item_type::trade_note)
                   ? item.description.game.value.value_or(0) / std::max(item.count(), 1U)
                   : 0;
    };
    Payment payment;
    for (const protocol::HousePayment& part : parts) {
        const auto worth_by_count = [&part](const Object& item) -> std::int64_t {
            return item.description.game.class_id == part.class_id ? 1 : 0;
        };
        const std::int64_t owed = still_owed(part);
        std::int64_t held = gather(payment, inventory, owed, worth_by_count);
        if (part.class_id == rules::pyreal_class && held < owed) {
            held += gather(payment, inventory, owed - held, worth_as_note);
        }
        payment.held.push_back(held);
        payment.is_enough &= held >= owed;
    }
    return payment;
}

std::string in_words(std::span<const protocol::HousePayment> parts, bool only_owed) {
    std::vector<std::string> words;
    for (const protocol::HousePayment& part : parts) {
        const std::int64_t amount = only_owed ? still_owed(part) : part.needed;
        const bool is_plural = amount != 1 && !part.plural_name.empty();
        if (amount > 0) {
            words.push_back(fmt::format("{} {}", amount, is_plural ? part.plural_name : part.name));
        }
    }
    return joined(words, ", ");
}

std::string_view name_of(protocol::HouseKind kind) {
    switch (kind) {
    case protocol::HouseKind::cottage:
        return "cottage";
    case protocol::HouseKind::villa:
        return "villa";
    case protocol::HouseKind::mansion:
        return "mansion";
    case protocol::HouseKind::apartment:
        return "apartment";
    }
    return "house";
}

int rent_period_days(protocol::HouseKind kind) {
    return kind == protocol::HouseKind::apartment ? 90 : 30;
}

std::string rent_in_words(const protocol::OwnHouse& house) {
    namespace chrono = std::chrono;
    if (house.is_rent_free) {
        return "No rent is asked for this period.";
    }
    const chrono::days period{rent_period_days(house.kind)};
    const chrono::sys_seconds began{chrono::seconds{house.rent_period_began_at}};
    const chrono::year_month_day end{chrono::floor<chrono::days>(began + period)};
    const std::string date =
        fmt::format("{}-{:02}-{:02}", static_cast<int>(end.year()),
                    static_cast<unsigned>(end.month()), static_cast<unsigned>(end.day()));
    const std::string owed = in_words(house.rent, true);
    return owed.empty() ? fmt::format("The rent is paid until {}.", date)
                        : fmt::format("Pay {} at its sign before {}, or lose it.", owed, date);
}

std::string limits_in_words(const protocol::HouseOffer& offer) {
    std::vector<std::string> limits;
    if (offer.min_level > 0) {
        limits.push_back(fmt::format("It needs level {}.", offer.min_level));
    }
    if (offer.min_rank > 0) {
        limits.push_back(fmt::format("It needs allegiance rank {}.", offer.min_rank));
    }
    if ((offer.flags & protocol::HouseOffer::is_for_monarchs) != 0) {
        limits.emplace_back("It is only for a monarch.");
    }
    return joined(limits, " ");
}

void add_housing_feature(Features& features) {
    features.keep<Housing>();
    Handlers& handlers = features.handlers;
    handlers.on(read_sign);
    handlers.on(leave_sign);
    handlers.on(take_house);
    handlers.on(lose_house);
    handlers.on(+[](const protocol::GuestList& list, Housing& housing) { housing.guests = list; });
    handlers.on(print_houses_for_sale);
    add_barriers(features);
    add_house_commands(features.commands);
}

} // namespace acdream::game
