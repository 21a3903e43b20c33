// One message, read as a server's and as a client's.
#include "fuzz.hpp"

#include "acdream/protocol/messages.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    allowing<DecodeError>([&] { protocol::decode_client_message(input); });
    allowing<DecodeError>([&] {
        const protocol::ServerMessage message = protocol::decode_server_message(input);
        if (const auto* player = std::get_if<protocol::PlayerDescription>(&message)) {
            protocol::belongings_of(*player);
        }
    });
}

} // namespace acdream::fuzz
