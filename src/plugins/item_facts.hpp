// The game's objects, as loot rules see them.
#pragma once

#include "vtank/loot_judge.hpp"

#include "acdream/game/game.hpp"

namespace acdream::plugins {

/// In an appraisal, this marks a spell that has been cast on the item and is not its own.
inline constexpr std::uint32_t cast_on_item_bit = 0x8000'0000;

/// Decal's, which vtank::name_of_class names.
std::int64_t object_class_of(const game::Object& object);

/// `appraisal` may be null.
vtank::ItemFacts item_facts(const game::Game& game, const game::Object& item,
                            const protocol::Appraisal* appraisal);

/// The game must outlive it.
vtank::PlayerFacts player_facts(const game::Game& game);

} // namespace acdream::plugins
