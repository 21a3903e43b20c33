#include "support/catch.hpp"

#include "acdream/world/terrain_detail.hpp"

#include <set>

namespace acdream {
namespace {

world::Terrain terrain_with_one_bump() {
    dat::Landblock record;
    record.heights[dat::terrain_index(3, 2)] = 1;
    dat::LandRules rules;
    rules.heights_m[1] = 7;
    return {{0x10, 0x10}, record, rules};
}

TEST_CASE("every level of terrain is one sheet with all of its border's vertices", "[world]") {
    const int level = GENERATE(range(0, world::terrain_level_count));
    using Point = std::pair<int, int>;
    std::set<std::pair<Point, Point>> unpaired_edges;
    for (const auto& triangle : world::terrain_level(terrain_with_one_bump(), level).triangles) {
        Point from{triangle.back().x, triangle.back().y};
        for (const world::GridPoint corner : triangle) {
            const Point to{corner.x, corner.y};
            if (unpaired_edges.erase({to, from}) == 0) {
                unpaired_edges.insert({from, to});
            }
            from = to;
        }
    }
    std::set<std::pair<Point, Point>> border;
    for (int i = 0; i < 8; ++i) {
        border.insert({{{i, 0}, {i + 1, 0}},
                       {{8, i}, {8, i + 1}},
                       {{i + 1, 8}, {i, 8}},
                       {{0, i + 1}, {0, i}}});
    }
    CHECK(unpaired_edges == border);
}

TEST_CASE("a coarse level knows how far it is off the true ground", "[world]") {
    CHECK(world::terrain_level(terrain_with_one_bump(), 0).error_m == Approx(0).margin(1e-4));
    CHECK(world::terrain_level(terrain_with_one_bump(), 3).error_m == Approx(7));
}

} // namespace
} // namespace acdream
