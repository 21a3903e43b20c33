#include "shops.hpp"

#include "items.hpp"
#include "rules/prices.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

/// A ware's id is this plus its class.
constexpr std::uint32_t first_ware_id = 0x60000000;
constexpr std::uint32_t endless_supply = 0xFFFFFFFF;

using Stacks = std::vector<rules::ItemStack>;

const rules::Shop* shop_of(const Realm& realm, const Player& player, ObjectId vendor) {
    const auto found = realm.fixtures.find(vendor);
    const auto* keeper = found != realm.fixtures.end() && player.known.contains(vendor)
                             ? std::get_if<Villager>(&found->second.role)
                             : nullptr;
    return keeper != nullptr && keeper->shop ? &*keeper->shop : nullptr;
}

/// It stops at more than any main pack holds.
void add_stacks(Stacks& stacks, const rules::ItemClass& kind, std::uint32_t amount) {
    while (amount > 0 && stacks.size() <= main_pack_items) {
        const auto count = std::min<std::uint32_t>(amount, kind.most_in_stack);
        stacks.push_back({kind.id, static_cast<std::uint16_t>(count)});
        amount -= count;
    }
}

bool fit_in_main_pack(const Realm& realm, const Player& player, const Stacks& stacks) {
    std::size_t packs = 0;
    std::size_t others = 0;
    for (const protocol::ListedItem& item : list_of(realm, player.id())) {
        ++(item.kind == protocol::ItemKind::plain ? others : packs);
    }
    for (const rules::ItemStack& stack : stacks) {
        ++(find_class(realm, stack.class_id)->places > 0 ? packs : others);
    }
    return packs <= main_pack_packs && others <= main_pack_items;
}

std::uint32_t price_of(const Realm& realm, const rules::Shop& shop, const Stacks& stacks) {
    double price = 0;
    for (const rules::ItemStack& stack : stacks) {
        const auto value =
            static_cast<float>(find_class(realm, stack.class_id)->value * stack.count);
        price += rules::rounded_asking_price(shop.selling_rate * value);
    }
    return static_cast<std::uint32_t>(price);
}

void pay(Realm& realm, Player& player, std::uint32_t currency, std::uint32_t price) {
    for (const Item& item : std::vector{realm.items}) {
        if (price > 0 && item.kind->id == currency && keeper_of(realm, item) == player.id()) {
            const std::uint32_t amount = std::min<std::uint32_t>(price, item.count);
            take_away(realm, player, item.id, amount);
            price -= amount;
        }
    }
}

void end_deal(Realm& realm, Player& player, ObjectId vendor, const Stacks& gained) {
    for (const rules::ItemStack& stack : gained) {
        hand_over(realm, player, stack);
    }
    if (shop_of(realm, player, vendor) != nullptr) {
        show_stock(realm, player, realm.fixtures.at(vendor));
    }
    tell(realm, player, protocol::UseDone{});
}

} // namespace

void show_stock(const Realm& realm, const Player& player, const Fixture& vendor) {
    const rules::Shop& shop = *std::get<Villager>(vendor.role).shop;
    protocol::ShopStock stock{.vendor = vendor.id(),
                              .terms = {.bought_types = shop.bought_types,
                                        .max_value = -1,
                                        .buys_magic = true,
                                        .buying_rate = shop.buying_rate,
                                        .selling_rate = shop.selling_rate}};
    if (const rules::ItemClass* currency = find_class(realm, shop.currency);
        currency != nullptr && shop.currency != rules::pyreal_class) {
        stock.terms.currency_class = shop.currency;
        stock.terms.currency_held = count_held(realm, player, shop.currency);
        stock.terms.currency_name = currency->plural_name;
    }
    for (const std::uint32_t ware : shop.wares) {
        if (const rules::ItemClass* kind = find_class(realm, ware)) {
            stock.wares.push_back(
                {endless_supply, {first_ware_id + ware}, describe_item({.kind = kind}).game});
        }
    }
    tell(realm, player, stock);
}

/// As on ACE, a lot that cannot be had is passed over, and so is a deal that cannot be paid for.
void act(Realm& realm, Player& player, const protocol::Buy& buy) {
    const rules::Shop* shop = shop_of(realm, player, buy.vendor);
    Stacks stacks;
    for (const protocol::Lot& lot : buy.lots) {
        const rules::ItemClass* kind = find_class(realm, lot.id.value - first_ware_id);
        if (shop != nullptr && kind != nullptr && std::ranges::count(shop->wares, kind->id) > 0) {
            add_stacks(stacks, *kind, lot.amount);
        }
    }
    if (!fit_in_main_pack(realm, player, stacks)) {
        tell(realm, player, protocol::FlashText{"Your main pack has no room for all that."});
        stacks.clear();
    } else if (shop != nullptr) {
        const std::uint32_t price = price_of(realm, *shop, stacks);
        if (price <= count_held(realm, player, shop->currency)) {
            pay(realm, player, shop->currency, price);
        } else {
            stacks.clear();
        }
    }
    end_deal(realm, player, buy.vendor, stacks);
}

/// As on ACE, each stack goes whole, whatever the amount, and even if it is worn.
void act(Realm& realm, Player& player, const protocol::Sell& sell) {
    const rules::Shop* shop = shop_of(realm, player, sell.vendor);
    const rules::ItemClass* pyreal = find_class(realm, rules::pyreal_class);
    double payment = 0;
    for (const protocol::Lot& lot : sell.lots) {
        const Item* item = find_item(realm, lot.id);
        if (shop != nullptr && pyreal != nullptr && item != nullptr &&
            keeper_of(realm, *item) == player.id() && items_in(realm, item->id).empty() &&
            (item->kind->item_type & shop->bought_types) != 0) {
            const auto value = static_cast<float>(item->kind->value * item->count);
            payment += rules::rounded_offered_price(shop->buying_rate * value);
            take_away(realm, player, lot.id, item->count);
        }
    }
    Stacks coins;
    if (payment > 0) {
        add_stacks(coins, *pyreal, static_cast<std::uint32_t>(payment));
    }
    end_deal(realm, player, sell.vendor, coins);
}

} // namespace acdream::server
