// A player's character: what is kept of it between logins, and the figures that follow from that.
#pragma once

#include "acdream/protocol/objects.hpp"
#include "acdream/protocol/player.hpp"

namespace acdream::server {

struct Character {
    ObjectId id;
    protocol::CreateCharacter creation; ///< Holds its name and its account's.
    Position position;
    protocol::Counter logins = 0;
};

/// Whether the choices keep to the rules of creation, as far as they are known without the DAT.
bool is_allowed(const protocol::CreateCharacter& creation);

protocol::PlayerDescription describe_player(const Character& character);

/// The character's body as it enters the world, still hidden.
protocol::ObjectDescription describe_body(const Character& character);

/// How many times faster than its animation the character runs.
float run_rate(const protocol::PlayerDescription& player);

} // namespace acdream::server
