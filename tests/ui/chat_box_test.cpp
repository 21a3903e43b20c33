#include "support/catch.hpp"

#include "acdream/game/chat.hpp"
#include "acdream/ui/chat_box.hpp"
#include "acdream/ui/input.hpp"

namespace acdream::test {
namespace {

constexpr const char* euro_sign = "\xE2\x82\xAC";

TEST_CASE("the chat box keeps its newest lines, with their types and times", "[ui]") {
    ui::ChatBox box;
    for (std::size_t line = 0; line <= ui::ChatBox::lines_kept; ++line) {
        box.add({std::to_string(line) + "\n", protocol::ChatType::tell}, static_cast<double>(line));
    }
    REQUIRE(box.entries().size() == ui::ChatBox::lines_kept);
    CHECK(box.entries().front().line.text == "1");
    CHECK(box.entries().front().line.type == protocol::ChatType::tell);
    CHECK(box.entries().front().arrived_at == 1);
}

TEST_CASE("an overlong chat line is cut between characters", "[ui]") {
    const std::string start(ui::ChatBox::max_message_size - 1, 'a');
    ui::ChatBox box;
    box.add({start + "bc"}, 0);
    box.add({start + euro_sign}, 0);
    CHECK(box.entries().front().line.text == start + "b");
    CHECK(box.entries().back().line.text == start);
}

TEST_CASE("the chat box takes keys only while a line is being typed", "[ui]") {
    ui::ChatBox box;
    box.type("w");
    box.erase_last_character();
    CHECK_FALSE(box.draft());

    box.begin_typing();
    box.type("hello");
    box.type("\nthere");
    CHECK(box.send().value().text == "hello there");
    CHECK_FALSE(box.draft());
}

TEST_CASE("a blank or cancelled line is not sent", "[ui]") {
    ui::ChatBox box;
    box.begin_typing();
    box.type("  ");
    CHECK_FALSE(box.send());

    box.begin_typing();
    box.type("never mind");
    box.cancel_typing();
    CHECK_FALSE(box.send());
}

TEST_CASE("backspace erases a whole character, however many bytes it has", "[ui]") {
    ui::ChatBox box;
    box.begin_typing();
    box.type(std::string{"5"} + euro_sign);
    box.erase_last_character();
    CHECK(box.draft().value() == "5");
    box.erase_last_character();
    box.erase_last_character();
    CHECK(box.draft().value().empty());
}

TEST_CASE("typing stops at the longest line that can be sent", "[ui]") {
    const std::string longest(game::longest_chat_line, 'a');
    ui::ChatBox box;
    box.begin_typing();
    box.type(longest);
    box.type("b");
    CHECK(box.draft().value() == longest);
}

TEST_CASE("the caret steps over whole characters, and typing goes in where it is", "[ui]") {
    ui::ChatBox box;
    box.begin_typing();
    box.type(std::string{"5"} + euro_sign + "!");
    box.move_caret(ui::ChatBox::CaretMove::left);
    box.move_caret(ui::ChatBox::CaretMove::left);
    box.type("0");
    box.erase_next_character();
    CHECK(box.draft().value() == "50!");
}

TEST_CASE("sent lines can be recalled, but never one with a password", "[ui]") {
    ui::ChatBox box;
    for (const char* line : {"first", "@passwd old new", "last"}) {
        box.begin_typing();
        box.type(line);
        REQUIRE(box.send());
    }
    box.begin_typing();
    box.recall(1);
    CHECK(box.draft().value() == "last");
    box.recall(1);
    box.recall(1);
    CHECK(box.draft().value() == "first");
}

TEST_CASE("a whole drag within one slow frame is dealt out over two", "[ui]") {
    ui::InputQueue queue;
    queue.push(ui::PointerMove{{1, 1}});
    queue.push(ui::ButtonChange{.is_down = true});
    queue.push(ui::PointerMove{{9, 9}});
    queue.push(ui::ButtonChange{});
    const ui::Pointer pressed = queue.take_frame().pointer;
    const ui::Pointer released = queue.take_frame().pointer;
    CHECK((pressed.is_down && pressed.position.x == 1));
    CHECK((!released.is_down && released.position.x == 9));
    CHECK(queue.is_empty());
}

} // namespace

} // namespace acdream::test
