// Animations, and the motion tables that say which to play for what.
#pragma once

#include "acdream/dat/hook.hpp"

#include <optional>

namespace acdream::dat {

/// Where each part of a setup is, in the object's own space; parents play no part in it.
struct Pose {
    std::vector<Frame> parts;
    std::vector<Hook> hooks;
};

/// A run of poses. Its frame rate comes from whoever plays it.
struct Animation {
    static constexpr RecordType type = portal_type("Animation", 0x03);
    static constexpr std::uint32_t has_root_motion = 1;
    static constexpr std::uint32_t has_hooks = 2; ///< Only a hint.

    std::uint32_t flags = 0;
    std::uint32_t part_count = 0;   ///< Every pose has this many parts.
    std::vector<Frame> root_motion; ///< "Position frames": per pose, the step that the body takes.
    std::vector<Pose> poses;
};

/// A stance, such as 0x8000003D, or a motion, such as 0x41000003.
using MotionCommand = std::uint32_t;

/// Part of an animation, and how fast to play it.
struct AnimationClip {
    DataId animation;
    std::int32_t first_frame = 0;
    std::int32_t last_frame = -1; ///< -1 is the animation's last.
    float frames_per_s = 30;      ///< Negative plays from the last frame to the first.
};

struct Motion {
    static constexpr std::uint8_t clears_modifiers = 1;
    static constexpr std::uint8_t only_from_default = 2; ///< Entered from the stance's default.

    std::uint8_t flags = 0;
    std::vector<AnimationClip> clips;
    std::optional<glm::vec3> velocity;
    std::optional<glm::vec3> angular_velocity; ///< Radians a second about each axis.
};

/// The key of a cycle, a modifier or a set of links.
constexpr std::uint32_t motion_key(MotionCommand stance, MotionCommand motion) {
    return stance << 16 | (motion & 0xFFFFFF);
}

struct MotionTable {
    static constexpr RecordType type = portal_type("MotionTable", 0x09);

    MotionCommand default_stance = 0;
    Table<MotionCommand, MotionCommand> default_motions; ///< By stance.
    Table<std::uint32_t, Motion> cycles;                 ///< By motion_key. They loop.
    Table<std::uint32_t, Motion> modifiers; ///< By motion_key, whose stance may be 0 for "any".
    /// Played once on the way from a motion_key to a whole command.
    Table<std::uint32_t, Table<MotionCommand, Motion>> links;
};

} // namespace acdream::dat
