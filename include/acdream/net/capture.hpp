// Reads recorded traffic from a pcap or pcapng file: ours, tcpdump's or Wireshark's.
#pragma once

#include "acdream/net/reassembler.hpp"
#include "acdream/net/transport.hpp"

#include <filesystem>

namespace acdream::net {

struct CapturedMessage {
    std::size_t frame = 0; ///< The frame that completed it, counted from 1.
    double time_s = 0;     ///< Since the first frame.
    bool from_server = false;
    Message message;
    std::size_t connection = 0; ///< Each login of each client has its own number.
};

struct Capture {
    std::vector<CapturedMessage> messages; ///< Each once, in the order in which they complete.
    std::size_t packets = 0;
    std::size_t skipped_frames = 0; ///< Not UDP over IPv4, or not a sound packet of AC's.

    /// The first of those that a server sent after its handshake.
    std::optional<std::size_t> damaged_frame;

    /// The server's clock at the first frame, if it ever told it.
    std::optional<double> game_time_s;

    /// The connections of which one of the server's numbered packets is not in the file.
    std::vector<std::size_t> lossy_connections{};
};

/// Throws DecodeError, naming the file, if it is damaged or of another format.
/// A server is known by its handshake, or else by its lower port, or else by its public address.
Capture read_capture(const std::filesystem::path& path);
Capture read_capture(ByteView file, std::string_view name);

} // namespace acdream::net
