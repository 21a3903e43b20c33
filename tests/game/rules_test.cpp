// The game without a server: its formulas, and what it makes of messages in any order.
#include "support/catch.hpp"
#include "support/table.hpp"

#include "acdream/game/chat.hpp"
#include "acdream/game/game.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::test {
namespace {

using protocol::Counter;

TEST_CASE("a new human runs at the rate that ACE gives it", "[game]") {
    protocol::PlayerDescription player{.strength = {.start = 50}, .quickness = {.start = 95}};
    player.skills[protocol::skill_id::run] = {.ranks = 5, .training = protocol::Training::trained};
    player.properties.ints[protocol::property::int_jack_of_all_trades] = 1;
    CHECK(game::run_rate(game::athletics_of(player)) == Approx(1.94672).margin(1e-5));
}

TEST_CASE("the run rate rises with skill, and falls once the load is over full", "[game]") {
    CHECK(game::run_rate({.run_skill = 0}) == 1);
    CHECK(game::run_rate({.run_skill = 200, .load = 1}) == Approx(2.375));
    CHECK(game::run_rate({.run_skill = 200, .load = 1.5F}) == Approx(1 + 1.375 / 2));
    CHECK(game::run_rate({.run_skill = 200, .load = 3}) == 1);
    CHECK(game::run_rate({.run_skill = 800}) == 4.5F);
}

TEST_CASE("each point of strength carries 150, and up to 150 more by augmentation", "[game]") {
    protocol::PlayerDescription player{.strength = {.ranks = 40, .start = 60}};
    player.properties.ints[protocol::property::int_burden] = 15'000;
    CHECK(game::athletics_of(player).load == Approx(1));
    player.properties.ints[protocol::property::int_extra_carrying] = 9;
    CHECK(game::athletics_of(player).load == Approx(0.5));
}

TEST_CASE("a jump's height goes by skill and power, and is at least 0.35 m", "[game]") {
    const game::Athletics athletics{.jump_skill = 1300};
    const double full_height_m = 22.2 / 2 + 0.05;
    CHECK(game::jump_speed_m_s(athletics, 1) == Approx(std::sqrt(19.6 * full_height_m)));
    CHECK(game::jump_speed_m_s(athletics, 0.5F) == Approx(std::sqrt(19.6 * full_height_m / 2)));
    CHECK(game::jump_speed_m_s(athletics, 0) == Approx(std::sqrt(19.6 * 0.35)));
}

template <class Message>
Message sent_for(std::string_view typed) {
    const game::TypedLine line = game::interpret_typed_line(typed, {});
    return std::get<Message>(std::get<protocol::ClientMessage>(line));
}

TEST_CASE("a typed line becomes speech, a tell or a command for the server", "[game]") {
    CHECK(sent_for<protocol::Talk>("  hello ").text == "hello");
    CHECK(sent_for<protocol::Talk>("/SAY hello").text == "hello");
    CHECK(sent_for<protocol::Talk>("/acehelp me").text == "@acehelp me");
    const auto tell = sent_for<protocol::Tell>("@t Old Tom, well, hello");
    CHECK(tell.recipient == "Old Tom");
    CHECK(tell.text == "well, hello");
}

TEST_CASE("some typed lines are answered on the spot, and blank ones not at all", "[game]") {
    const Position here{{0xA9B40019}, {{84, 7, 94}}};
    const auto answer = [&here](const std::string& typed) {
        return std::get<game::ChatLine>(game::interpret_typed_line(typed, here)).text;
    };
    CHECK(parse_location(answer("/loc")) == here);
    CHECK_THAT(answer("/tell Tom hello"), has_text("/tell Name, text"));
    CHECK_THAT(answer(std::string(game::longest_chat_line + 1, 'a')), has_text("too long"));
    CHECK(std::holds_alternative<std::monostate>(game::interpret_typed_line(" ", here)));
}

TEST_CASE("an object heeds only updates whose counters have risen", "[game]") {
    const Counter counter = GENERATE(Counter{older}, Counter{held}, Counter{newer});
    CAPTURE(counter);
    Table table;
    const game::Object& other = *table.game.objects().find(other_id);

    protocol::PositionUpdate move = Table::move_of(other_id);
    move.position_counter = counter;
    table.receive(move);
    CHECK(table.has_moved(other_id) == (counter == newer));

    const protocol::Motion running{.body = protocol::MotionCommands{.forward = anim::command::run}};
    table.receive(protocol::MotionUpdate{other_id, life, counter, held, true, running});
    CHECK((other.motion.motion == anim::command::run) == (counter == newer));

    table.receive(protocol::StateUpdate{other_id, protocol::physics_state::hidden, life, counter});
    CHECK(other.is_visible() == (counter != newer));
}

TEST_CASE("messages about an earlier life of an id are ignored", "[game]") {
    Table table;
    for (const ObjectId id : {player_id, other_id}) {
        protocol::PositionUpdate move = Table::move_of(id);
        move.instance = life - 1;
        move.teleport = newer;
        table.receive(move);
        CHECK_FALSE(table.has_moved(id));
    }
    table.receive(protocol::DeleteObject{other_id, life - 1});
    CHECK(table.game.objects().find(other_id) != nullptr);
    table.receive(protocol::DeleteObject{other_id, life});
    CHECK(table.game.objects().find(other_id) == nullptr);
}

TEST_CASE("the player ignores echoes of its position, but obeys a correction", "[game]") {
    Table table;
    protocol::PositionUpdate move = Table::move_of(player_id);
    table.receive(move);
    CHECK_FALSE(table.has_moved(player_id));

    ++move.position_counter;
    move.force = newer;
    table.receive(move);
    CHECK(table.has_moved(player_id));
    CHECK(table.count_sent<protocol::FinishedLoading>() == 0);
}

TEST_CASE("the player takes an order to walk only if it is the latest", "[game]") {
    const Counter counter = GENERATE(Counter{older}, Counter{newer});
    const Position& goal = demo().landmarks.doorstep;
    const protocol::Motion order{
        .body = protocol::MoveTo{.cell = goal.cell, .origin = goal.frame.origin}};
    Table table;
    table.receive(protocol::MotionUpdate{player_id, life, counter, counter, false, order});
    CHECK(table.game.driver().is_on_server_errand() == (counter == newer));
}

TEST_CASE("a teleport sends nothing until it arrives, and is then confirmed once", "[game]") {
    Table table;
    table.game.command(game::Press{game::Control::forward});
    table.receive(protocol::Teleport{newer});
    for (int tick = 0; tick < 2 * game::ticks_per_second; ++tick) {
        table.game.tick(table.world);
    }
    CHECK_FALSE(table.has_moved(player_id));
    CHECK(table.game.take_messages().empty());

    protocol::PositionUpdate arrival = Table::move_of(player_id);
    arrival.teleport = newer;
    table.receive(arrival);
    table.receive(arrival);
    CHECK(table.has_moved(player_id));
    CHECK(table.count_sent<protocol::FinishedLoading>() == 1);
}

TEST_CASE("a step from a room into another landblock's room is reported by way of the land",
          "[game]") {
    const Position from{{0x7F7F0100}, {{191.9F, 30, 20}}};
    const bool crosses_edge = GENERATE(true, false);
    game::Object player;
    player.figure.emplace().body.position = crosses_edge ? Position{{0x807F0100}, {{0.1F, 30, 20}}}
                                                         : Position{{0x7F7F0101}, from.frame};
    game::Reporter reporter;
    reporter.restart(from);

    std::vector<protocol::ClientMessage> outbox;
    reporter.flush(player, outbox);

    std::vector<CellId> cells;
    cells.reserve(outbox.size());
    for (const protocol::ClientMessage& message : outbox) {
        cells.push_back(std::get<protocol::AutonomousPosition>(message).report.position.cell);
    }
    CHECK(cells == (crosses_edge ? std::vector<CellId>{{0x807F0002}, {0x807F0100}}
                                 : std::vector<CellId>{{0x7F7F0101}}));
}

TEST_CASE("word of a teleport that has already ended does not hold the player", "[game]") {
    Table table;
    table.receive(protocol::Teleport{GENERATE(Counter{older}, Counter{held})});
    CHECK(table.game.phase() == game::Phase::playing);
}

TEST_CASE("a teleport to land that the files lack strands the player", "[game]") {
    Table table;
    protocol::PositionUpdate arrival = Table::move_of(player_id);
    arrival.position.cell = {0x01010025};
    arrival.teleport = newer;
    table.receive(arrival);
    CHECK(table.game.phase() == game::Phase::loading);

    table.world.keep_around(landblock_of(arrival.position.cell), 1, table.loader);
    table.game.tick(table.world);
    CHECK(table.game.phase() == game::Phase::stranded);
}

TEST_CASE("an attack on a new target waits until the server has ended the last", "[game]") {
    game::Combat combat;
    game::Output output;
    const auto targets_of_two_seconds = [&] {
        output = {};
        for (int tick = 0; tick < 2 * game::ticks_per_second; ++tick) {
            combat.advance(output);
        }
        std::vector<ObjectId> targets;
        targets.reserve(output.messages.size());
        for (const protocol::ClientMessage& message : output.messages) {
            targets.push_back(std::get<protocol::Attack>(message).target);
        }
        return targets;
    };
    const ObjectId first{0x80000001};
    const ObjectId second{0x80000002};
    combat.receive(protocol::IntUpdate{.key = protocol::property::int_combat_mode,
                                       .value = static_cast<int>(protocol::CombatMode::melee)},
                   output);
    combat.attack(first, protocol::AttackHeight::medium, output);
    REQUIRE(targets_of_two_seconds() == std::vector{first});

    combat.attack(second, protocol::AttackHeight::medium, output);
    CHECK(std::holds_alternative<protocol::CancelAttack>(output.messages.back()));
    CHECK(targets_of_two_seconds().empty());
    combat.receive(protocol::AttackDone{}, output);
    CHECK(targets_of_two_seconds() == std::vector{second});
}

TEST_CASE("a stance that the server ignores is asked for again by way of peace", "[game]") {
    using protocol::CombatMode;
    game::Combat combat;
    game::Output output;
    const auto run_for = [&](int seconds) {
        for (int tick = 0; tick < seconds * game::ticks_per_second; ++tick) {
            combat.advance(output);
        }
    };
    const auto answer = [&](CombatMode mode) {
        combat.receive(protocol::IntUpdate{.key = protocol::property::int_combat_mode,
                                           .value = static_cast<int>(mode)},
                       output);
    };
    const auto mode_asked_for = [&] {
        return std::get<protocol::SetCombatMode>(output.messages.back()).mode;
    };
    combat.attack(ObjectId{0x80000001}, protocol::AttackHeight::medium, output);
    run_for(2);
    CHECK(mode_asked_for() == CombatMode::melee);
    run_for(2);
    CHECK(mode_asked_for() == CombatMode::peace);
    answer(CombatMode::peace);
    CHECK(mode_asked_for() == CombatMode::melee);
    answer(CombatMode::melee);
    run_for(5);
    CHECK(std::holds_alternative<protocol::Attack>(output.messages.back()));
}

TEST_CASE("taking all goes on past an item that the server refuses", "[game]") {
    Table table;
    const ObjectId chest{0x80000001};
    const ObjectId anvil{0x80000002};
    const ObjectId feather{0x80000003};
    table.receive(Table::creation_of(chest));
    for (const ObjectId item : {anvil, feather}) {
        table.receive(protocol::CreateObject{{.id = item, .game = {.container = chest}}});
    }
    table.receive(protocol::Contents{chest, {{anvil}, {feather}}});

    table.game.command(game::TakeAll{});
    table.game.tick(table.world);
    REQUIRE(table.count_sent<protocol::PutInContainer>() == 1);
    table.receive(protocol::MoveRefused{anvil});
    CHECK(table.count_sent<protocol::PutInContainer>() == 1);
    CHECK_FALSE(table.game.inventory().is_moving(anvil));
    CHECK(table.game.inventory().is_moving(feather));
}

TEST_CASE("a position that is not a number moves nobody", "[game]") {
    Table table;
    for (const ObjectId id : {player_id, other_id}) {
        protocol::PositionUpdate move = Table::move_of(id);
        move.position.frame.origin.x = NAN;
        move.teleport = newer;
        table.receive(move);
        const Position& position = table.game.objects().find(id)->figure->body.position;
        CHECK(glm::length(offset(Table::start(), position)) < 0.01F);
    }
}

} // namespace
} // namespace acdream::test
