#include "acdream/world/box_tree.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace acdream::world {
namespace {

int longest_axis(const Box& box) {
    const glm::vec3 size = box.high - box.low;
    if (size.z > std::max(size.x, size.y)) {
        return 2;
    }
    return size.y > size.x ? 1 : 0;
}

} // namespace

float Box::distance(glm::vec3 point) const {
    return glm::distance(point, glm::clamp(point, low, high));
}

Box box_round(const Sphere& sphere) {
    return {sphere.centre - sphere.radius, sphere.centre + sphere.radius};
}

Box box_round(const Capsule& capsule) {
    return {glm::min(capsule.start, capsule.end) - capsule.radius,
            glm::max(capsule.start, capsule.end) + capsule.radius};
}

Box box_round(const Box& a, const Box& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

Box box_round(std::span<const glm::vec3> points) {
    Box box{points.front(), points.front()};
    for (const glm::vec3 point : points) {
        box = box_round(box, {point, point});
    }
    return box;
}

BoxTree::BoxTree(std::vector<Entry> entries) {
    std::erase_if(entries, [](const Entry& entry) {
        return !is_finite(entry.box.low) || !is_finite(entry.box.high);
    });
    if (!entries.empty()) {
        nodes_.reserve(2 * entries.size() - 1);
        add_subtree(entries);
    }
}

void BoxTree::add_subtree(std::span<Entry> entries) {
    Box all = entries.front().box;
    for (const Entry& entry : entries) {
        all = box_round(all, entry.box);
    }
    const auto end = static_cast<std::uint32_t>(nodes_.size() + 2 * entries.size() - 1);
    nodes_.push_back({all, end, entries.front().number});
    if (entries.size() == 1) {
        return;
    }
    const int axis = longest_axis(all);
    const auto middle = entries.begin() + std::ssize(entries) / 2;
    std::nth_element(
        entries.begin(), middle, entries.end(), [axis](const Entry& a, const Entry& b) {
            return a.box.low[axis] + a.box.high[axis] < b.box.low[axis] + b.box.high[axis];
        });
    add_subtree({entries.begin(), middle});
    add_subtree({middle, entries.end()});
}

PooledVector<std::uint32_t> BoxTree::find(const Box& box) const {
    constexpr std::size_t usual_count = 16;
    PooledVector<std::uint32_t> found;
    for (std::size_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        if (!overlap(node.box, box)) {
            index = node.end;
        } else if (++index == node.end) {
            found.reserve(usual_count);
            found.push_back(node.number);
        }
    }
    if (found.size() > 1) {
        std::sort(found.begin(), found.end());
    }
    return found;
}

} // namespace acdream::world
