// The one body that the player and the villagers share, and how it moves.
#pragma once

#include "acdream/demogen/kit/rig.hpp"

namespace acdream::demogen::human {

// The ids that servers expect of a human.
inline constexpr DataId player_setup{0x02000001};
inline constexpr DataId motion_table{0x09000001};

/// Each limb is three parts in a row, from the body outwards.
enum Part : std::int32_t {
    hips,
    chest,
    left_thigh,
    left_shin,
    left_foot,
    right_thigh,
    right_shin,
    right_foot,
    left_upper_arm,
    left_forearm,
    left_hand,
    right_upper_arm,
    right_forearm,
    right_hand,
    pouch,
    pack,
    head, ///< Servers expect it to be part 16.
    part_count
};

inline constexpr float thigh_m = 0.44F;
inline constexpr float shin_m = 0.42F;
inline constexpr float ankle_m = 0.09F;
inline constexpr float upper_arm_m = 0.29F;
inline constexpr float forearm_m = 0.26F;

/// What the shapes are made of. Each takes its colour from its own range of the wearer's palette.
struct Fabrics {
    Material skin;
    Material hair;
    Material eyes;
    Material tunic;
    Material sleeves;
    Material trousers;
    Material leather;
    Material trim;
    Material white;
};

enum class Hair { short_cut, bun, bearded, straw_hat, helmet, hood };

const Rig& rig();
dat::Pose standing_pose();

/// Adds the models of a traveller's parts, and returns their setup to add.
dat::Setup make_setup(Assets& assets, const Fabrics& fabrics);

// Models to swap for those.
Shape head_shape(const Fabrics& wear, Hair hair);
Shape gown_shape(const Fabrics& wear); ///< For the hips.
Shape cape_shape(const Fabrics& wear); ///< For the pack.

/// Adds the animations, and their table as `motion_table`. The hook fires on landing.
void add_motions(Assets& assets, const dat::Hook& landing_dust);

} // namespace acdream::demogen::human
