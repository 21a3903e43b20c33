#include "acdream/net/connection.hpp"

#include "receiving.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::net {
namespace {

/// Long, because a second login request makes ACE abandon the handshake. A third restarts it.
constexpr double login_request_interval_s = 1.5;

/// Short, because ACE drops a response that comes before it has checked the password.
constexpr double connect_response_interval_s = 0.2;

/// After this long the server has probably abandoned the handshake, so a new one is requested.
constexpr double offer_patience_s = 3;

constexpr double keep_alive_interval_s = 2;

/// Nothing answers a Disconnect, so its only protection against loss is to be repeated.
constexpr int disconnect_copies = 2;

struct Refusal {
    std::uint32_t code = 0;
    std::string_view reason;
    bool is_for_good = true;
};

constexpr auto refusals = std::to_array<Refusal>({
    {0x04DF9C54, "the account or the password is wrong"},
    {0x00F9982C, "it is full", false},
    {0x00A7E948, "it wants another client version, or other DAT files"},
    {0x0C559B1E, "the account is already logged in", false},
    {0x082E3779, "it does not take this kind of login"},
});

} // namespace

Connection::Connection(Transport& transport, Address server, LoginRequest login, double now)
    : transport_{&transport}, server_{server}, login_{std::move(login)}, started_at_{now},
      last_heard_at_{now}, next_login_request_at_{now} {}

PooledVector<Message> Connection::receive(double now) {
    for (int i = 0; i < max_datagrams_per_poll && is_open(); ++i) {
        const std::optional<Datagram> datagram = transport_->receive(now);
        if (!datagram) {
            break;
        }
        on_datagram(*datagram, now);
    }
    check_health(now);
    return channel_ ? channel_->take_messages() : PooledVector<Message>{};
}

void Connection::send(ByteView message, std::uint16_t queue) {
    if (state_ == ConnectionState::connected) {
        channel_->send(message, queue);
    }
}

void Connection::flush(double now) {
    if (state_ == ConnectionState::handshaking) {
        continue_handshake(now);
    }
    // It is keyed and so numbered, which lets the server notice a lost packet before it.
    if (state_ == ConnectionState::connected && now >= next_keep_alive_at_) {
        channel_->send_headers({.ack = channel_->acknowledged(),
                                .echo_request = static_cast<float>(now - started_at_)});
        next_keep_alive_at_ = now + keep_alive_interval_s;
    }
    if (is_open() && channel_) {
        for (const Bytes& datagram : channel_->flush(now)) {
            transport_->send(server_, datagram, now);
        }
    }
}

void Connection::close(double now) {
    if (state_ == ConnectionState::connected) {
        flush(now);
    }
    if (offer_ && state_ != ConnectionState::closed) {
        const Packet packet{.sender_id = static_cast<std::uint16_t>(offer_->client_id),
                            .disconnect = true};
        for (int i = 0; i < disconnect_copies; ++i) {
            transport_->send(server_, serialise(packet), now);
        }
    }
    state_ = ConnectionState::closed;
}

std::optional<double> Connection::game_time(double now) const {
    return offer_ ? std::optional{now + game_time_ahead_s_} : std::nullopt;
}

LinkCounts Connection::counts() const {
    return channel_ ? channel_->counts() : LinkCounts{};
}

bool Connection::is_open() const {
    return state_ == ConnectionState::handshaking || state_ == ConnectionState::connected;
}

void Connection::on_datagram(const Datagram& datagram, double now) {
    const bool from_second_port = datagram.from == second_port_of(server_);
    if (datagram.from != server_ && !from_second_port) {
        return;
    }
    const std::optional<ParsedPacket> parsed = try_parse(datagram);
    if (!parsed) {
        return;
    }
    const Packet& packet = parsed->packet;
    if (packet.error) {
        // GDLE checks the DAT files just after the handshake. Later, anybody could have sent this.
        const bool is_logging_in = state_ == ConnectionState::handshaking ||
                                   (is_gdle_ && now - started_at_ < handshake_timeout_s);
        if (is_logging_in && is_plain_and_sound(*parsed)) {
            on_error(*packet.error);
        }
        return;
    }
    if (packet.connect_request) {
        if (state_ == ConnectionState::handshaking && is_plain_and_sound(*parsed)) {
            on_connect_request(*packet.connect_request, now);
        }
        return;
    }
    if (!channel_ || !channel_->receive(*parsed, now)) {
        return;
    }
    last_heard_at_ = now;
    if (!from_second_port && state_ == ConnectionState::handshaking &&
        std::ranges::count(packet.fragments, first_message_of_gdle, &Fragment::message_sequence) >
            0) {
        is_gdle_ = true;
        channel_->adopt_habits_of_gdle();
    }
    if ((from_second_port || is_gdle_) && state_ == ConnectionState::handshaking) {
        state_ = ConnectionState::connected;
        next_keep_alive_at_ = now + keep_alive_interval_s;
    }
    if (packet.time_sync && !packet.resent && std::isfinite(*packet.time_sync)) {
        game_time_ahead_s_ = *packet.time_sync - now;
    }
}

void Connection::on_connect_request(const ConnectRequest& request, double now) {
    const bool is_repeat = offer_ && offer_->cookie == request.cookie;
    if (is_repeat || !std::isfinite(request.game_time_s)) {
        return;
    }
    offer_ = request;
    channel_.emplace(ChannelSetup{.end = End::client,
                                  .sender_id = static_cast<std::uint16_t>(request.client_id),
                                  .send_seed = request.client_seed,
                                  .receive_seed = request.server_seed});
    game_time_ahead_s_ = request.game_time_s - now;
    next_connect_response_at_ = now;
    next_login_request_at_ = now + offer_patience_s;
}

void Connection::on_error(const NetError& error) {
    const auto* known = std::ranges::find(refusals, error.code, &Refusal::code);
    is_refused_for_good_ = known == refusals.end() || known->is_for_good;
    fail(known != refusals.end()
             ? fmt::format("the server refused the login: {}", known->reason)
             : fmt::format("the server refused the login, with error {:#010x}", error.code));
}

void Connection::continue_handshake(double now) {
    if (offer_ && now >= next_connect_response_at_) {
        const Packet packet{.sender_id = static_cast<std::uint16_t>(offer_->client_id),
                            .connect_response = offer_->cookie};
        transport_->send(second_port_of(server_), serialise(packet), now);
        next_connect_response_at_ = now + connect_response_interval_s;
    }
    if (now >= next_login_request_at_) {
        transport_->send(server_, serialise({.iteration = 0, .login_request = login_}), now);
        next_login_request_at_ = now + login_request_interval_s;
    }
}

void Connection::check_health(double now) {
    if (!is_open()) {
        return;
    }
    if (channel_ && !channel_->fault().empty()) {
        fail(fmt::format("the link to {} broke: {}", to_string(server_), channel_->fault()));
    } else if (state_ == ConnectionState::connected) {
        if (now - last_heard_at_ > server_silence_timeout_s) {
            fail(fmt::format("lost the link to {}: nothing heard for {} s", to_string(server_),
                             server_silence_timeout_s));
        }
    } else if (now - started_at_ > handshake_timeout_s) {
        fail(offer_ ? fmt::format("no answer from {}, the server's second UDP port, although port "
                                  "{} answers; a firewall may block it",
                                  to_string(second_port_of(server_)), server_.port)
                    : fmt::format("no answer from {} in {} s: the server is down or unreachable",
                                  to_string(server_), handshake_timeout_s));
    }
}

void Connection::fail(std::string reason) {
    state_ = ConnectionState::failed;
    failure_ = std::move(reason);
}

} // namespace acdream::net
