// Settings, imports and the search for DAT files.
#include "profile/saved_text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include "acdream/app/keyboard.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"
#include "acdream/profile/places.hpp"
#include "acdream/profile/store.hpp"

#include <regex>

namespace acdream::profile {
namespace {

namespace fs = std::filesystem;
using test::has_text;

constexpr std::string_view settings = R"(version = 1
[display]
width = 1024
full-screen = true
[camera]
field-of-view = 110
[keys]
jump = ["J", "Keypad 7"]
[[servers]]
name = "Asheron's A/B & Co"
host = "127.0.0.1"
port = 9010
accounts = ["Ann"]
)";

constexpr std::string_view community_list = R"(<?xml version="1.0" encoding="utf-8"?>
<ArrayOfServerItem>
<ServerItem>
<id>0b9a2c4e-0000-4000-8000-00000000000a</id>
<name>Asheron's A/B &amp; Co</name>
<emu>GDL</emu>
<server_host>127.0.0.1</server_host>
<server_port>9010</server_port>
</ServerItem>
</ArrayOfServerItem>
)";

constexpr std::string_view retail_preferences =
    "[Display]\nResolution=1024x768\nFullScreen=True\n[Render]\nFieldOfView=75.00\n[Input]"
    "\nInvertMouseLookYAxis=True\n";

std::string replaced(std::string_view text, const char* pattern, const char* with) {
    return std::regex_replace(std::string{text}, std::regex{pattern}, with);
}

/// The same file, as other editors and other hands leave it.
std::vector<std::string> variants_of(std::string_view text) {
    return {replaced(text, "\n", "\r\n"), "\xEF\xBB\xBF" + std::string{text},
            replaced(text, "\n", " \t\n\n  "), std::string{trim(text)}};
}

ReadPreferences parsed(std::string_view text) {
    return parse_preferences(text, "settings.toml", app::spell_key);
}

TEST_CASE("settings are read, and written so that they read the same", "[profile]") {
    const ReadPreferences read = parsed(settings);
    CHECK(read.problems.empty());
    CHECK(read.preferences.display == DisplaySettings{.width = 1024, .is_full_screen = true});
    CHECK(read.preferences.camera.field_of_view_deg == 110);
    CHECK(read.preferences.keys.at("jump") == std::array<std::string, 2>{"J", "Keypad 7"});
    CHECK(read.preferences.servers == std::vector<Server>{{.name = "Asheron's A/B & Co",
                                                           .host = "127.0.0.1",
                                                           .port = 9010,
                                                           .accounts = {"Ann"}}});
    CHECK(parsed(to_toml(read.preferences)).preferences == read.preferences);
    CHECK(parsed(to_toml({})).preferences == Preferences{});
}

TEST_CASE("settings read the same with CRLF, a byte-order mark, other case and stray spaces",
          "[profile]") {
    std::vector<std::string> variants = variants_of(settings);
    variants.push_back(replaced(replaced(replaced(settings, "display", "DISPLAY"),
                                         "full-screen = true", "Full-Screen=TRUE"),
                                "Keypad 7", " keypad 7 "));
    for (const std::string& variant : variants) {
        CAPTURE(variant);
        CHECK(parsed(variant).problems.empty());
        CHECK(parsed(variant).preferences == parsed(settings).preferences);
    }
}

TEST_CASE("a mistake in the settings is named by its line", "[profile]") {
    const auto problem_with = [](const char* good, const char* bad) {
        return parsed(replaced(settings, good, bad)).problems.at(0);
    };
    CHECK_THAT(problem_with("width", "wdith"),
               has_text("settings.toml line 3: \"wdith\" is no setting"));
    CHECK_THAT(problem_with("110", "500"), has_text("line 6") && has_text("from 50 to 130"));
    CHECK_THAT(problem_with("110", "nan"), has_text("line 6"));
    CHECK_THAT(problem_with("Keypad 7", "Any"), has_text("line 8") && has_text("is no key"));
    CHECK_THAT(problem_with("9010", "= 9010"), has_text("line 12"));
}

TEST_CASE("the camera's style, its zoom and chords of keys are read and written", "[profile]") {
    const ReadPreferences read = parsed("[camera]\nStyle = 'Modern'\n[view]\nzoom = 7\n"
                                        "mode = 'Look-Down'\n[keys]\njump = 'alt + mouse 4'\n");
    CHECK(read.problems.empty());
    CHECK(read.preferences.camera.is_modern);
    CHECK(read.preferences.view == ViewMemory{7, camera::Mode::look_down});
    CHECK(key_for(read.preferences.keys, "jump") == "Alt+Mouse 4");
    CHECK(parsed(to_toml(read.preferences)).preferences == read.preferences);

    CHECK_THAT(parsed("[camera]\nstyle = 'new'").problems.at(0),
               has_text(R"(line 2: "style" must be "retail" or "modern")"));
    CHECK_THAT(parsed("[view]\nmode = 'up'").problems.at(0), has_text("line 2: \"mode\" must be"));
}

TEST_CASE("a line that is not TOML costs only itself", "[profile]") {
    Preferences all_but_one = parsed(settings).preferences;
    all_but_one.display.width = DisplaySettings{}.width;
    CHECK(parsed(replaced(settings, "1024", "\"1024")).preferences == all_but_one);
}

TEST_CASE("a login keeps the accounts that its server had", "[profile]") {
    Preferences preferences = parsed(settings).preferences;
    remember_login(preferences, {.name = "Renamed", .host = "127.0.0.1", .port = 9010}, "Bob");
    REQUIRE(preferences.servers.size() == 1);
    CHECK(preferences.servers[0].accounts == std::vector<std::string>{"Bob", "Ann"});
}

TEST_CASE("every usual key is a key, and every action can be bound", "[profile]") {
    std::size_t keys = 0;
    for (const Bindable& bindable : bindables()) {
        keys += std::ranges::count_if(bindable.usual_keys,
                                      [](std::string_view name) { return !name.empty(); });
    }
    CHECK(app::key_map_of(usual_keys()).size() == keys);
    CHECK(bindables().size() == split_words(app::action_names()).size());
}

TEST_CASE("a settings file with a mistake is kept aside, and the rest of it still holds",
          "[profile]") {
    const test::TempDir folder;
    const std::string typed = replaced(settings, "width", "wdith");
    test::write_file(folder.path() / "settings.toml", typed);
    Store store{folder.path(), app::spell_key};
    CHECK(store.preferences.servers.size() == 1);
    const std::string notice = store.take_notices().back();
    CHECK(test::read_file(notice.substr(notice.find(folder.path().string()))) == typed);
    CHECK(Store{folder.path(), app::spell_key}.take_notices().empty());
}

TEST_CASE("settings from a later version are used as far as they go, and never written",
          "[profile]") {
    const test::TempDir folder;
    const std::string later = replaced(settings, "version = 1", "version = 2\nsound = true");
    test::write_file(folder.path() / "settings.toml", later);
    Store store{folder.path(), app::spell_key};
    CHECK(store.preferences.display.width == 1024);
    store.preferences.display.width = 800;
    CHECK_FALSE(store.save());
    CHECK(test::read_file(folder.path() / "settings.toml") == later);
}

TEST_CASE("two clients keep each other's changes to the settings", "[profile]") {
    const test::TempDir folder;
    Store first{folder.path(), app::spell_key};
    Store second{folder.path(), app::spell_key};
    remember_login(first.preferences, {.name = "Home", .host = "127.0.0.1"}, "ann");
    second.preferences.camera.inverts_mouse = true;
    REQUIRE(first.save());
    REQUIRE(second.save());
    const Preferences both = Store{folder.path(), app::spell_key}.preferences;
    CHECK(both.servers.size() == 1);
    CHECK(both.camera.inverts_mouse);
}

TEST_CASE("a server list reads the same however it was saved", "[profile]") {
    const std::vector<Server> servers = parse_server_list(community_list, "Servers.xml");
    REQUIRE(servers.size() == 1);
    CHECK(servers[0].name == "Asheron's A/B & Co");
    CHECK(servers[0].port == 9010);
    CHECK(servers[0].emulator == "GDLE");

    std::vector<std::string> variants = variants_of(community_list);
    variants.push_back(replaced(replaced(community_list, "ServerItem", "SERVERITEM"), "server_host",
                                "Server_Host"));
    variants.push_back(
        replaced(replaced(community_list, ">9010<", "> 9010 <"), ">GDL<", ">gdle <"));
    for (const std::string& variant : variants) {
        CAPTURE(variant);
        CHECK(parse_server_list(variant, "Servers.xml") == servers);
    }
}

TEST_CASE("ThwargLauncher's connect string wins, and a second import keeps the accounts",
          "[profile]") {
    Preferences preferences;
    CHECK(add_servers(preferences, parse_server_list(community_list, "Servers.xml")) == 1);
    remember_login(preferences, preferences.servers[0], "ann");
    const std::string thwargs =
        replaced(community_list, "<emu>", "<connect_string>127.0.0.2:9020</connect_string><emu>");
    CHECK(add_servers(preferences, parse_server_list(thwargs, "UserServerList.xml")) == 0);
    CHECK(preferences.servers.at(0).host == "127.0.0.2");
    CHECK(preferences.servers.at(0).port == 9020);
    CHECK(preferences.servers.at(0).accounts == std::vector<std::string>{"ann"});
}

TEST_CASE("an account never follows a copied id to another server", "[profile]") {
    const Server ashford{.name = "Ashford", .host = "ashford.example.org", .id = "1"};
    const Server copy{.name = "Blackmere", .host = "blackmere.example.org", .id = "1"};
    const Server twin{.name = "Ashford", .host = "blackmere.example.org", .id = "1"};
    const Server renumbered{.name = "Ashford", .host = "ashford.example.org", .id = "2"};
    const std::array<std::vector<Server>, 6> lists{{{ashford, copy},
                                                    {copy, ashford},
                                                    {copy},
                                                    {twin, ashford},
                                                    {twin, renumbered},
                                                    {ashford, twin}}};
    for (const std::vector<Server>& list : lists) {
        Preferences preferences;
        remember_login(preferences, ashford, "ann");
        CHECK(add_servers(preferences, list) == 1);
        CHECK(add_servers(preferences, list) == 0);
        CHECK(preferences.servers.at(0).host == ashford.host);
        CHECK(preferences.servers.at(0).accounts == std::vector<std::string>{"ann"});
        CHECK(preferences.servers.at(1).accounts.empty());
    }
}

TEST_CASE("an import names a saved server that it gives a new address", "[profile]") {
    const test::TempDir folder;
    Preferences preferences{.servers = parse_server_list(community_list, "Servers.xml")};
    test::write_file(folder.path() / "list", replaced(community_list, "127.0.0.1", "127.0.0.2"));
    CHECK_THAT(import_file(preferences, folder.path() / "list"),
               has_text("has moved to 127.0.0.2:9010."));
}

TEST_CASE("a colon in a listed host is never part of its name", "[profile]") {
    const auto listed_as = [](const char* host) {
        const std::string list = replaced(community_list, "127.0.0.1", host);
        const Server server = parse_server_list(list, "Servers.xml").at(0);
        return fmt::format("{} port {}", server.host, server.port);
    };
    CHECK(listed_as("coldbrook.example.org:") == "coldbrook.example.org port 9010");
    CHECK(listed_as("coldbrook.example.org:9020") == "coldbrook.example.org port 9020");
}

TEST_CASE("a number in retail's preferences is a place in the list of choices", "[profile]") {
    Preferences preferences;
    CHECK(import_retail_preferences(preferences,
                                    "[Display]\nResolution=4\n[Render]\nLandscapeDrawDistance=3\n",
                                    "UserPreferences.ini") == 1);
    CHECK(preferences.display == DisplaySettings{.view_radius = 11});
}

TEST_CASE("two clients keep each other's servers, accounts and single settings", "[profile]") {
    const test::TempDir folder;
    test::write_file(folder.path() / "settings.toml", settings);
    Store one{folder.path(), app::spell_key};
    Store other{folder.path(), app::spell_key};
    const Server shared = one.preferences.servers.at(0);
    remember_login(one.preferences, shared, "Bob");
    remember_login(one.preferences, {.host = "one.example"}, "Ann");
    one.preferences.display.brightness = 2;
    profile::bind(one.preferences.keys, "use", 0, "K");
    remember_login(other.preferences, shared, "Cyd");
    other.preferences.display.shows_names = false;
    profile::bind(other.preferences.keys, "stop", 0, "L");
    REQUIRE((one.save() && other.save()));

    const Preferences merged = Store{folder.path(), app::spell_key}.preferences;
    REQUIRE(merged.servers.size() == 2);
    CHECK(merged.servers[0].accounts == std::vector<std::string>{"Cyd", "Ann", "Bob"});
    CHECK(merged.display.brightness == 2);
    CHECK_FALSE(merged.display.shows_names);
    CHECK(key_for(merged.keys, "use") + key_for(merged.keys, "stop") == "KL");

    one.preferences.servers.erase(one.preferences.servers.begin());
    REQUIRE(one.save());
    CHECK(Store{folder.path(), app::spell_key}.preferences.servers.size() == 1);
}

TEST_CASE("a Windows folder is read as it was typed, or as it was saved", "[profile]") {
    const std::string folder =
        GENERATE(R"(D:\turbine)", R"(C:\Turbine\Asheron's Call\)", R"(\\pc\users)");
    const ReadPreferences read = parse_preferences(
        fmt::format("[[servers]]\nhost = \"h\"\nDat-Folder = \"{}\" # Mine\n", folder), "typed",
        app::spell_key);
    CHECK(read.problems.empty());
    CHECK(read.preferences.servers.at(0).dat_folder == folder);
    CHECK(parse_preferences(to_toml(read.preferences), "saved", app::spell_key).preferences ==
          read.preferences);
}

TEST_CASE("settings saved in Windows-1252 keep their accents", "[profile]") {
    const ReadPreferences read = parsed("[[servers]]\nhost = 'h'\ndat-folder = \"C:\\Ren\xE9\"\n");
    CHECK(read.problems.empty());
    CHECK(read.preferences.servers.at(0).dat_folder == "C:\\René");
}

TEST_CASE("a pasted path loses the quotes round it", "[profile]") {
    CHECK(pasted_path(R"( "C:\My Dats" )") == R"(C:\My Dats)");
    CHECK(pasted_path("Asheron's Call") == "Asheron's Call");
    CHECK(pasted_path("\"") == "\"");
}

TEST_CASE("a file with nothing to import says so", "[profile]") {
    const test::TempDir folder;
    test::write_file(folder.path() / "notes.ini", "[Shopping]\nBread=2\n");
    Preferences preferences;
    CHECK_THAT(import_file(preferences, folder.path() / "notes.ini"), has_text("holds none"));
}

TEST_CASE("a file in UTF-16 is named as that, and left as it is", "[profile]") {
    const test::TempDir folder;
    const fs::path file = folder.path() / "settings.toml";
    const std::string content{"\xFF\xFE<\0a\0", 6};
    test::write_file(file, content);
    Store store{folder.path(), app::spell_key};
    CHECK_THAT(store.take_notices().at(0),
               has_text("settings.toml is in UTF-16; save it as UTF-8"));
    CHECK_THROWS_WITH(import_file(store.preferences, file), has_text("UTF-16"));
    CHECK(test::read_file(file) == content);
}

TEST_CASE("a mistake in a server list is named by its line", "[profile]") {
    CHECK_THROWS_WITH(parse_server_list(replaced(community_list, "9010", "90x0"), "Servers.xml"),
                      has_text("Servers.xml line 8"));
    CHECK_THROWS_WITH(
        parse_server_list(replaced(community_list, "</emu>", "</emo>"), "Servers.xml"),
        has_text("Servers.xml line 6"));
}

TEST_CASE("retail's preferences are taken however they were saved, or not at all", "[profile]") {
    std::vector<std::string> variants = variants_of(retail_preferences);
    variants.push_back(replaced(lower_case(retail_preferences), "=", " = "));
    for (const std::string& variant : variants) {
        Preferences preferences;
        CHECK(import_retail_preferences(preferences, variant, "UserPreferences.ini") == 4);
        CHECK(preferences.display ==
              DisplaySettings{.width = 1024, .height = 768, .is_full_screen = true});
        CHECK(preferences.camera ==
              camera::Settings{.field_of_view_deg = 75, .inverts_mouse = true});
    }
    Preferences untouched;
    CHECK_THROWS_WITH(import_retail_preferences(untouched,
                                                replaced(retail_preferences, "75.00", "wide"),
                                                "UserPreferences.ini"),
                      has_text("UserPreferences.ini line 5"));
    CHECK(untouched == Preferences{});
}

TEST_CASE("DAT files are found under Wine, Lutris and Proton, in any letter case", "[profile]") {
    const test::TempDir home;
    const auto environment = [&home](std::string_view name) {
        return name == "HOME" ? std::optional{home.path().string()} : std::nullopt;
    };
    const DatSearch fruitless = find_dat_folder(environment);
    CHECK_FALSE(fruitless.folder);
    CHECK_THAT(fs::path{fruitless.places_tried.at(1)}.generic_string(),
               has_text(".wine/drive_c/Turbine/Asheron's Call"));

    write_atomically(home.path() / ".config/lutris/games/ac.yml",
                     "game:\n  prefix: ~/elsewhere/ac\n");
    const fs::path folder =
        home.path() /
        GENERATE(".wine/drive_c/turbine/ASHERON'S CALL",
                 "Games/asherons-call/drive_c/Turbine/Asheron's Call",
                 "elsewhere/ac/drive_c/Turbine/Asheron's Call",
                 ".local/share/Steam/steamapps/compatdata/77/pfx/drive_c/Turbine/Asheron's Call",
                 "Documents/Asheron's Call");
    write_atomically(folder / "Client_Portal.DAT", "");
    CHECK(find_dat_folder(environment).folder == folder);
}

} // namespace

} // namespace acdream::profile
