// Boxes, and a tree of them that finds the few near a place.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/pooled.hpp"

#include <cstdint>

namespace acdream::world {

/// Its sides lie along the axes.
struct Box {
    glm::vec3 low{0};
    glm::vec3 high{0};

    [[nodiscard]] float distance(glm::vec3 point) const;
    [[nodiscard]] Box moved(glm::vec3 shift) const { return {low + shift, high + shift}; }
};

Box box_round(const Sphere& sphere);
Box box_round(const Capsule& capsule);
Box box_round(const Box& a, const Box& b);

/// There must be at least one.
Box box_round(std::span<const glm::vec3> points);

inline bool overlap(const Box& a, const Box& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

class BoxTree {
public:
    struct Entry {
        Box box;
        std::uint32_t number = 0;
    };

    BoxTree() = default;

    /// A box that is not finite is left out.
    explicit BoxTree(std::vector<Entry> entries);

    /// The numbers of the entries that overlap the box, in rising order.
    [[nodiscard]] PooledVector<std::uint32_t> find(const Box& box) const;

private:
    /// A node's descendants follow it, so a search needs no stack.
    struct Node {
        Box box;
        std::uint32_t end = 0;    ///< The first node that is not one of them.
        std::uint32_t number = 0; ///< Of its entry, if it has no descendants.
    };

    void add_subtree(std::span<Entry> entries);

    std::vector<Node> nodes_;
};

} // namespace acdream::world
