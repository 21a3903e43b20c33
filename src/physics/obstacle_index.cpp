#include "acdream/physics/space.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

constexpr double strip_m = 4;

/// Obstacles larger than this are rare, so every query returns them.
constexpr float largest_indexed_radius_m = 2;

/// Obstacles beyond this count are ignored, because a pile of them would take quadratic time.
constexpr std::size_t max_found = 256;

/// Across the whole map, where a float would be too coarse.
glm::dvec2 on_map(LandblockId block, glm::vec3 point) {
    return glm::dvec2{block.x, block.y} * double{landblock_size_m} + glm::dvec2{point};
}

std::int64_t strip_of(double north_m) {
    return static_cast<std::int64_t>(std::floor(north_m / strip_m));
}

} // namespace

void ObstacleIndex::rebuild(std::span<const Obstacle> obstacles) {
    entries_.clear();
    large_.clear();
    for (std::size_t index = 0; index < obstacles.size(); ++index) {
        const Obstacle& obstacle = obstacles[index];
        if (obstacle.bounds.radius <= largest_indexed_radius_m &&
            is_finite(obstacle.bounds.centre)) {
            const glm::dvec2 place =
                on_map(landblock_of(obstacle.position.cell), obstacle.bounds.centre);
            entries_.push_back({{strip_of(place.y), place.x}, index});
        } else {
            large_.push_back(index);
        }
    }
    std::ranges::sort(entries_, {}, &Entry::place);
}

PooledVector<std::size_t> ObstacleIndex::find_near(LandblockId block, const Sphere& sphere) const {
    PooledVector<std::size_t> found(std::min(large_.size(), max_found));
    std::copy_n(large_.begin(), found.size(), found.begin());
    const std::size_t limit = found.size() + max_found;
    const glm::dvec2 centre = on_map(block, sphere.centre);
    const double reach_m = sphere.radius + largest_indexed_radius_m + epsilon_m;
    const Place last{strip_of(centre.y + reach_m), centre.x + reach_m};
    for (Place first{strip_of(centre.y - reach_m), centre.x - reach_m}; first.first <= last.first;
         ++first.first) {
        for (auto entry = std::ranges::lower_bound(entries_, first, {}, &Entry::place);
             entry != entries_.end() && found.size() < limit &&
             entry->place <= Place{first.first, last.second};
             ++entry) {
            found.push_back(entry->index);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace acdream::physics
