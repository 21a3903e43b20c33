// The acdream program tours the demo world, on the embedded server and on a real one.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/live.hpp"
#include "support/programs.hpp"
#include "support/traces.hpp"
#include "support/worlds.hpp"

#include "acdream/core/platform.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace acdream::test {
namespace {

/// The farthest that the object is ever seen from where it is first seen.
float roaming_m(std::string_view name, std::span<const TracedFrame> frames) {
    const std::vector<TracedPlace> path = path_of(name, frames);
    float farthest_m = 0;
    for (const TracedPlace& place : path) {
        farthest_m = std::max(farthest_m, glm::distance(place.point, path.front().point));
    }
    return farthest_m;
}

void check_tour(std::vector<std::string> arguments) {
    const TempDir folder;
    const std::filesystem::path trace = folder.path() / "trace.jsonl";
    arguments.insert(arguments.end(),
                     {"--headless", "--fps", "15", "--trace", trace.string(), "--script",
                      (source_dir() / "tools/scripts/tour.txt").string()});
    const ProgramResult result = run_program("acdream", arguments);
    CAPTURE(result.errors);
    CHECK(result.errors.empty());
    REQUIRE(result.exit_status == 0);
    CHECK_THAT(result.output, has_text("Bram tells you, \"Welcome to the Foaming Tankard!"));
    CHECK_THAT(result.output, has_text("Warden Holt tells you"));

    const std::vector<TracedFrame> frames = read_trace(trace);
    const auto& views = demo().landmarks.views;
    CHECK(visits_in_order(path_of_player(frames),
                          {views.at("taproom").cell, views.at("barrow entrance").cell,
                           views.at("barrow gate").cell}));
    CHECK(std::max({roaming_m("Poppy", frames), roaming_m("Pip", frames),
                    roaming_m("Old Tam", frames)}) > 3);
    CHECK_FALSE(path_of("Sheep", frames).empty());
    CHECK_FALSE(path_of("Barrow Beetle", frames).empty());
}

TEST_CASE("a script tours the inn, meets the villagers and visits the barrow", "[app]") {
    check_tour({});
}

TEST_CASE("a real server hosts the same tour", "[app][live-demo]") {
    const std::optional<std::string> folder = environment_variable("ACDREAM_TEST_DEMO_DIR");
    NEEDS_LIVE_SERVER(
        environment_variable("ACDREAM_TEST_HOST") && folder,
        "ACDREAM_TEST_HOST and ACDREAM_TEST_DEMO_DIR name no server of the demo world");
    std::vector<std::string> arguments = first_live_login(fresh_name("Tourist"));
    arguments.insert(arguments.end(), {"--dat-dir", *folder});
    check_tour(arguments);
}

TEST_CASE("acdream-tool writes the demo world once, and describes its land", "[tools]") {
    const TempDir folder;
    const ProgramResult written = run_program("acdream-tool", {"demo", folder.path().string()});
    REQUIRE(written.exit_status == 0);
    CHECK_THAT(written.output, has_text("55% Digging"));
    CHECK_THAT(read_file(folder.path() / "world.sql"), has_text("'Barrow Portal'"));
    CHECK(
        run_program("acdream-tool", {"verify", "--dat-dir", folder.path().string()}).exit_status ==
        0);
    CHECK_THAT(run_program("acdream-tool", {"demo", folder.path().string()}).errors,
               has_text("is in the way"));

    const auto land = [&folder](const char* block) {
        return run_program("acdream-tool", {"land", block, "--dat-dir", folder.path().string()});
    };
    const nlohmann::json forest = nlohmann::json::parse(land("0x8080").output);
    CHECK(forest.at("ground").size() == 576);
    CHECK(forest.at("scenery").size() > 100);
    CHECK(land("0x0101").exit_status == 1);
    CHECK(land("Holtburg").exit_status == 2);
}

} // namespace
} // namespace acdream::test
