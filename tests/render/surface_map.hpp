// Draws a scene with each surface in a colour of its own, and holds each pixel against a ray of the
// reference.
#pragma once

#include "render/studio.hpp"

#include "acdream/reference/reference.hpp"

namespace acdream::test {

struct Comparison {
    int compared = 0; ///< Pixels away from edges.
    int wrong = 0;
    int leaks = 0;      ///< Of those, sky or ground where a room's wall or a shell should be.
    int background = 0; ///< Pixels that nothing was drawn on, at edges too.
    std::map<CellId, int> rooms; ///< How many pixels rightly show each room's walls.
    std::string faults;          ///< The first few, described.
    int sky_and_ground = 0;      ///< And the outdoors.
};

class SurfaceMap {
public:
    explicit SurfaceMap(world::Assets& assets)
        : assets_{assets}, reference_{assets}, studio_{assets.region()} {}

    Comparison compare(const world::World& world, const camera::Eye& eye);

    /// What the ray through a point of the picture ends on.
    reference::Sight sight_at(const camera::Eye& eye, glm::vec2 pixels);

    Studio& studio() { return studio_; }

private:
    glm::ivec3 colour_of(const reference::Sight& sight);
    const world::Part& recoloured(const scene::Instance& instance);

    world::Assets& assets_;
    reference::Reference reference_;
    Studio studio_;
    std::map<std::pair<DataId, CellId>, int> numbers_;
    std::map<std::pair<const world::Mesh*, CellId>, world::Part> parts_;
};

} // namespace acdream::test
