// What only the embedded server does, or what would take a live one too long to show.
#include "support/catch.hpp"
#include "support/stage.hpp"

#include "acdream/core/platform.hpp"

namespace acdream::server {
namespace {

using namespace protocol;
using test::at;
using test::Bot;
using test::has_text;
using test::Host;
using test::Stage;

/// The villager's route crosses the landblock's southern edge, over ground that rises to the east.
WorldDescription world_with_wanderer() {
    WorldDescription world = test::cottage_world();
    world.objects[1].position = at("0xA9B40031 [148 4 14.805]");
    world.objects[1].route = {{148, 4, 0}, {154, -4, 0}, {142, -4, 0}};
    world.ground_height = [](LandblockId, glm::vec2 point) {
        return point.x / 10;
    };
    return world;
}

bool is_stop(const ServerMessage& message) {
    const auto* update = std::get_if<MotionUpdate>(&message);
    const auto* commands =
        update != nullptr ? std::get_if<MotionCommands>(&update->motion.body) : nullptr;
    return commands != nullptr && commands->forward == shorten(command::ready);
}

void teleport(Stage& stage, Bot& bot, const std::string& location) {
    bot.heard.clear();
    bot.session.send(Talk{"@teleloc " + location});
    REQUIRE(stage.await<Teleport>(bot));
    bot.session.send(FinishedLoading{});
    stage.run_for(0.1);
}

TEST_CASE("a villager walks its route in a loop, on the ground, with pauses", "[server]") {
    Stage stage{Host::embedded, world_with_wanderer()};
    const Bot& bot = stage.enter();
    const ObjectId villager = bot.object("Villager").id;
    stage.run_for(55);

    const LandblockId home{0xA9, 0xB4};
    glm::vec3 last{148, 4, 14.805F};
    for (const PositionUpdate& update : bot.about<PositionUpdate>(villager)) {
        const glm::vec3 point = origin_in(home, update.position);
        CHECK(update.position.cell == land_cell_at(home, point));
        CHECK(point.z == Approx(point.x / 10 + 0.005));
        CHECK(glm::distance(point, last) < 0.5F);
        last = point;
    }

    std::vector<float> stops_x;
    for (std::size_t i = 1; i < bot.heard.size(); ++i) {
        if (is_stop(bot.heard[i - 1])) {
            stops_x.push_back(std::get<PositionUpdate>(bot.heard[i]).position.frame.origin.x);
        }
    }
    CHECK(stops_x == std::vector<float>{154, 142, 148, 154});
}

TEST_CASE("a villager waits for a player who is coming to talk", "[server]") {
    Stage stage{Host::embedded, world_with_wanderer()};
    Bot& bot = stage.enter();
    const ObjectId villager = bot.object("Villager").id;
    stage.run_for(4);
    bot.session.send(Use{villager});
    stage.run_for(0.1);
    const Position stopped = bot.about<PositionUpdate>(villager).back().position;

    bot.heard.clear();
    CHECK_FALSE(stage.await<PositionUpdate>(bot, villager, 10));
    stage.place(bot, stopped);
    REQUIRE(stage.await<HeardTell>(bot));
    CHECK_THAT(bot.all<HeardTell>().at(0).text, has_text(bot.session.character().name));
    CHECK(stage.await<PositionUpdate>(bot, villager));
}

TEST_CASE("the same calls give the same datagrams", "[server]") {
    const auto record = [] {
        std::vector<Bytes> datagrams;
        Stage stage{Host::embedded, world_with_wanderer()};
        stage.network().set_filter([&](net::Address, net::Address, ByteView bytes) {
            datagrams.emplace_back(bytes.begin(), bytes.end());
            return true;
        });
        stage.enter();
        stage.enter();
        stage.run_for(20);
        return datagrams;
    };
    const std::vector<Bytes> first = record();
    CHECK(first.size() > 100);
    CHECK((first == record()));
}

TEST_CASE("@teleloc teleports, and explains a bad place", "[server]") {
    Stage stage{Host::embedded};
    Bot& bot = stage.enter();
    teleport(stage, bot, "0xA9B40171 [155 12 94.005] 1 0 0 0");
    CHECK(bot.about<PositionUpdate>(bot.id()).at(0).position.cell == CellId{0xA9B40171});

    bot.heard.clear();
    bot.session.send(Talk{"@teleloc the moon"});
    REQUIRE(stage.await<SystemText>(bot));
    CHECK_THAT(bot.all<SystemText>().at(0).text, has_text("Usage: @teleloc"));
    CHECK(bot.all<Teleport>().empty());
}

TEST_CASE("objects long out of sight are sent again, and speech does not carry", "[server]") {
    Stage stage{Host::embedded};
    Bot& stayer = stage.enter();
    Bot& bot = stage.enter();
    const std::string far_away = "0x10100001 [5 5 0]";
    const std::string home = format_location(test::cottage_world().start);

    teleport(stage, bot, far_away);
    stayer.session.send(Talk{"Come back"});
    CHECK_FALSE(stage.await<Speech>(bot, 10));
    teleport(stage, bot, home);
    CHECK(bot.all<CreateObject>().empty());

    teleport(stage, bot, far_away);
    CHECK_FALSE(stage.await<DeleteObject>(bot, 26));
    teleport(stage, bot, home);
    CHECK(bot.all<CreateObject>().size() == 4);
}

TEST_CASE("a step between interiors of two landblocks, or to no place, is dropped", "[server]") {
    Stage stage{Host::embedded};
    Bot& bot = stage.enter();
    const Position hall = at("0xA9B40171 [155 12 94.005]");
    stage.place(bot, hall);
    bot.heard.clear();
    for (const Position& position :
         {at("0xA9B30100 [155 190 94]"), Position{hall.cell, {{1e9F, 0, 0}}},
          Position{hall.cell, {{std::numeric_limits<float>::quiet_NaN(), 0, 0}}}}) {
        bot.session.send(AutonomousPosition{{position}});
        CHECK_FALSE(stage.await<PositionUpdate>(bot, bot.id(), 1));
    }
    CHECK_NOTHROW(stage.place(bot, hall));
}

TEST_CASE("a door stays passable while someone stands in it", "[server]") {
    Stage stage{Host::embedded};
    Bot& bot = stage.enter();
    const ObjectId door = bot.object("Door").id;
    bot.session.send(Use{door});
    REQUIRE(stage.await<UseDone>(bot));
    stage.place(bot, at("0xA9B40170 [155.43 15.6 94.005]"));
    CHECK_FALSE(stage.await<StateUpdate>(bot, door, 40));
    stage.place(bot, at("0xA9B40171 [155.43 13 94.005]"));
    CHECK(stage.await<StateUpdate>(bot, door));
}

TEST_CASE("a use ends when its walk takes too long or its object is unknown", "[server]") {
    Stage stage{Host::embedded};
    Bot& bot = stage.enter();
    bot.session.send(Use{bot.object("Villager").id});
    CHECK_FALSE(stage.await<UseDone>(bot, 14));
    CHECK(stage.await<UseDone>(bot, 2));

    bot.heard.clear();
    bot.session.send(Use{ObjectId{0x12345678}});
    CHECK(stage.await<UseDone>(bot, 1));
}

TEST_CASE("a client that falls silent, or never loads, is logged off", "[server]") {
    Stage stage{Host::embedded};
    const Bot& watcher = stage.enter();
    const Bot& stuck = stage.connect(stage.newcomer());
    const Bot& crashed = stage.enter();
    const ObjectId crashed_id = crashed.id();
    stage.kill(crashed);
    CHECK_FALSE(stage.await<DeleteObject>(watcher, crashed_id, 60));
    CHECK(stage.await<DeleteObject>(watcher, crashed_id, 10));

    CHECK(stuck.session.state() == client::SessionState::in_world);
    stage.run_for(250);
    CHECK_THAT(stuck.session.failure(), has_text("the server logged"));
}

TEST_CASE("an impossible world is refused by name", "[server]") {
    WorldDescription world = test::cottage_world();
    world.objects[2].destination.reset();
    CHECK_THROWS_WITH(Stage(Host::embedded, world), has_text("\"Portal to the Cellar\""));

    world = test::cottage_world();
    world.objects[1].route = {{1e9F, 0, 0}};
    CHECK_THROWS_WITH(Stage(Host::embedded, world), has_text("\"Villager\": a point of its route"));
}

TEST_CASE("the server takes a login over real sockets on loopback", "[server]") {
    Ports ports = bind_loopback_ports();
    CHECK(ports.first->local_address().host == net::loopback_host);
    CHECK(ports.second->local_address() == net::second_port_of(ports.first->local_address()));
    Server server{std::move(ports), test::cottage_world()};

    client::LoginOptions options = Stage{Host::embedded}.newcomer();
    options.server = server.address();
    const std::unique_ptr<net::Transport> socket = net::open_udp_towards(options.server);
    client::Session session{*socket, options, monotonic_seconds()};
    while (!session.has_ended() && !session.has_entered_world()) {
        const double now = monotonic_seconds();
        session.flush(now);
        server.advance(now);
        session.receive(now);
    }
    CHECK(session.failure().empty());
}

} // namespace
} // namespace acdream::server
