// A server that shakes hands with one session, and then says only what the test tells it to.
#pragma once

#include "acdream/client/session.hpp"
#include "acdream/net/listener.hpp"
#include "acdream/net/memory_network.hpp"

namespace acdream::test {

struct ScriptedServer {
    static constexpr net::Address address{net::loopback_host, 9000};

    net::MemoryNetwork network;
    std::unique_ptr<net::Transport> first = network.open(address);
    std::unique_ptr<net::Transport> second = network.open(net::second_port_of(address));
    std::unique_ptr<net::Transport> client = network.open();
    net::Listener listener{*first, *second, 1, 0};
    client::Session session;
    net::PeerId peer;
    double now = 0;
    std::string client_version;
    std::vector<protocol::AnyMessage> heard;

    explicit ScriptedServer(bool stops_at_list = false)
        : ScriptedServer{{.server = address, .account = "ann", .stops_at_list = stops_at_list}} {}

    explicit ScriptedServer(client::LoginOptions login) : session{*client, std::move(login), 0} {
        run_for(1);
    }

    void say(ByteView bytes, std::uint16_t queue = 9) {
        listener.send(peer, bytes, queue);
        run_for(1);
    }

    void say(const protocol::ServerMessage& message) {
        protocol::EventStream events;
        say(protocol::encode(message, events).bytes);
    }

    /// For a message that the first release did not have.
    void send(const protocol::AnyMessage& message) {
        protocol::EventStream events;
        const protocol::EncodedMessage encoded = protocol::encode_for_client(message, events);
        say(encoded.bytes, encoded.queue);
    }

    void run_for(double seconds) {
        for (const double end = now + seconds; now < end; now += 0.1) {
            session.flush(now);
            for (const net::PeerEvent& event : listener.receive(now)) {
                take(event);
            }
            listener.flush(now);
            session.receive(now);
        }
    }

    void take(const net::PeerEvent& event) {
        if (event.kind == net::PeerEvent::Kind::login) {
            client_version = event.login.version;
        } else if (event.kind == net::PeerEvent::Kind::connected) {
            peer = event.peer;
        } else if (event.kind == net::PeerEvent::Kind::message) {
            heard.push_back(
                protocol::decode_message(protocol::Direction::to_server, event.message));
        }
    }
};

} // namespace acdream::test
