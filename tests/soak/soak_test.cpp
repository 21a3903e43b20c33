// A short, seeded part of the soak, and proof that it can fail.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/traces.hpp"
#include "support/worlds.hpp"

#include "acdream/soak/judge.hpp"

#include <nlohmann/json.hpp>

namespace acdream::test {
namespace {

using Words = std::vector<std::string>;

nlohmann::json run_soak(Words arguments, int exit_status, const Words& environment = {}) {
    arguments.insert(arguments.begin(), {"soak", "--json"});
    const ProgramResult result = run_program("acdream-tool", arguments, "", environment);
    INFO(result.output.substr(0, 900) << result.errors);
    REQUIRE(result.exit_status == exit_status);
    return nlohmann::json::parse(result.output);
}

void check_clean(const nlohmann::json& report, int min_cells) {
    CHECK(report.at("frames") == 40'000);
    CHECK(report.at("cells_visited") >= min_cells);
    CHECK(report.at("failures").size() == soak::fault_names.size());
    for (const nlohmann::json& count : report.at("failures")) {
        CHECK(count == 0);
    }
}

TEST_CASE("a soak of the demo world finds nothing", "[soak]") {
    check_clean(run_soak({"--seed", "1", "--frames", "40000"}, 0), 40);
}

TEST_CASE("a soak of the cottage finds nothing, and visits all of it", "[soak]") {
    NEEDS_TEST_DATA();
    check_clean(run_soak({"--seed", "1", "--frames", "40000", "--dat-dir",
                          test_data("holtburg-cottage").string()},
                         0),
                6);
}

TEST_CASE("a soak that is kept to one landblock walks there", "[soak]") {
    const std::string block = GENERATE("0xFDFD", "0x7F7F");
    const nlohmann::json report = run_soak({"--seed", "1", "--frames", "4000", "--in", block}, 1,
                                           {"ACDREAM_CAMERA_COLLIDE=0"});
    CHECK_THAT(report.at("script").get<std::string>(), Catch::Contains("eye at " + block));
}

TEST_CASE("a soak of the modern style finds nothing", "[soak]") {
    check_clean(run_soak({"--seed", "2", "--frames", "40000", "--style", "modern"}, 0), 40);
}

TEST_CASE("on random walks the modern style has a tenth of the snaps, and keeps its distance",
          "[soak]") {
    const std::string boom_m = GENERATE("2.6", "6");
    const nlohmann::json comfort =
        run_soak({"--frames", "15000", "--style", "modern", "--walk", boom_m}, 0).at("comfort");
    const auto ratio = [&comfort](const char* figure) {
        return comfort.at("modern").at(figure).get<double>() /
               comfort.at("retail").at(figure).get<double>();
    };
    CHECK(ratio("snaps_per_minute") <= 0.1);
    CHECK(ratio("mean_arm_m") >= 0.75);
    CHECK(ratio("reversals_per_minute") < 1);
    CHECK(ratio("largest_move_m") < 1);
    CHECK(comfort.at("modern").at("hidden_share") < 0.001);
}

TEST_CASE("with the side test inverted the soak finds many cells dropped", "[soak]") {
    CHECK(
        run_soak({"--frames", "5000", "--invert-side-test"}, 1).at("failures").at("cell_dropped") >
        1000);
}

/// The words of a command line that has only single quotes.
Words words_of(std::string_view command) {
    Words words{""};
    bool is_quoted = false;
    for (const char letter : command) {
        if (letter == '\'') {
            is_quoted = !is_quoted;
        } else if (letter == ' ' && !is_quoted) {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
    }
    return words;
}

TEST_CASE("with the arm off the soak finds the eye in walls, and its script shows the first",
          "[soak]") {
    const nlohmann::json report = run_soak({"--seed", GENERATE("1", "2", "3"), "--frames", "5000"},
                                           1, {"ACDREAM_CAMERA_COLLIDE=0"});
    CHECK(report.at("failures").at("eye_in_solid") > 500);

    const auto script = report.at("script").get<std::string>();
    const auto between = [&script](std::string_view before, std::string_view after) {
        const std::size_t start = script.find(before) + before.size();
        return script.substr(start, script.find(after, start) - start);
    };
    const TempDir folder;
    Words arguments = words_of(between("\n# acdream ", " --script"));
    arguments.insert(arguments.end(), {"--headless", "--script", "-", "--trace",
                                       (folder.path() / "trace").string()});
    REQUIRE(run_program("acdream", arguments, script).exit_status == 0);

    const std::vector<TracedFrame> frames = read_trace(folder.path() / "trace");
    const double time_s = std::stod(between("t=", ","));
    const auto frame = std::ranges::find_if(frames, [time_s](const TracedFrame& each) {
        return std::abs(each.time_s - time_s) < 1e-4;
    });
    REQUIRE(frame != frames.end());
    CHECK(glm::distance(frame->eye.position,
                        parse_location(between("eye at ", ":")).value().frame.origin) < 1e-4F);
}

TEST_CASE("the judge notices a wrong cell, a wall passed, a fall and a wedge", "[soak]") {
    Yard yard;
    demogen::Interior interior;
    interior.add(yard.room({50, 50, 0}, {50.97F, 50.97F, 3}));
    const CellId cupboard = yard.site.add_interior(yard.files, interior, {}).front();
    const world::World& world = yard.load();
    soak::Judge judge{*yard.assets, 1};
    const Position inside{cupboard, {{50.485F, 50.485F, 0.005F}}};
    const physics::Body stuck{.shape = human, .position = inside, .ground_normal = world_up};
    physics::Body escaped = stuck;
    escaped.position.frame.origin.x += 0.6F;

    CHECK(judge.check_cell({.arm_end = {cupboard}, .position = {52, 50, 1}}));
    CHECK(judge.check_step(inside, escaped));
    CHECK(judge.check_footing(escaped));
    CHECK_FALSE(judge.check_footing(stuck));
    CHECK(soak::Judge::check_freedom({world}, stuck));
    CHECK_FALSE(soak::Judge::check_freedom(
        {world}, {.shape = human, .position = yard.at({9, 9, 0.005F}), .ground_normal = world_up}));
}

} // namespace
} // namespace acdream::test
