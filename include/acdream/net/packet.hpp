// One datagram of AC's protocol: a header, optional headers, and fragments of messages.
// Nothing is encrypted. A key only masks the checksum.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/core/pooled.hpp"

#include <optional>
#include <string>

namespace acdream::net {

inline constexpr std::size_t packet_header_size = 20;
inline constexpr std::size_t fragment_header_size = 16;
inline constexpr std::size_t max_fragment_data = 448;

/// The most that we send in one datagram, as retail does.
inline constexpr std::size_t max_sent_packet_size =
    packet_header_size + fragment_header_size + max_fragment_data;

/// A piece of a message.
struct Fragment {
    std::uint32_t message_sequence = 0;
    std::uint32_t id = 0x80000000; ///< Ignored by both ends.
    std::uint16_t count = 1;
    std::uint16_t index = 0;
    std::uint16_t queue = 0;
    PooledVector<std::byte> data;
};

inline constexpr std::size_t max_password_size = 255;
inline constexpr std::uint32_t password_login = 2;

/// That of retail's last client.
inline constexpr std::string_view usual_client_version = "1802";

/// The client's first packet.
struct LoginRequest {
    std::string version{usual_client_version};
    std::uint32_t method = password_login;
    std::uint32_t timestamp = 0;
    std::string account;
    std::string password;
};

/// The server's answer. The client returns the cookie to the server's second port.
struct ConnectRequest {
    double game_time_s = 0;
    std::uint64_t cookie = 0;
    std::uint32_t client_id = 0;
    std::uint32_t server_seed = 0;
    std::uint32_t client_seed = 0;
};

struct EchoResponse {
    float client_time_s = 0;
    float game_time_ahead_s = 0;
};

/// A retail client's report of how much it has received. ACE ignores it.
struct Flow {
    std::uint32_t bytes = 0;
    std::uint16_t interval = 0;
};

/// How GDLE refuses a login. The code is the id of a line in one of the DAT files' string tables.
struct NetError {
    std::uint32_t code = 0;
    std::uint32_t table = 8;
};

struct Packet {
    std::uint32_t sequence = 0;
    std::uint16_t sender_id = 0;
    std::uint16_t time = 0;
    std::uint16_t iteration = 1;
    bool resent = false;
    bool keyed = false;

    std::optional<std::vector<std::uint32_t>> nak;      ///< Packets to send again.
    std::optional<std::vector<std::uint32_t>> rejected; ///< Packets that cannot be sent again.
    std::optional<std::uint32_t> ack;                   ///< The last with no gap before it.
    bool disconnect = false;
    std::optional<LoginRequest> login_request;
    std::optional<ConnectRequest> connect_request;
    std::optional<std::uint64_t> connect_response;
    std::optional<std::uint64_t> command;
    std::optional<double> time_sync;
    std::optional<float> echo_request;
    std::optional<EchoResponse> echo_response;
    std::optional<Flow> flow;

    PooledVector<Fragment> fragments;
    std::optional<NetError> error{};
};

struct ParsedPacket {
    Packet packet;
    /// The key with which the checksum would be right. It is 0 for a sound packet with no key.
    std::uint32_t implied_key = 0;
};

/// Throws DecodeError. The caller judges the checksum, by the key that it implies.
ParsedPacket parse_packet(ByteView datagram);

/// `key` is 0 unless the packet is keyed. Throws EncodeError if it cannot fit a datagram.
Bytes serialise(const Packet& packet, std::uint32_t key = 0);

/// The sum from which checksums are built.
std::uint32_t hash32(ByteView bytes);

} // namespace acdream::net
