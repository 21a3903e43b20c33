#include "acdream/net/capture.hpp"

#include "net/pcap_file.hpp"

#include "acdream/net/keys.hpp"

#include <cmath>
#include <set>
#include <unordered_set>

namespace acdream::net {
namespace {

/// The keys that one end may have used. Packets are repeated and lost, so a key is never used up.
class KnownKeys {
public:
    void begin_stream(std::uint32_t seed) {
        constexpr int lookahead = 4096;
        stream_.emplace(seed);
        for (int i = 0; i < lookahead; ++i) {
            keys_.insert(stream_->next());
        }
    }

    /// With no seed known, any key may be right.
    bool accepts(std::uint32_t key) {
        if (!stream_) {
            return true;
        }
        keys_.insert(stream_->next());
        return keys_.contains(key);
    }

private:
    std::optional<KeyStream> stream_;
    std::unordered_set<std::uint32_t> keys_;
};

/// Follows each direction of each client's connection.
class Follower {
public:
    /// Throws DecodeError for a datagram that is not a sound packet.
    void add(const UdpDatagram& datagram, CapturedMessage stamp, Capture& capture) {
        const ParsedPacket parsed = parse_packet(datagram.payload);
        const Packet& packet = parsed.packet;
        if (!packet.keyed && parsed.implied_key != 0) {
            throw DecodeError{"a packet's checksum is wrong"};
        }
        if (packet.connect_request) {
            begin_connection(datagram, *packet.connect_request);
        }
        stamp.from_server = is_from_server(datagram);
        Link& link = link_of(stamp.from_server ? datagram.to : datagram.from);
        Stream& stream = stamp.from_server ? link.to_client : link.to_server;
        if (packet.keyed && !stream.keys.accepts(parsed.implied_key)) {
            throw DecodeError{"a packet's checksum is wrong"};
        }
        stamp.connection = link.number;
        if (stamp.from_server && (packet.keyed || packet.rejected)) {
            server_packets_[link.number].insert(packet.sequence);
        }
        for (const Fragment& fragment : packet.fragments) {
            if (stream.completed.contains(fragment.message_sequence)) {
                continue;
            }
            if (std::optional<Message> message = stream.reassembler.add(fragment)) {
                stream.completed.insert(message->sequence);
                capture.messages.push_back(stamp);
                capture.messages.back().message = std::move(*message);
            }
        }
        if (stamp.from_server && !capture.game_time_s && packet.time_sync &&
            std::isfinite(*packet.time_sync)) {
            capture.game_time_s = *packet.time_sync - stamp.time_s;
        }
        ++capture.packets;
    }

    /// Whether it goes from a server, known by its handshake, to one of that server's clients.
    [[nodiscard]] bool is_for_known_client(const UdpDatagram& datagram) const {
        return servers_.contains(datagram.from) && links_.contains(datagram.to);
    }

    [[nodiscard]] std::vector<std::size_t> lossy_connections() const {
        std::vector<std::size_t> lossy;
        for (const auto& [connection, numbers] : server_packets_) {
            if (std::size_t{*numbers.rbegin() - *numbers.begin()} + 1 != numbers.size()) {
                lossy.push_back(connection);
            }
        }
        return lossy;
    }

private:
    struct Stream {
        KnownKeys keys;
        Reassembler reassembler;
        std::set<std::uint32_t> completed;
    };

    struct Link {
        std::size_t number = 0;
        std::uint64_t cookie = 0;
        Stream to_client;
        Stream to_server;
    };

    Link& link_of(Address client) {
        const auto [entry, is_new] = links_.try_emplace(client);
        if (is_new) {
            entry->second.number = link_count_++;
        }
        return entry->second;
    }

    /// Packets of the last connection may still come, so its keys stay known.
    void begin_connection(const UdpDatagram& datagram, const ConnectRequest& offer) {
        constexpr std::size_t max_connections = 1000; // It bounds the memory that keys take.
        servers_.insert({datagram.from, second_port_of(datagram.from)});
        Link& link = link_of(datagram.to);
        if (link.cookie == offer.cookie && offer.cookie != 0) {
            return;
        }
        link = {.number = link_count_++,
                .cookie = offer.cookie,
                .to_client = {std::move(link.to_client.keys)},
                .to_server = {std::move(link.to_server.keys)}};
        if (link.number < max_connections) {
            link.to_client.keys.begin_stream(offer.server_seed);
            link.to_server.keys.begin_stream(offer.client_seed);
        }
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
    std::map<Address, Link> links_; ///< By client.
    std::size_t link_count_ = 0;
    std::map<std::size_t, std::set<std::uint32_t>> server_packets_; ///< By connection.
};

Capture follow_frames(PcapReader reader) {
    Capture capture;
    Follower follower;
    std::optional<double> start_s;
    while (const std::optional<PcapFrame> frame = reader.next()) {
        start_s = start_s.value_or(frame->time_s);
        if (!frame->udp) {
            ++capture.skipped_frames;
            continue;
        }
        try {
            follower.add(*frame->udp, {.frame = reader.count(), .time_s = frame->time_s - *start_s},
                         capture);
        } catch (const DecodeError&) {
            ++capture.skipped_frames;
            if (!capture.damaged_frame && follower.is_for_known_client(*frame->udp)) {
                capture.damaged_frame = reader.count();
            }
        }
    }
    capture.lossy_connections = follower.lossy_connections();
    return capture;
}

} // namespace

Capture read_capture(const std::filesystem::path& path) {
    return follow_frames(PcapReader{path});
}

Capture read_capture(ByteView file, std::string_view name) {
    return follow_frames(PcapReader{file, std::string{name}});
}

} // namespace acdream::net
