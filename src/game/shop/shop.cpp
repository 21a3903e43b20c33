#include "game/shop/shop.hpp"

#include "rules/prices.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

namespace type = protocol::item_type;

/// Retail's largest shops have about 200.
constexpr std::size_t max_wares = 1024;

/// Past the distance from which the vendor can be used. ACE never closes a shop itself.
constexpr float leaving_margin_m = 3;

constexpr float trade_note_selling_rate = 1.15F;

/// It keeps a server's absurd rate from overflowing.
constexpr double max_price = 1e12;

std::uint32_t unit_value(const Object& item) {
    return item.description.game.value.value_or(0) / item.count();
}

/// ACE multiplies in single precision.
double worth(float rate, const Object& item, std::uint32_t amount) {
    const std::uint64_t value = amount == item.count() ? item.description.game.value.value_or(0)
                                                       : std::uint64_t{unit_value(item)} * amount;
    return rate * static_cast<float>(value);
}

std::int64_t as_price(double rounded) {
    return static_cast<std::int64_t>(std::min(rounded, max_price));
}

} // namespace

std::int64_t asking_price(const protocol::ShopTerms& terms, const Object& ware,
                          std::uint32_t amount) {
    const float rate =
        ware.is_of_type(type::trade_note) ? trade_note_selling_rate : terms.selling_rate;
    const auto price_of_stack = [&](std::uint32_t size) {
        return size == 0 ? 0 : as_price(rules::rounded_asking_price(worth(rate, ware, size)));
    };
    const std::uint32_t full_stack =
        std::max<std::uint32_t>(ware.description.game.max_stack_size.value_or(1), 1);
    return amount / full_stack * price_of_stack(full_stack) + price_of_stack(amount % full_stack);
}

std::int64_t offered_price(const protocol::ShopTerms& terms, const Object& item,
                           std::uint32_t amount) {
    const float rate = item.is_of_type(type::trade_note) ? 1 : terms.buying_rate;
    return as_price(rules::rounded_offered_price(worth(rate, item, amount)));
}

std::string_view category_of(const Object& item) {
    constexpr auto categories = std::to_array<std::pair<std::uint32_t, std::string_view>>({
        {type::melee_weapon | type::missile_weapon, "Weapons"},
        {type::armour, "Armour"},
        {type::clothing, "Clothing"},
        {type::jewellery | type::gem, "Jewellery and gems"},
        {type::food, "Food and drink"},
        {type::container, "Packs"},
        {type::spell_component, "Spell components"},
        {type::caster | type::mana_stone, "Magic"},
        {type::writable, "Books and scrolls"},
        {type::key, "Keys and tools"},
        {type::trade_note, "Trade notes"},
        {type::service, "Services"},
    });
    for (const auto& [types, name] : categories) {
        if (item.is_of_type(types)) {
            return name;
        }
    }
    return "Sundries";
}

void Shop::on_stock(const protocol::ShopStock& stock) {
    if (stock.vendor != vendor_) {
        baskets_.clear();
    }
    vendor_ = stock.vendor;
    terms_ = stock.terms;
    wares_.clear();
    supplies_.clear();
    for (const protocol::Ware& ware :
         std::span{stock.wares}.first(std::min(stock.wares.size(), max_wares))) {
        Object& object = wares_[ware.id];
        object.description = {.id = ware.id, .game = ware.game};
        object.material_names = objects_.material_names();
        if (const std::uint32_t supply = ware.supply & 0xFFFFFF;
            supply > 0 && supply < max_amount) {
            supplies_[ware.id] = supply;
        }
    }
}

/// The new stock comes a while after the use has ended, and until then no deal may go to the old.
void Shop::close_for_another(const UseBegun& use) {
    const Object* used = objects_.find(use.object);
    if (use.object != vendor_ && used != nullptr &&
        used->has_flag(protocol::description_flag::vendor)) {
        close();
    }
}

void Shop::close_if_left_behind(const Ticked& /*tick*/) {
    if (!vendor_) {
        return;
    }
    const Object* keeper = vendor();
    if (keeper == nullptr || !keeper->figure ||
        distance_to(objects_, *keeper) >
            keeper->description.game.use_radius_m.value_or(0) + leaving_margin_m) {
        close();
    }
}

void Shop::close() {
    vendor_ = {};
    wares_.clear();
    baskets_.clear();
}

const Object* Shop::vendor() const {
    return vendor_ ? objects_.find(vendor_) : nullptr;
}

ObjectList Shop::on_offer(Trade trade) const {
    ObjectList items;
    if (trade == Trade::buy) {
        for (const auto& [id, ware] : wares_) {
            items.push_back(&ware);
        }
    } else {
        items = inventory_.possessions();
        std::erase_if(items,
                      [this](const Object* item) { return !reason_not_to_sell(*item).empty(); });
    }
    std::ranges::sort(items, {}, [](const Object* item) {
        return std::tuple{category_of(*item), std::string_view{item->name()}, item->id()};
    });
    return items;
}

const Object* Shop::find(Trade trade, ObjectId id) const {
    if (trade == Trade::buy) {
        const auto found = wares_.find(id);
        return found != wares_.end() ? &found->second : nullptr;
    }
    const Object* item = objects_.find(id);
    return item != nullptr && inventory_.owns(*item) ? item : nullptr;
}

std::uint32_t Shop::most_of(Trade trade, const Object& item) const {
    if (trade == Trade::sell) {
        return item.count();
    }
    const auto limited = supplies_.find(item.id());
    return limited != supplies_.end() ? limited->second : max_amount;
}

std::int64_t Shop::price_of(Trade trade, const Lots& lots) const {
    const auto price = trade == Trade::buy ? asking_price : offered_price;
    std::int64_t total = 0;
    for (const protocol::Lot& lot : lots) {
        if (const Object* item = find(trade, lot.id)) {
            total = std::min(total + price(terms_, *item, lot.amount), as_price(max_price));
        }
    }
    return total;
}

std::string_view Shop::currency_for(Trade trade, std::int64_t amount) const {
    if (trade == Trade::buy && terms_.currency_class != 0) {
        return terms_.currency_name;
    }
    return amount == 1 ? "pyreal" : "pyreals";
}

std::string Shop::money_text(Trade trade, std::int64_t amount) const {
    return fmt::format("{} {}", amount, currency_for(trade, amount));
}

std::int64_t Shop::purse() const {
    if (terms_.currency_class == 0) {
        return character_.sheet.number(protocol::property::int_coins);
    }
    std::int64_t held = 0;
    for (const Object* item : inventory_.possessions()) {
        held += item->description.game.class_id == terms_.currency_class ? item->count() : 0;
    }
    return held;
}

/// ACE would take what is worn, and checks neither the limits of value nor the rule on magic.
std::string Shop::reason_not_to_sell(const Object& item) const {
    const std::int64_t value = unit_value(item);
    const bool has_limits = !item.is_of_type(type::trade_note);
    if (item.description.game.wielder) {
        return "you are wearing or holding it";
    }
    if (locks_.is_locked(item.id())) {
        return "it is locked";
    }
    if (item.has_flag(protocol::description_flag::retained)) {
        return "it is retained";
    }
    if (item.is_container() && !inventory_.contents_of(item.id()).empty()) {
        return "it is not empty";
    }
    if (!item.is_of_type(terms_.bought_types)) {
        return "this vendor does not buy that kind of thing";
    }
    if (item.is_magical() && !terms_.buys_magic) {
        return "this vendor buys nothing magical";
    }
    if (item.description.game.value.value_or(0) == 0 || (has_limits && value < terms_.min_value)) {
        return "it is worth too little";
    }
    if (has_limits && terms_.max_value >= 0 && value > terms_.max_value) {
        return "it is worth more than this vendor can pay";
    }
    return "";
}

std::string Shop::reason_to_refuse(Trade trade, const protocol::Lot& lot) const {
    const Object* item = find(trade, lot.id);
    if (item == nullptr) {
        return "it is no longer there";
    }
    if (lot.amount == 0 || lot.amount > most_of(trade, *item)) {
        return fmt::format("the amount of {} must be from 1 to {}", item->full_name(),
                           most_of(trade, *item));
    }
    const std::string reason = trade == Trade::sell ? reason_not_to_sell(*item) : "";
    return reason.empty() ? "" : fmt::format("{} cannot be sold: {}", item->full_name(), reason);
}

std::string Shop::reason_to_refuse(Trade trade, const Lots& lots) const {
    if (vendor() == nullptr) {
        return "no shop is open; use a vendor first";
    }
    if (lots.empty()) {
        return "the basket is empty";
    }
    for (const protocol::Lot& lot : lots) {
        if (std::string reason = reason_to_refuse(trade, lot); !reason.empty()) {
            return reason;
        }
    }
    if (const std::int64_t price = price_of(trade, lots); trade == Trade::buy && price > purse()) {
        return fmt::format("that costs {}, and you have {}", money_text(trade, price), purse());
    }
    return "";
}

Lots Shop::basket(Trade trade) const {
    Lots lots = baskets_.contains(trade) ? baskets_.at(trade) : Lots{};
    std::erase_if(lots, [&](const protocol::Lot& lot) { return find(trade, lot.id) == nullptr; });
    return lots;
}

void Shop::set_in_basket(Trade trade, const protocol::Lot& lot) {
    if (lot.amount > 0) {
        if (const std::string reason = reason_to_refuse(trade, lot); !reason.empty()) {
            cmd::fail(reason);
        }
    }
    Lots lots = basket(trade);
    std::erase_if(lots, [&lot](const protocol::Lot& held) { return held.id == lot.id; });
    if (lot.amount > 0) {
        lots.push_back(lot);
    }
    baskets_[trade] = std::move(lots);
}

} // namespace acdream::game
