#include "acdream/world/terrain_blend.hpp"

#include <algorithm>
#include <bit>

namespace acdream::world {
namespace {

using Corners = std::array<dat::Terrain, 4>;

constexpr std::uint32_t all_corners = 0xF;

std::uint32_t turned_anticlockwise(std::uint32_t corners) {
    return (corners << 1 | corners >> 3) & all_corners;
}

/// The hash by which a cell chooses among masks. Cells with the same corners look the same.
std::uint32_t hash_of(const Corners& corners) {
    std::uint32_t roads = 1;
    std::uint32_t types = 0;
    for (const dat::Terrain corner : corners) {
        roads = roads << 2 | corner.road();
        types = types << 5 | corner.type();
    }
    return (roads << 20 | types) * 0x523AA99EU - 0x51C9E74AU;
}

/// Adds the first mask, from the hash's choice on, that can be turned to cover those corners.
void add_overlay(std::vector<Overlay>& overlays, std::uint32_t type, std::uint32_t corners,
                 const std::vector<BlendMask>& masks, std::uint32_t hash) {
    const std::size_t first = (std::uint64_t{hash} * masks.size()) >> 32;
    for (std::size_t step = 0; step < masks.size(); ++step) {
        const BlendMask& mask = masks[(first + step) % masks.size()];
        std::uint32_t covered = mask.corners;
        for (int turns = 0; turns < 4; ++turns) {
            if (covered == corners) {
                overlays.push_back({type, &mask, turns});
                return;
            }
            covered = turned_anticlockwise(covered);
        }
    }
}

/// The first type that two corners share, or else the south-west corner's.
std::uint32_t base_type_of(const Corners& corners) {
    for (const dat::Terrain corner : corners) {
        const auto is_alike = [corner](dat::Terrain other) {
            return other.type() == corner.type();
        };
        if (std::count_if(corners.begin(), corners.end(), is_alike) > 1) {
            return corner.type();
        }
    }
    return corners.front().type();
}

void add_grounds(CellBlend& blend, const Region& region, const Corners& corners) {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const std::uint32_t type = corners[corner].type();
        if (type == blend.base_type) {
            continue;
        }
        const bool is_side = corner + 1 < corners.size() && corners[corner + 1].type() == type;
        add_overlay(blend.grounds, type, (is_side ? 3U : 1U) << corner,
                    is_side ? region.side_masks : region.corner_masks, hash_of(corners));
        corner += is_side ? 1 : 0;
    }
}

} // namespace

CellBlend blend_of(const Region& region, const Corners& corners) {
    std::uint32_t roads = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        roads |= corners[corner].road() != 0 ? 1U << corner : 0;
    }
    if (roads == all_corners) {
        return {.base_type = dat::road_terrain_type};
    }

    CellBlend blend{.base_type = base_type_of(corners)};
    add_grounds(blend, region, corners);
    const auto add_road = [&](std::uint32_t covered) {
        add_overlay(blend.roads, dat::road_terrain_type, covered, region.road_masks,
                    hash_of(corners));
    };
    if (std::popcount(roads) == 3) {
        // A bend is the two sides that meet at its middle corner.
        std::uint32_t side = 3;
        for (int turns = 0; turns < 4; ++turns, side = turned_anticlockwise(side)) {
            if ((roads & side) == side) {
                add_road(side);
            }
        }
    } else if (roads != 0) {
        add_road(roads);
    }
    return blend;
}

} // namespace acdream::world
