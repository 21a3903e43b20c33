// A player's character: what is kept of it between logins, and the figures that follow from that.
#pragma once

#include "protocol/shortcuts.hpp"
#include "rules/options.hpp"

#include "acdream/protocol/objects.hpp"
#include "acdream/rules/sheet.hpp"

namespace acdream::server {

/// An item, as it is kept while its owner is away.
struct Possession {
    std::uint32_t class_id = 0;
    std::uint16_t count = 1;
    std::uint32_t dye = 0;
    double shade = 0;
    std::uint32_t worn_slots = 0;
    bool is_in_last_pack = false; ///< A pack's contents follow it in the list.
    ObjectId id;                  ///< Shortcuts and a client's locks go by it. It may be none.
    std::uint16_t units = 0;
    std::uint16_t tinkers = 0;
};

struct Character {
    ObjectId id;
    protocol::CreateCharacter creation; ///< Holds its name and its account's.
    Position position;
    protocol::Counter logins = 0;
    Position lifestone;
    rules::Sheet sheet;
    std::vector<Possession> possessions;
    bool repeats_attacks = true;
    rules::OptionBits other_options = 0;
    std::array<ObjectId, protocol::shortcut_count> shortcuts{};
    protocol::Grimoire grimoire;
    std::optional<Position> tied_lifestone;
    std::map<std::uint32_t, std::uint32_t> contracts; ///< The stage of each, by its id.
    std::int64_t deleted_at_unix_s = 0;               ///< Not 0 while it can still be restored.
};

/// Whether the choices keep to the rules of creation, as far as they are known without the DAT.
bool is_allowed(const protocol::CreateCharacter& creation);

/// With its starting figures and clothes.
Character make_character(const rules::Tables& tables, const protocol::CreateCharacter& creation,
                         const Position& start);

/// The character's body as it enters the world, still hidden.
protocol::ObjectDescription describe_body(const rules::Tables& tables, const Character& character);

/// How many times faster than its animation the character runs.
float run_rate(const protocol::PlayerDescription& player);

} // namespace acdream::server
