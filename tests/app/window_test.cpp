// The real window, worked as a player works it.
#include "support/catch.hpp"
#include "support/desktop.hpp"
#include "support/hosting.hpp"
#include "support/programs.hpp"

#include "acdream/core/platform.hpp"

#include <fmt/format.h>

namespace acdream::test {
namespace {

void say(const Desktop& desktop, std::string_view line) {
    desktop.press("Return");
    desktop.type(line);
    desktop.press("Return");
}

bool is_worn(const Desktop& desktop, std::string_view item) {
    const auto place = desktop.place_of(item);
    const auto packs = desktop.place_of("Main pack");
    return place && packs && place->second < packs->second;
}

TEST_CASE("a new player goes from the title screen to a chat line and a change of clothes",
          "[window]") {
    SKIP_UNLESS(can_open_desktop(), "Xvfb and xdotool are not both installed");
    Desktop desktop;
    desktop.launch({"--size", "800x600", "--view-radius", "1", "--fps", "15"});
    desktop.click("Play offline");
    desktop.click("Next Gender");
    desktop.click("Face");
    desktop.click("Next Hair style");
    desktop.fill("Name", "Rowanx");
    desktop.press("BackSpace");
    desktop.click("Create and play");
    desktop.await("Inventory");

    // The line is all keys that would otherwise move her.
    say(desktop, "/loc");
    desktop.await_chat("Your location is");
    const std::string start = desktop.chat();
    say(desktop, "wwww qaz dxc");
    desktop.await_chat("You say, \"wwww qaz dxc\"");
    desktop.press("Return");
    desktop.press("Up");
    desktop.press("Up");
    desktop.press("Return");
    desktop.await_chat("dxc\"\nYour location is");
    CHECK(desktop.chat().ends_with(start.substr(start.find("Your location is"))));

    desktop.press("slash");
    desktop.type("pane");
    desktop.press("Tab");
    desktop.type("char");
    desktop.press("Tab");
    desktop.press("Return");
    desktop.click("Close Character");
    Desktop::await("the sheet to close", [&] { return !desktop.place_of("Close Character"); });

    desktop.press("F12");
    desktop.double_click("Boots");
    desktop.await("Feet");
    CHECK_FALSE(is_worn(desktop, "Boots"));

    desktop.drag_to("Boots", 100, 350);
    desktop.click("Keep it");
    Desktop::await("the question to go", [&] { return !desktop.place_of("Keep it"); });

    desktop.drag("Boots", "Body");
    Desktop::await("the boots to be worn", [&] { return is_worn(desktop, "Boots"); });

    desktop.click("Menu");
    desktop.click("Settings");
    desktop.click("Keys");
    desktop.click("Jump 1");
    desktop.press("j");
    Desktop::await("the key to be saved", [&] {
        const std::filesystem::path file = desktop.home() / ".config/acdream/settings.toml";
        return exists(file) && read_file(file).find("jump = [\"J\"]") != std::string::npos;
    });
    desktop.click("Close Settings");

    desktop.click("Menu");
    desktop.click("Log off");
    desktop.await("Rowan");
    desktop.click("Delete");
    desktop.click("Delete it");
    desktop.click("Restore");
    desktop.click("Enter the world");
    desktop.await("Inventory");
    CHECK(desktop.quit() == 0);
}

TEST_CASE("the camera is offered once, and its style, zoom and mode are remembered", "[window]") {
    SKIP_UNLESS(can_open_desktop(), "Xvfb and xdotool are not both installed");
    Desktop desktop;
    const std::vector<std::string> arguments{"--size", "800x600", "--view-radius", "1",
                                             "--fps",  "15",      "--character",   "Rowan"};
    desktop.launch(arguments);
    desktop.click("Modern with WASD");
    say(desktop, "/camera 0 17 7.5 look-down");
    say(desktop, "done");
    desktop.await_chat("You say, \"done\"");
    REQUIRE(desktop.quit() == 0);

    desktop.launch(arguments);
    desktop.await("Inventory");
    desktop.press("F4");
    Desktop::await("the view's command", [&] {
        return (desktop.chat() + desktop.log()).find("--camera") != std::string::npos;
    });
    CHECK_THAT(desktop.chat() + desktop.log(),
               Catch::Contains("7.5 look-down' --set style=modern --set steering=modern"));
    CHECK_FALSE(desktop.place_of("Modern with WASD"));
}

TEST_CASE("a hot bar and a moved panel outlast a restart, and chat can be copied", "[window]") {
    SKIP_UNLESS(can_open_desktop(), "Xvfb and xdotool are not both installed");
    Desktop desktop;
    const std::vector<std::string> arguments{"--size", "800x600", "--view-radius", "1",
                                             "--fps",  "15",      "--character",   "Rowan"};
    desktop.launch(arguments);
    desktop.click("Retail camera");
    desktop.press("F12");
    desktop.drag("Boots", "Shortcut 3");
    desktop.await("Shortcut 3 holds Boots");

    desktop.click("Chat options");
    desktop.click("Keep a log file");
    desktop.click("Chat text");
    say(desktop, "@passwd old-secret new-secret");
    say(desktop, "go to 1.5N, 2.5E");
    desktop.await_chat("You say, \"go to");
    desktop.double_click("Coordinates link");
    desktop.press("ctrl+c");
    desktop.press("Return");
    desktop.press("ctrl+v");
    desktop.press("Return");
    desktop.await_chat(R"(You say, "You say, "go to 1.5N, 2.5E"")");

    const auto usual_place = desktop.place_of("Close Inventory");
    desktop.drag_to("Frame Inventory", 300, 120);
    Desktop::await("the panel to move",
                   [&] { return desktop.place_of("Close Inventory") != usual_place; });
    sleep_seconds(1); // Until the drag has ended.
    const auto new_place = desktop.place_of("Close Inventory");
    REQUIRE(desktop.quit() == 0);

    const std::filesystem::recursive_directory_iterator logs{desktop.home() /
                                                             ".local/share/acdream/chat-logs"};
    std::string logged;
    for (const std::filesystem::directory_entry& entry : logs) {
        logged += entry.is_regular_file() ? read_file(entry.path()) : "";
    }
    CHECK_THAT(logged, has_text("go to 1.5N") && !has_text("secret"));

    desktop.launch(arguments);
    desktop.await("Shortcut 3 holds Boots");
    desktop.press("F12");
    desktop.await("Main pack");
    CHECK(desktop.place_of("Close Inventory") == new_place);
    desktop.press("3");
    desktop.await("Feet");
}

TEST_CASE("odd names log in from the title screen, and the session outlasts a minimised window",
          "[window]") {
    SKIP_UNLESS(can_open_desktop(), "Xvfb and xdotool are not both installed");
    const DemoFolder files{"Ren\u00E9e's Asheron's Call"};
    const BackgroundServer server;
    Desktop desktop;
    const std::filesystem::path settings = desktop.home() / ".config/acdream/settings.toml";
    write_atomically(settings, fmt::format("[[servers]]\nname = \"Asheron's A/B & Co\"\nhost = "
                                           "\"localhost\"\nport = {}\ndat-folder = \"{}\"\n",
                                           server.address().substr(server.address().find(':') + 1),
                                           files.path().string()));
    desktop.launch({"--size", "800x600", "--view-radius", "1", "--fps", "15", "--verbose"});
    desktop.click("Choose a server");
    desktop.click("Asheron's A/B & Co");
    desktop.fill("Account", "ann");
    desktop.press("Tab");
    desktop.type("-p:a b");
    desktop.press("Return");
    desktop.await("Create and play");
    desktop.fill("Name", "Ann");
    desktop.press("Return");
    desktop.await("Inventory");

    desktop.command_window("windowsize", "1 1");
    sleep_seconds(1);
    desktop.command_window("windowunmap");
    sleep_seconds(70); // Servers give up on a client after 60 s of silence.
    desktop.command_window("windowmap --sync");
    desktop.command_window("windowfocus");
    desktop.command_window("windowsize --sync", "800 600");
    desktop.click("Inventory");
    desktop.await("Main pack");
    say(desktop, "still here");
    desktop.await_chat("You say, \"still here\"");

    CHECK(desktop.quit() == 0);
    CHECK_THAT(read_file(settings), has_text("accounts = [\"ann\"]"));
    CHECK_THAT(read_file(settings) + desktop.log() + desktop.chat(), !has_text("p:a b"));
}

TEST_CASE("retail's resolution holds for one run by -prefs, and for good once imported",
          "[window]") {
    SKIP_UNLESS(can_open_desktop(), "Xvfb and xdotool are not both installed");
    Desktop desktop;
    const std::filesystem::path settings = desktop.home() / ".config/acdream/settings.toml";
    const std::filesystem::path retail = desktop.home() / "retail.ini";
    const std::string own_settings = "[display]\nwidth = 800\nheight = 600\nview-radius = 1\n";
    write_atomically(settings, own_settings);
    write_atomically(retail, "[Display]\nResolution=900x640\n");

    desktop.launch({"-prefs", retail.string(), "--fps", "15"});
    CHECK(desktop.window_size() == "900x640");
    CHECK(desktop.quit() == 0);
    CHECK(read_file(settings) == own_settings);

    desktop.launch({"--fps", "15"});
    CHECK(desktop.window_size() == "800x600");
    desktop.click("Settings");
    desktop.click("Import");
    desktop.fill("Path of the file", retail.string());
    desktop.press("Return");
    Desktop::await("the window to grow", [&] { return desktop.window_size() == "900x640"; });
    CHECK(desktop.quit() == 0);
    CHECK_THAT(read_file(settings), has_text("width = 900") && has_text("height = 640"));
}

} // namespace

} // namespace acdream::test
