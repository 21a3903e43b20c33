#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/visibility/memory.hpp"

namespace acdream::test {
namespace {

TEST_CASE("cells and the outdoors are remembered for two seconds, and no longer", "[visibility]") {
    const CellId room = demo().landmarks.main_room.cell;
    const world::World world = world_around(demo_assets(), landblock_of(room));
    visibility::Memory memory;
    visibility::Visibility seen = visibility::see_everything(world);
    memory.add_recent_cells(seen, world, 0);

    for (const auto& [seconds, is_kept] : {std::pair{1.9F, true}, {0.2F, false}}) {
        seen = {};
        memory.add_recent_cells(seen, world, seconds);
        CHECK(seen.rooms.contains(room) == is_kept);
        CHECK(seen.outdoors.layers.any() == is_kept);
    }
}

} // namespace
} // namespace acdream::test
