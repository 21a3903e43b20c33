// The first release's entry points, over today's commands and messages.
#include "compat/game/calls.hpp"
#include "support/playtest.hpp"
#include "support/table.hpp"

#include "acdream/app/failure.hpp"

namespace acdream::test {
namespace {

TEST_CASE("the released script runner and frame loop still play a script", "[compat]") {
    Playtest playtest;
    Player& player = playtest.join();
    app::ScriptRunner runner{app::parse_script("camera 90 10 5\nface 45\npower 75", "old"),
                             player.client, player.controls};
    playtest.play(player, "wait 3",
                  [&runner, now = 0.0]() mutable { runner.advance(now += 0.02); });
    CHECK(runner.has_finished());
    CHECK(player.controls.boom().yaw_rad == Approx(pi / 2));
    CHECK(heading_of(player.body().position.frame.rotation) == Approx(45));
    CHECK(player.client.game().combat().power() == 0.75F);
}

TEST_CASE("the released parser refuses what its steps cannot hold", "[compat]") {
    CHECK_THROWS_AS(app::parse_script(GENERATE("expect hi", "move A, B, 2", "use"), "old"),
                    app::Failure);
}

TEST_CASE("keys still give the released commands, with their objects", "[compat]") {
    Table table;
    protocol::CreateObject apple = Table::creation_of({0x80000001});
    apple.object.game = {.name = "Apple", .usable = protocol::usable::from_nearby};
    table.receive(apple);

    app::Controls controls;
    for (const char* action : {"use", "pick-up", "toggle-combat", "power-up", "attack-low"}) {
        controls.press(app::action_named(action).value());
    }
    const std::vector<game::Command> commands = controls.finish_frame(table.game, 0);
    REQUIRE(commands.size() == 5);
    CHECK(std::get<game::Use>(commands[0]).object == apple.object.id);
    CHECK(std::get<game::MoveItem>(commands[1]).item == apple.object.id);
    CHECK(std::get<game::SetStance>(commands[2]).is_for_combat);
    CHECK(std::get<game::SetPower>(commands[3]).power == 0.75F);
    CHECK(std::get<game::Attack>(commands[4]).height == protocol::AttackHeight::low);

    controls.press(app::ViewAction::inventory);
    CHECK(controls.take_press(app::ViewAction::inventory));
    CHECK_FALSE(controls.take_press(app::ViewAction::inventory));
}

TEST_CASE("a released command comes through the controls unchanged", "[compat]") {
    Table table;
    app::Controls controls;
    controls.send(game::MoveItem{other_id, player_id, 7});
    controls.send(game::Raise{rules::skill(24)});
    controls.send(game::Attack{});
    const std::vector<game::Command> commands = controls.finish_frame(table.game, 0);
    REQUIRE(commands.size() == 3);
    CHECK(std::get<game::MoveItem>(commands[0]).to == player_id);
    CHECK(std::get<game::MoveItem>(commands[0]).place == 7);
    CHECK(std::get<game::Raise>(commands[1]).stat.id == 24);
    CHECK_FALSE(std::get<game::Attack>(commands[2]).height);
}

TEST_CASE("a released command keeps its amount, and a newer one becomes a typed line", "[compat]") {
    const game::Command gift = compat::as_released_command({"give", {other_id, player_id, 7}});
    CHECK(std::get<game::Give>(gift).amount == 7U);
    for (const char* name : {"select-player", "select-corpse"}) {
        CHECK(std::get<game::Say>(compat::as_released_command({name})).text ==
              std::string{"/"} + name);
    }
}

} // namespace
} // namespace acdream::test
