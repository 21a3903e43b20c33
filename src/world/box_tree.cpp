#include "acdream/world/box_tree.hpp"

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

using Entries = std::span<BoxTree::Entry>;

Box box_round_all(Entries entries) {
    Box all = entries.front().box;
    for (const BoxTree::Entry& entry : entries) {
        all = box_round(all, entry.box);
    }
    return all;
}

/// Cuts the entries into compact groups, as few as can be, of at most `group_size` each.
void add_groups(Entries entries, std::size_t group_size, std::vector<Entries>& groups) {
    if (entries.size() <= group_size) {
        groups.push_back(entries);
        return;
    }
    const std::size_t group_count = (entries.size() + group_size - 1) / group_size;
    const std::size_t first_half = group_count / 2 * group_size;
    const int axis = longest_axis(box_round_all(entries));
    std::ranges::nth_element(
        entries, entries.begin() + static_cast<std::ptrdiff_t>(first_half), {},
        [axis](const BoxTree::Entry& entry) { return entry.box.low[axis] + entry.box.high[axis]; });
    add_groups(entries.first(first_half), group_size, groups);
    add_groups(entries.subspan(first_half), group_size, groups);
}

} // namespace

float Box::distance(glm::vec3 point) const {
    return glm::distance(point, glm::clamp(point, low, high));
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
        add_node(entries);
        nodes_.shrink_to_fit();
    }
}

std::uint32_t BoxTree::add_node(std::span<Entry> entries) {
    std::size_t group_size = 1;
    while (group_size * max_children < entries.size()) {
        group_size *= max_children;
    }
    std::vector<Entries> groups;
    add_groups(entries, group_size, groups);

    const auto index = static_cast<std::uint32_t>(nodes_.size());
    nodes_.emplace_back();
    Node node;
    for (std::size_t child = 0; child < groups.size(); ++child) {
        const Entries group = groups[child];
        const Box box = box_round_all(group);
        for (int axis = 0; axis < 3; ++axis) {
            node.low[axis][child] = box.low[axis];
            node.high[axis][child] = box.high[axis];
        }
        const bool is_entry = group.size() == 1;
        node.children[child] = is_entry ? group.front().number : add_node(group);
        node.used |= 1U << child;
        node.entries |= (is_entry ? 1U : 0U) << child;
    }
    nodes_[index] = node;
    return index;
}

unsigned BoxTree::Node::children_in(const Box& box) const {
    // In this form, and not with shifts or "&&", compilers test several children an instruction.
    static constexpr std::array<unsigned, max_children> bits{1, 2, 4, 8, 16, 32, 64, 128};
    unsigned found = 0;
    for (std::size_t child = 0; child < max_children; ++child) {
        const auto bit_if_overlapping = [&](int axis) {
            return (low[axis][child] <= box.high[axis] ? ~0U : 0U) &
                   (box.low[axis] <= high[axis][child] ? ~0U : 0U) & bits[child];
        };
        found |= bit_if_overlapping(0) & bit_if_overlapping(1) & bit_if_overlapping(2);
    }
    return found & used;
}

PooledVector<std::uint32_t> BoxTree::find(const Box& box) const {
    constexpr std::size_t usual_count = 16;
    PooledVector<std::uint32_t> found;
    for_each_in(box, [&found](std::uint32_t number) {
        found.reserve(usual_count);
        found.push_back(number);
    });
    if (found.size() > 1) {
        std::sort(found.begin(), found.end());
    }
    return found;
}

} // namespace acdream::world
