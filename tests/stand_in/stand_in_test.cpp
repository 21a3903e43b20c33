#include "stand_in/stand_in.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include <set>

namespace acdream::stand_in {
namespace {

void check_town(world::Assets& assets) {
    const world::World town = test::world_around(assets, town_block);
    std::size_t objects = 0;
    std::size_t buildings = 0;
    for (const world::Landblock* block : town.around(town_block)) {
        REQUIRE(block != nullptr);
        objects += std::ranges::count(block->statics, CellId{}, &world::StaticObject::room);
        buildings += std::ranges::count(block->statics, true, &world::StaticObject::is_shell);
    }
    CHECK(buildings == 16);
    CHECK(objects == Approx(622).epsilon(0.02));
}

void check_maze(world::Assets& assets) {
    const auto maze = assets.landblock(maze_block);
    REQUIRE(maze->rooms.size() == 4213);
    std::set<CellId> reached{maze_middle().cell};
    std::size_t portals = 0;
    for (std::vector<CellId> waiting{maze_middle().cell}; !waiting.empty();) {
        const world::Room* room = maze->room(waiting.back());
        waiting.pop_back();
        portals += room->portals.size();
        for (const world::Portal& portal : room->portals) {
            if (reached.insert(portal.other).second) {
                waiting.push_back(portal.other);
            }
        }
    }
    CHECK(reached.size() == 4213);
    CHECK(portals == Approx(2.54 * 4213).epsilon(0.02));
}

void check_players(world::Assets& assets) {
    std::vector<std::shared_ptr<const world::Model>> models;
    std::set<std::vector<std::uint8_t>> chests;
    for (const demogen::Inhabitant& player : make_players(assets.library(), 10, 10)) {
        const auto& model = models.emplace_back(assets.model(player.setup, player.appearance));
        REQUIRE(model->parts.size() == 34);
        const world::Material& chest = *model->parts[1].materials.at(0);
        CHECK(chest.pixels.width == world::thumbnail_side);
        CHECK(chest.source.has_value());
        chests.insert(chest.pixels.rgba);
    }
    CHECK(chests.size() >= 9);
}

TEST_CASE("the stand-in has a town, a maze and players of retail's sizes", "[stand_in]") {
    world::Assets assets{dat::Library{make_files(Extent::sample)}, world::Looks::thumbnails};
    check_town(assets);
    check_maze(assets);
    check_players(assets);
}

} // namespace
} // namespace acdream::stand_in
