// The server's end of any number of connections. On the wire it behaves as ACE does.
#pragma once

#include "acdream/net/channel.hpp"
#include "acdream/net/transport.hpp"

namespace acdream::net {

/// One client's connection. Ids are never used twice.
using PeerId = Id<struct PeerTag>;

/// Login requests beyond this many connections are ignored.
inline constexpr std::size_t max_peers = 256;

struct PeerEvent {
    enum class Kind {
        login,     ///< The handshake goes on unless the peer is sent a refusal and closed.
        connected, ///< The handshake is done.
        message,
        gone, ///< It left, fell silent, or was closed. This is its last event.
    };

    Kind kind = Kind::gone;
    PeerId peer;
    LoginRequest login;              ///< For `login`.
    PooledVector<std::byte> message; ///< For `message`.
};

class Listener {
public:
    /// The transports are on neighbouring ports, and must outlive this. The seed decides cookies
    /// and keys, so that runs repeat. Game time is `now` plus `game_time_ahead_s`.
    Listener(Transport& first_port, Transport& second_port, std::uint32_t seed,
             double game_time_ahead_s);

    std::vector<PeerEvent> receive(double now);

    /// Queues a message. It is dropped if the peer is gone.
    void send(PeerId id, ByteView message, std::uint16_t queue);

    /// Hears no more from the peer, and forgets it after a moment in which it can ask for resends.
    void close(PeerId id, double now);

    void flush(double now);

private:
    struct Peer {
        Address address;
        ConnectRequest offer;
        Channel channel;
        bool connected = false;
        bool closing = false;
        double expires_at = 0;
        double next_ack_at = 0;
        double next_time_sync_at = 0;
    };
    using Peers = std::map<PeerId, Peer>;

    Peers::iterator find(Address address);
    void on_first_port(Address from, const ParsedPacket& parsed, double now);
    void on_second_port(Address from, const ParsedPacket& parsed, double now);
    void on_login_request(Address from, const LoginRequest& login, double now);
    void on_packet(PeerId id, Peer& peer, const ParsedPacket& parsed, double now);
    Peers::iterator forget(Peers::iterator peer);
    [[nodiscard]] std::uint16_t free_client_id() const;

    Transport* first_port_;
    Transport* second_port_;
    KeyStream random_;
    double game_time_ahead_s_;
    PeerId last_id_;
    Peers peers_;
    std::vector<PeerEvent> events_;
};

} // namespace acdream::net
