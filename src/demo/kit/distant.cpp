#include "acdream/demogen/kit/distant.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <map>

namespace acdream::demogen {
namespace {

constexpr float merged_within_m = 0.07F;

bool is_curved(const Face& face) {
    return std::ranges::any_of(face.corners, [&face](const Corner& corner) {
        return corner.normal != face.corners.front().normal;
    });
}

/// Merges the corners of each surface that lie in one cube of a grid, at their mean.
class CornerMerger {
public:
    explicit CornerMerger(const Shape& shape) {
        for (const Face& face : shape.faces) {
            for (const Corner& corner : face.corners) {
                sums_.try_emplace(key_of(face, corner), 0).first->second +=
                    glm::vec4{corner.position, 1};
            }
        }
    }

    /// Adds what is left of the face, as triangles.
    void add_merged(const Face& face, Shape& shape) const {
        for (std::size_t last = 2; last < face.corners.size(); ++last) {
            Face triangle{face.surface,
                          {face.corners[0], face.corners[last - 1], face.corners[last]},
                          face.two_sided};
            for (Corner& corner : triangle.corners) {
                const glm::vec4 sum = sums_.at(key_of(face, corner));
                corner.position = glm::vec3{sum} / sum.w;
            }
            if (plane_of(triangle.outline())) {
                shape.faces.push_back(triangle);
            }
        }
    }

private:
    using Key = std::pair<DataId, std::array<float, 3>>;

    static Key key_of(const Face& face, const Corner& corner) {
        // The grid's planes go through the origin, so that a limb keeps four sides.
        const glm::vec3 cube = glm::floor(corner.position / merged_within_m + 0.001F);
        return {face.surface, {cube.x, cube.y, cube.z}};
    }

    std::map<Key, glm::vec4> sums_;
};

} // namespace

Shape from_afar(const Shape& shape) {
    Shape curved;
    Shape coarse;
    for (const Face& face : shape.faces) {
        (is_curved(face) ? curved : coarse).faces.push_back(face);
    }
    const CornerMerger merger{curved};
    for (const Face& face : curved.faces) {
        merger.add_merged(face, coarse);
    }
    return coarse;
}

} // namespace acdream::demogen
