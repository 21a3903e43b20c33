#include "support/catch.hpp"
#include "support/playtest.hpp"
#include "ui/hud/link_watch.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a dead link shows within 3 s, and a line typed meanwhile is kept", "[ui]") {
    Playtest playtest;
    const Player& player = playtest.join();
    ui::ChatBox chat;
    ui::LinkWatch watch{chat};
    const auto type_and_wait = [&](std::string_view line, double seconds) {
        chat.begin_typing();
        chat.set_draft(line, 0);
        chat.send();
        double longest_silence_s = 0;
        for (int frame = 0; frame < seconds / playtest.frame_s; ++frame) {
            playtest.run_frame();
            watch.listen(player.client, 0);
            longest_silence_s = std::max(longest_silence_s, player.client.session().silence_s());
        }
        return longest_silence_s;
    };
    CHECK(type_and_wait("Heard", 10) < ui::weak_link_after_s);
    playtest.network.set_conditions({.loss = 1});
    CHECK(type_and_wait("Help me", 3) >= ui::weak_link_after_s);
    type_and_wait("Anybody?", 20);
    playtest.network.set_conditions({});
    watch.listen(playtest.join("Again").client, 0);
    REQUIRE(chat.entries().size() == 3);
    CHECK(chat.entries()[0].line.text == "Not sent: Help me");
    CHECK(chat.entries()[1].line.text == "Not sent: Anybody?");
}

} // namespace
} // namespace acdream::test
