// The acdream program tours the demo's cottage, and the reference judges where the camera went.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/traces.hpp"
#include "support/worlds.hpp"

#include "acdream/reference/reference.hpp"

namespace acdream::test::demo_cottage {
namespace {

constexpr float ground_height_m = 20;
constexpr float min_jump_height_m = 0.3F;

constexpr std::string_view cellar_tour = R"(
# In at the door and down the stairs, looking round on each floor.
goto 86.3 86
use Cottage Door
wait 1
goto 86.3 91
orbit 360 3
goto 83.25 95
goto 90.2 95
goto 88.5 91.7
orbit 360 3
# Up and out again.
goto 90.2 95
goto 83.25 95
goto 86.3 91
goto 86.3 84
hold jump 1
wait 2
say What a fine cottage
)";

struct Tour {
    std::string output;
    std::vector<TracedFrame> frames;
};

Tour take_tour(const std::string& start, std::string_view script,
               const std::vector<std::string>& environment = {}) {
    const TempDir folder;
    const std::filesystem::path trace = folder.path() / "trace.jsonl";
    const ProgramResult result = run_program(
        "acdream", {"--headless", "--script", "-", "--trace", trace.string(), "--at", start},
        script, environment);
    CAPTURE(result.errors);
    CHECK(result.errors.empty());
    REQUIRE(result.exit_status == 0);
    return {result.output, read_trace(trace)};
}

int count_eyes_outside_their_cell(const Tour& tour) {
    reference::Reference reference{demo_assets()};
    int count = 0;
    for (const TracedFrame& frame : tour.frames) {
        count += reference.holds(frame.eye_cell(), frame.eye.position) ? 0 : 1;
    }
    return count;
}

TEST_CASE("a script tours the cottage, jumps, chats and visits the cellar", "[app]") {
    const Tour tour = take_tour("0x7F7F001C [86.3 82 20]", cellar_tour);
    const std::vector<TracedPlace> path = path_of_player(tour.frames);
    CHECK(visits_in_order(
        path, {garden, doorway, main_room, hatch, cellar, hatch, main_room, doorway, garden}));
    CHECK(highest_in(garden, path) > ground_height_m + min_jump_height_m);
    CHECK_THAT(tour.output, has_text("You say, \"What a fine cottage\""));
    CHECK(count_eyes_outside_their_cell(tour) == 0);
}

TEST_CASE("with the spring arm off the reference finds the eye in a wall", "[app]") {
    const std::string by_a_wall = "0x7F7F0102 [90.2 93 17]";
    CHECK(count_eyes_outside_their_cell(take_tour(by_a_wall, "orbit 360 2")) == 0);
    CHECK(count_eyes_outside_their_cell(
              take_tour(by_a_wall, "orbit 360 2", {"ACDREAM_CAMERA_COLLIDE=0"})) > 0);
}

} // namespace
} // namespace acdream::test::demo_cottage
