// The packet layer against figures and datagrams that ACEmulator and the retail client made.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hex.hpp"

#include "acdream/net/channel.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace acdream::net {
namespace {

using nlohmann::json;

json load(std::string_view name) {
    return json::parse(test::read_file(test::test_data("protocol") / name));
}

Bytes bytes_of(const json& hex) {
    return test::bytes_from_hex(hex.get<std::string>());
}

std::uint32_t number_of(const json& hex) {
    return test::number_from_hex(hex.get<std::string>());
}

std::uint32_t key_at(std::uint32_t seed, int draw) {
    KeyStream keys{seed};
    for (int i = 0; i < draw; ++i) {
        keys.next();
    }
    return keys.next();
}

/// Checks that the datagram implies its key, and that we would write the very same bytes.
Packet check_datagram(const json& expected, std::uint32_t seed) {
    INFO(expected.at("name").get<std::string>());
    const Bytes datagram = bytes_of(expected.at("datagram"));
    const ParsedPacket parsed = parse_packet(datagram);
    CHECK(parsed.packet.sequence == expected.at("sequence").get<std::uint32_t>());
    CHECK(parsed.implied_key == number_of(expected.at("key")));
    CHECK(parsed.packet.keyed == !expected.at("draw").is_null());
    if (parsed.packet.keyed) {
        CHECK(parsed.implied_key == key_at(seed, expected.at("draw").get<int>()));
    }
    CHECK(serialise(parsed.packet, parsed.implied_key) == datagram);
    return parsed.packet;
}

TEST_CASE("keys and hashes match ACE's", "[net]") {
    NEEDS_TEST_DATA();
    const json vectors = load("vectors.json");
    for (const json& stream : vectors.at("isaac")) {
        KeyStream generator{number_of(stream.at("seed"))};
        std::vector<std::uint32_t> keys;
        std::uint32_t combined = 0;
        for (int i = 0; i < 10000; ++i) {
            combined ^= keys.emplace_back(generator.next());
        }
        CHECK(combined == number_of(stream.at("xor_of_first_10000")));
        for (const json& run : stream.at("runs")) {
            auto draw = run.at("first_draw").get<std::size_t>();
            for (const json& key : run.at("keys")) {
                CHECK(keys.at(draw++) == number_of(key));
            }
        }
    }
    for (const json& vector : vectors.at("hash32")) {
        CHECK(hash32(bytes_of(vector.at("data"))) == number_of(vector.at("hash")));
    }
}

TEST_CASE("packets that ACE accepts are read and written byte for byte", "[net]") {
    NEEDS_TEST_DATA();
    const json vectors = load("vectors.json").at("client_packets");
    std::vector<Packet> packets;
    for (const json& expected : vectors.at("packets")) {
        packets.push_back(check_datagram(expected, number_of(vectors.at("seed"))));
        Bytes damaged = bytes_of(expected.at("datagram"));
        damaged.back() ^= std::byte{0x80};
        CHECK(parse_packet(damaged).implied_key != number_of(expected.at("key")));
    }
    REQUIRE(packets.size() == 11);
    CHECK(packets[0].login_request->account == "tester");
    CHECK(packets[0].login_request->password == "example");
    CHECK(packets[1].connect_response == 0x0123456789ABCDEFU);
    CHECK(packets[4].ack == 5U);
    CHECK(packets[4].echo_request == 4.5F);
    CHECK(packets[9].nak == std::vector<std::uint32_t>{8, 9});
    CHECK(packets[10].disconnect);
}

TEST_CASE("datagrams between retail and ACE are read and written byte for byte", "[net]") {
    NEEDS_TEST_DATA();
    const json handshake = load("handshake.json");
    int count = 0;
    for (const json& recording : handshake.at("recordings")) {
        const std::uint32_t server_seed = number_of(recording.at("server_seed"));
        const std::uint32_t client_seed = number_of(recording.at("client_seed"));
        for (const json& expected : recording.at("datagrams")) {
            const bool from_server = expected.at("dir") == "s2c";
            const Packet packet = check_datagram(expected, from_server ? server_seed : client_seed);
            if (packet.connect_request) {
                CHECK(packet.connect_request->server_seed == server_seed);
                CHECK(packet.connect_request->client_seed == client_seed);
            }
            ++count;
        }
    }
    CHECK(count == 35);
}

TEST_CASE("ACE's awkward stream is delivered once and in order", "[net]") {
    NEEDS_TEST_DATA();
    const json stream = load("vectors.json").at("server_stream");
    Channel channel{{.end = End::client, .receive_seed = number_of(stream.at("seed"))}};
    for (const json& datagram : stream.at("datagrams")) {
        channel.receive(parse_packet(bytes_of(datagram.at("datagram"))), 0);
    }
    const PooledVector<Message> messages = channel.take_messages();
    REQUIRE(messages.size() == stream.at("messages").size());
    for (std::size_t i = 0; i < messages.size(); ++i) {
        CHECK(std::ranges::equal(messages[i].bytes, bytes_of(stream.at("messages")[i].at("data"))));
        CHECK(messages[i].queue == stream.at("messages")[i].at("queue").get<int>());
    }
    CHECK(channel.counts().packets_refused == 1);
    CHECK(channel.acknowledged() == 8);
    CHECK(channel.flush(0).empty());
}

} // namespace
} // namespace acdream::net
