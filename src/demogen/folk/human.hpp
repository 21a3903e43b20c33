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
    head,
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
    part_count
};

inline constexpr float thigh_m = 0.44F;
inline constexpr float shin_m = 0.42F;
inline constexpr float ankle_m = 0.09F;
inline constexpr float upper_arm_m = 0.29F;
inline constexpr float forearm_m = 0.26F;

/// Colours are 0xRRGGBB.
struct Outfit {
    std::uint32_t skin = 0;
    std::uint32_t hair = 0;
    std::uint32_t tunic = 0;
    std::uint32_t sleeves = 0;
    std::uint32_t trousers = 0;
    std::uint32_t leather = 0;
    std::uint32_t trim = 0;
    bool has_straw_hat = false;
    bool has_backpack = false;
};

const Rig& rig();

dat::Pose standing_pose();

/// Adds the models of the parts, and returns their setup to add.
dat::Setup make_setup(Assets& assets, const Outfit& outfit);

/// Adds the animations, and their table as `motion_table`.
void add_motions(Assets& assets);

} // namespace acdream::demogen::human
