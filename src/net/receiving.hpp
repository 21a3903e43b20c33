// What both ends do with a datagram before they look at it.
#pragma once

#include "acdream/core/log.hpp"
#include "acdream/net/packet.hpp"
#include "acdream/net/transport.hpp"

namespace acdream::net {

/// The most datagrams that one poll reads from a port, so that a flood cannot hold up a frame.
inline constexpr int max_datagrams_per_poll = 2048;

inline std::optional<ParsedPacket> try_parse(const Datagram& datagram) {
    try {
        return parse_packet(datagram.bytes);
    } catch (const DecodeError& error) {
        log::debug("dropped a datagram from {}: {}", to_string(datagram.from), error.what());
        return std::nullopt;
    }
}

/// Handshake packets have no key, so their checksum can be judged without a channel.
inline bool is_plain_and_sound(const ParsedPacket& parsed) {
    return !parsed.packet.keyed && parsed.implied_key == 0;
}

} // namespace acdream::net
