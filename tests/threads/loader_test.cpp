// The loader thread at work beside its callers. ThreadSanitizer runs these.
#include "support/catch.hpp"

#include "acdream/demogen/demo_world.hpp"
#include "acdream/physics/sweep.hpp"

#include <algorithm>
#include <thread>

namespace acdream::test {
namespace {

const demogen::DemoWorld& demo_world() {
    static const demogen::DemoWorld world = demogen::make_demo_world();
    return world;
}

/// What one client does: it changes its mind while loading, dresses people, and collides.
bool visit_village(world::Assets& assets) {
    const Position& start = demo_world().landmarks.start;
    const LandblockId village = landblock_of(start.cell);
    world::Loader loader{assets, world::Loading::in_background};
    world::World world;
    world.keep_around(*neighbour(village, 4, 0), 1, loader);

    std::vector<world::Request<world::Model>> models;
    for (const demogen::Inhabitant& inhabitant : demo_world().inhabitants) {
        models.push_back(loader.model(inhabitant.setup, inhabitant.appearance));
        assets.model(inhabitant.setup, inhabitant.appearance);
    }
    const auto sweep_down = [&] {
        return physics::sweep_sphere({world, {}}, {start.cell, start.frame.origin + world_up},
                                     -world_up * 3.0F, 0.3F);
    };
    while (!world.is_settled_around(village)) {
        world.keep_around(village, 2, loader);
        sweep_down();
        std::this_thread::yield();
    }
    // Models go before landblocks. The outer ring is dropped while it is still being read.
    const bool has_models = std::ranges::all_of(models, [](const auto& model) {
        return model->is_ready() && !model->value()->parts.empty();
    });
    return has_models && sweep_down().hit;
}

TEST_CASE("two clients and their loader threads share one cache", "[world]") {
    world::Assets assets{dat::Library{demo_world().files}};
    bool has_other_arrived = false;
    std::thread other{[&] {
        has_other_arrived = visit_village(assets);
    }};
    const bool has_arrived = visit_village(assets);
    other.join();
    CHECK(has_arrived);
    CHECK(has_other_arrived);
}

} // namespace

} // namespace acdream::test
