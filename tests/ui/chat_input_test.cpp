#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

#include "acdream/game/chat.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

using ui::EditKey;

void queue_chat_line(HudDriver& driver, const std::string& line) {
    driver.open_chat();
    driver.type(line);
    driver.press(EditKey::enter);
}

TEST_CASE("two chat lines that are typed within one frame are both said whole", "[ui]") {
    HudDriver driver;
    queue_chat_line(driver, "100% ##sure");
    queue_chat_line(driver, "second");
    CHECK_FALSE(driver.draft());
    CHECK(std::ranges::count(driver.player.chat, "You say, \"100% ##sure\"") == 1);
    CHECK(std::ranges::count(driver.player.chat, "You say, \"second\"") == 1);
}

TEST_CASE("Escape cancels the chat line, and closes no panel", "[ui]") {
    HudDriver driver;
    driver.hud.toggle_panel("inventory");
    driver.open_chat();
    driver.type("never mind");
    driver.press_escape();
    CHECK_FALSE(driver.draft());
    CHECK(driver.hud.is_panel_open("inventory"));
    driver.open_chat();
    CHECK(driver.draft() == "");
}

TEST_CASE("the same key in consecutive frames acts each time", "[ui]") {
    HudDriver driver;
    driver.open_chat();
    driver.type("5\u20AC!!");
    for (int count = 0; count < 3; ++count) {
        driver.press(EditKey::erase_previous);
    }
    CHECK(driver.draft() == "5");
}

TEST_CASE("part of the chat line can be selected, cut and pasted", "[ui]") {
    HudDriver driver;
    driver.open_chat();
    driver.type("abcd");
    driver.press_with_shift(EditKey::left);
    driver.press_with_shift(EditKey::left);
    driver.press_with_control(EditKey::cut);
    driver.press(EditKey::home);
    driver.press_with_control(EditKey::paste);
    CHECK(driver.draft() == "cdab");
    CHECK(driver.clipboard == "cd");

    driver.press_with_control(EditKey::select_all);
    driver.type("x");
    CHECK(driver.draft() == "x");
}

TEST_CASE("a paste is made one line, and cut to the longest that can be sent", "[ui]") {
    HudDriver driver;
    driver.open_chat();
    driver.clipboard = "one\ntwo\r\n";
    driver.press_with_control(EditKey::paste);
    CHECK(driver.draft() == "one two");

    driver.clipboard.assign(5 * game::longest_chat_line, 'a');
    driver.press_with_control(EditKey::paste);
    driver.type("b");
    CHECK(driver.draft() == "one two" + std::string(game::longest_chat_line - 7, 'a'));
}

TEST_CASE("Up and Down recall sent lines, and typing goes on at their end", "[ui]") {
    HudDriver driver;
    queue_chat_line(driver, "first");
    queue_chat_line(driver, "second");
    driver.open_chat();
    driver.press(EditKey::up);
    driver.press(EditKey::up);
    CHECK(driver.draft() == "first");
    driver.press(EditKey::down);
    driver.type(" time");
    CHECK(driver.draft() == "second time");
}

TEST_CASE("Tab completes a command and its argument from the table, and Enter runs it", "[ui]") {
    HudDriver driver;
    driver.open_chat();
    driver.type("/pane");
    driver.press(EditKey::tab);
    CHECK(driver.draft() == "/panel ");
    driver.type("inv");
    driver.press(EditKey::tab);
    CHECK(driver.draft() == "/panel inventory");
    driver.press(EditKey::enter);
    CHECK(driver.shows("Main pack"));
}

TEST_CASE("Tab offers the names of the player's own items", "[ui]") {
    HudDriver driver;
    driver.open_chat();
    driver.type("/unequip bo");
    driver.press(EditKey::tab);
    CHECK(driver.draft() == "/unequip Boots");
}

TEST_CASE("a click on a panel does not interrupt the chat line", "[ui]") {
    HudDriver driver;
    driver.open_chat();
    driver.type("ac");
    driver.press(EditKey::left);
    driver.click("Inventory");
    driver.type("b");
    CHECK(driver.draft() == "abc");
    CHECK(driver.hud.is_panel_open("inventory"));
}

TEST_CASE("one can chat while a question waits, and then answer it", "[ui]") {
    HudDriver driver;
    driver.play("goto 86 80\nuse Marigold\nwait 1");
    REQUIRE(driver.shows("Yes"));
    driver.open_chat();
    driver.type("let me think");
    CHECK(driver.draft() == "let me think");
    driver.click("Yes");
    CHECK(driver.player.client.game().prompts().empty());
}

TEST_CASE("PageUp and PageDown scroll the chat by the rows that show", "[ui]") {
    HudDriver driver;
    driver.hud.chat().add({"1.5N, 2.5E"}, 0);
    for (int line = 0; line < 8; ++line) {
        driver.hud.chat().add({"line"}, 0);
    }
    driver.open_chat();
    CHECK_FALSE(driver.shows("Coordinates link"));
    driver.press(EditKey::page_up);
    CHECK(driver.shows("Coordinates link"));
    driver.press(EditKey::page_down);
    CHECK_FALSE(driver.shows("Coordinates link"));
}

} // namespace
} // namespace acdream::test
