// The acdream program plays Marigold's errand, on the embedded server and on a real one.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/live.hpp"
#include "support/programs.hpp"

#include "acdream/core/platform.hpp"

#include <set>
#include <sstream>

namespace acdream::test {
namespace {

using Words = std::vector<std::string>;

/// One player, with a home of its own.
struct Account {
    Words login;
    TempDir home;

    [[nodiscard]] ProgramResult run(const Words& more, std::string_view script = {}) const {
        Words arguments = login;
        arguments.insert(arguments.end(), more.begin(), more.end());
        if (const auto recording = new_live_recording()) {
            arguments.insert(arguments.end(), {"--record", recording->string()});
        }
        return run_program("acdream", arguments, script, {"HOME=" + home.path().string()});
    }

    [[nodiscard]] std::string play(std::string_view script) const {
        const ProgramResult result =
            run({"--create", "--headless", "--fps", "30", "--script", "-"}, script);
        CAPTURE(result.output, result.errors);
        CHECK(result.errors.empty());
        REQUIRE(result.exit_status == 0);
        return result.output;
    }
};

/// Each of the lines that `show` printed, in order of their text.
std::set<std::string> figures_in(const std::string& output) {
    std::set<std::string> lines;
    std::istringstream stream{output.substr(output.find("Worn: "))};
    for (std::string line; std::getline(stream, line);) {
        lines.insert(line);
    }
    return lines;
}

void check_quest(const Account& account) {
    const std::string played = account.play(read_file(source_dir() / "tools/scripts/quest.txt"));
    for (const char* line :
         {"Will you get it back?", "You hit Barrow Queen for", "My locket!", "Worn: Old Sword",
          "Worn: Iron Helm", "Worn: Larkmead Charm", "In Sack: Bread (3)", "Strength: 56"}) {
        CHECK_THAT(played, has_text(line));
    }
    CHECK_THAT(played, !has_text("Carried: Marigold's Locket") && !has_text("Level: 1\n"));
    CHECK(figures_in(account.play("wait 2\nshow inventory\nshow sheet")) == figures_in(played));

    const std::string revived = account.play("say /die now\nwait 20\nsay /loc");
    CHECK_THAT(revived, has_text("Your location is: 0x7F7F003"));
}

void check_deleting_and_restoring(const Account& account, const std::string& name) {
    CHECK(account.run({"--delete-character", name}).output == name + " (being deleted)\n");
    CHECK_THAT(account.run({"--headless", "--script", "-"}).errors, has_text("is being deleted"));
    CHECK(account.run({"--restore-character", name}).output == name + "\n");
    CHECK(account.run({"--list-characters"}).output == name + "\n");
    CHECK_THAT(account.play("show inventory"), has_text("Worn: Larkmead Charm"));
}

TEST_CASE("a script plays the whole quest, and the character keeps what it won", "[app]") {
    const Account account{{"--character", "Rowan"}};
    check_quest(account);
    check_deleting_and_restoring(account, "Rowan");
}

TEST_CASE("the scripts of the three lessons pass, and what they teach is kept", "[app]") {
    const auto [lesson, to_show, kept] = GENERATE(
        table<std::string, std::string, std::string>({{"magic", "spell-bars", "Bar 2: Mend Self"},
                                                      {"archery", "contracts", "The Poacher: Done"},
                                                      {"crafting", "inventory", "Arrow (20)"}}));
    CAPTURE(lesson);
    const Account account{{"--character", "Rowan"}};
    CHECK_THAT(account.play(read_file(source_dir() / "tools/scripts" / (lesson + ".txt"))),
               has_text("gives you"));
    CHECK_THAT(account.play("wait 1\nshow " + to_show), has_text(kept));
}

TEST_CASE("a real server hosts the same quest", "[app][live-demo]") {
    const std::optional<std::string> folder = environment_variable("ACDREAM_TEST_DEMO_DIR");
    NEEDS_LIVE_SERVER(
        environment_variable("ACDREAM_TEST_HOST") && folder,
        "ACDREAM_TEST_HOST and ACDREAM_TEST_DEMO_DIR name no server of the demo world");
    const std::string name = fresh_name("Hero");
    Account account{live_login(name)};
    account.login.insert(account.login.end(), {"--dat-dir", *folder});
    check_quest(account);
    check_deleting_and_restoring(account, name);
}

TEST_CASE("a character is made as --choose says, and an impossible one is refused", "[app]") {
    const Account strong{{"--choose", "focus=10", "--choose", "Strength=100"}};
    const ProgramResult made = strong.run({"--headless", "--script", "-"}, "show sheet");
    CHECK_THAT(made.output, has_text("Strength: 100") && has_text("Focus: 10"));

    const ProgramResult greedy =
        strong.run({"--choose", "self=100", "--headless", "--script", "-"});
    CHECK(greedy.exit_status == 2);
    CHECK_THAT(greedy.errors, has_text("--choose"));
}

TEST_CASE("a damaged saved character is named, and left as it is", "[app]") {
    const Account account{{"--character", "Rowan"}};
    CHECK_THAT(account.play("show sheet"), has_text("Level: 1"));
    const std::filesystem::path file =
        account.home.path() / ".local/share/acdream/characters/character-rowan.json";
    const std::string half = read_file(file).substr(0, 100);
    write_file(file, half);

    CHECK_THAT(account.run({"--headless", "--script", "-"}).errors,
               has_text(file.filename().string()));
    CHECK(read_file(file) == half);
}

TEST_CASE("a character that one game is playing is refused to another", "[app]") {
    const Account account{{"--character", "Rowan"}};
    CHECK_THAT(account.play("show sheet"), has_text("Level: 1"));
    const FileLock other_game{account.home.path() /
                              ".local/share/acdream/characters/character-rowan.lock"};
    CHECK(account.run({"--headless", "--script", "-"}).exit_status == 4);
}

} // namespace

} // namespace acdream::test
