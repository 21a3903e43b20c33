// Reads recorded traffic from a classic pcap file, as tcpdump writes it.
#pragma once

#include "acdream/net/reassembler.hpp"
#include "acdream/net/transport.hpp"

namespace acdream::net {

struct CapturedMessage {
    std::size_t frame = 0; ///< The frame that completed it, counted from 1.
    double time_s = 0;     ///< Since the first frame.
    bool from_server = false;
    Message message;
};

struct Capture {
    std::vector<CapturedMessage> messages; ///< Each once, in the order in which they complete.
    std::size_t packets = 0;
    std::size_t skipped_frames = 0; ///< Not UDP over IPv4, or not a sound packet of AC's.
};

/// Throws DecodeError, naming `name`, if the file itself is damaged or of another format.
/// A server is known by its handshake, or else by its lower port, or else by its public address.
Capture read_capture(ByteView file, std::string_view name);

} // namespace acdream::net
