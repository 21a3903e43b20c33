#include "support/catch.hpp"
#include "support/hex.hpp"
#include "support/memory_cap.hpp"

#include "acdream/net/channel.hpp"
#include "acdream/net/memory_network.hpp"

namespace acdream::net {
namespace {

using test::has_text;
using Sequences = std::vector<std::uint32_t>;

struct Link {
    Channel client{{.end = End::client, .send_seed = 1, .receive_seed = 2}};
    Channel server{{.end = End::server, .send_seed = 2, .receive_seed = 1}};
};

PooledVector<std::byte> filled(std::size_t size, int value = 7) {
    return PooledVector<std::byte>(size, static_cast<std::byte>(value));
}

/// Sends a short message, and returns the datagram that carries it.
Bytes datagram_from(Channel& channel, int value = 7) {
    channel.send(filled(4, value), 9);
    return channel.flush(0).at(0);
}

bool deliver(Channel& channel, ByteView datagram) {
    return channel.receive(parse_packet(datagram), 0);
}

TEST_CASE("messages of any length fit retail's datagrams and arrive in any order", "[net]") {
    const auto size = static_cast<std::size_t>(GENERATE(1, 447, 448, 449, 896, 30000));
    Link link;
    link.server.send(filled(size, 1), 9);
    link.server.send(filled(5, 2), 10);
    std::vector<Bytes> datagrams = link.server.flush(0);
    std::reverse(datagrams.begin(), datagrams.end());
    for (const Bytes& datagram : datagrams) {
        CHECK(datagram.size() <= 484);
        CHECK(deliver(link.client, datagram));
        CHECK_FALSE(deliver(link.client, datagram));
    }
    const PooledVector<Message> messages = link.client.take_messages();
    REQUIRE(messages.size() == 2);
    CHECK(messages[0].bytes == filled(size, 1));
    CHECK(messages[1].bytes == filled(5, 2));
}

TEST_CASE("a plain ack reveals a lost packet, which is asked for plainly and alone", "[net]") {
    Link link;
    datagram_from(link.server);
    link.server.send_plain_ack();
    deliver(link.client, link.server.flush(0).at(0));
    CHECK(link.client.acknowledged() == 1);

    const Bytes request = link.client.flush(0).at(0);
    const Packet nak = parse_packet(request).packet;
    CHECK(nak.nak == Sequences{2});
    CHECK_FALSE((nak.keyed || nak.ack));
    CHECK(link.client.flush(0.1).empty());

    deliver(link.server, request);
    const Bytes resend = link.server.flush(0).at(0);
    CHECK(parse_packet(resend).packet.resent);
    deliver(link.client, resend);
    CHECK(link.client.take_messages().size() == 1);
}

TEST_CASE("after a burst far larger than its reach, a client asks for the rest without pausing",
          "[net]") {
    Link link;
    link.server.send(filled(115 * max_fragment_data), patch_queue);
    link.server.flush(0);
    CHECK(deliver(link.client, serialise({.sequence = 10'000, .ack = 1})));
    deliver(link.server, link.client.flush(0).at(0));
    for (const Bytes& resend : link.server.flush(0)) {
        deliver(link.client, resend);
    }
    CHECK(parse_packet(link.client.flush(0.01).at(0)).packet.nak.value().front() == 117);
}

TEST_CASE("the server asks for a packet only once two more have come", "[net]") {
    Link link;
    datagram_from(link.client);
    deliver(link.server, datagram_from(link.client));
    CHECK(link.server.flush(0).empty());
    deliver(link.server, datagram_from(link.client));
    CHECK(parse_packet(link.server.flush(0).at(0)).packet.nak == Sequences{2});
}

TEST_CASE("a damaged, unkeyed or far-off packet changes nothing", "[net]") {
    Link link;
    const Bytes sound = datagram_from(link.server);
    Bytes damaged = sound;
    damaged.back() ^= std::byte{1};
    CHECK_FALSE(deliver(link.client, damaged));

    Packet unkeyed = parse_packet(sound).packet;
    unkeyed.keyed = false;
    CHECK_FALSE(deliver(link.client, serialise(unkeyed)));
    CHECK_FALSE(deliver(link.client, serialise({.sequence = 0xFFFFFFFF, .ack = 1U})));
    CHECK(link.client.flush(0).empty());
    CHECK(deliver(link.client, sound));
}

TEST_CASE("a message that can never be resent breaks the channel rather than stall it", "[net]") {
    Link link;
    datagram_from(link.server);
    deliver(link.client, datagram_from(link.server));
    deliver(link.client, serialise({.sequence = 4, .rejected = Sequences{2}}));
    CHECK(link.client.acknowledged() == 4);
    deliver(link.client, serialise({.sequence = 4, .ack = 1}));
    link.client.flush(11);
    CHECK_THAT(link.client.fault(), has_text("cannot be sent again"));
}

TEST_CASE("a message that is lost for good is not skipped when an earlier one comes", "[net]") {
    Link link;
    const Bytes first = datagram_from(link.server);
    datagram_from(link.server);
    deliver(link.client, datagram_from(link.server));
    deliver(link.client, serialise({.sequence = 5, .rejected = Sequences{3}}));
    deliver(link.client, first);
    deliver(link.client, serialise({.sequence = 5, .ack = 1}));
    CHECK(link.client.take_messages().size() == 1);
    link.client.flush(11);
    CHECK_THAT(link.client.fault(), has_text("cannot be sent again"));
}

TEST_CASE("messages that ACE numbered and never sent do not hold up the rest", "[net]") {
    Link link;
    KeyStream keys{2};
    std::vector<Bytes> datagrams;
    for (const std::uint32_t message : {0, 15, 3, 16}) {
        const auto sequence = static_cast<std::uint32_t>(datagrams.size() + 2);
        const Fragment whole = split(message, 9, filled(4)).front();
        datagrams.push_back(
            serialise({.sequence = sequence, .keyed = true, .fragments = {whole}}, keys.next()));
    }
    deliver(link.client, datagrams[0]);
    deliver(link.client, datagrams[1]);
    CHECK(link.client.take_messages().size() == 1);

    // Neither an ack from before them nor one that reveals a lost packet is proof.
    deliver(link.client, serialise({.sequence = 2, .ack = 1}));
    deliver(link.client, serialise({.sequence = 5, .ack = 1}));
    deliver(link.client, datagrams[3]);
    CHECK(link.client.take_messages().empty());

    deliver(link.client, datagrams[2]);
    Sequences delivered;
    for (const Message& message : link.client.take_messages()) {
        delivered.push_back(message.sequence);
    }
    CHECK(delivered == Sequences{3, 15, 16});
    CHECK(link.client.fault().empty());
}

TEST_CASE("the client never runs further ahead than ACE's keys reach", "[net]") {
    Link link;
    link.client.send(filled(max_fragment_data * 1000), 3);
    const std::size_t burst = link.client.flush(0).size();
    CHECK(burst < 257);
    CHECK(link.client.flush(1).empty());
    deliver(link.client, serialise({.ack = 11U}));
    CHECK(link.client.flush(1).size() == 10);

    for (int i = 0; i < 8; ++i) {
        link.client.send(filled(max_message_size), 3);
    }
    CHECK_THAT(link.client.fault(), has_text("waiting to be sent"));
}

TEST_CASE("fragments that contradict each other or pile up are refused", "[net][limits]") {
    const test::MemoryCap cap;
    Reassembler reassembler;
    CHECK_THROWS_WITH(reassembler.add({.count = 2, .index = 2}), has_text("out of range"));
    CHECK_THROWS_WITH(reassembler.add({.count = 0xFFFF}), has_text("too long"));
    reassembler.add({.count = 2});
    CHECK_THROWS_WITH(reassembler.add({.count = 3, .index = 1}), has_text("another count"));
    for (std::uint32_t i = 1; i < max_waiting_fragments; ++i) {
        reassembler.add({.message_sequence = i, .count = 2});
    }
    CHECK_THROWS_WITH(reassembler.add({.message_sequence = 99999, .count = 2}),
                      has_text("too many fragments"));
}

TEST_CASE("a cut, padded or unknown packet is an error", "[net]") {
    const Bytes whole = serialise({.ack = 1U, .fragments = {{.data = filled(9)}}});
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CHECK_THROWS_AS(parse_packet(ByteView{whole}.first(size)), DecodeError);
    }
    const auto parse = [](const char* hex) {
        return parse_packet(test::bytes_from_hex(hex));
    };
    CHECK_THROWS_WITH(parse("00000000 00010000 00000000 0000 0000 0000 0000"),
                      has_text("unknown flags 0x100"));
    CHECK_THROWS_WITH(parse("00000000 00100000 00000000 0000 0000 0400 0000 ffffffff"),
                      has_text("cannot fit"));
    CHECK_THROWS_WITH(parse("00000000 00000000 00000000 0000 0000 0100 0000 00"),
                      has_text("left over"));
}

TEST_CASE("a key is taken once, and only while it is in reach", "[net]") {
    KeyStream stream{5};
    std::vector<std::uint32_t> keys(30);
    std::generate(keys.begin(), keys.end(), [&] { return stream.next(); });
    KeyWindow window{5, 10};
    CHECK_FALSE(window.take(keys[10]));
    CHECK(window.take(keys[9]));
    CHECK_FALSE(window.take(keys[9]));
    CHECK(window.take(keys[0]));
    CHECK(window.take(keys[19]));
    CHECK_FALSE(window.take(keys[1]));
}

TEST_CASE("the memory network loses, repeats, delays and reorders as its seed says", "[net]") {
    const auto arrivals = [](std::uint32_t seed) {
        MemoryNetwork network{seed};
        network.set_conditions({.loss = 0.5, .duplication = 0.2, .delay_s = 1, .jitter_s = 1});
        const std::unique_ptr<Transport> from = network.open();
        const std::unique_ptr<Transport> to = network.open();
        for (std::size_t size = 1; size <= 1000; ++size) {
            from->send(to->local_address(), filled(size), 0);
        }
        CHECK_FALSE(to->receive(0.99));
        std::vector<std::size_t> sizes;
        while (const std::optional<Datagram> datagram = to->receive(2)) {
            sizes.push_back(datagram->bytes.size());
        }
        return sizes;
    };
    const std::vector<std::size_t> sizes = arrivals(1);
    CHECK(static_cast<double>(sizes.size()) == Approx(600).margin(60));
    CHECK_FALSE(std::is_sorted(sizes.begin(), sizes.end()));
    CHECK((sizes == arrivals(1)));
    CHECK((sizes != arrivals(2)));
}

TEST_CASE("a UDP port that is taken is an error that names it", "[net]") {
    const std::unique_ptr<Transport> first = open_udp({loopback_host, 0});
    const Address taken = first->local_address();
    CHECK_THROWS_WITH(open_udp(taken), has_text(to_string(taken)));
    CHECK(resolve("127.0.0.1", taken.port) == taken);
}

} // namespace
} // namespace acdream::net
