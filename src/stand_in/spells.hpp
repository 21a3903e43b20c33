// DAT entries for real spells, guessed from the rows that a server's database has for them. With
// these ACE can cast them, though their names are all that is retail's in the entries.
#pragma once

#include "acdream/dat/spell.hpp"
#include "acdream/demogen/demo_world.hpp"

namespace acdream::stand_in {

/// Of each line that puts one row into ACE's table `spell`. Throws std::runtime_error, naming the
/// line, for one that cannot be read.
std::vector<dat::Spell> guess_spells(std::string_view sql);

/// The demo with those spells in its table, and a target that takes a great many of them.
demogen::DemoWorld demo_with_spells(const std::vector<dat::Spell>& spells);

} // namespace acdream::stand_in
