// The program's table of commands, and what comes from it.
#include "app/input/commands.hpp"
#include "command/parsing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"
#include "support/programs.hpp"

#include "acdream/profile/keys.hpp"

#include <algorithm>

namespace acdream::app {
namespace {

TEST_CASE("the reference page is the one that the table gives", "[app][commands]") {
    INFO("Run: build/bin/acdream-tool commands > docs/commands.md");
    CHECK(test::read_file(test::source_dir() / "docs/commands.md") == command_reference_page());
}

TEST_CASE("every key's action is held, or is a command that needs no argument", "[app][commands]") {
    for (const profile::Bindable& bindable : profile::key_actions()) {
        CAPTURE(bindable.action);
        if (!is_held_action(bindable.action)) {
            const cmd::Call call = call_for_action(bindable.action);
            CHECK_NOTHROW(
                cmd::parse_line(all_commands(), call.name + (call.arguments.empty() ? "" : " 1")));
        }
    }
}

TEST_CASE("every command that a panel gives is in the table", "[app][commands]") {
    int found = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{test::source_dir() / "src/ui"}) {
        const std::string code = file.is_regular_file() ? test::read_file(file.path()) : "";
        for (const std::string_view start : {".run(\"", "cmd::Call{\""}) {
            for (auto at = code.find(start); at != std::string::npos; at = code.find(start, at)) {
                at += start.size();
                const std::string name = code.substr(at, code.find('"', at) - at);
                CAPTURE(file.path(), name);
                CHECK(all_commands().find(name) != nullptr);
                ++found;
            }
        }
    }
    CHECK(found > 20);
}

TEST_CASE("--commands prints a name, arguments and help for each", "[app][commands]") {
    const test::ProgramResult result = test::run_program("acdream", {"--commands"});
    CHECK(result.exit_status == 0);
    CHECK(std::ranges::count(result.output, '\n') == std::ssize(all_commands().all()));
    CHECK(std::ranges::count(result.output, '\t') == 2 * std::ssize(all_commands().all()));
    CHECK_THAT(result.output, test::has_text("\ngive\tITEM, RECIPIENT[, N]\tHands it to"));
    CHECK_THAT(result.output, test::has_text("\nshow\tsheet|poses|inventory|titles"));
}

test::ProgramResult run_headless_script(std::string_view script) {
    return test::run_program("acdream", {"--headless", "--script", "-"}, script);
}

TEST_CASE("expect finds lines that came since the last other command", "[app][commands]") {
    const test::ProgramResult result = run_headless_script("say Hello there\n"
                                                           "expect you say, \"HELLO\n"
                                                           "show sheet\n"
                                                           "expect Strength\n"
                                                           "expect Level: 1\n"
                                                           "show titles\n"
                                                           "expect Title: Wanderer (worn)\n");
    CHECK(result.errors.empty());
    CHECK(result.exit_status == 0);
}

TEST_CASE("expect fails for a line that came earlier, or never", "[app][commands]") {
    const std::string text = GENERATE("Hello", "Goodbye");
    const test::ProgramResult result =
        run_headless_script("say Hello\nwait 1\nwait 0\nexpect " + text + "\n");
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.errors, test::has_text("line 4: no chat line held \"" + text + "\""));
}

TEST_CASE("chat has the camera's and the keys' commands too", "[app][commands]") {
    test::Playtest playtest;
    test::Player& player = playtest.join();
    const glm::vec3 start = player.origin();
    playtest.play(player, "say /camera 0 30 9\nsay /hold back 1\nwait 2");
    CHECK(player.controls.boom().distance_m == 9);
    const glm::vec3 stopped_at = player.origin();
    CHECK(glm::distance(start, stopped_at) > 1);
    playtest.play(player, "wait 1");
    CHECK(player.origin() == stopped_at);
}

TEST_CASE("a script's screenshots show panels only with --interface", "[app][commands]") {
    const test::TempDir folder;
    const auto pictures_differ = [&folder](std::vector<std::string> flags) {
        const std::filesystem::path file = folder.path() / "shot.png";
        flags.insert(flags.end(), {"--script", "-", "--size", "400x300", "--view-radius", "1"});
        std::vector<std::string> pictures;
        for (const char* opening : {"wait 0", "panel titles"}) {
            const std::string script =
                fmt::format("{}\nwait 0.1\nscreenshot {}\n", opening, file.string());
            const test::ProgramResult result =
                test::run_program("acdream", flags, script, {"SDL_VIDEODRIVER=offscreen"});
            REQUIRE(result.exit_status == 0);
            pictures.push_back(test::read_file(file));
        }
        return pictures[0] != pictures[1];
    };
    CHECK(pictures_differ({"--interface"}));
    CHECK_FALSE(pictures_differ({}));
    CHECK(run_headless_script("panel titles").exit_status == 0);
}

} // namespace
} // namespace acdream::app
