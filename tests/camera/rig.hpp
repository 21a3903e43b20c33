// A camera on a made-up player, and the figures that it should keep to.
#pragma once

#include "support/worlds.hpp"

#include "acdream/camera/chase_camera.hpp"

#include <cmath>

namespace acdream::test {

using camera::Eye;

inline constexpr float frame_s = 1.0F / 60;
inline constexpr float boom_pitch_rad = 0.291F;
inline constexpr float boom_length_m = 2.61F;
inline constexpr float arm_radius_m = 0.3F;
inline constexpr float share_per_frame = 0.45F * frame_s * 10;
inline constexpr glm::vec3 pivot{50, 50, 1.5F};
inline constexpr camera::Settings rigid{.damped = false};

inline float downward_tilt_rad(const Eye& eye) {
    return -std::asin(eye.forward.z);
}

/// A camera on a player who stands under `pivot`, facing north.
struct Rig {
    const world::World& world;
    camera::ChaseCamera chase;
    camera::Subject subject;
    camera::Boom boom;
    float aspect = 16.0F / 9;

    explicit Rig(Yard& yard, const camera::Settings& settings = {})
        : world{yard.load()}, chase{settings} {
        subject.centre.cell = yard.at(pivot).cell;
        stand_at({pivot.x, pivot.y, 0});
    }

    void stand_at(glm::vec3 feet) {
        subject.feet = feet;
        subject.centre.point = feet + human.foot.centre;
    }

    Eye frame(float seconds = frame_s) {
        return chase.update({world, {}}, subject, boom, aspect, seconds);
    }

    Eye run_for(float seconds) {
        for (long count = 1; count < std::lround(seconds / frame_s); ++count) {
            frame();
        }
        return frame();
    }
};

} // namespace acdream::test
