#include "acdream/net/capture.hpp"

#include <set>

namespace acdream::net {
namespace {

constexpr std::uint32_t microsecond_magic = 0xA1B2C3D4;
constexpr std::uint32_t nanosecond_magic = 0xA1B23C4D;
constexpr std::uint8_t udp_protocol = 17;

struct UdpDatagram {
    Address from;
    Address to;
    ByteView payload;
};

/// How many bytes of each frame come before the IP header, by pcap's number for the link.
std::optional<std::size_t> link_header_size(std::uint32_t link_type) {
    switch (link_type) {
    case 0: // BSD loopback
        return 4;
    case 1: // Ethernet
        return 14;
    case 101: // Raw IP
    case 228: // Raw IPv4
        return 0;
    case 113: // Linux "any"
        return 16;
    case 276: // Linux "any", second version
        return 20;
    default:
        return std::nullopt;
    }
}

template <class Number>
Number read_big_endian(Reader& reader) {
    Number value = 0;
    for (const std::byte byte : reader.take(sizeof(Number))) {
        value = static_cast<Number>(value << 8 | std::to_integer<Number>(byte));
    }
    return value;
}

/// Throws DecodeError for a frame that holds anything else.
UdpDatagram read_udp(ByteView frame, std::size_t link_header) {
    constexpr std::size_t fixed_ip_header_size = 20;
    constexpr std::size_t udp_header_size = 8;
    Reader reader{frame, {"frame"}};
    reader.take(link_header);
    const auto version_and_words = reader.read<std::uint8_t>();
    const std::size_t ip_header_size = std::size_t{4} * (version_and_words & 0xF);
    reader.take(8); // Service, length, fragmentation and lifetime.
    if (version_and_words >> 4 != 4 || ip_header_size < fixed_ip_header_size ||
        reader.read<std::uint8_t>() != udp_protocol) {
        reader.fail("it is not UDP over IPv4");
    }
    reader.take(2); // Checksum.
    UdpDatagram datagram;
    datagram.from.host = read_big_endian<std::uint32_t>(reader);
    datagram.to.host = read_big_endian<std::uint32_t>(reader);
    reader.take(ip_header_size - fixed_ip_header_size);

    datagram.from.port = read_big_endian<std::uint16_t>(reader);
    datagram.to.port = read_big_endian<std::uint16_t>(reader);
    const auto length = read_big_endian<std::uint16_t>(reader);
    reader.take(2); // Checksum.
    if (length < udp_header_size) {
        reader.fail("its UDP length is too small");
    }
    datagram.payload = reader.take(length - udp_header_size);
    return datagram;
}

/// Follows each direction of each client's connection. Keyed checksums are not checked, because a
/// recording may begin after the seeds were exchanged.
class Follower {
public:
    /// Throws DecodeError for a datagram that is not a sound packet.
    void add(const UdpDatagram& datagram, CapturedMessage stamp, Capture& capture) {
        const ParsedPacket parsed = parse_packet(datagram.payload);
        if (!parsed.packet.keyed && parsed.implied_key != 0) {
            throw DecodeError{"a packet's checksum is wrong"};
        }
        if (parsed.packet.connect_request) {
            begin_connection(datagram.to, datagram.from);
        }
        stamp.from_server = is_from_server(datagram);
        Stream& stream =
            streams_[{stamp.from_server ? datagram.to : datagram.from, stamp.from_server}];
        for (const Fragment& fragment : parsed.packet.fragments) {
            if (stream.completed.contains(fragment.message_sequence)) {
                continue;
            }
            if (std::optional<Message> message = stream.reassembler.add(fragment)) {
                stream.completed.insert(message->sequence);
                capture.messages.push_back(stamp);
                capture.messages.back().message = std::move(*message);
            }
        }
        ++capture.packets;
    }

private:
    struct Stream {
        Reassembler reassembler;
        std::set<std::uint32_t> completed;
    };

    void begin_connection(Address client, Address server) {
        servers_.insert({server, second_port_of(server)});
        streams_.erase({client, false});
        streams_.erase({client, true});
    }

    [[nodiscard]] bool is_from_server(const UdpDatagram& datagram) const {
        if (servers_.contains(datagram.from) || servers_.contains(datagram.to)) {
            return servers_.contains(datagram.from);
        }
        if (datagram.from.port != datagram.to.port) {
            return datagram.from.port < datagram.to.port;
        }
        return !is_private(datagram.from.host);
    }

    static bool is_private(std::uint32_t host) {
        const std::uint32_t first = host >> 24;
        return first == 127 || first == 10 || host >> 20 == 0xAC1 || host >> 16 == 0xC0A8;
    }

    std::set<Address> servers_;
    std::map<std::pair<Address, bool>, Stream> streams_; ///< By client, and whether sent to it.
};

} // namespace

Capture read_capture(ByteView file, std::string_view name) {
    Reader reader{file, {name}};
    const auto magic = reader.read<std::uint32_t>();
    if (magic != microsecond_magic && magic != nanosecond_magic) {
        reader.fail("it is not a little-endian pcap file (save pcapng as pcap first)");
    }
    const double tick_s = magic == microsecond_magic ? 1e-6 : 1e-9;
    reader.take(16); // Version, time zone, accuracy and the longest frame.
    const auto link_type = reader.read<std::uint32_t>();
    const std::optional<std::size_t> link_header = link_header_size(link_type);
    if (!link_header) {
        reader.fail(fmt::format("link type {} is not supported", link_type));
    }

    Capture capture;
    Follower follower;
    std::optional<double> start_s;
    for (std::size_t frame = 1; reader.remaining() != 0; ++frame) {
        const auto [seconds, ticks, size, size_on_wire] =
            reader.read<std::array<std::uint32_t, 4>>();
        const ByteView bytes = reader.take(size);
        const double time_s = seconds + ticks * tick_s;
        start_s = start_s.value_or(time_s);
        try {
            follower.add(read_udp(bytes, *link_header),
                         {.frame = frame, .time_s = time_s - *start_s}, capture);
        } catch (const DecodeError&) {
            ++capture.skipped_frames;
        }
    }
    return capture;
}

} // namespace acdream::net
