// Files that earlier releases stored must open with nothing lost.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#include "acdream/app/keyboard.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/store.hpp"

#include <nlohmann/json.hpp>

namespace acdream::test {
namespace {

namespace fs = std::filesystem;

std::string released(std::string_view name) {
    return read_file(source_dir() / "tests/data/released/d5d998c" / name);
}

TEST_CASE("the first release's settings open with no complaint, and are left as they are",
          "[app][released]") {
    const TempDir folder;
    write_file(folder.path() / "settings.toml", released("settings.toml"));
    profile::Store store{folder.path(), app::spell_key};
    CHECK(store.take_notices().empty());
    CHECK(read_file(folder.path() / "settings.toml") == released("settings.toml"));

    const profile::Preferences& preferences = store.preferences;
    CHECK(preferences.display.width == 1024);
    CHECK(preferences.camera.field_of_view_deg == 100);
    CHECK(preferences.servers ==
          std::vector<profile::Server>{{.name = "Home",
                                        .host = "127.0.0.1",
                                        .port = 9000,
                                        .id = "11111111-2222-3333-4444-555555555555",
                                        .description = "A test world",
                                        .emulator = "ACE",
                                        .accounts = {"ann"}}});
}

TEST_CASE("every line of the first release's settings is written back", "[app][released]") {
    const std::string original = released("settings.toml");
    const std::string written =
        to_toml(profile::parse_preferences(original, "settings.toml", app::spell_key).preferences);
    for (const std::string_view line : split_lines(original)) {
        CHECK_THAT(written, has_text(std::string{line} + "\n"));
    }
}

TEST_CASE("a key that a player bound is not given to a newer action as well", "[app][released]") {
    const profile::Keys keys =
        profile::parse_preferences(released("settings.toml"), "settings.toml", app::spell_key)
            .preferences.keys;
    std::map<std::string, std::string> action_of_key;
    for (const auto& [action, names] : keys) {
        for (const std::string& key : names) {
            CAPTURE(action, key);
            CHECK((key.empty() || action_of_key.emplace(key, action).second));
        }
    }
    CHECK(action_of_key["F5"] == "jump");
}

TEST_CASE("a new default key leaves alone one that a player bound", "[app][released]") {
    const char* text = "version = 1\n[keys]\njump = [\"1\", \"M\"]\n";
    profile::Keys keys =
        profile::parse_preferences(text, "settings.toml", app::spell_key).preferences.keys;
    CHECK(keys["jump"][0] == "1");
    CHECK(keys["jump"][1] == "M");
    CHECK(keys["shortcut-1"][0].empty());
    CHECK(keys["shortcut-10"][0].empty()); // Ctrl+1 has been jumping too.
    CHECK(keys["map"][0].empty());
    CHECK(keys["shortcut-2"][0] == "2");
}

TEST_CASE("the first release's character comes back whole, and is saved whole", "[app][released]") {
    const TempDir home;
    const fs::path saved = home.path() / ".local/share/acdream/characters/character-keeper.json";
    fs::create_directories(saved.parent_path());
    write_file(saved, released("character-keeper.json"));

    const ProgramResult result =
        run_program("acdream", {"--character", "Keeper", "--headless", "--script", "-"},
                    "show inventory\nshow sheet\nsay /loc\n", {"HOME=" + home.path().string()});
    CHECK(result.errors.empty());
    REQUIRE(result.exit_status == 0);
    CHECK_THAT(result.output, has_text(released("character-keeper.txt")));

    // A later version may add fields, but it may not drop or change one.
    const nlohmann::json before =
        nlohmann::json::parse(released("character-keeper.json")).flatten();
    const nlohmann::json after = nlohmann::json::parse(read_file(saved)).flatten();
    for (const auto& field : before.items()) {
        INFO(field.key());
        CHECK(after.at(field.key()).dump() == field.value().dump());
    }
}

} // namespace
} // namespace acdream::test
