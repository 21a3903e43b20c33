// Changing keys in the settings, and the choice of camera at the first entry.
#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

namespace acdream::test {
namespace {

void begin_rebinding(HudDriver& driver, std::string_view control) {
    driver.play("settings");
    driver.click("Keys");
    driver.click(control);
}

TEST_CASE("a free chord is bound at once, and a modifier waits for its key", "[ui]") {
    HudDriver driver;
    begin_rebinding(driver, "Back 2");
    driver.press_chord("");
    driver.settle();
    driver.press_chord("Ctrl+Mouse 4");
    driver.press_chord("Left Ctrl");
    driver.settle();
    CHECK(driver.preferences.keys.at("back")[1] == "Ctrl+Mouse 4");
}

TEST_CASE("a key that is in use is taken only once the player agrees", "[ui]") {
    const std::string key = GENERATE("S", "Wheel Up", "Shift+W");
    HudDriver driver;
    begin_rebinding(driver, "Back 1");
    driver.press_chord(key);
    CHECK(driver.shows("Take the key"));
    CHECK(driver.preferences.keys == profile::usual_keys());
    driver.press_escape();
    CHECK(driver.preferences.keys == profile::usual_keys());
    CHECK(driver.hud.is_panel_open("settings"));

    driver.click("Back 1");
    driver.press_chord(key);
    driver.click("Take the key");
    CHECK(profile::bindable_with(driver.preferences.keys, key)->action == "back");
}

TEST_CASE("the modern preset is one click away, and so are retail's keys", "[ui]") {
    HudDriver driver;
    begin_rebinding(driver, "Use modern controls");
    CHECK(driver.preferences.camera.steers_by_view);
    CHECK(profile::key_for(driver.preferences.keys, "strafe-left") == "A");
    driver.click("Use retail's keys");
    CHECK(driver.preferences == profile::Preferences{});
}

TEST_CASE("the offer of a camera sets what is chosen, and goes", "[ui]") {
    HudDriver driver;
    driver.hud.offer_camera_style();
    driver.click("Modern camera");
    CHECK(driver.preferences.camera.is_modern);
    CHECK(driver.preferences.keys == profile::usual_keys());
    CHECK_FALSE(driver.shows("Retail camera"));
}

} // namespace
} // namespace acdream::test
