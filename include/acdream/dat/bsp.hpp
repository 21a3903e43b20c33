// Binary space partitions. AC has three kinds, which share one node type here:
//
//   drawing  orders a mesh's polygons, and holds a building's portals
//   physics  finds the polygons near a sphere, and says where it is solid
//   cell     is a chain of planes; a cell is what lies on the positive side of them all
#pragma once

#include "acdream/core/geometry.hpp"

#include <cstdint>
#include <vector>

namespace acdream::dat {

enum class BspKind { drawing, physics, cell };

/// Four letters that say what a node holds. Any tag not named here is a node with no children.
enum class BspTag : std::uint32_t {
    leaf = 0x4C454146,                   ///< LEAF
    portal = 0x504F5254,                 ///< PORT: both children, and portals
    both = 0x42506E4E,                   ///< BPnN
    both_with_polygons = 0x4250494E,     ///< BPIN
    positive = 0x42506E6E,               ///< BPnn
    positive_with_polygons = 0x4250496E, ///< BPIn
    negative = 0x42706E4E,               ///< BpnN
    negative_with_polygons = 0x4270494E, ///< BpIN
    polygons_only = 0x42504F4C,          ///< BPOL: ends a drawing tree; its plane is junk
    cell_end = 0x4250464C,               ///< BPFL: ends a cell's chain; its plane is not tested
};

/// Says which of a shell's drawing polygons is which of its building's portals.
struct BspPortal {
    std::uint16_t polygon = 0;
    std::uint16_t portal_index = 0;
};

/// The index of a child that is not there.
inline constexpr std::int32_t no_node = -1;

struct BspNode {
    BspTag tag = BspTag::leaf;
    Plane plane; ///< Means something only if the node has a child.
    std::int32_t positive = no_node;
    std::int32_t negative = no_node;
    Sphere bounds; ///< Not in cell trees or drawing leaves; junk in physics leaves with no polygon.
    std::int32_t leaf_index = 0;
    std::uint32_t solid = 0;             ///< Physics leaves: not zero inside solid matter.
    std::vector<std::uint16_t> polygons; ///< Physics leaves and drawing nodes.
    std::vector<BspPortal> portals;

    [[nodiscard]] bool has_children() const { return positive != no_node || negative != no_node; }
};

/// The root is node 0, and a child comes after its parent, so no walk can loop. The depth is not
/// limited: walk with a stack of your own. A tree that is not there has no nodes.
struct BspTree {
    std::vector<BspNode> nodes;
};

} // namespace acdream::dat
