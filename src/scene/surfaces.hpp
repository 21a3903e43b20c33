// Tests of lines against the triangles that a part draws. The eye is at the origin.
#pragma once

#include "acdream/world/model.hpp"

namespace acdream::scene {

/// A part in its place. `scale` has the part's own in it.
struct PlacedPart {
    const world::Part& part;
    Frame frame;
    glm::vec3 scale{1};

    [[nodiscard]] Sphere bounds() const;
};

/// How far along a ray it enters a sphere.
std::optional<float> entry_m(const Sphere& sphere, glm::vec3 direction);

/// How far along a ray it meets something that the part draws. It passes through holes.
std::optional<float> surface_m(const PlacedPart& placed, glm::vec3 direction);

/// A cylinder that starts at the eye.
struct Tunnel {
    glm::vec3 direction = local_forward;
    float length_m = 0;
    float radius_m = 0;
};

/// How far along the tunnel the part first reaches into it with a surface that hides things.
std::optional<float> intrusion_m(const PlacedPart& placed, const Tunnel& tunnel);

} // namespace acdream::scene
