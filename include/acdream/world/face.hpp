// Convex polygons that things collide with, and the BSP that finds those near a sphere.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/dat/mesh.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace acdream::world {

/// A convex polygon whose corners run anticlockwise seen from its front. It holds its corners
/// itself, so queries can copy it freely.
struct Face {
    /// The most that retail's polygons have. Longer ones are split on loading.
    static constexpr std::size_t most_corners = 12;

    Plane plane;
    std::array<glm::vec3, most_corners> storage{};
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

/// A mesh's physics polygons, in its physics BSP.
class FaceTree {
public:
    FaceTree() = default;
    explicit FaceTree(const dat::Mesh& mesh);

    /// Appends each face that the sphere touches, once.
    void find_touching(const Sphere& sphere, std::vector<const Face*>& found) const;

    [[nodiscard]] std::span<const Face> faces() const { return faces_; }

private:
    struct Node {
        Plane plane;
        std::int32_t positive = dat::no_node;
        std::int32_t negative = dat::no_node;
        std::vector<std::uint32_t> faces;
    };

    std::vector<Face> faces_;
    std::vector<Node> nodes_;
};

} // namespace acdream::world
