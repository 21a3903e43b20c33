// Whole clients on the embedded server, in the demo world.
#include "support/catch.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::test {
namespace {

/// The demo's character has attributes of 55, 5 ranks from training and 5 for being human.
constexpr float skill = 55 + 5 + 5;
constexpr float run_rate = (11 * skill / (skill + 200) + 4) / 4;
constexpr float full_jump_m = 22.2F * skill / (skill + 1300) + 0.05F;

// At a motion's speed of 1.
constexpr float walk_m_s = 2.6F;
constexpr float run_m_s = 4;
constexpr float sidestep_m_s = 1.25F;
constexpr float turn_deg_s = to_degrees(1.5F);

constexpr float backing_speed = 0.65F;
constexpr float sidestep_speed = 1.248F;

float distance_between(const Position& a, const Position& b) {
    return glm::length(offset(a, b));
}

TEST_CASE("each movement key goes at retail's speed", "[game]") {
    struct Gait {
        std::string script;
        glm::vec2 metres;
    };
    const float strafe_m_s = sidestep_m_s * sidestep_speed;
    const std::vector<Gait> gaits{
        {"hold forward 1", {0, run_m_s * run_rate}},
        {"hold back 1", {0, -walk_m_s * backing_speed * run_rate}},
        {"hold strafe-right 1", {strafe_m_s * run_rate, 0}},
        {"press walk\nhold forward 1", {0, walk_m_s}},
        {"press walk\nhold back 1", {0, -walk_m_s * backing_speed}},
        {"press walk\nhold strafe-left 1", {-strafe_m_s, 0}},
        {"press walk\npress strafe-left\nhold forward 1\nrelease strafe-left",
         {-strafe_m_s, walk_m_s}},
    };
    for (const Gait& gait : gaits) {
        INFO(gait.script);
        Playtest playtest{demo_assets(), demo().landmarks.start};
        Player& player = playtest.join();
        const glm::vec3 start = player.origin();
        playtest.play(player, gait.script + "\nwait 0.5");
        CHECK(player.origin().x - start.x == Approx(gait.metres.x).margin(0.01));
        CHECK(player.origin().y - start.y == Approx(gait.metres.y).margin(0.01));
    }
}

TEST_CASE("turning is half as fast again at a run as at a walk", "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    const glm::quat& rotation = player.body().position.frame.rotation;
    playtest.play(player, "hold turn-right 1");
    CHECK(heading_of(rotation) == Approx(1.5 * turn_deg_s).margin(0.1));
    playtest.play(player, "press walk\nhold turn-left 1");
    CHECK(heading_of(rotation) == Approx(0.5 * turn_deg_s).margin(0.1));
}

TEST_CASE("a run covers the same ground at any frame rate", "[game]") {
    Playtest playtest;
    playtest.frame_s = 1 / GENERATE(30.0, 59.94, 144.0);
    Player& player = playtest.join();
    const float start_y = player.origin().y;
    playtest.play(player, "hold forward 1");
    const float speed = run_m_s * run_rate;
    CHECK(player.origin().y - start_y == Approx(speed).margin(speed * game::tick_s + 0.01));
}

TEST_CASE("a jump charges for up to a second, and goes as high as its charge", "[game]") {
    const float held_s = GENERATE(0.1F, 0.5F, 1.0F, 2.0F);
    Playtest playtest;
    Player& player = playtest.join();
    const glm::vec3 start = player.origin();
    float highest_m = 0;
    playtest.play(player, fmt::format("hold jump {}\nwait 1.5", held_s),
                  [&] { highest_m = std::max(highest_m, player.origin().z - start.z); });
    const float expected_m = std::max(0.35F, full_jump_m * std::min(held_s, 1.0F));
    CHECK(highest_m == Approx(expected_m).margin(0.005));
    CHECK(player.body().is_grounded());
    CHECK(glm::distance(player.origin(), start) < 0.001F);
}

TEST_CASE("keys aim a standing jump without moving the body before it", "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    const glm::vec3 start = player.origin();
    playtest.play(player, "press jump\nwait 0.1\npress forward\nwait 0.5");
    CHECK(player.origin() == start);
    playtest.play(player, "release jump\nwait 0.1");
    CHECK_FALSE(player.body().is_grounded());
    CHECK(player.body().velocity.y == Approx(run_m_s * run_rate));
}

TEST_CASE("speech reaches both players, and a tell names its sender", "[game]") {
    Playtest playtest;
    Player& ann = playtest.join("Ann");
    Player& bob = playtest.join("Bob");
    ann.chat.clear();
    bob.chat.clear();
    playtest.play(ann, "say Hello\nwait 0.5\nsay /tell bob, Psst\nwait 0.5");
    using Lines = std::vector<std::string>;
    CHECK(ann.chat == Lines{"You say, \"Hello\"", "You tell Bob, \"Psst\""});
    CHECK(bob.chat == Lines{"Ann says, \"Hello\"", "Ann tells you, \"Psst\""});
}

TEST_CASE("teleports arrive twice in a row, indoors, and on the same spot", "[game]") {
    const demogen::Landmarks& places = demo().landmarks;
    Playtest playtest;
    Player& player = playtest.join();
    for (const Position& place : {places.hilltop, places.cellar, places.cellar, places.start}) {
        INFO(format_location(place));
        int arrivals = 0;
        playtest.play(player, "say /teleloc " + format_location(place) + "\nwait 0.5", [&] {
            for (const game::Event& event : player.client.events()) {
                arrivals += std::holds_alternative<game::Arrived>(event) ? 1 : 0;
            }
        });
        CHECK(arrivals == 1);
        CHECK(player.client.game().is_settled());
        CHECK(player.body().is_grounded());
        CHECK(player.body().position.cell == place.cell);
        CHECK(distance_between(player.body().position, place) < 0.02F);
    }
}

TEST_CASE("another player is seen to move smoothly, and to end up where it is", "[game]") {
    Playtest playtest;
    Player& watcher = playtest.join("Watcher");
    Player& runner = playtest.join("Runner");
    playtest.play(runner, "wait 0.5");
    const double delay_s = GENERATE(0.0, 0.1);
    CAPTURE(delay_s);
    playtest.network.set_conditions({.delay_s = delay_s, .jitter_s = delay_s / 4});

    const auto drawn = [&watcher] {
        return scene::drawn_position(watcher.client.world(), watcher.sees("Runner").figure.value(),
                                     watcher.client.tick_fraction());
    };
    Position last = drawn();
    float longest_step_m = 0;
    float highest_m = 0;
    const char* const script = "hold forward 0.8\nface 200\nhold forward 1.2\n"
                               "hold strafe-left 0.5\nhold jump 1\nwait 3";
    playtest.play(runner, script, [&] {
        const Position now = drawn();
        longest_step_m = std::max(longest_step_m, distance_between(last, now));
        highest_m = std::max(highest_m, now.frame.origin.z - watcher.origin().z);
        last = now;
    });

    // Retail lets a figure catch up at twice its speed.
    CHECK(longest_step_m < 2 * run_m_s * run_rate * playtest.frame_s);
    CHECK(highest_m == Approx(full_jump_m).margin(0.02));
    CHECK(distance_between(last, runner.body().position) < 0.05F);
}

TEST_CASE("letting go of a key in the same tick does not cancel a use", "[game]") {
    test::Playtest playtest;
    test::Player& player = playtest.join();
    playtest.play(player, "hold forward 0.5\nuse Cottage Door\nwait 1.5");
    CHECK(player.sees("Cottage Door").has_state(protocol::physics_state::ethereal));
}

TEST_CASE("the door bars the way until it is used", "[game]") {
    const demogen::Landmarks& places = demo().landmarks;
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, "hold forward 3");
    CHECK_FALSE(is_indoors(player.body().position.cell));
    CHECK(player.origin().y > places.doorstep.frame.origin.y);

    const glm::vec3 inside = places.main_room.frame.origin;
    playtest.play(player,
                  fmt::format("use Cottage Door\nwait 1.5\ngoto {} {}", inside.x, inside.y));
    CHECK(player.body().position.cell == places.main_room.cell);
}

TEST_CASE("a door that opens 120 m away is as open as it looks", "[game]") {
    Playtest playtest;
    Player& far = playtest.join("Far");
    Player& near = playtest.join("Near");
    playtest.play(far, "say /teleloc 0x807F0003 [14 71.9 20]\nwait 1");
    playtest.play(near, "use Cottage Door\nwait 1.5");
    CHECK(distance_between(far.body().position, far.sees("Cottage Door").figure->body.position) >
          120);
    playtest.play(far, "goto -106 75\ngoto 86 91");
    CHECK(far.body().position.cell == demo().landmarks.main_room.cell);
}

TEST_CASE("a door that shuts on the player turns solid once the player is clear", "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    const auto is_solid = [&player] {
        return std::ranges::count(player.client.game().obstacles(),
                                  player.sees("Cottage Door").id(), &physics::Obstacle::id) == 1;
    };
    playtest.play(player, "use Cottage Door\nwait 1\ngoto 86 88.15\nwait 35");
    CHECK_FALSE(is_solid());
    playtest.play(player, "goto 86 91\nwait 1");
    CHECK(is_solid());
}

TEST_CASE("a teleport to an outdoor cell finds the room at its point, and to none is refused",
          "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, "say /teleloc 0x7F7F001C [88.5 91.7 17]\nwait 1");
    CHECK(player.body().position.cell == demo().landmarks.cellar.cell);
    playtest.play(player, "say /teleloc 0x7F7F001C [86 91 5]\nwait 1");
    CHECK(player.body().position.cell == demo().landmarks.main_room.cell);
    playtest.play(player, "say /teleloc 0x10100001 [10 10 0]\nwait 1");
    CHECK(player.chat.back() == "There is no cell 0x10100001 in this world.");
}

TEST_CASE("a teleport finds its room in a dungeon, whichever of the cells it names", "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, "say /teleloc 0xFDFD0100 [10 -5 -18]\nwait 1");
    CHECK(player.body().position.cell == CellId{0xFDFD01CE});
}

TEST_CASE("an effect that comes before its object's model is played once that has", "[game]") {
    world::Loader loader{demo_assets(), world::Loading::at_once};
    const world::World world =
        world_around(demo_assets(), landblock_of(demo().landmarks.start.cell));
    game::Objects objects{loader};
    constexpr ObjectId id{7};
    objects.receive(
        protocol::CreateObject{{.id = id,
                                .physics = {.position = demo().landmarks.start,
                                            .setup = DataId{0x02000001},
                                            .default_script = protocol::effect::unhide}}});
    objects.receive(protocol::PlayEffect{id, protocol::effect::unhide});
    objects.place_figures(world, {});
    objects.advance({world}, {});
    game::Effects& effects = *objects.find(id)->effects();
    CHECK(effects.emitters().size() == 1);

    effects.fire({dat::HookType::default_script});
    objects.advance({world}, {});
    CHECK(effects.emitters().size() == 2);
}

TEST_CASE("using a distant portal walks to it and goes through, there and back", "[game]") {
    const auto& views = demo().landmarks.views;
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, fmt::format("say /teleloc {}\nwait 1\nuse Barrow Portal",
                                      format_location(views.at("barrow gate"))));
    CHECK(player.body().position.cell == views.at("barrow entrance").cell);
    CHECK(distance_between(player.body().position, views.at("barrow entrance")) < 0.02F);
    CHECK_FALSE(player.client.game().is_busy());

    playtest.play(player, "wait 4\nuse Portal to Larkmead");
    CHECK(distance_between(player.body().position, views.at("barrow gate")) < 0.02F);
}

/// The height above its feet of the highest joint of a figure.
float highest_joint_m(const game::Figure& figure) {
    return std::ranges::max(figure.current.pose, {},
                            [](const Frame& part) { return part.origin.z; })
        .origin.z;
}

TEST_CASE("a wave is seen by the waver and by others, and a villager waves back", "[game]") {
    constexpr float above_the_head_m = 1.85F;
    Playtest playtest;
    Player& ann = playtest.join("Ann");
    Player& bob = playtest.join("Bob");
    playtest.play(ann, "say /wave\nwait 1");
    CHECK(highest_joint_m(*ann.client.game().player()) > above_the_head_m);
    CHECK(highest_joint_m(*bob.sees("Ann").figure) > above_the_head_m);
    playtest.play(ann, "wait 2");
    CHECK(highest_joint_m(*bob.sees("Ann").figure) < above_the_head_m);

    float highest_m = 0;
    playtest.play(ann, "goto 86 83\nuse Marigold\nwait 4", [&] {
        highest_m = std::max(highest_m, highest_joint_m(*ann.sees("Marigold").figure));
    });
    CHECK(highest_m > above_the_head_m);
    CHECK_THAT(ann.chat.back(), has_text("Marigold tells you, \"Mind the cabbages"));
}

TEST_CASE("a held item is drawn in its holder's hand", "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, "say /teleloc " +
                              format_location(demo().landmarks.views.at("barrow gate")) +
                              "\nwait 1\nface 250");
    const auto& objects = player.client.game().objects().all();
    const auto spear =
        std::ranges::find(objects, "Spear", [](const auto& entry) { return entry.second.name(); });
    REQUIRE(spear != objects.end());
    const game::Figure& warden = *player.sees("Warden Holt").figure;
    playtest.watch(player, "wait 0.1", [&](const scene::Scene& scene) {
        const auto place_of = [&scene](const world::Part& part) {
            const auto drawn = std::ranges::find(
                scene.instances, part.levels.empty() ? &part : part.levels.front().look.get(),
                &scene::Instance::part);
            REQUIRE(drawn != scene.instances.end());
            return drawn->frame.origin;
        };
        const std::int32_t hand = warden.model->holding_points.at(0).value.part;
        CHECK(glm::distance(place_of(spear->second.model->parts.at(0)),
                            place_of(warden.model->parts.at(hand))) < 0.1F);
    });
}

TEST_CASE("a player who logs off mid-stride comes back where it left", "[game]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, "press forward\nwait 0.7");
    const Position left_at = player.body().position;
    playtest.log_off(player);
    CHECK(distance_between(playtest.join().body().position, left_at) < 0.01F);
}

} // namespace
} // namespace acdream::test
