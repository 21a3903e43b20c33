#include "support/catch.hpp"

#include "acdream/physics/space.hpp"

#include <algorithm>
#include <random>

namespace acdream::physics {
namespace {

TEST_CASE("the index finds every obstacle that a sphere overlaps, across landblocks", "[physics]") {
    std::mt19937 random{1}; // NOLINT(bugprone-random-generator-seed): a failure must repeat.
    std::uniform_real_distribution<float> share{0, 1};
    const auto random_sphere = [&](float west_m) {
        return Sphere{{west_m + 40 * share(random), 40 * share(random), 0}, 3 * share(random)};
    };
    constexpr LandblockId west{0xFC, 0xFD};
    constexpr LandblockId east{0xFD, 0xFD};
    std::vector<Obstacle> obstacles;
    for (int pair = 0; pair < 200; ++pair) {
        obstacles.push_back({.position = {cell_in(west, 1)}, .bounds = random_sphere(160)});
        obstacles.push_back({.position = {cell_in(east, 1)}, .bounds = random_sphere(-10)});
    }
    ObstacleIndex index;
    index.rebuild(obstacles);

    int overlaps = 0;
    for (int query = 0; query < 100; ++query) {
        const Sphere sphere = random_sphere(170);
        const PooledVector<std::size_t> found = index.find_near(west, sphere);
        CHECK(found.size() < obstacles.size() / 2);
        for (std::size_t each = 0; each < obstacles.size(); ++each) {
            const Sphere& bounds = obstacles[each].bounds;
            if (overlap(sphere,
                        {bounds.centre + offset(west, landblock_of(obstacles[each].position.cell)),
                         bounds.radius})) {
                ++overlaps;
                CHECK(std::ranges::binary_search(found, each));
            }
        }
    }
    CHECK(overlaps > 100);
}

} // namespace
} // namespace acdream::physics
