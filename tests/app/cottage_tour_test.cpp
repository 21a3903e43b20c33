// The acdream program tours the cottage data set, on the embedded server and on a real one.
#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/live.hpp"
#include "support/programs.hpp"
#include "support/traces.hpp"
#include "support/worlds.hpp"

#include "acdream/core/platform.hpp"

#include <future>
#include <set>

namespace acdream::test {
namespace {

namespace fs = std::filesystem;
using namespace cottage;

constexpr CellId outdoors{}; ///< As the far side of a portal.
constexpr float ground_height_m = 94;
constexpr float min_jump_height_m = 0.3F;

constexpr std::string_view ground_floor_tour = R"(
# In through the hall, to the side room.
goto 155.43 13
goto 155.5 8.4
goto 161 7
orbit 360 3
# Out again.
goto 155.5 8.4
goto 155.43 13
goto 155.43 21
hold jump 1
wait 2
say What a fine cottage
)";

constexpr std::string_view cellar_tour = R"(
# Down the ramp, looking round on it and at its foot.
goto 155.43 13
goto 155.5 11.3
goto 153.9 11.3
goto 153.9 8
camera 0 -25 3
orbit 360 4
goto 153.9 5.2
orbit 360 4
camera 0 17 2.6
goto 156 5.2
goto 160 7
orbit 360 3
camera 0 60 10
orbit -360 3
# Up and out, with the eye low enough to look up the hatch.
camera 0 -20 3
goto 156 5.2
goto 153.9 5.2
goto 153.9 11.3
goto 155.5 11.3
goto 155.43 13
goto 155.43 21
)";

struct Tour {
    ProgramResult result;
    std::vector<TracedFrame> frames;
};

ProgramResult run_in_cottage(std::string_view script, const fs::path& trace,
                             std::vector<std::string> arguments,
                             const std::vector<std::string>& environment = {}) {
    arguments.insert(arguments.end(), {"--dat-dir", test_data("holtburg-cottage").string(),
                                       "--headless", "--script", "-", "--trace", trace.string()});
    return run_program("acdream", arguments, script, environment);
}

Tour take_tour(std::string_view script, const std::vector<std::string>& arguments = {},
               const std::vector<std::string>& environment = {}) {
    const TempDir folder;
    const fs::path trace = folder.path() / "trace.jsonl";
    const ProgramResult result = run_in_cottage(script, trace, arguments, environment);
    CAPTURE(result.errors);
    CHECK(result.errors.empty());
    REQUIRE(result.exit_status == 0);
    return {result, read_trace(trace)};
}

const Tour& embedded_tour() {
    static const Tour tour = take_tour(fmt::format("{}{}", ground_floor_tour, cellar_tour));
    return tour;
}

void check_eye_stays_in_its_cell(std::span<const TracedFrame> frames) {
    for (const TracedFrame& frame : frames) {
        const glm::vec3 eye = frame.eye.position;
        INFO(fmt::format("at {} s the eye is at {} [{} {} {}]", frame.time_s, frame.eye_cell(),
                         eye.x, eye.y, eye.z));
        REQUIRE(CottageReference::get().holds(frame.eye_cell(), eye));
    }
}

/// Whether no wall, floor or ceiling stops the line.
bool reaches_outdoors(glm::vec3 from, glm::vec3 line) {
    const auto hit = CottageReference::get().cast_inside(from, line);
    return !hit || hit->is_front_door;
}

/// Of a grid of sight lines over the whole screen, those that reach the outdoors.
std::vector<glm::vec3> sight_lines_to_outdoors(const camera::Eye& eye) {
    constexpr int steps_from_centre = 12;
    std::vector<glm::vec3> lines;
    for (int row = -steps_from_centre; row <= steps_from_centre; ++row) {
        for (int column = -steps_from_centre; column <= steps_from_centre; ++column) {
            const glm::vec2 on_screen = glm::vec2{column, row} / float{steps_from_centre};
            const glm::vec3 line = sight_line(eye, on_screen);
            if (reaches_outdoors(eye.position, line)) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

/// Looks for a sliver of the outdoors, on a grid so fine that only lines at the door are followed.
bool glimpses_outdoors(const camera::Eye& eye) {
    constexpr int steps_from_centre = 200;
    const CottageReference& reference = CottageReference::get();
    for (int row = -steps_from_centre; row <= steps_from_centre; ++row) {
        for (int column = -steps_from_centre; column <= steps_from_centre; ++column) {
            const glm::vec2 on_screen = glm::vec2{column, row} / float{steps_from_centre};
            const glm::vec3 line = sight_line(eye, on_screen);
            if (reference.passes_between(porch, outdoors, eye.position, line) &&
                reaches_outdoors(eye.position, line)) {
                return true;
            }
        }
    }
    return false;
}

TEST_CASE("all through the cottage the eye is in the cell that the trace names", "[app][cottage]") {
    NEEDS_TEST_DATA();
    CHECK(visits_in_order(
        path_of_player(embedded_tour().frames),
        {yard, porch, hall, side_room, hall, porch, yard, porch, hall, cellar, hall, porch, yard}));
    check_eye_stays_in_its_cell(embedded_tour().frames);
    CHECK_FALSE(CottageReference::get().holds(cellar, {160, 2, 92})); // Beyond its south wall.

    std::set<CellId> eye_cells;
    for (const TracedFrame& frame : embedded_tour().frames) {
        eye_cells.insert(frame.eye_cell());
    }
    for (const CellId cell : {yard, porch, hall, inner_doorway, side_room, hatch, cellar}) {
        CAPTURE(to_string(cell));
        CHECK(eye_cells.contains(cell));
    }
}

TEST_CASE("the cellar shows the outdoors only up the hatch and through the front door",
          "[app][cottage]") {
    NEEDS_TEST_DATA();
    const CottageReference& reference = CottageReference::get();
    int frames_shut_in = 0;
    int frames_seeing_out = 0;
    for (const TracedFrame& frame : embedded_tour().frames) {
        if (frame.eye_cell() != cellar) {
            continue;
        }
        CAPTURE(frame.time_s);
        const std::vector<glm::vec3> lines = sight_lines_to_outdoors(frame.eye);
        if (!frame.shows_outside) {
            REQUIRE(lines.empty());
            ++frames_shut_in;
            continue;
        }
        REQUIRE(frame.shows(hatch));
        REQUIRE(frame.shows(porch));
        for (const glm::vec3 line : lines) {
            REQUIRE(reference.passes_between(cellar, hatch, frame.eye.position, line));
            REQUIRE(reference.passes_between(porch, outdoors, frame.eye.position, line));
        }
        REQUIRE((!lines.empty() || glimpses_outdoors(frame.eye)));
        ++frames_seeing_out;
    }
    CHECK(frames_shut_in > 0);
    CHECK(frames_seeing_out > 0);
}

/// A second client, which stands in the yard for longer than a tour takes.
class Watcher {
public:
    /// Returns once it is in the world, or has failed.
    Watcher() {
        run_ = std::async(std::launch::async, [this] {
            return run_in_cottage("goto 151 20\nwait 50\n", trace(),
                                  first_live_login(fresh_name("Watcher")));
        });
        constexpr std::chrono::milliseconds poll_interval{100};
        while (!has_traced() && run_.wait_for(poll_interval) != std::future_status::ready) {
        }
    }

    Tour finish() {
        const ProgramResult result = run_.get();
        CAPTURE(result.errors);
        CHECK(result.errors.empty());
        REQUIRE(result.exit_status == 0);
        return {result, read_trace(trace())};
    }

private:
    [[nodiscard]] fs::path trace() const { return folder_.path() / "trace.jsonl"; }
    [[nodiscard]] bool has_traced() const { return fs::exists(trace()) && !fs::is_empty(trace()); }

    TempDir folder_;
    std::future<ProgramResult> run_;
};

TEST_CASE("a tour on a real server is seen by a second client, and its end is remembered",
          "[app][cottage][live]") {
    NEEDS_LIVE_SERVER(environment_variable("ACDREAM_TEST_HOST"),
                      "ACDREAM_TEST_HOST names no server");
    NEEDS_TEST_DATA();
    const std::string name = fresh_name("Walker");
    const std::vector route{yard, porch, hall, side_room, hall, porch, yard, cellar};
    Watcher watcher;

    // The last steps tell a remembered position from the portal's own destination.
    const Tour walk = take_tour(
        fmt::format("use Door\nwait 1\n{}use Portal to the Cellar\ngoto 158 6\nface 90\nwait 1\n",
                    ground_floor_tour),
        first_live_login(name));
    CHECK(visits_in_order(path_of_player(walk.frames), route));
    check_eye_stays_in_its_cell(walk.frames);

    const TracedFrame& left = walk.frames.back();
    const TracedFrame returned = take_tour("wait 1", live_login(name)).frames.back();
    CHECK(returned.player.cell == left.player.cell);
    CHECK(glm::distance(returned.player.point, left.player.point) < 0.01);
    CHECK(returned.heading_deg == Approx(left.heading_deg).margin(0.1));

    const Tour watch = watcher.finish();
    const std::vector<TracedPlace> seen = path_of(name, watch.frames);
    CHECK(visits_in_order(seen, route));
    CHECK(highest_in(yard, seen) > ground_height_m + min_jump_height_m);
    CHECK_THAT(watch.result.output, has_text(name + " says, \"What a fine cottage\""));
}

} // namespace
} // namespace acdream::test
