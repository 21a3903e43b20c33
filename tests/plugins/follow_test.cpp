// A follower behind a leader, both on the embedded server.
#include "command/parsing.hpp"
#include "command/shell.hpp"
#include "plugins/host.hpp"
#include "support/catch.hpp"
#include "support/playtest.hpp"

#include "acdream/core/text.hpp"

namespace acdream::test {
namespace {

class Followed {
public:
    Followed() { begin(); }
    explicit Followed(std::string_view start) : playtest{start} { begin(); }

    /// The leader plays it.
    void play(std::string_view script, const std::function<void()>& each_frame = {}) {
        playtest.play(leader, script, [&] {
            run_plugins();
            if (each_frame) {
                each_frame();
            }
        });
    }

    /// It needs no leader.
    void wait(int seconds) {
        playtest.play(follower, fmt::format("wait {}", seconds), [this] { run_plugins(); });
    }

    /// To the bottom of the barrow.
    void teleport_follower() {
        cmd::Shell& shell = follower.client.game().shell();
        shell.start(cmd::parse_line(shell.table(), "say /teleloc 0xFDFD01CE [10 -5 -18]")).poll(0);
    }

    [[nodiscard]] float gap_m() const {
        return glm::length(offset(leader.body().position, follower.body().position));
    }

    Playtest playtest;
    Player& leader = playtest.join("Ann");
    Player& follower = playtest.join("Bob");

private:
    void begin() {
        follower.controls.context().provide(host_);
        play("wait 1");
        host_.run_added_command("follow Ann");
        play("wait 1");
    }

    void run_plugins() {
        now_ += playtest.frame_s;
        host_.advance(follower.client, "offline", now_);
    }

    plugins::Host host_{{.allows_automation = true}};
    double now_ = 0;
};

/// Where the trail has a gap, a follower stops at twice its usual distance.
constexpr float at_heel_m = 5;

TEST_CASE("a follower does not go where a lost packet makes its leader seem to run", "[plugins]") {
    Followed pair;
    pair.play("goto 86 73");
    float furthest_east = 0;
    float seen_furthest_east = 0;
    bool is_cut_off = false;
    const net::Address leader_address = pair.leader.transport->local_address();
    pair.playtest.network.set_filter([&](net::Address from, net::Address, ByteView) {
        return !is_cut_off || from != leader_address;
    });
    pair.play("goto 120 73\nwait 5", [&] {
        is_cut_off = pair.leader.origin().x > 118;
        furthest_east = std::max(furthest_east, pair.follower.origin().x);
        const Position& seen = pair.follower.sees("Ann").figure->body.position;
        seen_furthest_east = std::max(seen_furthest_east, seen.frame.origin.x);
    });
    is_cut_off = false;
    pair.play("wait 12");
    REQUIRE(seen_furthest_east > 130);
    CHECK(furthest_east < 120);
    CHECK(pair.gap_m() < at_heel_m);
}

TEST_CASE("a follower does not run after a leader whose link has died", "[plugins]") {
    Followed pair;
    pair.play("goto 86 73\nface 90\npress forward\nwait 3");
    const float last_word_x = pair.leader.origin().x;
    const net::Address leader_address = pair.leader.transport->local_address();
    pair.playtest.network.set_filter(
        [&](net::Address from, net::Address, ByteView) { return from != leader_address; });
    pair.wait(90);
    REQUIRE(pair.follower.client.game().nearest_object("Ann") == nullptr);
    CHECK(pair.follower.origin().x < last_word_x + 10);
}

TEST_CASE("a follower takes a portal only if its leader did", "[plugins]") {
    Followed pair{"0x7F7F003E [168 137 20]"};
    pair.play("goto 168 142\nwait 3");
    SECTION("after standing by it, in whichever frame") {
        const int frames = GENERATE(range(0, 7));
        pair.play(fmt::format("wait {}\nuse Barrow Portal\nwait 6", frames / 60.0));
        CHECK(pair.gap_m() < at_heel_m);
    }
    SECTION("and not after a log-off beside it") {
        pair.playtest.log_off(pair.leader);
        pair.wait(6);
        CHECK(pair.follower.origin().z > 0);
    }
}

TEST_CASE("a follower who is late at a portal catches up with a leader who ran on", "[plugins]") {
    Followed pair{"0xFDFD01CE [10 -5 -18]"};
    bool is_cut_off = true;
    const net::Address follower_address = pair.follower.transport->local_address();
    pair.playtest.network.set_filter([&](net::Address from, net::Address, ByteView) {
        return !is_cut_off || from != follower_address;
    });
    pair.play("use Portal to the Garden\ngoto 86 73\ngoto 135 73");
    REQUIRE(pair.follower.origin().z < 0);
    is_cut_off = false;
    pair.play("wait 30");
    CHECK(pair.gap_m() < at_heel_m);
}

TEST_CASE("a follower who was stuck sets out again", "[plugins]") {
    Followed pair;
    pair.play("goto 140 73");
    Position trap = pair.follower.body().position;
    trap.frame.origin.y -= 2;
    const auto hold_in_trap = [&] {
        // Nothing in the demo world traps a walker, and the game offers its body only to read.
        const_cast<physics::Body&>(pair.follower.body()).position = trap;
    };
    pair.play("goto 120 73\nwait 8", hold_in_trap);
    SECTION("some time after it is free, towards a leader who has left no trail") {
        pair.play("say /teleloc 0x7F7F0034 [146 77 20]\nwait 60", hold_in_trap);
        CHECK(std::ranges::count(pair.follower.chat, "Your way after Ann is blocked. You go on "
                                                     "once the trail is near.") == 1);
        pair.play("wait 40");
    }
    SECTION("from the lifestone, if it dies there") {
        game::Game& game = pair.follower.client.game();
        game.shell().start(cmd::parse_line(game.shell().table(), "die now")).poll(0);
        for (int second = 0; second < 30 && !game.is_dead(); ++second) {
            pair.play("wait 1", hold_in_trap);
        }
        REQUIRE(game.is_dead());
        pair.play("wait 8\ngoto 100 73\nwait 8");
    }
    CHECK(pair.gap_m() < at_heel_m);
}

TEST_CASE("a follower who is teleported in mid-run does not say that it is blocked", "[plugins]") {
    Followed pair;
    pair.play("goto 110 73");
    pair.teleport_follower();
    pair.play("goto 140 73\nwait 15");
    REQUIRE(pair.follower.origin().z < 0);
    CHECK_THAT(joined(pair.follower.chat, "|"), !has_text("is blocked"));
}

// On ACE, a follower who touches a portal is taken through, and is shown its leader a little later.
TEST_CASE("a follower waits a moment before it calls its leader gone", "[plugins]") {
    Followed pair;
    // The server takes the leader out of sight after about three seconds.
    const auto [lag_s, is_called_gone] = GENERATE(std::pair{4, false}, std::pair{9, true});
    pair.teleport_follower();
    pair.play(fmt::format("wait {}\nsay /teleloc 0xFDFD01CE [10 -5 -18]\nwait 10", lag_s));
    REQUIRE(pair.gap_m() < at_heel_m);
    CHECK(has_text("is gone").match(joined(pair.follower.chat, "|")) == is_called_gone);
}

// ACE stops speaking of such a leader, until the follower enters another cell.
TEST_CASE("a follower visits the next cell if its leader is back as a server forgets it",
          "[plugins]") {
    Followed pair{"0x7F7F002C [130 73 20]"};
    const auto [absence_s, visits] =
        GENERATE(std::pair{10, false}, std::pair{26, true}, std::pair{45, false});
    pair.play(fmt::format("say /teleloc 0xFDFD01CE [10 -5 -18]\nwait {}", absence_s));
    const Position start = pair.follower.body().position;
    bool has_left_cell = false;
    pair.play("say /teleloc 0x7F7F001C [86 73 20]\nwait 20", [&] {
        has_left_cell = has_left_cell || pair.follower.body().position.cell != start.cell;
    });
    CHECK(has_left_cell == visits);
    CHECK(glm::length(offset(start, pair.follower.body().position)) < 1);
}

TEST_CASE("a follower keeps up through a door, stairs and a portal, on a bad link", "[plugins]") {
    Followed pair;
    pair.playtest.network.set_conditions({.loss = GENERATE(0.0, 0.05, 0.1, 0.15)});
    pair.play(R"(goto 86 86.5
        use Cottage Door
        wait 1
        goto 86 90.5
        goto 83.2 93.5
        goto 83.2 95.1
        goto 90.3 95.1
        goto 89.5 91.7
        goto 87 91.6
        use Cellar Portal
        wait 20)");
    CHECK(pair.leader.origin().z < 0);
    CHECK(pair.gap_m() < at_heel_m);
}

} // namespace
} // namespace acdream::test
