// The session against the embedded server, over links that the test spoils.
#include "support/catch.hpp"
#include "support/hex.hpp"
#include "support/scripted_server.hpp"
#include "support/stage.hpp"

#include "acdream/core/log.hpp"

namespace acdream::client {
namespace {

using net::Address;
using protocol::Speech;
using protocol::Talk;
using test::Bot;
using test::has_text;
using test::Host;
using test::ScriptedServer;
using test::Stage;

/// Drops the datagram with this number, counted from 0 over both directions.
net::MemoryNetwork::Filter drop_only(int number) {
    return [number, seen = 0](Address, Address, ByteView) mutable {
        return seen++ != number;
    };
}

TEST_CASE("a login survives the loss of any one datagram", "[client]") {
    const int lost = GENERATE(range(0, 20));
    CAPTURE(lost);
    Stage stage{Host::embedded};
    stage.network().set_filter(drop_only(lost));
    CHECK(stage.enter().session.state() == SessionState::in_world);
    CHECK(stage.now() < 6);
}

TEST_CASE("a login survives every datagram arriving twice", "[client]") {
    Stage stage{Host::embedded};
    int requests = 0;
    // A doubled login request makes the server abandon the handshake. Only the first is doubled.
    stage.network().set_filter([&](Address, Address, ByteView bytes) {
        const bool is_request = net::parse_packet(bytes).packet.login_request.has_value();
        stage.network().set_conditions({.duplication = is_request && ++requests > 1 ? 0.0 : 1.0});
        return true;
    });
    CHECK(stage.enter().all<protocol::YouAre>().size() == 1);
    CHECK(requests == 2);
}

TEST_CASE("a silent port is named within 15 s", "[client]") {
    const auto silent = static_cast<std::uint16_t>(GENERATE(9000, 9001));
    Stage stage{Host::embedded};
    stage.network().set_filter([&](Address, Address to, ByteView) { return to.port != silent; });
    CHECK_THAT(stage.failure_of(stage.newcomer()),
               has_text(fmt::format("no answer from 127.0.0.1:{}", silent)));
    CHECK(stage.now() < 15);
}

TEST_CASE("one lost chat packet is made good within seconds on an idle link", "[client]") {
    const int lost = GENERATE(0, 1); // The line, or its echo.
    Stage stage{Host::embedded};
    Bot& bot = stage.enter();
    stage.run_for(2.5);
    stage.network().set_filter(drop_only(lost));
    bot.session.send(Talk{"hello"});
    CHECK_FALSE(stage.await<Speech>(bot, 0.5));
    CHECK(stage.await<Speech>(bot, 3));
    stage.run_for(10);
    CHECK(bot.all<Speech>().size() == 1);
}

TEST_CASE("ten minutes on a bad link deliver every line once and in order", "[client]") {
    const auto seed = static_cast<std::uint32_t>(GENERATE(1, 2, 3));
    Stage stage{Host::embedded, test::cottage_world(), seed};
    stage.network().set_conditions({.loss = 0.2, .duplication = 0.05, .jitter_s = 0.3});
    Bot& bot = stage.enter();
    std::vector<std::string> said;
    for (std::size_t i = 0; i < 1200; ++i) {
        bot.session.send(Talk{said.emplace_back(std::to_string(i) + std::string(i % 900, '.'))});
        stage.run_for(0.5);
    }
    stage.run_for(20);

    std::vector<std::string> echoed;
    for (const Speech& speech : bot.all<Speech>()) {
        echoed.push_back(speech.text);
    }
    CHECK(bot.session.failure().empty());
    CHECK((echoed == said));
}

TEST_CASE("a server that falls silent is a lost link", "[client]") {
    Stage stage{Host::embedded};
    const Bot& bot = stage.enter();
    stage.network().set_conditions({.loss = 1});
    stage.run_for(25);
    CHECK(bot.session.has_entered_world());
    CHECK_THAT(bot.session.failure(), has_text("lost the link to 127.0.0.1:9000"));
}

TEST_CASE("a sound packet from another address changes nothing", "[client]") {
    Stage stage{Host::embedded};
    Bot& bot = stage.enter();
    Bytes echo;
    stage.network().set_filter([&](Address, Address to, ByteView bytes) {
        if (to == bot.transport->local_address() && echo.empty()) {
            echo.assign(bytes.begin(), bytes.end());
            return false;
        }
        return true;
    });
    bot.session.send(Talk{"hello"});
    REQUIRE(stage.run_until([&] { return !echo.empty(); }));

    stage.network().open()->send(bot.transport->local_address(), echo, stage.now());
    CHECK_FALSE(stage.await<Speech>(bot, 0.2));
    CHECK(stage.await<Speech>(bot));
}

TEST_CASE("the character is chosen by name in any case, or the choices are listed", "[client]") {
    Stage stage{Host::embedded};
    LoginOptions options = stage.newcomer();
    for (const char* name : {"Ann", "Bob"}) {
        options.character = name;
        stage.enter(options);
    }
    options.creation.reset();
    options.character = "bOB";
    CHECK(stage.enter(options).session.character().name == "Bob");
    options.character = "";
    CHECK(stage.enter(options).session.character().name == "Ann");
    options.character = "Cy";
    CHECK(stage.failure_of(options) == "the account has no character named Cy; it has Ann, Bob");
}

TEST_CASE("names that a server would misread are refused here", "[client]") {
    Stage stage{Host::embedded};
    LoginOptions options = stage.newcomer();
    options.character = "Zoë";
    CHECK_THAT(stage.failure_of(options), has_text("name must be 1 to 32 ASCII characters"));
    options.password.assign(256, 'x');
    CHECK(stage.failure_of(options) == "a password can be at most 255 bytes long");
    options.account = "";
    CHECK_THAT(stage.failure_of(options), has_text("an account name must be"));
}

TEST_CASE("logging off ends cleanly at any moment of the login", "[client]") {
    const int steps = GENERATE(range(0, 9));
    CAPTURE(steps);
    Stage stage{Host::embedded};
    Session& session = stage.connect(stage.newcomer()).session;
    stage.run_for(steps * 0.019);
    session.log_off(stage.now());
    stage.run_for(7);
    CHECK(session.state() == SessionState::closed);
}

TEST_CASE("the session keeps the server's clock", "[client]") {
    server::WorldDescription world = test::cottage_world();
    world.game_time_s = 3e8;
    Stage stage{Host::embedded, world};
    const Bot& bot = stage.enter();
    stage.run_for(50);
    CHECK(*bot.session.game_time(stage.now()) - 3e8 == Approx(stage.now()).margin(0.1));
}

TEST_CASE("unknown and malformed messages are counted and skipped", "[client]") {
    ScriptedServer server;
    log::set_level(log::Level::off);
    for (const char* hex : {"99990000", "99990000 01", "46f70000 01", "01"}) {
        server.say(test::bytes_from_hex(hex));
    }
    log::set_level(log::Level::warning);
    server.say(protocol::DatQuery{});
    CHECK(server.session.skipped().unknown == 2);
    CHECK(server.session.skipped().malformed == 2);
    CHECK(server.session.state() == SessionState::checking_dats);

    server.run_for(25);
    CHECK_THAT(server.session.failure(), has_text("did not answer the DAT check"));
}

TEST_CASE("a login is tried again if a slow server says that it is shutting down", "[client]") {
    ScriptedServer server;
    server.say(protocol::LoginError{protocol::LoginErrorCode::shutting_down});
    server.listener.close(server.peer, server.now);
    server.run_for(8);
    CHECK(server.session.failure().empty());
    server.say(protocol::DatQuery{});
    CHECK(server.session.state() == SessionState::checking_dats);
}

TEST_CASE("an accented password opens an account made from Windows, or by us", "[client]") {
    Stage stage{Host::embedded};
    LoginOptions options = stage.newcomer();
    options.password = GENERATE("gr\xFCn123", "grün123");
    stage.enter(options).session.log_off(stage.now());
    stage.run_for(7);
    options.password = "grün123";
    CHECK(stage.enter(options).session.state() == SessionState::in_world);
    options.password = "grän123";
    CHECK_THAT(stage.failure_of(options), has_text("password"));
}

TEST_CASE("a character whose name was taken meanwhile cannot be restored", "[client]") {
    ScriptedServer server{true};
    server.say(protocol::DatQuery{});
    server.say(protocol::CharacterList{.characters = {{ObjectId{0x50000001}, "Twin", 60}}});
    server.say(protocol::DatCheckDone{});
    server.session.restore_character(ObjectId{0x50000001});
    server.say(protocol::CharacterCreated{protocol::CreationResult::name_taken});
    CHECK(server.session.refusal() == "cannot restore Twin: that name is taken");
}

TEST_CASE("a ban is given in a unit that suits it, and without ACE's dash", "[client]") {
    const auto failure_after = [](std::uint32_t seconds) {
        ScriptedServer server;
        server.say(protocol::Banned{seconds, " - testing"});
        return server.session.failure();
    };
    CHECK(failure_after(20) == "the account is banned for 1 more minute: testing");
    CHECK(failure_after(295) == "the account is banned for 5 more minutes: testing");
    CHECK(failure_after(30 * 86400) == "the account is banned for 30 more days: testing");
}

TEST_CASE("a server's reason becomes one printable line", "[client]") {
    ScriptedServer server;
    server.say(protocol::Banned{.remaining_s = 5400, .reason = "Be {nice}.\n\x1B[2J"});
    CHECK(server.session.failure() == "the account is banned for 1.5 more hours: Be {nice}.  [2J");
}

} // namespace
} // namespace acdream::client
