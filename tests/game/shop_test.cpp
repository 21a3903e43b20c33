#include "game/shop/shop.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

constexpr std::uint32_t food = protocol::item_type::food;

protocol::GameData loaves(std::uint16_t count) {
    return {.name = "Bread",
            .class_id = 259,
            .item_type = food,
            .value = 5U * count,
            .stack_size = count,
            .max_stack_size = 100};
}

/// The other player sells bread at 1.55 times its value, and buys food at 0.9.
struct ShopTable : PackTable {
    ShopTable() {
        game.handle(protocol::IntUpdate{.key = protocol::property::int_coins, .value = 100});
        game.handle(stock);
    }

    protocol::ShopStock stock{other_id,
                              {food, 0, 1000, false, 0.9F, 1.55F},
                              {{0xFFFFFFFF, ObjectId{0x80001000}, loaves(1)}}};
};

TEST_CASE("a vendor's stock is read as ACE lays it out", "[game][shop]") {
    PackTable table;
    table.receive_event("62000000 02000050 20000000 00000000 10270000 01000000 6666663F 0000C03F "
                        "00000000 00000000 0000 0000 01000000 FFFFFFFF 00100080 "
                        "08000000 0200 4178 0100 0100 01000000 00000000 0A000000");
    table.run("show shop");
    CHECK(table.printed() == "Weapons: Ax, 15 pyreals|You have 0 pyreals.|");
}

TEST_CASE("prices are rounded for each stack, as ACE rounds them", "[game][shop]") {
    const protocol::ShopTerms terms{.buying_rate = 0.9F, .selling_rate = 1.55F};
    const game::Object bread{.description = {.game = loaves(1)}};
    CHECK(game::asking_price(terms, bread, 1) == 8);
    CHECK(game::asking_price(terms, bread, 4) == 31);
    CHECK(game::asking_price(terms, bread, 203) == 775 + 775 + 24);
    CHECK(game::offered_price(terms, {.description = {.game = loaves(10)}}, 3) == 13);

    const game::Object note{
        .description = {.game = {.item_type = protocol::item_type::trade_note, .value = 100}}};
    CHECK(game::asking_price(terms, note, 2) == 230);
    CHECK(game::offered_price(terms, note, 1) == 100);
    CHECK(game::asking_price(terms, {}, 3) == 3);
}

TEST_CASE("a purchase has succeeded only if its price has left the purse", "[game][shop]") {
    ShopTable table;
    CHECK(table.failure_of("buy Bread, 20") == "that costs 155 pyreals, and you have 100");
    cmd::Task task = table.run("buy Bread, 2");
    protocol::ActionStream actions;
    CHECK(
        protocol::encode_for_server(table.sent<protocol::Buy>().at(0), actions).bytes ==
        bytes_from_hex("B1F70000 01000000 5F000000 02000050 01000000 02000000 00100080 00000000"));
    SECTION("it has") {
        table.game.handle(protocol::IntUpdate{.key = protocol::property::int_coins, .value = 84});
        table.game.handle(protocol::UseDone{});
        CHECK(task.poll(1) == cmd::Task::State::done);
        CHECK(table.printed() == "You buy Bread (2) for 16 pyreals.|");
    }
    SECTION("it has not") {
        table.game.handle(table.stock);
        table.game.handle(protocol::UseDone{});
        CHECK(task.poll(1) == cmd::Task::State::failed);
    }
    SECTION("there is no answer") {
        table.wait(11);
        CHECK(task.poll(11) == cmd::Task::State::failed);
    }
}

TEST_CASE("a deal waits for an earlier use, and never goes to another vendor", "[game][shop]") {
    ShopTable table;
    table.carry(loaves(1));
    table.run("use Bread");
    table.run("sell Bread");
    CHECK(table.sent<protocol::Sell>().empty());
    const bool has_changed_shop = GENERATE(false, true);
    if (has_changed_shop) {
        table.stock.vendor = table.place({.name = "Grocer"});
        table.game.handle(table.stock);
    }
    table.receive(protocol::UseDone{});
    CHECK(table.sent<protocol::Sell>().size() == (has_changed_shop ? 0 : 1));
}

TEST_CASE("another currency is counted in the packs, not by the vendor", "[game][shop]") {
    ShopTable table;
    table.stock.terms.currency_class = 9;
    table.stock.terms.currency_held = 50;
    table.stock.terms.currency_name = "Tokens";
    table.game.handle(table.stock);
    table.carry({.class_id = 9, .stack_size = 7});
    CHECK(table.failure_of("buy Bread") == "that costs 8 Tokens, and you have 7");
}

TEST_CASE("part of a stack is split off before it is sold", "[game][shop]") {
    ShopTable table;
    const ObjectId stack = table.carry(loaves(10));
    table.carry(loaves(3));
    table.game.run({"sell", {stack, 3}});
    table.wait(1);
    CHECK(table.sent<protocol::SplitStack>().at(0).amount == 3);
    SECTION("the split works") {
        const ObjectId part = table.carry(loaves(3));
        table.game.handle(protocol::StackSize{.item = stack, .size = 7, .value = 35});
        table.wait(2);
        CHECK(table.sent<protocol::Sell>().at(0).lots.at(0).id == part);
    }
    SECTION("it is refused") {
        table.game.handle(protocol::MoveRefused{stack});
        table.wait(2);
        CHECK(table.sent<protocol::Sell>().empty());
        CHECK_THAT(table.printed(), has_text("nothing was sold"));
    }
}

TEST_CASE("what is worn, or is past the vendor's limits, is never sold", "[game][shop]") {
    ShopTable table;
    table.carry({.name = "Hat", .item_type = food, .value = 5, .wielder = player_id});
    table.carry({.name = "Caviar", .item_type = food, .value = 1001});
    table.carry({.name = "Elixir", .item_type = food, .value = 5, .icon_effects = 1});
    table.carry({.name = "Rock", .value = 5});
    const ObjectId bread = table.carry(loaves(2));
    CHECK_THAT(table.failure_of("sell Hat"), has_text("wearing"));
    CHECK_THAT(table.failure_of("sell Caviar"), has_text("worth more"));
    CHECK_THAT(table.failure_of("sell Elixir"), has_text("magical"));
    CHECK_THAT(table.failure_of("sell Rock"), has_text("that kind"));
    CHECK_THAT(table.failure_of("sell Bread, 3"), has_text("from 1 to 2"));

    table.run("basket-sell Bread");
    table.game.handle(protocol::Wielded{bread, 1});
    CHECK_THAT(table.failure_of("checkout sell"), has_text("wearing"));
    CHECK(table.sent<protocol::Sell>().empty());
}

} // namespace
} // namespace acdream::test
