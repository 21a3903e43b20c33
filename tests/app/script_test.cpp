#include "support/catch.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/app/script.hpp"

namespace acdream::app {
namespace {

using namespace std::string_view_literals;
using test::has_text;

template <class Kind>
Kind only_step(std::string_view text) {
    const Script script = parse_script(text, "walk.txt");
    REQUIRE(script.size() == 1);
    return std::get<Kind>(script.front().step);
}

std::string refusal_of(std::string_view text) {
    try {
        parse_script(text, "walk.txt");
    } catch (const Failure& failure) {
        CHECK(failure.status() == ExitStatus::bad_usage);
        return failure.what();
    }
    FAIL("the script was accepted");
    return {};
}

TEST_CASE("each script command is read with its values", "[app]") {
    CHECK(only_step<step::Wait>("wait 1.5").seconds == 1.5);
    CHECK(only_step<step::Press>("press walk").action == Action{game::Control::walk});
    CHECK(only_step<step::Release>("release zoom-in").action == Action{ViewAction::zoom_in});
    CHECK(only_step<step::Hold>("hold jump 0.5").seconds == 0.5);
    CHECK(only_step<game::Face>("face -90").heading_deg == -90);
    CHECK(only_step<game::GoTo>("goto 155.5 8").point == glm::vec2{155.5, 8});
    CHECK(only_step<step::Use>("use Portal to the Cellar").name == "Portal to the Cellar");
    CHECK(only_step<step::Screenshot>("screenshot \"my hall.png\"").file == "my hall.png");

    const auto boom = only_step<camera::Boom>("camera 180 45 6");
    CHECK(boom.yaw_rad == Approx(pi));
    CHECK(boom.pitch_rad == Approx(pi / 4));
    CHECK(boom.distance_m == 6);

    const auto orbit = only_step<step::Orbit>("orbit -360 2");
    CHECK(orbit.angle_rad == Approx(-2 * pi));
    CHECK(orbit.seconds == 2);
}

TEST_CASE("commands and actions take any letter case, and chat keeps its own", "[app]") {
    CHECK(only_step<step::Hold>("HOLD Turn-Left 1").action == Action{game::Control::turn_left});
    CHECK(only_step<game::Say>("Say Hello,  Room #2").text == "Hello,  Room #2");
}

TEST_CASE("comments and blank lines are skipped but counted, with any line ending", "[app]") {
    const std::string_view ending = GENERATE("\n"sv, "\r\n"sv, "\r"sv);
    const Script script =
        parse_script(fmt::format("# A walk{0}{0}  # Indented{0}\tsay hi {0}wait 1", ending), "a");
    REQUIRE(script.size() == 2);
    CHECK(script[0].place == "a line 4");
    CHECK(std::get<game::Say>(script[0].step).text == "hi");
    CHECK(script[1].place == "a line 5");
}

TEST_CASE("a script may start with a byte order mark", "[app]") {
    CHECK(only_step<step::Wait>("\xEF\xBB\xBFwait 2\r\n").seconds == 2);
}

TEST_CASE("no-break spaces in a pasted script count as spaces", "[app]") {
    CHECK(only_step<step::Use>("\u00A0use\u00A0Old\u00A0Door\n\u00A0\n").name == "Old Door");
}

TEST_CASE("a bad script line is refused by its number and cause", "[app]") {
    using Case = std::pair<std::string, std::string>;
    const auto [line, cause] = GENERATE(
        Case{"fly 3", "unknown command \"fly\""}, Case{"goto 1", "goto X Y"},
        Case{"wait 1 2", "wait SECONDS"}, Case{"wait 1,5", "\"1,5\" is not a number"},
        Case{"face nan", "\"nan\" is not a number"}, Case{"wait -1", "seconds must be from 0"},
        Case{"goto 1e9 0", "from the landblock"},
        Case{"press dance", "the actions are forward, back"}, Case{"say", "say TEXT"},
        Case{"say " + std::string(2000, 'a'), "characters long"});
    const std::string refusal = refusal_of("# First\nwait 1\n" + line + "\nwait 1\n");
    CHECK_THAT(refusal, has_text("walk.txt line 3: "));
    CHECK_THAT(refusal, has_text(cause));
}

TEST_CASE("a file that is not text is refused as a whole", "[app]") {
    CHECK_THAT(refusal_of("w\0a\0i\0t\0"sv), has_text("save it as UTF-8"));
}

} // namespace
} // namespace acdream::app
