// What a client can see of a server. Each test runs on the embedded server, and also on the
// ACEmulator that ACDREAM_TEST_HOST names, which must host the cottage data set.
#include "support/catch.hpp"
#include "support/stage.hpp"

namespace acdream::server {
namespace {

using namespace protocol;
using test::at;
using test::Bot;
using test::has_text;
using test::Stage;

/// Runs the rest of the test once for each server, with `stage` set up for it.
#define ON_EACH_HOST()                                                                             \
    const test::Host host = GENERATE(from_range(test::available_hosts()));                         \
    INFO((host == test::Host::live ? "on the live server" : "on the embedded server"));            \
    Stage stage(host)

constexpr CellId cellar{0xA9B40174};

float distance(const Position& a, const Position& b) {
    return glm::length(offset(a, b));
}

const MotionCommands& commands_of(const MotionUpdate& update) {
    return std::get<MotionCommands>(update.motion.body);
}

void use(Bot& bot, std::string_view name) {
    bot.heard.clear();
    bot.session.send(Use{bot.object(name).id});
}

bool has_notice(const Bot& bot, std::uint32_t code) {
    const std::vector<Notice> notices = bot.all<Notice>();
    return std::any_of(notices.begin(), notices.end(),
                       [&](const Notice& notice) { return notice.code == code; });
}

TEST_CASE("a new character enters hidden, with the figures it was made with", "[server][live]") {
    ON_EACH_HOST();
    const client::LoginOptions options = stage.newcomer();
    const Bot& bot = stage.enter(options);

    const auto player = bot.all<PlayerDescription>().at(0);
    CHECK(player.strength.base() == 60);
    CHECK(player.coordination.base() == 40);
    CHECK(player.quickness.base() == 95);
    CHECK(player.health.current == 25);
    CHECK(player.stamina.current == 50);
    CHECK(player.mana.current == 30);
    CHECK(player.skills.at(skill_id::run).ranks == 5);
    CHECK(player.skills.at(skill_id::run).start == 0);
    CHECK(player.skills.at(skill_id::jump).ranks == 0);
    CHECK(player.skills.at(skill_id::jump).start == 10);
    CHECK(bonus_to_all_skills(player) == 5);
    CHECK(player.properties.strings.at(property::string_name) == options.character);
    CHECK(bot.all<YouAre>().at(0).id == bot.id());

    const ObjectDescription& self = bot.object(options.character);
    CHECK(self.physics.state == 0x404410);
    CHECK(self.physics.setup == player_setup);
    CHECK(self.physics.motion_table == player_motion_table);
    CHECK(self.physics.counters.instance == 1);
    CHECK(self.game.flags == 0x1C);
    CHECK(distance(*self.physics.position, test::cottage_world().start) < 0.01F);
    CHECK(bot.about<StateUpdate>(bot.id()).at(0).state == 0x400408);

    CHECK(bot.object("Door").id == ObjectId{0x7A9B4000});
    CHECK(bot.object("Door").game.flags == 0x1014);
    CHECK(bot.object("Villager").physics.state == 0x200418);
    CHECK(bot.object("Portal to the Cellar").physics.state == 0x40C);
    CHECK(bot.object("Portal to the Cellar").game.flags == 0x40014);
    CHECK(bot.session.skipped().malformed == 0);
}

TEST_CASE("a bad login is refused in words that name the cause", "[server][live]") {
    ON_EACH_HOST();
    const client::LoginOptions first = stage.newcomer();
    stage.enter(first);

    client::LoginOptions options = first;
    options.password = "not the right one";
    CHECK_THAT(stage.failure_of(options),
               has_text("the server refused the login because the password"));

    options = stage.newcomer();
    options.dat_iterations.portal -= 1;
    CHECK_THAT(stage.failure_of(options),
               has_text("(portal 2071, cell 982, language 994) because"));

    options = stage.newcomer();
    options.dat_iterations.cell += 1;
    CHECK_THAT(stage.failure_of(options), has_text("cell 983") && has_text("DAT files are newer"));

    options = stage.newcomer();
    options.character = first.character;
    CHECK_THAT(stage.failure_of(options), has_text("that name is taken"));

    options = stage.newcomer();
    options.creation->attributes.strength = 101;
    CHECK_THAT(stage.failure_of(options), has_text("does not allow those attributes"));
}

TEST_CASE("a character is where it left when it logs in again at once", "[server][live]") {
    ON_EACH_HOST();
    client::LoginOptions options = stage.newcomer();
    const std::string name = options.character;
    Bot& first = stage.enter(options);
    const Position side_room = at("0xA9B40172 [160 7 94.005]", 90);
    stage.place(first, side_room);

    const double asked_at = stage.now();
    first.session.log_off(asked_at);
    REQUIRE(stage.run_until([&] { return first.session.has_ended(); }));
    CHECK(first.session.state() == client::SessionState::closed);
    CHECK(stage.now() - asked_at > 5.9);
    const MotionUpdate farewell = first.about<MotionUpdate>(first.id()).at(0);
    CHECK(commands_of(farewell).actions.at(0).command == shorten(command::log_out));

    options.character.clear();
    options.creation.reset();
    const PhysicsData& body = stage.enter(options).object(name).physics;
    CHECK(body.position->cell == side_room.cell);
    CHECK(distance(*body.position, side_room) < 0.01F);
    CHECK(body.counters.instance == 2);
}

TEST_CASE("a second login to an account takes it over", "[server][live]") {
    ON_EACH_HOST();
    const client::LoginOptions options = stage.newcomer();
    const Bot& first = stage.enter(options);
    const Bot& second = stage.enter(options);
    CHECK(first.session.failure() == "the account has logged in from somewhere else");
    CHECK(second.id() == first.id());
}

TEST_CASE("held keys are passed on as the motion that others should play", "[server][live]") {
    ON_EACH_HOST();
    Bot& bot = stage.enter();
    const auto echo_of = [&](MoveToState keys) {
        keys.report.position = test::cottage_world().start;
        bot.heard.clear();
        bot.session.send(keys);
        REQUIRE(stage.await<MotionUpdate>(bot, bot.id()));
        CHECK(bot.about<MotionUpdate>(bot.id()).at(0).autonomous);
        return commands_of(bot.about<MotionUpdate>(bot.id()).at(0));
    };

    // Run is 105: quickness, 5 for training and 5 for the heritage.
    MotionCommands motion = echo_of({.hold_key = HoldKey::run,
                                     .forward = {command::walk_forward},
                                     .turn = {command::turn_left}});
    CHECK(motion.forward == shorten(command::run_forward));
    CHECK(motion.forward_speed == Approx(1.94672));
    CHECK(motion.turn == shorten(command::turn_right));
    CHECK(motion.turn_speed == Approx(-1.5));

    motion = echo_of({.forward = {command::walk_backward}, .sidestep = {command::sidestep_left}});
    CHECK(motion.forward == shorten(command::walk_forward));
    CHECK(motion.forward_speed == Approx(-0.65));
    CHECK(motion.sidestep == shorten(command::sidestep_right));
    CHECK(motion.sidestep_speed == Approx(-1.248));

    motion = echo_of({.forward = {command::walk_forward}, .charging_standing_jump = true});
    CHECK(motion.forward == 0);
}

TEST_CASE("a watcher sees another player come, move, jump, talk and go", "[server][live]") {
    ON_EACH_HOST();
    const Bot& watcher = stage.enter();
    Bot& walker = stage.enter();
    const std::string name = walker.session.character().name;
    const Position lawn = at("0xA9B40031 [152 22 94.005]", 90);
    stage.place(walker, lawn);
    REQUIRE(stage.await<PositionUpdate>(watcher, walker.id()));
    CHECK(watcher.object(name).id == walker.id());
    CHECK(distance(watcher.about<PositionUpdate>(walker.id()).back().position, lawn) < 0.01F);

    walker.session.send(Jump{.power = 0.5F, .velocity = {0, 2, 3}, .report = {lawn}});
    REQUIRE(stage.await<VectorUpdate>(watcher, walker.id()));
    const glm::vec3 velocity = watcher.about<VectorUpdate>(walker.id()).at(0).velocity;
    CHECK(glm::distance(velocity, {2, 0, 3}) < 0.01F);

    walker.session.send(Talk{"100% {sure}, café"});
    REQUIRE(stage.await<Speech>(watcher));
    CHECK(watcher.all<Speech>().at(0).text == "100% {sure}, café");
    CHECK(watcher.all<Speech>().at(0).speaker_name == name);

    walker.session.send(Tell{"psst", watcher.session.character().name});
    REQUIRE(stage.await<HeardTell>(watcher));
    CHECK(watcher.all<HeardTell>().at(0).speaker == walker.id());
    walker.session.send(Tell{"psst", "Nobody At All"});
    CHECK(
        stage.run_until([&] { return has_notice(walker, notice_code::character_not_available); }));
    walker.heard.clear();
    walker.session.send(Talk{"@nonsense now"});
    REQUIRE(stage.await<SystemText>(walker));
    CHECK(walker.all<SystemText>().at(0).text == "Unknown command: nonsense");

    walker.session.log_off(stage.now());
    CHECK(stage.await<DeleteObject>(watcher, walker.id()));
}

TEST_CASE("a wild step is dropped, and a player who jumps too high is put back", "[server][live]") {
    ON_EACH_HOST();
    Bot& bot = stage.enter();
    const Position ground = at("0xA9B40031 [152 22 94.005]");
    stage.place(bot, ground);

    bot.heard.clear();
    bot.session.send(AutonomousPosition{{at("0xABB40001 [10 10 94]")}, false});
    CHECK_FALSE(stage.await<PositionUpdate>(bot, bot.id(), 1));

    bot.session.send(AutonomousPosition{{at("0xA9B40031 [152 22 110]")}, false});
    stage.run_for(0.3);
    CHECK(bot.about<PositionUpdate>(bot.id()).at(0).force == 0);

    stage.place(bot, ground);
    bot.session.send(Jump{.power = 1, .velocity = {0, 0, 20}, .report = {ground}});
    stage.run_for(1.3);
    bot.heard.clear();
    bot.session.send(AutonomousPosition{{at("0xA9B40031 [152 23 111]")}, false});
    REQUIRE(stage.await<PositionUpdate>(bot, bot.id()));
    const PositionUpdate correction = bot.about<PositionUpdate>(bot.id()).at(0);
    CHECK(correction.force == 1);
    CHECK(distance(correction.position, ground) < 0.01F);
}

TEST_CASE("a door opens when used and shuts itself after 30 s", "[server][live]") {
    ON_EACH_HOST();
    Bot& bot = stage.enter();
    const ObjectId door = bot.object("Door").id;
    stage.place(bot, at("0xA9B40031 [155.43 17.2 94.005]", 180));
    use(bot, "Door");
    REQUIRE(stage.await<UseDone>(bot));
    REQUIRE(stage.await<StateUpdate>(bot, door));
    const double opened_at = stage.now();
    CHECK(std::get<TurnTo>(bot.about<MotionUpdate>(bot.id()).at(0).motion.body).target == door);
    CHECK(commands_of(bot.about<MotionUpdate>(door).at(0)).forward == shorten(command::on));
    CHECK(bot.about<StateUpdate>(door).at(0).state == 0x1001C);

    bot.heard.clear();
    REQUIRE(stage.await<MotionUpdate>(bot, door, 35));
    CHECK(stage.now() - opened_at > 29);
    CHECK(commands_of(bot.about<MotionUpdate>(door).at(0)).forward == shorten(command::off));
    CHECK(bot.about<StateUpdate>(door).empty());
    REQUIRE(stage.await<StateUpdate>(bot, door));
    CHECK(bot.about<StateUpdate>(door).at(0).state == 0x10018);
}

TEST_CASE("using something far off waits for the walk, which keys cancel", "[server][live]") {
    ON_EACH_HOST();
    Bot& bot = stage.enter();
    use(bot, "Villager");
    REQUIRE(stage.await<MotionUpdate>(bot, bot.id()));
    const auto move = std::get<MoveTo>(bot.about<MotionUpdate>(bot.id()).at(0).motion.body);
    CHECK(move.target == bot.object("Villager").id);
    CHECK(move.stop_distance_m == 2);
    CHECK(move.run_rate == Approx(1.94672));
    CHECK(move.options == (move_option::ace_default | move_option::can_charge));
    CHECK(move.run_beyond_m == MoveTo{}.run_beyond_m);
    CHECK_FALSE(stage.await<UseDone>(bot, 1));

    bot.session.send(MoveToState{.report = {test::cottage_world().start}});
    REQUIRE(stage.await<UseDone>(bot));
    CHECK(bot.all<HeardTell>().empty());

    use(bot, "Villager");
    REQUIRE(stage.await<MotionUpdate>(bot, bot.id()));
    stage.place(bot, at("0xA9B40031 [150 21 94.005]", 270));
    REQUIRE(stage.await<HeardTell>(bot));
    CHECK(bot.all<HeardTell>().at(0).speaker_name == "Villager");
    CHECK(stage.await<UseDone>(bot));
}

TEST_CASE("a portal hides its user until the client has loaded", "[server][live]") {
    ON_EACH_HOST();
    Bot& bot = stage.enter();
    use(bot, "Portal to the Cellar");
    REQUIRE(stage.await<MotionUpdate>(bot, bot.id()));
    const auto move = std::get<MoveTo>(bot.about<MotionUpdate>(bot.id()).at(0).motion.body);
    CHECK_FALSE(move.target);
    CHECK(move.stop_distance_m == 0);

    const Position beside_portal = at("0xA9B40032 [163 33.2 94.005]", 50);
    stage.place(bot, beside_portal);
    REQUIRE(stage.await<UseDone>(bot));
    stage.run_for(0.5);
    CHECK(bot.all<Teleport>().at(0).teleport == 1);
    const PositionUpdate arrival = bot.about<PositionUpdate>(bot.id()).back();
    CHECK(arrival.position.cell == cellar);
    CHECK(arrival.position.frame.origin.z == Approx(90.011));
    CHECK(arrival.teleport == 1);
    CHECK(bot.about<StateUpdate>(bot.id()).at(0).state == 0x404410);

    bot.heard.clear();
    bot.session.send(AutonomousPosition{{beside_portal}});
    CHECK_FALSE(stage.await<PositionUpdate>(bot, bot.id(), 0.5));
    bot.session.send(FinishedLoading{});
    REQUIRE(stage.await<StateUpdate>(bot, bot.id()));
    CHECK(bot.about<StateUpdate>(bot.id()).at(0).state == 0x400408);

    stage.place(bot, beside_portal);
    use(bot, "Portal to the Cellar");
    REQUIRE(stage.await<UseDone>(bot));
    CHECK(has_notice(bot, notice_code::teleported_too_recently));
    CHECK(bot.all<Teleport>().empty());
}

TEST_CASE("walking into a portal uses it", "[server][live]") {
    ON_EACH_HOST();
    Bot& bot = stage.enter();
    stage.place(bot, at("0xA9B40032 [164 31 94.005]"));
    CHECK_FALSE(stage.await<Teleport>(bot, 0.5));
    stage.place(bot, at("0xA9B40032 [164 33.8 94.005]"));
    CHECK(stage.await<Teleport>(bot));
}

} // namespace
} // namespace acdream::server
