// Datagrams, each after two bytes that give its length, into one channel.
#include "fuzz.hpp"

#include "acdream/net/channel.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    constexpr std::uint32_t seed = 1;
    net::Channel channel{{.send_seed = seed, .receive_seed = seed}};
    net::KeyStream keys{seed};
    double now = 0;
    allowing<DecodeError>([&] {
        for (Reader datagrams{input};;) {
            net::ParsedPacket parsed =
                net::parse_packet(datagrams.take(datagrams.read<std::uint16_t>()));
            parsed.implied_key =
                parsed.packet.keyed ? keys.next() : 0; // A fuzzer cannot guess a checksum.
            now += 1;
            channel.receive(parsed, now);
            channel.send(input.first(1), 0);
            channel.take_messages();
            channel.flush(now);
        }
    });
}

} // namespace acdream::fuzz
