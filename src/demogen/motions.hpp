// The motion commands that the demo's tables answer to. The numbers are AC's.
#pragma once

#include "acdream/dat/animation.hpp"

namespace acdream::demogen::motions {

inline constexpr dat::MotionCommand at_peace = 0x8000003D; ///< The only stance here.

inline constexpr dat::MotionCommand ready = 0x41000003;
inline constexpr dat::MotionCommand walk_forward = 0x45000005;
inline constexpr dat::MotionCommand run_forward = 0x44000007;
inline constexpr dat::MotionCommand open = 0x4000000B;
inline constexpr dat::MotionCommand closed = 0x4000000C;
inline constexpr dat::MotionCommand turn_right = 0x6500000D;
inline constexpr dat::MotionCommand sidestep_right = 0x6500000F;
inline constexpr dat::MotionCommand falling = 0x40000015;
inline constexpr dat::MotionCommand wave = 0x13000087;

constexpr std::uint32_t key(dat::MotionCommand motion) {
    return dat::motion_key(at_peace, motion);
}

/// A table with no motions yet, whose object starts in `first`.
inline dat::MotionTable table_starting_in(dat::MotionCommand first) {
    return {.default_stance = at_peace, .default_motions = {{at_peace, first}}};
}

} // namespace acdream::demogen::motions
