// Paying for a house, and the barriers that keep players out of houses and of each other.
#include "demo/plan.hpp"
#include "game/housing/housing.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

/// The player stands 3 m south of the land cell of the demo's house, and faces it.
struct Doorstep : PackTable {
    static constexpr float barrier_y = 96;

    Doorstep() {
        protocol::PositionUpdate move = move_of(player_id);
        move.position = demogen::outdoors_at(demogen::in_village({60, barrier_y - 3}), 0);
        move.teleport = newer;
        receive(move);
    }

    void describe_house(ObjectId owner, protocol::HouseAccess access) {
        game.handle(protocol::CreateObject{
            {.id = demogen::house_for_sale_id,
             .game = {.house_owner = owner, .house_access = std::move(access)}}});
    }

    glm::vec3 walk() {
        game.press(game::Control::forward);
        wait(2);
        game.release(game::Control::forward);
        return game.player()->body.position.frame.origin;
    }
};

TEST_CASE("a barrier stops all but the owner, the guests and an admitted allegiance", "[game]") {
    struct Case {
        ObjectId owner;
        protocol::HouseAccess access;
        bool is_let_in;
    };
    constexpr ObjectId monarch{0x50000009};
    const Case tried = GENERATE_COPY(
        Case{other_id, {}, false}, Case{{}, {}, true}, Case{player_id, {}, true},
        Case{other_id, {.open = true}, true},
        Case{other_id, {.guests = {{player_id.value, 0}}}, true},
        Case{other_id, {.monarch = monarch}, true}, Case{other_id, {.monarch = other_id}, false});
    Doorstep table;
    table.game.handle(protocol::ObjectIdUpdate{.key = 26, .value = monarch});
    table.describe_house(tried.owner, tried.access);
    CHECK((table.walk().y > Doorstep::barrier_y) == tried.is_let_in);
    CHECK((table.printed().find("A barrier") == std::string::npos) == tried.is_let_in);
}

TEST_CASE("one slides along a barrier, cannot jump it, and is not shut in by it", "[game]") {
    Doorstep table;
    table.describe_house(other_id, {});
    table.run("face 45");
    table.wait(1);
    table.game.press(game::Control::jump);
    table.wait(1);
    table.game.release(game::Control::jump);
    table.walk();
    const glm::vec3 slid = table.walk();
    CHECK(slid.x > 66);
    CHECK((slid.y < Doorstep::barrier_y || slid.x > 72));

    Doorstep inside;
    inside.walk();
    inside.describe_house(other_id, {});
    inside.run("face 180");
    inside.wait(2);
    CHECK(inside.walk().y < Doorstep::barrier_y);
}

TEST_CASE("only players who can fight each other collide", "[game]") {
    constexpr std::int32_t killer = 0x4;
    constexpr std::int32_t lite = 0x40;
    const auto [own, others] = GENERATE_COPY(table<std::int32_t, std::int32_t>(
        {{2, 2}, {killer, lite}, {killer, killer}, {lite, lite}}));
    Doorstep game;
    protocol::PositionUpdate move = Table::move_of(other_id);
    move.position = demogen::outdoors_at(demogen::in_village({60, Doorstep::barrier_y}), 0);
    move.teleport = newer;
    game.receive(move);
    game.game.handle(protocol::IntUpdate{.key = 134, .value = own});
    game.game.handle(protocol::IntUpdate{.object = other_id, .key = 134, .value = others});
    CHECK((game.walk().y < Doorstep::barrier_y) == (own == others && own != 2));
}

TEST_CASE("a house is paid for with coins before trade notes, and never with what is locked",
          "[game]") {
    PackTable table;
    const ObjectId coins = table.carry({.name = "Pyreal", .class_id = 273, .stack_size = 600});
    const ObjectId note =
        table.carry({.name = "Note", .item_type = protocol::item_type::trade_note, .value = 500});
    protocol::HouseOffer offer{.sign = table.place({.name = "Sign"}),
                               .price = {{600, 0, 273, "Pyreal", "Pyreals"}}};
    table.game.handle(offer);
    table.run("house buy");
    CHECK(table.sent<protocol::PayForHouse>().at(0).items == std::vector{coins});

    offer.price[0].needed = 1000;
    table.game.handle(offer);
    table.run("house buy");
    CHECK(table.sent<protocol::PayForHouse>().empty());
    CHECK_THAT(table.game.prompts().front().text, has_text("you would lose 100 pyreals"));
    table.run("answer yes");
    table.wait(1);
    CHECK(table.sent<protocol::PayForHouse>().at(0).items == std::vector{coins, note});
    table.run("lock-item Note");
    CHECK_THAT(table.failure_of("house buy"), has_text("it takes 1000 Pyreals"));
}

TEST_CASE("the smallest trade notes pay for a house first", "[game]") {
    PackTable table;
    constexpr std::uint32_t note = protocol::item_type::trade_note;
    table.carry({.name = "Large", .item_type = note, .value = 250'000});
    const ObjectId small =
        table.carry({.name = "Small", .item_type = note, .value = 5000, .stack_size = 10});
    const std::array price{protocol::HousePayment{2000, 0, 273, "Pyreal", "Pyreals"}};
    const game::Payment payment = game::payment_for(price, table.game.inventory());
    CHECK(payment.items == std::vector{small});
    CHECK(payment.overpaid == 0);
}

TEST_CASE("rent falls due 30 days into its period, or 90 for an apartment", "[game]") {
    protocol::OwnHouse house{.rent_period_began_at = 1'800'000'000,
                             .rent = {{300, 100, 273, "Pyreal", "Pyreals"}}};
    CHECK(game::rent_in_words(house) ==
          "Pay 200 Pyreals at its sign before 2027-02-14, or lose it.");
    house.kind = protocol::HouseKind::apartment;
    house.rent[0].paid = 300;
    CHECK(game::rent_in_words(house) == "The rent is paid until 2027-04-15.");
}

} // namespace
} // namespace acdream::test
