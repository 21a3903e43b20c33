// The ground of one landblock: 8 by 8 cells of two triangles each.
#pragma once

#include "acdream/dat/landblock.hpp"
#include "acdream/dat/region.hpp"
#include "acdream/world/face.hpp"

namespace acdream::world {

/// Whether a land cell is cut from its south-west to its north-east corner, not the other way.
/// The cell is counted from the corner of the whole map.
bool splits_from_south_west(std::uint32_t global_x, std::uint32_t global_y);

bool is_water(dat::Terrain cover);

/// A vertex of the terrain, counted east and north from its landblock's corner: 0 to 8.
struct GridPoint {
    int x = 0;
    int y = 0;
};

class Terrain {
public:
    Terrain() = default;
    Terrain(LandblockId block, const dat::Landblock& record, const dat::LandRules& rules);

    [[nodiscard]] glm::vec3 vertex(GridPoint point) const;
    [[nodiscard]] dat::Terrain cover(GridPoint point) const;

    /// At the SW, SE, NE and NW corners of the cell whose south-west corner is `cell`.
    [[nodiscard]] std::array<dat::Terrain, 4> corner_covers(GridPoint cell) const;

    /// Whether a point is within a road's half-width, where no scenery stands.
    [[nodiscard]] bool is_on_road(glm::vec2 point) const;

    /// The two triangles of the cell whose south-west corner is `cell`, anticlockwise from above.
    [[nodiscard]] std::array<std::array<GridPoint, 3>, 2> triangles(GridPoint cell) const;
    [[nodiscard]] std::array<Face, 2> faces(GridPoint cell) const;

    /// The height of that cell's highest corner.
    [[nodiscard]] float top_of(GridPoint cell) const;

    /// The plane of the triangle under a point of the landblock.
    [[nodiscard]] Plane plane_at(glm::vec2 point) const;

    /// How far a walker sinks below that plane. There is no swimming.
    [[nodiscard]] float water_depth_at(glm::vec2 point) const;

    [[nodiscard]] const Box& bounds() const { return bounds_; }

    /// A landblock that is all water is a wall to walkers.
    [[nodiscard]] bool is_open_sea() const { return is_open_sea_; }

private:
    LandblockId block_;
    std::array<float, dat::terrain_vertex_count> heights_m_{};
    std::array<dat::Terrain, dat::terrain_vertex_count> cover_{};
    bool is_open_sea_ = false;
    Box bounds_;
};

/// The land cell of a landblock that holds the point, or that is nearest to it.
GridPoint grid_cell_at(glm::vec2 point);

/// The height of a plane that is not upright, above a point.
float height_on(const Plane& plane, glm::vec2 point);

} // namespace acdream::world
