// Boxes, and a tree of them that finds the few near a place.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/pooled.hpp"

#include <glm/common.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace acdream::world {

/// Its sides lie along the axes.
struct Box {
    glm::vec3 low{0};
    glm::vec3 high{0};

    [[nodiscard]] float distance(glm::vec3 point) const;
    [[nodiscard]] Box moved(glm::vec3 shift) const { return {low + shift, high + shift}; }
};

inline Box box_round(const Sphere& sphere) {
    return {sphere.centre - sphere.radius, sphere.centre + sphere.radius};
}

inline Box box_round(const Capsule& capsule) {
    return {glm::min(capsule.start, capsule.end) - capsule.radius,
            glm::max(capsule.start, capsule.end) + capsule.radius};
}

inline Box box_round(const Box& a, const Box& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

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

    /// Calls `use` with each of those numbers, in an order that is fixed when the tree is built.
    void for_each_in(const Box& box, const auto& use) const {
        if (!nodes_.empty()) {
            search(nodes_.front(), box, use);
        }
    }

private:
    static constexpr std::size_t max_children = 8;

    /// The children's boxes are stored by coordinate, so that all of them are tested at once with
    /// no branch to mispredict. Most rooms and objects need only one node.
    struct Node {
        using Row = std::array<float, max_children>;

        std::array<Row, 3> low{};
        std::array<Row, 3> high{};
        std::array<std::uint32_t, max_children> children{};
        unsigned used = 0;    ///< A bit for each child.
        unsigned entries = 0; ///< Those that are an entry's number, and not a node's index.

        [[nodiscard]] unsigned children_in(const Box& box) const;
    };

    void search(const Node& node, const Box& box, const auto& use) const {
        for (unsigned found = node.children_in(box); found != 0; found &= found - 1) {
            const int child = std::countr_zero(found);
            if ((node.entries >> child & 1U) != 0) {
                use(node.children[child]);
            } else {
                search(nodes_[node.children[child]], box, use);
            }
        }
    }

    std::uint32_t add_node(std::span<Entry> entries);

    std::vector<Node> nodes_;
};

} // namespace acdream::world
