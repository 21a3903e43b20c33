// Convex polygons that things collide with, and the tree that finds those near a sphere.
#pragma once

#include "acdream/dat/mesh.hpp"
#include "acdream/world/box_tree.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace acdream::world {

/// A convex polygon whose corners run anticlockwise seen from its front. It holds its corners
/// itself, so queries can copy it freely.
struct Face {
    /// The most that retail's polygons have. Longer ones are split on loading.
    static constexpr std::size_t max_corners = 12;
    static constexpr auto most_corners = max_corners; ///< Its name in release 0.1.

    Plane plane;
    std::array<glm::vec3, max_corners> storage{};
    std::size_t corner_count = 0;

    [[nodiscard]] std::span<const glm::vec3> corners() const {
        return {storage.data(), corner_count};
    }
};

/// The faces that cover a convex polygon: one as a rule, and none if it has no area.
std::vector<Face> faces_of(std::span<const glm::vec3> corners);

/// The face, scaled about its own space's origin and then placed at `frame`.
Face placed(const Face& face, const Frame& frame, glm::vec3 scale = glm::vec3{1});

/// Whether `point` lies over or under the face, seen along the face's normal.
bool covers(const Face& face, glm::vec3 point);

glm::vec3 closest_point(const Face& face, glm::vec3 point);

bool touches(const Face& face, const Sphere& sphere);

/// False only if the capsule is clear of the plane.
inline bool may_touch(const Plane& plane, const Capsule& capsule) {
    const float at_start = plane.distance(capsule.start);
    const float at_end = plane.distance(capsule.end);
    return (at_start <= capsule.radius || at_end <= capsule.radius) &&
           (at_start >= -capsule.radius || at_end >= -capsule.radius);
}

/// A mesh's physics polygons. Its physics BSP says which of them collide, but they are searched by
/// their boxes: a BSP lists a polygon in many leaves, and can be hundreds of levels deep.
class FaceTree {
public:
    FaceTree() = default;
    explicit FaceTree(const dat::Mesh& mesh);

    [[nodiscard]] PooledVector<const Face*> find_touching(const Sphere& sphere) const;

    /// All that the capsule touches, and perhaps a few more.
    [[nodiscard]] PooledVector<const Face*> find_near(const Capsule& capsule) const;

    /// Calls `use` with each of those, in no set order.
    void for_each_near(const Capsule& capsule, const auto& use) const {
        boxes_.for_each_in(box_round(capsule), [&](std::uint32_t index) {
            if (may_touch(faces_[index].plane, capsule)) {
                use(faces_[index]);
            }
        });
    }

    [[nodiscard]] std::span<const Face> faces() const { return faces_; }

private:
    std::vector<Face> faces_;
    BoxTree boxes_;
};

} // namespace acdream::world
