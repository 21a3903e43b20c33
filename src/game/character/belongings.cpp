#include "game/character/belongings.hpp"

#include "acdream/core/log.hpp"

namespace acdream::game {

std::optional<protocol::Belongings> readable_belongings(const protocol::PlayerDescription& player) {
    try {
        return protocol::belongings_of(player);
    } catch (const DecodeError& error) {
        log::write_once(fmt::format("the character's spells, options and packs cannot be read: {}",
                                    error.what()));
        return std::nullopt;
    }
}

} // namespace acdream::game
