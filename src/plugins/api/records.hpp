// The game's things as a plugin reads them. Each field's name, help and value stand together.
#pragma once

#include "game/magic/enchantments.hpp"
#include "game/objects/changes.hpp"
#include "plugins/api/api.hpp"

namespace acdream::plugins {

/// In metres from the world's south-west corner. A float would be too coarse.
glm::dvec3 world_point(const Position& place);

Json character_record(const game::Game& game);
Json object_record(const game::Game& game, const game::Object& object);
Json place_record(const Position& place);
Json move_record(const game::OtherPlayerPlaced& move);
Json spell_record(const game::Game& game, const dat::Spell& spell);
Json enchantment_record(const game::Game& game, const game::ActiveSpell& spell);

std::vector<Record> game_records();

} // namespace acdream::plugins
