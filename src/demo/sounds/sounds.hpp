// The demo's sounds, which are all synthesised, and the hooks that start them.
#pragma once

#include "dat/sound_kinds.hpp"

#include "acdream/dat/animation.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// The table for people and things. Every setup that the kit makes has it as its default.
inline constexpr DataId common_sounds_id{0x20000001};

/// Kinds of that table that AC leaves to each object.
inline constexpr std::uint32_t fire_sound = dat::sound_kind::ambient;
inline constexpr std::uint32_t portal_sound = dat::sound_kind::ambient + 1;

/// Adds that table and the interface's, with their waves.
void add_sounds(Assets& assets);

/// Plays a kind of sound from its object's table, in an animation or a script.
dat::Hook sound_hook(std::uint32_t kind, dat::HookDirection direction = dat::HookDirection::both);

void add_sound_at(dat::Animation& animation, std::size_t frame, std::uint32_t kind,
                  dat::HookDirection direction = dat::HookDirection::both);

/// Gives a setup that stands still a default animation in which a fire is heard.
void add_crackle(Assets& assets, dat::Setup& setup);

} // namespace acdream::demogen
