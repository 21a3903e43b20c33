// One message, read as a server's and as a client's.
#include "fuzz.hpp"

#include "acdream/protocol/codec.hpp"
#include "acdream/protocol/inventory.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    allowing<DecodeError>([&] { protocol::decode_message(protocol::Direction::to_server, input); });
    allowing<DecodeError>([&] {
        const protocol::AnyMessage message =
            protocol::decode_message(protocol::Direction::to_client, input);
        if (const auto* player = message.as<protocol::PlayerDescription>()) {
            protocol::belongings_of(*player);
        }
    });
}

} // namespace acdream::fuzz
