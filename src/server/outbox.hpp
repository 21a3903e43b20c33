// Where the server's messages go.
#pragma once

#include "acdream/net/listener.hpp"
#include "acdream/protocol/messages.hpp"

namespace acdream::server {

class Outbox {
public:
    explicit Outbox(net::Listener& listener) : listener_{&listener} {}

    /// Nothing is sent to a peer that is gone.
    void send(net::PeerId peer, const protocol::AnyMessage& message) {
        const auto stream = events_.find(peer);
        protocol::EventStream outside_world;
        const protocol::EncodedMessage encoded = protocol::encode_for_client(
            message, stream != events_.end() ? stream->second : outside_world);
        listener_->send(peer, encoded.bytes, encoded.queue);
    }

    /// Sends a last message and ends the connection.
    void refuse(net::PeerId peer, const protocol::AnyMessage& message, double now) {
        send(peer, message);
        listener_->close(peer, now);
    }

    /// Game events name the player, and are counted afresh on each entry to the world.
    void begin_events(net::PeerId peer, ObjectId player) { events_[peer] = {.player = player}; }
    void end_events(net::PeerId peer) { events_.erase(peer); }

private:
    net::Listener* listener_;
    std::map<net::PeerId, protocol::EventStream> events_;
};

} // namespace acdream::server
