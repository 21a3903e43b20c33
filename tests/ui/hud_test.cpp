// The interface as a whole: its layout, its questions, its chat and its maps.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "ui/hud_driver.hpp"
#include "ui/map/coordinates.hpp"

#include <fmt/format.h>

namespace acdream::test {
namespace {

TEST_CASE("no panel in its usual place hides what a fight needs, on any screen", "[ui]") {
    HudDriver driver;
    if (GENERATE(false, true)) {
        driver.take_lesson("Orrin");
        driver.play("close-shop\nequip Hazel Wand");
    }
    driver.play("select-self\npress toggle-combat\nrelease toggle-combat");
    std::vector<std::string> fixtures = ui::fixture_names();
    // These two need other players, and have a test of their own.
    std::erase(fixtures, "fellows");
    std::erase(fixtures, "requests");
    for (const glm::vec2 screen :
         {glm::vec2{800, 600}, {1280, 720}, {1280, 1024}, {1920, 1080}, {3840, 2160}}) {
        driver.screen_px = screen;
        for (const char* opened : {"inventory", "character", "map", "titles", "magic", "contracts",
                                   "people", "plugins"}) {
            driver.hud.toggle_panel(opened);
            driver.settle();
            const std::vector<ui::PanelArea> areas = driver.hud.panel_areas();
            // The spell bar and the combat bar take turns.
            REQUIRE(areas.size() == fixtures.size());
            for (const ui::PanelArea& one : areas) {
                CAPTURE(screen.x, screen.y, opened, one.name);
                CHECK(glm::all(glm::lessThanEqual(one.corner + one.size, screen)));
                CHECK(std::ranges::count_if(areas, [&one](const ui::PanelArea& other) {
                          return overlap(one, other);
                      }) == 1);
            }
            driver.hud.toggle_panel(opened);
        }
    }
}

TEST_CASE("on a wide screen the sheet, the map and the inventory lie side by side", "[ui]") {
    HudDriver driver;
    for (const char* opened : {"map", "inventory", "character"}) {
        driver.hud.toggle_panel(opened);
    }
    driver.settle();
    const std::vector<ui::PanelArea> areas = driver.hud.panel_areas();
    for (const ui::PanelArea& one : areas) {
        CAPTURE(one.name);
        CHECK(std::ranges::count_if(areas, std::bind_front(overlap, one)) == 1);
    }
}

TEST_CASE("Find brings each match into view, even within a long message, and Escape ends it",
          "[ui]") {
    HudDriver driver;
    const std::string filler(4000, 'x');
    driver.hud.chat().add({"Needle 1.0N, 2.0E " + filler + " needle " + filler}, 0);
    driver.click("Find in chat");
    driver.type("NEEDLE");
    CHECK(driver.shows("Match"));
    CHECK_FALSE(driver.shows("Coordinates link"));
    driver.press(ui::EditKey::enter);
    CHECK(driver.shows("Coordinates link"));
    driver.click("Newer");
    CHECK(driver.shows("Match"));
    CHECK_FALSE(driver.shows("Coordinates link"));
    driver.press_escape();
    CHECK(driver.shows("All tab"));
    CHECK_FALSE(driver.hud.is_panel_open("menu"));
}

TEST_CASE("a thing that is dragged onto the doll is worn", "[ui]") {
    HudDriver driver;
    const game::Inventory& inventory = driver.player.client.game().inventory();
    const std::size_t at_first = inventory.worn().size();
    driver.play("unequip Boots\ninventory");
    REQUIRE(inventory.worn().size() == at_first - 1);
    driver.drag("Boots", "Body");
    driver.play("wait 1");
    CHECK(inventory.worn().size() == at_first);
}

TEST_CASE("the interface asks before a thing is left in a chest, and a locked one stays", "[ui]") {
    HudDriver driver;
    const game::Inventory& inventory = driver.player.client.game().inventory();
    driver.play("say /teleloc 0x7F7F0102 [89 91.7 17] 0.7 0 0 -0.7\nwait 2\nuse Chest\nwait 1\n"
                "inventory\nlock-item Boots");
    const std::size_t at_first = inventory.possessions().size();
    driver.drag("Boots", "Take all");
    CHECK_FALSE(driver.shows("Leave it there"));
    driver.play("unlock-item Boots");
    driver.drag("Boots", "Take all");
    CHECK(inventory.possessions().size() == at_first);
    driver.click("Leave it there");
    driver.play("wait 2");
    CHECK(inventory.possessions().size() == at_first - 1);
}

TEST_CASE("Enter says Yes to a villager, and No to a question that would destroy something",
          "[ui]") {
    constexpr std::uint32_t of_a_villager = 7;
    constexpr std::uint32_t of_a_recipe = 5;
    const std::uint32_t kind = GENERATE_COPY(as<std::uint32_t>{}, of_a_villager, of_a_recipe);
    HudDriver driver;
    driver.player.client.game().handle(protocol::Prompt{{kind, 1}, "Well?"});
    driver.play("wait 1");
    driver.press(ui::EditKey::enter);
    driver.settle();
    CHECK(driver.last_call.name == "answer");
    CHECK(driver.last_call.arguments.at(0).number == (kind == of_a_villager ? 1 : 0));
}

TEST_CASE("the interface asks before a drop, and a typed command does not", "[ui]") {
    HudDriver driver;
    const auto possessions = [&driver] {
        return driver.player.client.game().inventory().possessions().size();
    };
    const std::size_t at_first = possessions();
    driver.hud.toggle_panel("inventory");
    driver.right_click("Boots");
    driver.click("Drop");
    driver.click("Keep it");
    CHECK(possessions() == at_first);
    driver.play("drop Boots");
    CHECK(possessions() == at_first - 1);
}

TEST_CASE("a character's shortcuts and options are there at its next login", "[ui]") {
    Playtest playtest;
    Player& before = playtest.join();
    playtest.play(before, "set-shortcut 12, Boots\noption ignore-trades on\nwait 1");
    playtest.log_off(before);
    Player& after = playtest.join();
    playtest.play(after, "show shortcuts\nshow options");
    CHECK(std::ranges::count(after.chat, "Shortcut 12: Boots") == 1);
    CHECK(std::ranges::count(after.chat, "ignore-trades: on") == 1);
    CHECK(std::ranges::count(after.chat, "ignore-allegiances: off") == 1);
}

TEST_CASE("a click on a name in chat begins a tell", "[ui]") {
    HudDriver driver;
    driver.hud.chat().add(
        {.text = "Ann tells you, \"hello\"", .type = protocol::ChatType::tell, .speaker = "Ann"},
        0);
    driver.click("Name link");
    CHECK(driver.draft() == "/tell Ann, ");
}

TEST_CASE("coordinates are found as players type them", "[ui]") {
    const char* text = GENERATE("at 42.1N, 33.6E!", "42.1n 33.6e", "(42.1N,33.6E)", "42.1N33.6E");
    const std::optional<ui::FoundCoordinates> found = ui::find_coordinates(text);
    CHECK(ui::coordinates_of(found.value().point) == "42.1N, 33.6E");
    CHECK_FALSE(ui::find_coordinates("42.1N"));
    CHECK_FALSE(ui::find_coordinates("420.1N, 33.6E"));
}

TEST_CASE("Holtburg is at the coordinates that players know", "[ui]") {
    const Position holtburg = parse_location("0xA9B40019 [84 7.1 94]").value();
    CHECK(ui::coordinates_of(ui::map_point_of(holtburg)) == "42.1N, 33.6E");
}

} // namespace
} // namespace acdream::test
