// These need only a real server whose DAT files have the final iterations, whatever its world.
#include "support/catch.hpp"
#include "support/stage.hpp"

#include "acdream/core/platform.hpp"

namespace acdream::client {
namespace {

using test::Bot;
using test::Host;
using test::Stage;

TEST_CASE("a session on a real server enters, chats and logs off", "[client][live]") {
    NEEDS_LIVE_SERVER(test::has_live_host(), "ACDREAM_TEST_HOST names no server");
    Stage stage{Host::live};
    LoginOptions options = stage.newcomer();
    options.account = environment_variable("ACDREAM_TEST_USER").value_or(options.account);
    options.creation->name = std::exchange(options.character, "");
    Bot& bot = stage.enter(options);
    CHECK_FALSE(bot.session.world_name().empty());
    CHECK(bot.session.game_time(stage.now()) > 0);

    // ACE is known to overfill a datagram when a message is a multiple of 448 bytes long.
    std::vector<std::string> lines;
    for (std::size_t length = 840; length < 900; length += 4) {
        bot.session.send(protocol::Talk{lines.emplace_back(length, 'a')});
    }
    REQUIRE(stage.run_until([&] { return bot.all<protocol::Speech>().size() >= lines.size(); }));
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CHECK(bot.all<protocol::Speech>()[i].text == lines[i]);
    }

    bot.session.log_off(stage.now());
    REQUIRE(stage.run_until([&] { return bot.session.has_ended(); }, 30));
    CHECK(bot.session.state() == SessionState::closed);
    CHECK(bot.session.skipped().malformed == 0);
    CHECK(bot.session.link_counts().packets_refused == 0);
}

TEST_CASE("chat with a real server survives loss in both directions", "[client][live]") {
    NEEDS_LIVE_SERVER(test::has_live_host(), "ACDREAM_TEST_HOST names no server");
    Stage stage{Host::live};
    stage.drop_live_datagrams(5);
    Bot& bot = stage.enter();
    constexpr std::size_t line_count = 60;
    for (std::size_t i = 0; i < line_count; ++i) {
        bot.session.send(protocol::Talk{std::to_string(i)});
        stage.run_for(0.1);
    }
    REQUIRE(stage.run_until([&] { return bot.all<protocol::Speech>().size() >= line_count; }, 30));
    for (std::size_t i = 0; i < line_count; ++i) {
        CHECK(bot.all<protocol::Speech>()[i].text == std::to_string(i));
    }
    CHECK(bot.session.link_counts().packets_resent > 0);
    CHECK(bot.session.link_counts().naks_sent > 0);
}

} // namespace
} // namespace acdream::client
