// Jointed models. AC stores each part's place in every frame; a rig works those out from angles.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

#include <functional>

namespace acdream::demogen {

struct Joint {
    std::int32_t parent = -1; ///< An earlier joint, or -1 for the object itself.
    glm::vec3 offset{0};      ///< From the parent, at rest.
};

/// One joint for each part.
using Rig = std::vector<Joint>;

/// The pose that comes of turning each joint, and with it all that hangs from it.
dat::Pose pose_of(const Rig& rig, const std::vector<glm::quat>& turns);

/// A loop of poses. `pose_at` gets a phase from 0 up to 2 pi. If `step_per_frame` is not zero, the
/// animation carries its object that far in each frame.
dat::Animation make_loop(int frame_count, const std::function<dat::Pose(float phase_rad)>& pose_at,
                         glm::vec3 step_per_frame = glm::vec3{0});

/// Adds a model for each part, and returns their setup to finish and add. Each shape is given
/// with its joint as its origin.
dat::Setup jointed_setup(Assets& assets, const Rig& rig, const std::vector<Shape>& parts,
                         const dat::Pose& resting);

} // namespace acdream::demogen
