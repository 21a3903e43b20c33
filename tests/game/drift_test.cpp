// What a server leaves to the client, and does not put right if the client gets it wrong.
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

/// A PackTable on which things can be put anywhere.
struct Roamer : PackTable {
    void teleport(const Position& position) {
        protocol::PositionUpdate arrival = move_of(player_id);
        arrival.position = position;
        arrival.position_counter = arrival.teleport = ++teleports;
        receive(arrival);
        world.keep_in_sight_of(position.cell, 1, loader);
        game.tick(world);
    }

    /// Its offset is from the player's start.
    ObjectId put(glm::vec3 shift, protocol::GameData data = {.name = "Lever"}) {
        protocol::CreateObject creation = creation_of(thing);
        creation.object.physics.position->frame.origin += shift;
        creation.object.physics.setup = DataId{0x02000018};
        creation.object.physics.motion_table.reset();
        creation.object.game = std::move(data);
        receive(creation);
        return thing;
    }

    void order(protocol::Motion motion) {
        receive(protocol::MotionUpdate{player_id, life, newer, newer, false, std::move(motion)});
    }

    [[nodiscard]] glm::vec3 shift_of(ObjectId id) const {
        return offset(start(), object(id).figure->body.position);
    }

    static constexpr ObjectId thing{0x80000100};
    protocol::Counter teleports = 0;
};

TEST_CASE("in a dungeon, what has been out of sight for 25 s is forgotten", "[game]") {
    const auto& views = demo().landmarks.views;
    Roamer table;
    table.teleport(views.at("deepest hall"));
    protocol::CreateObject creation = Table::creation_of(Roamer::thing);
    creation.object.physics.position = views.at("deepest hall");
    table.receive(creation);

    // The server does not describe again what returns in time.
    table.teleport(views.at("barrow entrance"));
    table.wait(24);
    table.teleport(views.at("deepest hall"));
    table.wait(3);
    CHECK(table.game.objects().find(Roamer::thing) != nullptr);

    table.teleport(views.at("barrow entrance"));
    const ObjectId sword{0x80000101};
    table.receive(
        protocol::CreateObject{{.id = sword, .physics = {.parent = {{Roamer::thing, 1}}}}});
    table.wait(26);
    CHECK(table.game.objects().find(Roamer::thing) == nullptr);
    CHECK(table.game.objects().find(sword) == nullptr);

    // ACE may still speak of it until its next heartbeat, and has forgotten it all the same.
    protocol::PositionUpdate step = Table::move_of(Roamer::thing);
    step.position = views.at("deepest hall");
    table.receive(step);
    table.wait(5);
    table.teleport(views.at("deepest hall"));
    CHECK(table.game.objects().find(Roamer::thing) == nullptr);
}

TEST_CASE("a player in a cell that the files lack can speak, reports no place, and can leave",
          "[game]") {
    Roamer table;
    table.teleport({{0x7F7F0F00}, {{10, 10, 0}}});
    REQUIRE(table.game.phase() == game::Phase::stranded);
    CHECK_THAT(table.printed(), has_text("cell 0x7F7F0F00"));
    CHECK(table.sent<protocol::FinishedLoading>().size() == 1);

    table.run("speak help");
    CHECK(table.sent<protocol::Talk>().size() == 1);
    table.game.command(game::Press{game::Control::forward});
    table.wait(2);
    CHECK(table.game.take_all_messages().empty());

    table.teleport(demo().landmarks.doorstep);
    CHECK(table.game.phase() == game::Phase::playing);
}

TEST_CASE("a rotation of zeros or NaN faces north, and loses neither a thing nor the player",
          "[game]") {
    Roamer table;
    Position place = demo().landmarks.doorstep;
    place.frame.rotation = glm::quat{0, 0, 0, 0};
    protocol::CreateObject creation = Table::creation_of(Roamer::thing);
    creation.object.physics.position = place;
    creation.object.physics.position->frame.rotation.w = NAN;
    protocol::EventStream events;
    const Bytes sent = protocol::encode_for_client(creation, events).bytes;
    table.game.handle(protocol::decode_message(protocol::Direction::to_client, sent));
    table.teleport(place);
    for (const ObjectId id : {Roamer::thing, player_id}) {
        REQUIRE(table.game.objects().find(id) != nullptr);
        CHECK(table.has_moved(id));
        CHECK(heading_of(table.object(id).figure->body.position.frame.rotation) == Approx(0));
    }
}

TEST_CASE("a thing that is made above the ground falls to it", "[game]") {
    Roamer table;
    const ObjectId token = table.put({2, 0, 1.5F});
    CHECK(table.shift_of(token).z > 1);
    table.wait(1);
    CHECK(table.shift_of(token).z == Approx(0).margin(0.06));
}

TEST_CASE("an approach measures height too, and says when it cannot get near", "[game]") {
    const float height_m = GENERATE(0.0F, 2.6F, 8.0F);
    Roamer table;
    protocol::CreateObject lever = Table::creation_of(Roamer::thing);
    lever.object.physics.state = protocol::physics_state::ethereal;
    lever.object.physics.motion_table.reset();
    lever.object.physics.position->frame.origin += glm::vec3{4, 0, height_m};
    lever.object.game = {.name = "Lever"};
    table.receive(lever);
    table.receive(protocol::DeleteObject{other_id, life});
    const Position& place = *lever.object.physics.position;
    table.order({.body = protocol::MoveTo{.target = Roamer::thing,
                                          .cell = place.cell,
                                          .origin = place.frame.origin,
                                          .stop_distance_m = 2}});
    table.wait(8);
    const float left_m = 4 - table.shift_of(player_id).x;
    CAPTURE(height_m, left_m);
    CHECK((left_m > 2) == (height_m == 0));
    CHECK(table.printed() == (height_m > 5 ? "You cannot reach Lever from here.|" : ""));
}

TEST_CASE("a melee swing turns the attacker to its target and closes in", "[game]") {
    Roamer table;
    table.receive(protocol::DeleteObject{other_id, life});
    const ObjectId foe = table.put({3.5F, 0, 0});
    table.order({.body = protocol::MotionCommands{.stick_to = foe}});
    table.wait(2);
    CHECK(heading_of(table.game.player()->body.position.frame.rotation) == Approx(90).margin(1));
    CHECK(table.shift_of(player_id).x == Approx(2.5).margin(0.4));
}

TEST_CASE("a swing draws nobody on after the attacker or its target has teleported", "[game]") {
    Roamer table;
    table.receive(protocol::DeleteObject{other_id, life});
    const ObjectId foe = table.put({1, 0, 0});
    table.order({.body = protocol::MotionCommands{.stick_to = foe}});
    const bool is_attacker = GENERATE(true, false);
    protocol::PositionUpdate teleport = Table::move_of(is_attacker ? player_id : foe);
    teleport.position = Table::start();
    teleport.position.frame.origin.x -= 8;
    teleport.teleport = newer;
    table.receive(teleport);
    table.wait(2);
    CHECK(table.shift_of(player_id).x == Approx(is_attacker ? -8 : 0).margin(0.4));
}

TEST_CASE("an exhausted player runs and jumps as one with no skill", "[game]") {
    const game::Athletics tired{.run_skill = 300, .jump_skill = 300, .is_exhausted = true};
    CHECK(game::run_rate(tired) == 1);
    CHECK(game::jump_speed_m_s(tired, 1) == game::jump_speed_m_s({}, 1));
    CHECK(game::run_rate({.run_skill = 800, .is_exhausted = true}) == 4.5F);

    rules::Sheet sheet{{.endurance = {.start = 50}}};
    const rules::Tables tables = rules::read_tables(demo_assets().library());
    CHECK(game::athletics_of(tables, sheet).is_exhausted);
    sheet.player.stamina.current = 1;
    CHECK_FALSE(game::athletics_of(tables, sheet).is_exhausted);
}

TEST_CASE("a gesture comes with words, and is refused in a combat stance", "[game]") {
    Roamer table;
    table.run("wave");
    CHECK(table.sent<protocol::Act>().at(0).text == "waves.");
    constexpr protocol::ShortCommand bare_handed = 0x3C;
    table.order({.stance = bare_handed, .body = protocol::MotionCommands{.stance = bare_handed}});
    CHECK_THAT(table.failure_of("wave"), has_text("combat stance"));
    CHECK(table.sent<protocol::Act>().empty());
}

} // namespace
} // namespace acdream::test
