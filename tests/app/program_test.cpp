// The acdream program itself, run as a user runs it.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hosting.hpp"
#include "support/programs.hpp"
#include "support/traces.hpp"
#include "support/worlds.hpp"

#include "acdream/app/stage.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/dat/builder.hpp"

namespace acdream::app {
namespace {

namespace fs = std::filesystem;
using test::BackgroundServer;
using test::DemoFolder;
using test::has_text;
using test::ProgramResult;
using Words = std::vector<std::string>;

ProgramResult run_script(std::string_view script, Words arguments = {}) {
    arguments.insert(arguments.end(), {"--headless", "--script", "-"});
    return test::run_program("acdream", arguments, script);
}

void check_failure(const ProgramResult& result, int exit_status, const std::string& cause) {
    CAPTURE(result.errors);
    CHECK(result.exit_status == exit_status);
    CHECK(result.errors.starts_with("acdream: "));
    CHECK(result.errors.find('\n') == result.errors.size() - 1);
    CHECK_THAT(result.errors, has_text(cause));
}

std::string without_cpu_times(std::string_view trace) {
    constexpr std::string_view key = "\"cpu_ms\":";
    std::string kept;
    for (std::size_t at = trace.find(key); at != std::string_view::npos; at = trace.find(key)) {
        kept += trace.substr(0, at);
        trace.remove_prefix(trace.find_first_of(",}", at));
    }
    return kept.append(trace);
}

TEST_CASE("--help succeeds, and bad usage ends with status 2", "[app]") {
    const ProgramResult help = test::run_program("acdream", {"--help"});
    CHECK(help.exit_status == 0);
    CHECK_THAT(help.output, has_text("--dat-dir"));
    check_failure(test::run_program("acdream", {"--fly"}), 2, "--fly");
    check_failure(test::run_program("acdream", {"--script", "absent.txt"}), 2, "absent.txt");
}

TEST_CASE("a script is checked whole before its first line runs", "[app]") {
    const std::string last_line = GENERATE("fly", "screenshot headless.png");
    const ProgramResult result = run_script("say hello\nwait 1\n" + last_line);
    check_failure(result, 2, "line 3");
    CHECK(result.output.empty());
}

TEST_CASE("a script line that fails ends the run with status 1", "[app]") {
    const ProgramResult result = run_script("say before\nuse Dragon\nsay after\n");
    check_failure(result, 1, "line 2: there is no \"Dragon\" nearby");
    CHECK_THAT(result.output, has_text("You say, \"before\""));
    CHECK_THAT(result.output, !has_text("after"));
}

TEST_CASE("a missing or truncated DAT file ends with status 3", "[app]") {
    const std::string name = GENERATE("client_portal.dat", "client_cell_1.dat");
    const DemoFolder folder;
    const fs::path file = folder.path() / name;
    SECTION("missing") {
        fs::remove(file);
    }
    SECTION("cut in half") {
        fs::resize_file(file, fs::file_size(file) / 2);
    }
    SECTION("empty") {
        fs::resize_file(file, 0);
    }
    check_failure(run_script("wait 1", {"--dat-dir", folder.path().string()}), 3, name);
}

TEST_CASE("a wrong password ends with status 4, and no password is ever printed", "[app]") {
    const DemoFolder folder;
    const BackgroundServer server;
    const auto log_in = [&](Words arguments) {
        arguments.insert(arguments.end(), {"-h", server.address(), "-a", "ann", "--character",
                                           "Ann", "--create", "--dat-dir", folder.path().string()});
        return run_script("say hello", arguments);
    };

    const ProgramResult first = log_in({"-v", "-p:a b", "--verbose"});
    CAPTURE(first.errors);
    REQUIRE(first.exit_status == 0);
    CHECK_THAT(first.output, has_text("You say, \"hello\""));
    CHECK_THAT(first.errors, has_text("logging in to " + server.address() + " as ann"));
    CHECK_THAT(first.output + first.errors, !has_text("p:a b"));

    check_failure(log_in({"-v", "sesame"}), 4, "password");

    const ProgramResult verbose = log_in({"-v", "sesame", "--verbose"});
    CHECK(verbose.exit_status == 4);
    CHECK_THAT(verbose.output + verbose.errors, !has_text("sesame"));
}

TEST_CASE("a server that never answers ends with status 4", "[app]") {
    const DemoFolder folder;
    const server::Ports silent = server::bind_loopback_ports();
    const std::string address = net::to_string(silent.first->local_address());
    check_failure(
        run_script("wait 1", {"-h", address, "-a", "ann:pw", "--dat-dir", folder.path().string()}),
        4, "no answer from " + address);
}

TEST_CASE("a scripted run repeats exactly, cpu_ms aside", "[app]") {
    const auto play = [] {
        const test::TempDir folder;
        const fs::path trace = folder.path() / "trace.jsonl";
        const ProgramResult result =
            run_script("press forward\norbit 200 1\nhold jump 0.5\nsay hello\nwait 2\n",
                       {"--trace", trace.string()});
        REQUIRE(result.exit_status == 0);
        REQUIRE(test::read_trace(trace).size() > 200);
        return result.output + without_cpu_times(test::read_file(trace));
    };
    const bool runs_are_equal = play() == play(); // A failure would otherwise print both traces.
    CHECK(runs_are_equal);
}

TEST_CASE("the trace tells the time, the player, the eye and the objects", "[app]") {
    const test::TempDir folder;
    const fs::path trace = folder.path() / "trace.jsonl";
    REQUIRE(run_script("face 90\ncamera 0 30 2\nwait 3\n",
                       {"--trace", trace.string(), "--fps", "20", "--size", "800x400"})
                .exit_status == 0);
    const std::vector<test::TracedFrame> frames = test::read_trace(trace);
    REQUIRE(frames.size() > 60);
    CHECK(frames[0].time_s == 0);
    CHECK(frames[60].time_s == Approx(3));

    const test::TracedFrame& last = frames.back();
    CHECK(last.heading_deg == Approx(90).margin(0.01));
    CHECK(last.is_grounded);
    CHECK(last.shows_outside);
    CHECK(last.draws == 0);
    CHECK(last.cpu_ms >= 0);
    const auto is_near_start = [](const demogen::Inhabitant& who) {
        // A server does not describe what is in a cellar to one who stands outdoors.
        return glm::length(offset(who.position, test::demo().landmarks.start)) < landblock_size_m &&
               who.position.cell != test::demo_cottage::cellar;
    };
    CHECK(std::ssize(last.objects) ==
          std::ranges::count_if(test::demo().inhabitants, is_near_start));
    CHECK_FALSE(test::path_of("Inn Door", frames).empty());

    // 2 m from the pivot and 30 degrees above it, to the west of a player who faces east.
    const glm::vec3 pivot = last.player.point + world_up * camera::pivot_height_m;
    const glm::vec3 boom{-std::sqrt(3.0F), 0, 1};
    CHECK(glm::distance(last.eye.position, pivot + boom) < 0.01);
    CHECK(glm::distance(last.eye.forward, -glm::normalize(boom)) < 0.01);
    CHECK(glm::dot(last.eye.forward, last.eye.up) == Approx(0).margin(0.001));
    CHECK(last.eye.lens.aspect == 2);
    CHECK(last.eye.player_fade == 0);
}

TEST_CASE("a screenshot is a PNG of the window's size, and --time changes it", "[app]") {
    const test::TempDir folder;
    const auto shoot = [&folder](const std::string& time) {
        const fs::path file = folder.path() / "shot.png";
        const Words flags{"--size", "64x48", "--time", time, "--view-radius", "1", "--script", "-"};
        REQUIRE(test::run_program("acdream", flags, "screenshot " + file.string()).exit_status ==
                0);
        return test::read_file(file);
    };
    const std::string noon = shoot("12:00");
    CHECK(noon.substr(12, 12) == std::string_view{"IHDR\0\0\0\x40\0\0\0\x30", 12});
    CHECK((noon == shoot("12")));
    CHECK((noon != shoot("23:00")));
    check_failure(run_script("", {"--time", "24:00"}), 2, "--time");
    check_failure(run_script("", {"--view-radius", "0"}), 2, "--view-radius");
}

TEST_CASE("a heading of any size is reached", "[app]") {
    CHECK(run_script("face 1e9\nface -725\n").exit_status == 0);
}

TEST_CASE("a trace that cannot be written ends with status 1", "[app]") {
    const test::TempDir folder;
    check_failure(
        run_script("wait 1", {"--trace", (folder.path() / "absent" / "trace.jsonl").string()}), 1,
        "cannot write the trace");
}

} // namespace
} // namespace acdream::app
