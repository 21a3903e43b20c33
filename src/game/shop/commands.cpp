#include "game/shop/deals.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using OptionalAmount = std::optional<std::uint32_t>;

/// A vendor turns to the player before it shows its stock, which is after the use has ended.
constexpr double patience_for_shop_s = 5;

cmd::Task once_open(const Shop& shop, std::function<cmd::Task()> next) {
    if (shop.vendor() != nullptr) {
        return next();
    }
    const auto is_open = [&shop](cmd::Elapsed /*elapsed*/) {
        return shop.vendor() != nullptr;
    };
    return cmd::Task::until(is_open, {"no shop is open; use a vendor first", patience_for_shop_s})
        .then(std::move(next));
}

cmd::Task print_shop(const Shop& shop, Outbox& outbox) {
    return once_open(shop, [&shop, &outbox] {
        for (const Object* ware : shop.on_offer(Trade::buy)) {
            const std::int64_t price = shop.price_of(Trade::buy, {{1, ware->id()}});
            outbox.tell(fmt::format("{}: {}, {}", category_of(*ware), ware->full_name(),
                                    shop.money_text(Trade::buy, price)));
        }
        outbox.tell(fmt::format("You have {}.", shop.money_text(Trade::buy, shop.purse())));
        return cmd::Task::done();
    });
}

/// With no amount, it is one of a ware and the whole of a stack.
protocol::Lot lot_of(const Shop& shop, Trade trade, ObjectId id, OptionalAmount amount) {
    const Object* stack = trade == Trade::sell ? shop.find(trade, id) : nullptr;
    return {amount.value_or(stack != nullptr ? stack->count() : 1), id};
}

cmd::Task trade_one(Shop& shop, Deals& deals, Trade trade, ObjectId id, OptionalAmount amount) {
    return once_open(shop, [&shop, &deals, trade, id, amount] {
        return deals.begin(trade, {lot_of(shop, trade, id, amount)});
    });
}

void put_in_basket(Shop& shop, Trade trade, ObjectId id, OptionalAmount amount) {
    shop.set_in_basket(trade, lot_of(shop, trade, id, amount));
}

cmd::Task trade_basket(const Shop& shop, Deals& deals, Trade trade) {
    return deals.begin(trade, shop.basket(trade));
}

cmd::Argument ware_argument() {
    cmd::Argument argument = object_argument("ITEM", [](const cmd::Context& context) {
        return context.get<Shop>().on_offer(Trade::buy);
    });
    argument.lookup->describe_missing = [](std::string_view name) {
        return fmt::format("no open shop sells \"{}\"", name);
    };
    return argument;
}

/// What is worn comes last, so that a spare of the same name is the one that is sold.
cmd::Argument item_to_sell_argument() {
    return object_argument("ITEM", [](const cmd::Context& context) {
        const Inventory& inventory = context.get<Inventory>();
        ObjectList items = inventory.possessions();
        std::ranges::rotate(items, items.begin() + std::ssize(inventory.worn()));
        return items;
    });
}

void add_trading_commands(cmd::Table& table) {
    const cmd::Argument amount = cmd::optional(cmd::whole_number("N", 1));
    const cmd::Argument amount_or_none = cmd::optional(cmd::whole_number("N", 0));
    table.add({.name = "buy",
               .help = "Buys one, or so many, at the open shop.",
               .arguments = {ware_argument(), amount},
               .fixed_values = {Trade::buy}},
              trade_one);
    table.add({.name = "sell",
               .help = "Sells a whole stack, or so many from it, but never what is worn.",
               .arguments = {item_to_sell_argument(), amount},
               .fixed_values = {Trade::sell}},
              trade_one);
    table.add({.name = "basket-buy",
               .help = "Sets how many of it are in the basket of things to buy.",
               .arguments = {ware_argument(), amount_or_none},
               .fixed_values = {Trade::buy}},
              put_in_basket);
    table.add({.name = "basket-sell",
               .help = "Sets how many of it are in the basket of things to sell.",
               .arguments = {item_to_sell_argument(), amount_or_none},
               .fixed_values = {Trade::sell}},
              put_in_basket);
    table.add({.name = "checkout",
               .help = "Buys, or sells, all that is in that basket.",
               .arguments = {cmd::choice({{"buy", Trade::buy}, {"sell", Trade::sell}})}},
              trade_basket);
}

} // namespace

void add_shop_feature(Features& features) {
    features.keep<Shop, Objects, Inventory, ItemLocks, Character>();
    features.keep<Deals, Shop, Inventory, Uses, Outbox>();
    features.handlers.on(&Shop::on_stock);
    features.handlers.on(&Shop::close_if_left_behind);
    features.handlers.on(&Shop::close_for_another);
    features.handlers.on(&Deals::on_answer);
    features.handlers.on(&Deals::on_move_finished);
    features.handlers.on(&Deals::advance);

    cmd::Table& table = features.commands;
    table.begin_topic("Shops");
    table.add({.name = "show shop", .help = "Prints the open shop's wares and prices."},
              print_shop);
    add_trading_commands(table);
    table.add({.name = "close-shop", .help = "Leaves the shop, and empties both baskets."},
              [](Shop& shop) { shop.close(); });
}

} // namespace acdream::game
