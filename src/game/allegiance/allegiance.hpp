// The player's place in its allegiance.
#pragma once

#include "game/features.hpp"
#include "game/objects/changes.hpp"
#include "protocol/allegiance.hpp"

namespace acdream::game {

/// One member's view of a tree. The pointers are into that.
struct Kin {
    const protocol::AllegianceMember* self = nullptr;    ///< Null if it is in no allegiance.
    const protocol::AllegianceMember* monarch = nullptr; ///< It may be `self`, or the patron.
    const protocol::AllegianceMember* patron = nullptr;  ///< Null for a monarch.
    std::vector<const protocol::AllegianceMember*> vassals;
};

Kin kin_of(const protocol::AllegianceTree& tree, ObjectId member);

struct Allegiance {
    const PlayerId& player;
    protocol::AllegianceTree tree;

    [[nodiscard]] Kin kin() const { return kin_of(tree, player.id); }
};

/// For its officers and its monarch.
void add_allegiance_officer_commands(cmd::Table& table);

} // namespace acdream::game
