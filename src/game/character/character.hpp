// The player's own figures, kept up to date from what the server says.
#pragma once

#include "game/features.hpp"

#include "acdream/rules/sheet.hpp"
#include "acdream/world/loader.hpp"

namespace acdream::game {

struct Character {
    Character() = default;
    explicit Character(const world::Loader& loader);

    rules::Tables tables;
    rules::Sheet sheet;
};

/// An event: anything on the sheet may have changed.
struct SheetChanged {};

/// How commands name an attribute, a vital or a skill.
using StatId = Id<struct StatTag>;

StatId id_of(rules::Stat stat);
rules::Stat stat_of(StatId id);

void add_character_handlers(Handlers& handlers);

} // namespace acdream::game
