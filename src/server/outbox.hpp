// Where the server's messages go.
#pragma once

#include "acdream/net/listener.hpp"
#include "acdream/protocol/messages.hpp"

#include <algorithm>

namespace acdream::server {

class Outbox {
public:
    explicit Outbox(net::Listener& listener) : listener_{&listener} {}

    /// It waits for `flush`. Nothing is sent to a peer that is gone.
    void send(net::PeerId peer, const protocol::AnyMessage& message) {
        const auto stream = events_.find(peer);
        protocol::EventStream outside_world;
        waiting_.emplace_back(peer, protocol::encode_for_client(message, stream != events_.end()
                                                                             ? stream->second
                                                                             : outside_world));
    }

    /// As ACE does, it empties one queue after another. So an event about an object can overtake
    /// that object's description.
    void flush() {
        std::ranges::stable_sort(waiting_, {},
                                 [](const auto& entry) { return entry.second.queue; });
        for (const auto& [peer, encoded] : waiting_) {
            listener_->send(peer, encoded.bytes, encoded.queue);
        }
        waiting_.clear();
    }

    /// Sends a last message and ends the connection.
    void refuse(net::PeerId peer, const protocol::AnyMessage& message, double now) {
        send(peer, message);
        flush();
        listener_->close(peer, now);
    }

    /// Game events name the player, and are counted afresh on each entry to the world.
    void begin_events(net::PeerId peer, ObjectId player) { events_[peer] = {.player = player}; }
    void end_events(net::PeerId peer) { events_.erase(peer); }

private:
    net::Listener* listener_;
    std::map<net::PeerId, protocol::EventStream> events_;
    std::vector<std::pair<net::PeerId, protocol::EncodedMessage>> waiting_;
};

} // namespace acdream::server
