// Which textures a land cell shows, and through which of the region's masks.
#pragma once

#include "acdream/world/region.hpp"

namespace acdream::world {

/// A texture that is laid over what is there already.
struct Overlay {
    std::uint32_t type = 0; ///< Of terrain, or dat::road_terrain_type.
    const BlendMask* mask = nullptr;
    int quarter_turns = 0; ///< Of the mask, anticlockwise.
};

struct CellBlend {
    std::uint32_t base_type = 0;
    std::vector<Overlay> grounds; ///< Up to three, bottom first.
    std::vector<Overlay> roads;   ///< Up to two, over those.
};

/// Retail's choice for a cell with those SW, SE, NE and NW corners. An overlay for which the region
/// has no mask is left out.
CellBlend blend_of(const Region& region, const std::array<dat::Terrain, 4>& corners);

} // namespace acdream::world
