#include "support/catch.hpp"

#include "acdream/game/chat.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a refusal comes in words, with the server's text worked in", "[game][chat]") {
    CHECK(game::notice_text(0x0474) == "That portal opens once you have finished a quest.");
    CHECK(game::notice_text(0x04C9, "Arcane Lore") ==
          "That item's magic needs more Arcane Lore than you have.");
    CHECK(game::notice_text(0x001E, "100% {}") == "100% {} is too busy to accept gifts.");
    for (std::uint32_t code = 1; code < 0x600; ++code) {
        const std::string text = game::notice_text(code);
        if (text.empty() || text.find("0x") != std::string::npos ||
            text.find('%') != std::string::npos) {
            FAIL("code " << code << " gives: " << text);
        }
    }
}

TEST_CASE("a colon before a word acts, and a smiley is speech", "[game][chat]") {
    const auto acts = [](const char* line) {
        const game::TypedLine typed = game::interpret_typed_line(line, {});
        return std::holds_alternative<protocol::Act>(std::get<protocol::ClientMessage>(typed));
    };
    for (const char* line : {":) thanks all", ";-) maybe", ":D yes", ":DDDD", ":'( no", ": ) hi"}) {
        CAPTURE(line);
        CHECK_FALSE(acts(line));
    }
    for (const char* line : {":waves", ": is here", ";grins", ":I agree", ":'s sword glows"}) {
        CAPTURE(line);
        CHECK(acts(line));
    }
}

} // namespace
} // namespace acdream::test
