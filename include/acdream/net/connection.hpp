// The client's end of a connection: the handshake, keeping alive, and the server's clock.
#pragma once

#include "acdream/net/channel.hpp"
#include "acdream/net/transport.hpp"

namespace acdream::net {

/// How long the handshake may take. It leaves a program time to start and still fail within 15 s.
inline constexpr double handshake_timeout_s = 12;

/// How long a server may be silent. ACE sends something every 2 s.
inline constexpr double server_silence_timeout_s = 20;

enum class ConnectionState { handshaking, connected, closed, failed };

class Connection {
public:
    /// The transport must outlive this. Datagrams from anywhere but the server are ignored.
    Connection(Transport& transport, Address server, LoginRequest login, double now);

    /// The server's next messages, in order. A refusal can come during the handshake.
    PooledVector<Message> receive(double now);

    /// Queues a message. It is dropped unless the state is `connected`.
    void send(ByteView message, std::uint16_t queue);

    /// Sends what is queued or due. Call it at least once a second.
    void flush(double now);

    /// Tells the server that we are leaving.
    void close(double now);

    [[nodiscard]] ConnectionState state() const { return state_; }

    /// One line that says why the state is `failed`.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    /// The server's clock, in game seconds. Unknown until the server has answered.
    [[nodiscard]] std::optional<double> game_time(double now) const;

    [[nodiscard]] LinkCounts counts() const;

    /// Since the server was last heard.
    [[nodiscard]] double silence_s(double now) const { return now - last_heard_at_; }

    /// It is known by its first message, which comes from the first port and is number 2.
    [[nodiscard]] bool is_gdle() const { return is_gdle_; }

    /// Whether it failed for a reason that trying again will not mend.
    [[nodiscard]] bool is_refused_for_good() const { return is_refused_for_good_; }

private:
    [[nodiscard]] bool is_open() const;
    void on_datagram(const Datagram& datagram, double now);
    void on_connect_request(const ConnectRequest& request, double now);
    void on_error(const NetError& error);
    void continue_handshake(double now);
    void check_health(double now);
    void fail(std::string reason);

    Transport* transport_;
    Address server_;
    LoginRequest login_;
    ConnectionState state_ = ConnectionState::handshaking;
    std::string failure_;

    std::optional<ConnectRequest> offer_;
    std::optional<Channel> channel_; ///< Exists along with the offer.
    double game_time_ahead_s_ = 0;
    bool is_gdle_ = false;
    bool is_refused_for_good_ = false;

    double started_at_;
    double last_heard_at_;
    double next_login_request_at_;
    double next_connect_response_at_ = 0;
    double next_keep_alive_at_ = 0;
};

} // namespace acdream::net
