// The probes, the tools that show portals, and the command that brings back a view.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hosting.hpp"
#include "support/programs.hpp"
#include "support/traces.hpp"
#include "support/worlds.hpp"

#include "acdream/app/view_command.hpp"

namespace acdream::test {
namespace {

/// Runs a program on the demo world's files, with nobody in them.
ProgramResult in_demo(std::string_view name, std::vector<std::string> arguments,
                      std::string_view input = "",
                      const std::vector<std::string>& environment = {}) {
    static const DemoFolder folder;
    arguments.insert(arguments.end(), {"--dat-dir", folder.path().string()});
    return run_program(name, arguments, input, environment);
}

/// The player stands in the cottage's main room, facing its north window.
std::string probe(const std::string& variable, std::string_view script) {
    return in_demo("acdream", {"--headless", "--script", "-", "--at", "0x7F7F0101 [86 90 20]"},
                   script, {variable})
        .errors;
}

TEST_CASE("each probe prints its lines, and none does unasked", "[app]") {
    constexpr std::string_view look_north = "press first-person\nwait 1";
    const std::string dump = probe("ACDREAM_A8_DUMP_PV=1", look_north);
    CHECK_THAT(dump, has_text("[pv-dump] CAMPORTAL[0] other=0x7F7F0100 polyLen=4 hasPlane=1 "
                              "interiorSide=positive planeN=(0.000,1.000,0.000)\n"));
    CHECK(dump.ends_with("[pv-dump] OUTSIDEVIEW polys=1\n"));
    CHECK(dump.find("OUTSIDEVIEW") == dump.rfind("OUTSIDEVIEW"));

    CHECK_THAT(probe("ACDREAM_PROBE_ENVCELL=1", look_north), has_text("[opaque] cells=4 tris="));
    const std::string visibility = probe("ACDREAM_PROBE_VIS=1", look_north);
    for (const char* line : {"[buildings] shells=1\n", "[draworder] 0:cells=4 1:outdoors\n",
                             "[stencil] openings=1 0>1:1\n",
                             "[envcells] count=4 0x7F7F0101 0x7F7F0102 0x7F7F0105 0x7F7F0107\n"}) {
        CHECK_THAT(visibility, has_text(line));
    }
    CHECK_THAT(probe("ACDREAM_PROBE_CAMERA=1", "camera 90 0 5\nwait 0.1"),
               has_text("hit=cell 0x7F7F0101"));
    CHECK(probe("ACDREAM_PROBE_CAMERA=0", "wait 0.1").empty());
}

TEST_CASE("from a doorway the portal dump shows how the exit projects", "[app]") {
    // The player faces the door, and the camera looks back from the doorway's own cell.
    const ProgramResult result =
        in_demo("acdream", {"--headless", "--script", "-", "--at", "0x7F7F001C [86.3 85.55 20]"},
                "camera 180 0 2.6\nwait 0.1", {"ACDREAM_A8_DUMP_PV=1"});
    CHECK_THAT(result.errors, has_text("[pv-dump] cell=0x7F7F0100"));
    CHECK_THAT(result.errors, has_text("[pv-dump] EXIT-PROJ portal=0"));
}

TEST_CASE("acdream-tool portals sees through each portal of a cottage", "[tools]") {
    for (std::uint32_t cell = demo_cottage::doorway.value; cell <= demo_cottage::hatch.value;
         ++cell) {
        const std::string text =
            in_demo("acdream-tool", {"portals", to_string(CellId{cell})}).output;
        CHECK_THAT(text, has_text("BUILDER_SEES=OK") && !has_text("EMPTY"));
    }
    CHECK_THAT(in_demo("acdream-tool", {"portals", "7f7f0100"}).output,
               has_text("portal=1 other=0x7F7F0101 polygon=7 plane=(0.0000,1.0000,0.0000,-88.3000) "
                        "side=negative"));
    CHECK(in_demo("acdream-tool", {"portals", "0x7F7F001C"}).exit_status == 2);
    CHECK(in_demo("acdream-tool", {"portals", "0x7F7F0999"}).exit_status == 1);
    CHECK(in_demo("acdream-tool", {"portals", "0x7F7F0100", "--json"}).exit_status == 2);
}

TEST_CASE("acdream-tool portals reads retail's side flags as retail means them", "[tools]") {
    NEEDS_TEST_DATA();
    const auto portals_of = [](const char* cell) {
        return run_program("acdream-tool",
                           {"portals", cell, "--dat-dir", test_data("holtburg-cottage").string()})
            .output;
    };
    for (const char* cell :
         {"0xA9B40170", "0xA9B40171", "0xA9B40172", "0xA9B40173", "0xA9B40174", "0xA9B40175"}) {
        CHECK_THAT(portals_of(cell), has_text("BUILDER_SEES=OK") && !has_text("EMPTY"));
    }
    CHECK_THAT(portals_of("0xA9B40170"),
               has_text("portal=1 other=0xA9B40171 polygon=5 plane=(0.0000,1.0000,0.0000,-15.1532) "
                        "side=positive"));
}

TEST_CASE("acdream-tool map draws each storey, and a trace's paths", "[tools]") {
    const TempDir folder;
    const std::string trace = (folder.path() / "trace").string();
    REQUIRE(in_demo("acdream",
                    {"--headless", "--script", "-", "--trace", trace, "--at",
                     "0x7F7F001C [86.3 82 20]"},
                    "goto 86.3 91")
                .exit_status == 0);
    const std::string svg = in_demo("acdream-tool", {"map", "0x7F7F", "--trace", trace}).output;
    for (const char* part :
         {"at 20.0 m", "at 17.0 m", "<title>0x7F7F0102</title>", R"(class="exit")",
          R"(class="eye")", R"(class="player" d="M86.30,-82.00L)"}) {
        CHECK_THAT(svg, has_text(part));
    }
    write_file(trace, read_file(trace) + "{}\n");
    CHECK_THAT(in_demo("acdream-tool", {"map", "0x7F7F", "--trace", trace}).errors,
               has_text("is not a frame of a trace"));
}

TEST_CASE("the copied command names the place, the time, the camera and its settings", "[app]") {
    const ProgramResult result =
        run_program("acdream",
                    {"--headless", "--script", "-", "--trace", "/dev/null", "--time", "18:30",
                     "--size", "800x600"},
                    "set field-of-view 110\ncamera 30 40 5\npress look-down\nhold copy-view 0.1");
    CHECK_THAT(result.output,
               has_text("acdream --at '0x7F7F003B [168.000000 70.000000 20.004999] "));
    CHECK_THAT(
        result.output,
        has_text(
            "--time 18:30 --size 800x600 --camera '30 40 5 look-down' --set field-of-view=110\n"));
    CHECK_THAT(
        app::command_line_for({.remote = {{"host", 1, "ann", "secret"}}, .dat_dir = "/Asheron's"}),
        has_text(
            fmt::format("--dat-dir '{}'\\''s'", std::filesystem::absolute("/Asheron").string())) &&
            !has_text("secret"));

    const app::Options options = app::parse_options(
        std::vector<std::string>{"--camera", "30 40 5 Look-Down", "--set", "arm=on"},
        [](const char* name) {
            return name == std::string_view{"ACDREAM_CAMERA_COLLIDE"}
                       ? std::optional<std::string>{"0"}
                       : std::nullopt;
        });
    CHECK(options.boom.mode == camera::Mode::look_down);
    CHECK(options.view.camera.arm_collides);
    for (const char* flag : {"--camera", "--set"}) {
        CHECK(run_program("acdream", {flag, "30 40"}).exit_status == 2);
    }
}

TEST_CASE("the overlay is drawn when asked, and a flight leaves the player where it is", "[app]") {
    const TempDir folder;
    const std::string script =
        fmt::format("screenshot {0}/plain.png\nhold debug-overlay 0.3\nscreenshot "
                    "{0}/overlay.png\nhold freeze-view 0.2\nhold forward 1\nwait 0.2",
                    folder.path().string());
    REQUIRE(run_program("acdream",
                        {"--at", "0xFDFD0100 [6 4 0]", "--size", "400x300", "--fps", "10",
                         "--script", "-", "--trace", (folder.path() / "trace").string()},
                        script)
                .exit_status == 0);
    CHECK((read_file(folder.path() / "plain.png") != read_file(folder.path() / "overlay.png")));
    const std::vector<TracedFrame> frames = read_trace(folder.path() / "trace");
    CHECK(frames.back().player.point == frames.front().player.point);
    CHECK(glm::distance(frames.back().eye.position, frames.front().eye.position) ==
          Approx(8).margin(0.01));
    CHECK(frames.back().cells == frames.front().cells);
}

} // namespace
} // namespace acdream::test
