// What the two kinds of UDP socket share: ENet's, and on Windows Winsock's.
#pragma once

#include "acdream/net/transport.hpp"

namespace acdream::net {

/// Holds the burst with which a server describes a busy town, even if a frame is slow.
inline constexpr int receive_buffer_bytes = 1 << 20;

/// How many oversized datagrams or errors one call passes over before it gives up for now.
inline constexpr int max_skips_per_receive = 64;

} // namespace acdream::net
