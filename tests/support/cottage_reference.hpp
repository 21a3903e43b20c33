// The cottage's polygons as ACEmulator's reader gave them, and brute-force questions about them.
// It shares no code with the portal walk, the sweep or the DAT reader, and so can judge them.
#pragma once

#include "acdream/camera/chase_camera.hpp"

#include <glm/ext/vector_double3.hpp>

#include <random>
#include <vector>

namespace acdream::test {

class CottageReference {
public:
    /// What a ray meets: a wall, floor, ceiling or the shell; or the front door's opening.
    struct Hit {
        double distance = 0;
        CellId cell; ///< None for the shell.
        bool is_front_door = false;
    };

    /// Needs the test data.
    static const CottageReference& get();

    /// For a ray that starts indoors, and for one that starts outdoors.
    [[nodiscard]] std::optional<Hit> cast_inside(glm::vec3 from, glm::vec3 direction) const;
    [[nodiscard]] std::optional<Hit> cast_outside(glm::vec3 from, glm::vec3 direction) const;

    /// Whether the ray passes through the polygon of a portal between those two rooms.
    [[nodiscard]] bool passes_between(CellId a, CellId b, glm::vec3 from,
                                      glm::vec3 direction) const;

    /// Whether a point is within a room's own polygons, to a millimetre; or, for an outdoor cell,
    /// over that cell's ground and in no room.
    [[nodiscard]] bool holds(CellId cell, glm::vec3 point) const;

    /// To the nearest wall, floor or ceiling of any room.
    [[nodiscard]] double clearance(glm::vec3 point) const;

    /// An eye somewhere in the room, clear of its walls, looking anywhere.
    [[nodiscard]] camera::Eye random_eye(CellId cell, std::mt19937& random) const;

private:
    struct Polygon {
        std::vector<glm::dvec3> corners;
        CellId cell;
        std::optional<CellId> leads_to; ///< A portal. None within means the outdoors.
    };

    CottageReference();
    [[nodiscard]] bool is_enclosed(CellId cell, glm::dvec3 point) const;

    std::vector<Polygon> polygons_;
};

/// A 16:9 eye with the arm on, looking at a point.
camera::Eye eye_at(CellId cell, glm::vec3 position, glm::vec3 target);

/// The direction that is seen at a point of the screen, from -1 to 1.
glm::vec3 sight_line(const camera::Eye& eye, glm::vec2 on_screen);

} // namespace acdream::test
