// A small table of commands that knows no game.
#pragma once

#include "command/table.hpp"

#include "acdream/core/text.hpp"

namespace acdream::test {

struct Shop {
    std::vector<std::string> stock{"Apple", "Axe", "Bow, Fine"};
    std::vector<std::string> log;
};

/// An item's id is its place in the stock, counted from 1.
inline cmd::Argument shop_item() {
    const auto find = [](const cmd::Context& context, std::string_view name, auto /*earlier*/) {
        const std::vector<std::string>& stock = context.get<Shop>().stock;
        for (std::uint32_t index = 0; index < stock.size(); ++index) {
            if (equal_ignoring_case(stock[index], name)) {
                return std::optional{index + 1};
            }
        }
        return std::optional<std::uint32_t>{};
    };
    const auto describe_missing = [](std::string_view name) {
        return fmt::format("no {}", name);
    };
    return cmd::named("ITEM", {find, describe_missing, 2},
                      [](const cmd::Context& context) { return context.get<Shop>().stock; });
}

inline cmd::Table shop_commands() {
    cmd::Table table;
    table.add({.name = "buy",
               .help = "Buys.",
               .arguments = {shop_item(), cmd::optional(cmd::whole_number("N", 1))},
               .aliases = {"b"}},
              [](Shop& shop, ObjectId item, std::optional<int> count) {
                  shop.log.push_back(fmt::format("{} of {}", count.value_or(1), item.value));
              });
    table.add({.name = "swap",
               .help = "Swaps.",
               .arguments = {shop_item(), shop_item(), cmd::optional(cmd::whole_number("N", 1))}},
              [](ObjectId, ObjectId, std::optional<int>) {});
    table.add({.name = "shout",
               .help = "Shouts.",
               .arguments = {cmd::choice({{"softly", 1}, {"loudly", 2}}), cmd::line("TEXT")}},
              [](int, std::string_view) { cmd::fail("nobody hears"); });
    table.add_group({.name = "show", .help = "Shows."});
    table.add({.name = "show stock", .help = "Lists."}, [] {});
    return table;
}

} // namespace acdream::test
