#include "acdream/net/packet.hpp"

#include "acdream/net/transport.hpp"

namespace acdream::net {
namespace {

namespace flag {
constexpr std::uint32_t resent = 0x1;
constexpr std::uint32_t keyed = 0x2;
constexpr std::uint32_t fragments = 0x4;
constexpr std::uint32_t disconnect = 0x8000;
} // namespace flag

/// Stands in for the checksum while the header is hashed.
constexpr std::uint32_t checksum_placeholder = 0xBADD70DD;

struct Header {
    std::uint32_t sequence = 0;
    std::uint32_t flags = 0;
    std::uint32_t checksum = 0;
    std::uint16_t sender_id = 0;
    std::uint16_t time = 0;
    std::uint16_t size = 0;
    std::uint16_t iteration = 0;
};

void fields(auto& io, RecordOf<Header> auto& header) {
    io(header.sequence, header.flags, header.checksum, header.sender_id, header.time, header.size,
       header.iteration);
}

std::uint32_t hash_of(Header header) {
    header.checksum = checksum_placeholder;
    static_assert(sizeof header == packet_header_size, "it lies in memory as it does on the wire");
    return hash32(std::as_bytes(std::span{&header, 1}));
}

/// Visits each optional header with its flag, in the order in which they are sent.
void for_each_optional_header(RecordOf<Packet> auto& packet, auto visit) {
    visit(0x00001000U, packet.nak);
    visit(0x00002000U, packet.rejected);
    visit(0x00004000U, packet.ack);
    visit(0x00010000U, packet.login_request);
    visit(0x00040000U, packet.connect_request);
    visit(0x00080000U, packet.connect_response);
    visit(0x00100000U, packet.error);
    visit(0x00400000U, packet.command);
    visit(0x01000000U, packet.time_sync);
    visit(0x02000000U, packet.echo_request);
    visit(0x04000000U, packet.echo_response);
    visit(0x08000000U, packet.flow);
}

void header_fields(auto& io, Scalar auto& number) {
    io(number);
}

void header_fields(auto& io, RecordOf<std::vector<std::uint32_t>> auto& sequences) {
    io.list(sequences, count32);
}

void header_fields(auto& io, RecordOf<ConnectRequest> auto& request) {
    std::uint32_t padding = 0;
    io(request.game_time_s, request.cookie, request.client_id, request.server_seed,
       request.client_seed, padding);
}

void header_fields(auto& io, RecordOf<EchoResponse> auto& echo) {
    io(echo.client_time_s, echo.game_time_ahead_s);
}

void header_fields(auto& io, RecordOf<Flow> auto& flow) {
    io(flow.bytes, flow.interval);
}

void header_fields(auto& io, RecordOf<NetError> auto& error) {
    io(error.code, error.table);
}

std::string read_text(Reader& reader, std::size_t size) {
    return {reinterpret_cast<const char*>(reader.take(size).data()), size};
}

std::string read_string(Reader& reader) {
    std::string text = read_text(reader, reader.read<std::uint16_t>());
    reader.align();
    return text;
}

void write_string(Writer& writer, const std::string& text) {
    writer.list(std::vector<char>{text.begin(), text.end()}, count16);
    writer.align();
}

void header_fields(Reader& reader, LoginRequest& login) {
    login.version = read_string(reader);
    reader.read<std::uint32_t>(); // The length of the rest.
    reader(login.method);
    reader.read<std::uint32_t>(); // Flags.
    reader(login.timestamp);
    login.account = read_string(reader);
    read_string(reader); // The account that staff wish to act as.
    if (login.method == password_login && reader.read<std::uint32_t>() != 0) {
        login.password = read_text(reader, reader.read<std::uint8_t>());
    }
    reader.take(reader.remaining());
}

void header_fields(Writer& writer, const LoginRequest& login) {
    Writer rest;
    rest(login.method, std::uint32_t{0}, login.timestamp);
    write_string(rest, login.account);
    write_string(rest, "");
    rest(static_cast<std::uint32_t>(login.password.size() + 1));
    rest.list(std::vector<char>{login.password.begin(), login.password.end()}, count8);

    write_string(writer, login.version);
    writer.list(rest.bytes(), count32);
}

/// Returns the fragment's share of the checksum. AC hashes its header and its data apart, which
/// comes to the same as one hash of both, because the header is a whole number of words.
std::uint32_t read_fragment(Reader& reader, ByteView datagram, Fragment& fragment) {
    const std::size_t start = reader.offset();
    std::uint16_t size = 0;
    reader(fragment.message_sequence, fragment.id, fragment.count, size, fragment.index,
           fragment.queue);
    if (size < fragment_header_size || size > fragment_header_size + max_fragment_data) {
        reader.fail(fmt::format("a fragment cannot be {} bytes long", size));
    }
    const ByteView data = reader.take(size - fragment_header_size);
    fragment.data.assign(data.begin(), data.end());
    return hash32(datagram.subspan(start, size));
}

std::uint32_t write_fragment(Writer& writer, const Fragment& fragment) {
    const std::size_t start = writer.offset();
    const auto size = static_cast<std::uint16_t>(fragment_header_size + fragment.data.size());
    writer(fragment.message_sequence, fragment.id, fragment.count, size, fragment.index,
           fragment.queue);
    writer.append(fragment.data);
    return hash32(ByteView{writer.bytes()}.subspan(start));
}

std::uint32_t flag_if(bool condition, std::uint32_t bit) {
    return condition ? bit : 0;
}

} // namespace

std::uint32_t hash32(ByteView bytes) {
    auto sum = static_cast<std::uint32_t>(bytes.size() << 16);
    Reader reader{bytes};
    while (reader.remaining() >= sizeof(std::uint32_t)) {
        sum += reader.read<std::uint32_t>();
    }
    for (int shift = 24; reader.remaining() != 0; shift -= 8) {
        sum += std::uint32_t{reader.read<std::uint8_t>()} << shift;
    }
    return sum;
}

ParsedPacket parse_packet(ByteView datagram) {
    Reader reader{datagram, {"packet"}};
    const auto header = reader.read<Header>();
    if (header.size != reader.remaining()) {
        reader.fail(fmt::format("its size is {}, not {}", reader.remaining(), header.size));
    }

    std::uint32_t unread_flags = header.flags;
    const auto take_flag = [&](std::uint32_t bit) {
        unread_flags &= ~bit;
        return (header.flags & bit) != 0;
    };
    Packet packet{.sequence = header.sequence,
                  .sender_id = header.sender_id,
                  .time = header.time,
                  .iteration = header.iteration,
                  .resent = take_flag(flag::resent),
                  .keyed = take_flag(flag::keyed),
                  .disconnect = take_flag(flag::disconnect)};
    for_each_optional_header(packet, [&](std::uint32_t bit, auto& value) {
        if (take_flag(bit)) {
            header_fields(reader, value.emplace());
        }
    });
    const bool has_fragments = take_flag(flag::fragments);
    if (unread_flags != 0) {
        reader.fail(fmt::format("unknown flags {:#x}", unread_flags));
    }

    std::uint32_t body_hash = hash32(datagram.first(reader.offset()).subspan(packet_header_size));
    while (has_fragments && reader.remaining() != 0) {
        body_hash += read_fragment(reader, datagram, packet.fragments.emplace_back());
    }
    reader.expect_end();
    return {std::move(packet), (header.checksum - hash_of(header)) ^ body_hash};
}

Bytes serialise(const Packet& packet, std::uint32_t key) {
    Header header{.sequence = packet.sequence,
                  .flags = flag_if(packet.resent, flag::resent) |
                           flag_if(packet.keyed, flag::keyed) |
                           flag_if(!packet.fragments.empty(), flag::fragments) |
                           flag_if(packet.disconnect, flag::disconnect),
                  .sender_id = packet.sender_id,
                  .time = packet.time,
                  .iteration = packet.iteration};
    Writer body;
    for_each_optional_header(packet, [&](std::uint32_t bit, const auto& value) {
        if (value) {
            header.flags |= bit;
            header_fields(body, *value);
        }
    });
    std::uint32_t body_hash = hash32(body.bytes());
    for (const Fragment& fragment : packet.fragments) {
        body_hash += write_fragment(body, fragment);
    }
    if (packet_header_size + body.offset() > max_datagram_size) {
        Writer::fail("a packet is too long for a datagram");
    }
    header.size = static_cast<std::uint16_t>(body.offset());
    header.checksum = hash_of(header) + (body_hash ^ key);

    Writer datagram;
    datagram(header);
    datagram.append(body.bytes());
    return std::move(datagram).finish();
}

} // namespace acdream::net
