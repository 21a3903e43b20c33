// The kinds of class that the demo world has on ACEmulator.
#pragma once

#include "demo/ace/weenie.hpp"

#include "acdream/dat/character.hpp"
#include "acdream/demogen/demo_world.hpp"

namespace acdream::demogen::ace {

// item_classes.cpp

void add_item_class(std::string& sql, const rules::ItemClass& item);

/// What a player or a creature leaves when it dies.
void add_corpse_class(std::string& sql);

/// Has an object create an item as it appears, held or else inside it.
void add_belonging(const Weenie& weenie, rules::ItemStack stack, bool is_held);

/// Has an object create another, on top of it or else inside it, and again once that is gone.
void add_offspring(const Weenie& weenie, std::span<const rules::ItemStack> stacks, bool is_inside);

// creature_classes.cpp

void add_human_class(std::string& sql, const dat::Gender& choices);
Weenie add_creature_class(std::string& sql, std::uint32_t id, const Inhabitant& who);
Weenie add_chess_piece_class(std::string& sql, std::uint32_t id, const Inhabitant& who);

// shared_classes.cpp

/// For one that has a role, other than the barber.
Weenie add_shared_class(std::string& sql, std::uint32_t id, const Inhabitant& who);

/// Those that ACE makes by name when a house is bought, and when the first oath is sworn.
void add_deed_and_allegiance_classes(std::string& sql);

} // namespace acdream::demogen::ace
