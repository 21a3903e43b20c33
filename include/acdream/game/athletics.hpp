// How fast a character runs and how high it jumps.
#pragma once

#include "acdream/rules/sheet.hpp"

namespace acdream::game {

struct Athletics {
    float run_skill = 0;
    float jump_skill = 0;
    float load = 0; ///< Burden as a share of what the character can carry without slowing.
    bool is_exhausted = false; ///< With no stamina left, its skills do it no good.
};

/// By retail's formulas, and with no enchantments.
Athletics athletics_of(const protocol::PlayerDescription& description);

/// By the DAT files' formulas, where they have them.
Athletics athletics_of(const rules::Tables& tables, const rules::Sheet& sheet);

/// What running multiplies a motion's speed by: 1 with no skill, 2.375 at 200.
float run_rate(const Athletics& athletics);

/// The upward speed at take-off. `power` is from 0 to 1.
float jump_speed_m_s(const Athletics& athletics, float power);

} // namespace acdream::game
