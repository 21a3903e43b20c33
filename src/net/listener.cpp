#include "acdream/net/listener.hpp"

#include "receiving.hpp"

#include <algorithm>
#include <utility>

namespace acdream::net {
namespace {

// These are all ACE's.
constexpr std::uint16_t server_id = 11;
constexpr double handshake_lifetime_s = 15;
constexpr double silence_timeout_s = 60;
constexpr double closing_lifetime_s = 2;
constexpr double ack_interval_s = 2;
constexpr double time_sync_interval_s = 20;

} // namespace

Listener::Listener(Transport& first_port, Transport& second_port, std::uint32_t seed,
                   double game_time_ahead_s)
    : first_port_{&first_port}, second_port_{&second_port}, random_{seed},
      game_time_ahead_s_{game_time_ahead_s} {}

std::vector<PeerEvent> Listener::receive(double now) {
    const auto drain = [&](Transport& port, auto handler) {
        for (int i = 0; i < max_datagrams_per_poll; ++i) {
            const std::optional<Datagram> datagram = port.receive(now);
            if (!datagram) {
                break;
            }
            if (const std::optional<ParsedPacket> parsed = try_parse(*datagram)) {
                (this->*handler)(datagram->from, *parsed, now);
            }
        }
    };
    drain(*second_port_, &Listener::on_second_port);
    drain(*first_port_, &Listener::on_first_port);

    for (auto entry = peers_.begin(); entry != peers_.end();) {
        const Peer& peer = entry->second;
        const bool is_over = now >= peer.expires_at || !peer.channel.fault().empty();
        entry = is_over ? forget(entry) : std::next(entry);
    }
    return std::exchange(events_, {});
}

void Listener::send(PeerId id, ByteView message, std::uint16_t queue) {
    if (const auto entry = peers_.find(id); entry != peers_.end()) {
        entry->second.channel.send(message, queue);
    }
}

void Listener::close(PeerId id, double now) {
    if (const auto entry = peers_.find(id); entry != peers_.end() && !entry->second.closing) {
        entry->second.closing = true;
        entry->second.expires_at = now + closing_lifetime_s;
    }
}

void Listener::flush(double now) {
    for (auto& [id, peer] : peers_) {
        if (peer.connected && now >= peer.next_time_sync_at) {
            peer.channel.send_headers({.time_sync = now + game_time_ahead_s_});
            peer.next_time_sync_at = now + time_sync_interval_s;
        }
        if (now >= peer.next_ack_at) {
            peer.channel.send_plain_ack();
            peer.next_ack_at = now + ack_interval_s;
        }
        Transport& port = peer.connected ? *second_port_ : *first_port_;
        for (const Bytes& datagram : peer.channel.flush(now)) {
            port.send(peer.address, datagram, now);
        }
    }
}

Listener::Peers::iterator Listener::find(Address address) {
    return std::find_if(peers_.begin(), peers_.end(),
                        [&](const auto& entry) { return entry.second.address == address; });
}

void Listener::on_first_port(Address from, const ParsedPacket& parsed, double now) {
    if (parsed.packet.login_request) {
        if (is_plain_and_sound(parsed)) {
            on_login_request(from, *parsed.packet.login_request, now);
        }
    } else if (const auto entry = find(from); entry != peers_.end()) {
        on_packet(entry->first, entry->second, parsed, now);
    }
}

void Listener::on_second_port(Address from, const ParsedPacket& parsed, double now) {
    const auto entry = find(from);
    if (entry == peers_.end() || !is_plain_and_sound(parsed)) {
        return;
    }
    Peer& peer = entry->second;
    if (!peer.connected && !peer.closing && parsed.packet.connect_response == peer.offer.cookie) {
        peer.connected = true;
        peer.expires_at = now + silence_timeout_s;
        peer.next_time_sync_at = now;
        events_.push_back({.kind = PeerEvent::Kind::connected, .peer = entry->first});
    }
}

void Listener::on_login_request(Address from, const LoginRequest& login, double now) {
    if (const auto entry = find(from); entry != peers_.end()) {
        if (!entry->second.connected && !entry->second.closing) {
            forget(entry); // ACE abandons a handshake whose first packet is repeated.
        }
        return;
    }
    if (peers_.size() >= max_peers) {
        return;
    }
    const std::uint64_t cookie_high = random_.next();
    const ConnectRequest offer{.game_time_s = now + game_time_ahead_s_,
                               .cookie = cookie_high << 32 | random_.next(),
                               .client_id = free_client_id(),
                               .server_seed = random_.next(),
                               .client_seed = random_.next()};
    const ChannelSetup setup{.end = End::server,
                             .sender_id = server_id,
                             .send_seed = offer.server_seed,
                             .receive_seed = offer.client_seed};
    ++last_id_.value;
    peers_.emplace(last_id_, Peer{.address = from,
                                  .offer = offer,
                                  .channel = Channel{setup},
                                  .expires_at = now + handshake_lifetime_s,
                                  .next_ack_at = now + ack_interval_s});
    first_port_->send(from, serialise({.sender_id = server_id, .connect_request = offer}), now);
    events_.push_back({.kind = PeerEvent::Kind::login, .peer = last_id_, .login = login});
}

void Listener::on_packet(PeerId id, Peer& peer, const ParsedPacket& parsed, double now) {
    const Packet& packet = parsed.packet;
    if (packet.sender_id != peer.offer.client_id || (packet.keyed && !peer.connected) ||
        !peer.channel.receive(parsed, now)) {
        return;
    }
    PooledVector<Message> messages = peer.channel.take_messages();
    if (packet.disconnect) {
        close(id, now);
    }
    if (peer.closing || !peer.connected || packet.nak) {
        return;
    }
    peer.expires_at = now + silence_timeout_s;
    if (const std::optional<float> sent = packet.echo_request) {
        const auto ahead = static_cast<float>(now + game_time_ahead_s_ - *sent);
        peer.channel.send_headers({.echo_response = EchoResponse{*sent, ahead}});
    }
    for (Message& message : messages) {
        events_.push_back(
            {.kind = PeerEvent::Kind::message, .peer = id, .message = std::move(message.bytes)});
    }
}

Listener::Peers::iterator Listener::forget(Peers::iterator peer) {
    events_.push_back({.kind = PeerEvent::Kind::gone, .peer = peer->first});
    return peers_.erase(peer);
}

std::uint16_t Listener::free_client_id() const {
    std::uint16_t id = 0;
    const auto holds_id = [&](const auto& entry) {
        return entry.second.offer.client_id == id;
    };
    while (std::any_of(peers_.begin(), peers_.end(), holds_id)) {
        ++id;
    }
    return id;
}

} // namespace acdream::net
