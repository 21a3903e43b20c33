// Servers that are not stock ACE: GDLE, as an imitation of it, and classic worlds.
#include "client/server_check.hpp"
#include "support/catch.hpp"
#include "support/hosting.hpp"
#include "support/scripted_server.hpp"
#include "support/stage.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

/// Stands between a client and the embedded server, and has GDLE's habits where those differ.
class GdleImitation final : public net::Transport {
public:
    GdleImitation(std::unique_ptr<net::Transport> inner, net::Address server)
        : inner_{std::move(inner)}, server_{server} {}

    void send(net::Address to, ByteView bytes, double now) override {
        const net::Packet packet = net::parse_packet(bytes).packet;
        CHECK(bytes.size() <= 484);
        CHECK((!packet.login_request || packet.sender_id == 0));
        if (packet.nak) {
            CHECK(packet.sequence == 0);
            ++naks;
        }
        sent.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        inner_->send(to, bytes, now);
    }

    std::optional<net::Datagram> receive(double now) override {
        const std::optional<net::Datagram> datagram = inner_->receive(now);
        if (!datagram) {
            return std::nullopt;
        }
        if (refusal) {
            return from_first_port({.error = net::NetError{*refusal}}, 0);
        }
        auto [packet, key] = net::parse_packet(datagram->bytes);
        for (net::Fragment& fragment : packet.fragments) {
            fragment.message_sequence += 2;
        }
        if (!packet.fragments.empty() && std::exchange(loses_next_message, false)) {
            return std::nullopt;
        }
        return from_first_port(packet, key);
    }

    [[nodiscard]] net::Address local_address() const override { return inner_->local_address(); }

    std::optional<std::uint32_t> refusal;
    bool loses_next_message = false;
    int naks = 0;
    std::string sent;

private:
    [[nodiscard]] net::Datagram from_first_port(const net::Packet& packet,
                                                std::uint32_t key) const {
        const Bytes bytes = net::serialise(packet, key);
        return {server_, {bytes.begin(), bytes.end()}};
    }

    std::unique_ptr<net::Transport> inner_;
    net::Address server_;
};

struct GdleVisit {
    Stage stage{Host::embedded};
    GdleImitation link{stage.network().open(), stage.server_address()};
    client::Session session{link, stage.newcomer(), stage.now()};
    std::string heard;

    void run_for(double seconds) {
        const auto step = [this] {
            for (const protocol::AnyMessage& message : session.receive_messages(stage.now())) {
                heard += message.is<protocol::Speech>() ? message.get<protocol::Speech>().text : "";
            }
            session.flush(stage.now());
            return false;
        };
        stage.run_until(step, seconds);
    }
};

TEST_CASE("a server with GDLE's habits is played on, and a loss is made good", "[client]") {
    GdleVisit visit;
    visit.run_for(3);
    REQUIRE(visit.session.state() == client::SessionState::in_world);
    visit.session.send_message(protocol::FinishedLoading{});
    visit.run_for(2);

    visit.link.loses_next_message = true;
    visit.session.send_message(protocol::Talk{"hello"});
    visit.run_for(5);
    CHECK(visit.link.naks > 0);
    CHECK(visit.heard == "hello");

    visit.session.send_message(protocol::Talk{"caf\u00E9!"});
    visit.run_for(1);
    CHECK(visit.link.sent.find("caf\xE9!") != std::string::npos);
}

TEST_CASE("GDLE's refusals are given in words", "[client]") {
    const auto [code, words, is_for_good] =
        GENERATE(table<std::uint32_t, std::string, bool>({{0x04DF9C54, "password is wrong", true},
                                                          {0x00F9982C, "it is full", false},
                                                          {0x00A7E948, "other DAT files", true},
                                                          {0x0C559B1E, "already logged in", false},
                                                          {0x12345678, "error 0x12345678", true}}));
    GdleVisit visit;
    visit.link.refusal = code;
    visit.run_for(1);
    CHECK_THAT(visit.session.failure(), has_text(words));
    CHECK(visit.session.has_failed_for_good() == is_for_good);
}

TEST_CASE("an event that comes without its header is still understood", "[client]") {
    ScriptedServer server;
    Writer popup;
    popup(std::uint32_t{4}, std::uint16_t{2}, 'H', 'i');
    server.say(popup.bytes());
    CHECK(server.session.skipped().unknown == 0);
    CHECK(server.session.skipped().malformed == 0);
}

TEST_CASE("a classic world is sent its own version, and as many skills as its table has",
          "[client]") {
    const auto [version, highest_id, listed] =
        GENERATE(table<std::string, std::uint32_t, std::size_t>(
            {{"i104", 40, 41}, {"c118", 57, 58}, {"1802", 40, 55}}));
    ScriptedServer server{{.server = ScriptedServer::address,
                           .account = "ann",
                           .character = "Ann",
                           .creation = protocol::CreateCharacter{},
                           .client_version = version,
                           .skill_ids = {1, highest_id}}};
    server.send(protocol::CharacterList{.slots = 1});
    server.send(protocol::DatQuery{});
    server.send(protocol::DatCheckDone{});
    CHECK(server.client_version == version);
    const auto& creation = server.heard.back().get<protocol::CreateCharacter>();
    CHECK(creation.listed_skills + creation.later_skills.size() == listed);
}

TEST_CASE("asking which servers are up tells one that answers from one that does not", "[client]") {
    using Check = client::ServerCheck;
    const BackgroundServer up;
    const std::unique_ptr<net::Transport> mute = net::open_udp({net::loopback_host, 0});
    const std::string port = up.address().substr(up.address().find(':') + 1);
    const Check::Server answering{"127.0.0.1",
                                  static_cast<std::uint16_t>(parse_unsigned(port).value())};
    const Check::Server silent{"127.0.0.1", mute->local_address().port};
    const Check check{{answering, silent}};
    while (!check.is_over()) {
        sleep_seconds(0.05);
    }
    CHECK(check.result_for(answering) == Check::Result::answers);
    CHECK(check.result_for(silent) == Check::Result::silent);
    CHECK(net::parse_packet(mute->receive(0).value().bytes)
              .packet.login_request.value()
              .password.empty());
}

} // namespace
} // namespace acdream::test
