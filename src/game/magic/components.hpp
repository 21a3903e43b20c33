// Keeping stocked with spell components.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

/// Of one kind. It is retail's limit.
inline constexpr std::uint32_t max_wanted_components = 5000;

void add_component_commands(cmd::Table& table);

} // namespace acdream::game
