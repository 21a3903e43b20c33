#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

#include "acdream/core/text.hpp"

#include <set>

namespace acdream::test {
namespace {

constexpr std::string_view open_the_cellar_chest =
    "say /teleloc 0x7F7F0102 [89 91.7 17] 0.7 0 0 -0.7\nwait 2\nuse Chest\nwait 1";

TEST_CASE("each listed panel has a name of its own that can be typed", "[ui]") {
    std::set<std::string> seen;
    for (const std::string& name : ui::panel_names()) {
        INFO(name);
        CHECK(seen.insert(name).second);
        CHECK(split_words(name).size() == 1);
        CHECK(lower_case(name) == name);
    }
    CHECK(seen.contains("inventory"));
}

TEST_CASE("every panel that the player can open shows by its name, and closes on Escape", "[ui]") {
    HudDriver driver;
    for (const std::string& name : ui::panel_names()) {
        INFO(name);
        const bool has_opened = driver.hud.toggle_panel(name);
        driver.settle();
        CHECK(driver.hud.is_panel_open(name) == has_opened);
        if (has_opened) {
            driver.press_escape();
            CHECK_FALSE(driver.hud.is_panel_open(name));
        }
    }
    CHECK_THROWS_WITH(driver.hud.toggle_panel("atlas"), has_text("atlas"));
}

TEST_CASE("a panel's name, its toolbar button and its close button all toggle it", "[ui]") {
    HudDriver driver;
    driver.hud.toggle_panel("inventory");
    CHECK(driver.shows("Main pack"));
    driver.click("Close Inventory");
    CHECK_FALSE(driver.shows("Main pack"));
    driver.click("Inventory");
    CHECK(driver.shows("Main pack"));
    driver.hud.toggle_panel("inventory");
    CHECK_FALSE(driver.shows("Main pack"));
}

TEST_CASE("only the game opens the loot panel, and closing it closes the chest", "[ui]") {
    HudDriver driver;
    CHECK_FALSE(driver.hud.toggle_panel("loot"));
    driver.play(open_the_cellar_chest);
    CHECK(driver.shows("Take all"));
    CHECK(driver.hud.toggle_panel("loot"));
    CHECK_FALSE(driver.shows("Take all"));
    CHECK_FALSE(driver.player.client.game().inventory().open_container());
}

TEST_CASE("Escape closes dialogs, the game's panels, the rest, and then the selection", "[ui]") {
    HudDriver driver;
    const game::Game& game = driver.player.client.game();
    driver.play(open_the_cellar_chest);
    driver.play("select Chest");
    driver.click("Examine");
    for (const char* name : {"settings", "menu", "character", "inventory"}) {
        driver.hud.toggle_panel(name);
    }
    CHECK_FALSE(driver.shows("Log off")); // The settings hide the menu.

    for (const char* name : {"settings", "menu", "examine", "loot"}) {
        INFO(name);
        CHECK(driver.hud.is_panel_open(name));
        driver.press_escape();
        CHECK_FALSE(driver.hud.is_panel_open(name));
    }
    for (const auto& [top, under] :
         {std::pair{"inventory", "character"}, {"character", "inventory"}}) {
        driver.click(top == std::string_view{"inventory"} ? "Main pack" : "Strength");
        driver.press_escape();
        CHECK_FALSE(driver.hud.is_panel_open(top));
        CHECK(driver.hud.is_panel_open(under));
        driver.hud.toggle_panel(top);
    }
    driver.press_escape();
    driver.press_escape();
    CHECK(game.selection().object);
    driver.press_escape();
    CHECK_FALSE(game.selection().object);
    driver.press_escape();
    CHECK(driver.shows("Log off"));
}

TEST_CASE("the keys for attributes and skills switch the sheet's tab before they close it",
          "[ui]") {
    HudDriver driver;
    driver.player.controls.press("attributes");
    CHECK(driver.shows("Strength"));
    driver.player.controls.press("skills");
    CHECK(driver.shows("Run"));
    driver.player.controls.press("skills");
    CHECK_FALSE(driver.hud.is_panel_open("character"));
}

TEST_CASE("the combat bar's buttons change the stance, the power and the repeating", "[ui]") {
    HudDriver driver;
    const game::Combat& combat = driver.player.client.game().combat();
    driver.click("Combat");
    driver.play("wait 2\npress power-up");
    REQUIRE(combat.is_in_stance());
    driver.click("Power"); // At its middle.
    CHECK(combat.power() == Approx(0.5).margin(0.01));
    const bool repeated = combat.repeats();
    driver.click("Repeat");
    CHECK(combat.repeats() != repeated);
}

TEST_CASE("an item's menu takes it from a chest, splits it and drops it", "[ui]") {
    HudDriver driver;
    const game::Inventory& inventory = driver.player.client.game().inventory();
    const auto stacks_of_bread = [&inventory] {
        return std::ranges::count(inventory.possessions(), "Bread", &game::Object::name);
    };
    driver.play(open_the_cellar_chest);
    driver.hud.toggle_panel("inventory");
    for (const auto& [choice, stacks] :
         {std::pair{"Take", 1}, {"Split the stack", 2}, {"Drop", 1}}) {
        INFO(choice);
        driver.right_click("Bread");
        driver.click(choice);
        if (choice == std::string_view{"Drop"}) {
            driver.click("Drop it");
        }
        driver.play("wait 2");
        CHECK(stacks_of_bread() == stacks);
    }
}

TEST_CASE("Escape ends the wait for a new key before it closes the settings", "[ui]") {
    HudDriver driver;
    driver.hud.toggle_panel("settings");
    driver.click("Keys");
    driver.click("Jump 1");
    CHECK(driver.hud.has_keyboard());
    driver.press_escape();
    CHECK_FALSE(driver.hud.has_keyboard());
    CHECK(driver.hud.is_panel_open("settings"));
    CHECK(driver.preferences.keys == profile::usual_keys());
}

TEST_CASE("a hidden interface comes back on Escape, or when a panel is opened", "[ui]") {
    HudDriver driver;
    driver.hud.toggle_hidden();
    CHECK_FALSE(driver.shows("Menu"));
    driver.press_escape();
    CHECK(driver.shows("Menu"));
    CHECK_FALSE(driver.hud.is_panel_open("menu"));

    driver.hud.toggle_hidden();
    driver.hud.toggle_panel("inventory");
    CHECK(driver.shows("Main pack"));
}

TEST_CASE("the panels still work after the screen, and so the font, has changed size", "[ui]") {
    HudDriver driver;
    driver.hud.toggle_panel("inventory");
    for (const glm::vec2 size : {glm::vec2{1, 1}, {2560, 1440}, {800, 600}}) {
        driver.screen_px = size;
        driver.settle();
    }
    driver.click("Close Inventory");
    CHECK_FALSE(driver.hud.is_panel_open("inventory"));
}

} // namespace
} // namespace acdream::test
