// The demo world can be walked wherever it should be, and not through its walls.
#include "support/catch.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include <algorithm>
#include <set>

namespace acdream::demogen {
namespace {

using test::demo;

/// The player's body in the demo world, with none of the inhabitants.
class Walker {
public:
    explicit Walker(const Position& start) {
        keep_around(start);
        REQUIRE(physics::place({world_}, body_, start));
    }

    /// Runs straight at the goal, and says whether it got there without leaving the ground.
    bool run_to(const Position& goal) {
        constexpr float stride_m = 7 * game::tick_s;
        const auto max_ticks =
            static_cast<int>(2 * glm::length(offset(body_.position, goal)) / stride_m) + 30;
        for (int tick = 0; tick < max_ticks && body_.is_grounded(); ++tick) {
            const glm::vec3 ahead = offset(body_.position, goal);
            const glm::vec3 level{ahead.x, ahead.y, 0};
            if (glm::length(level) < stride_m) {
                return std::abs(ahead.z) < 0.3F;
            }
            physics::advance({world_}, body_, stride_m * glm::normalize(level), game::tick_s);
            keep_around(body_.position);
        }
        return false;
    }

    void require_run_to(const Position& goal) {
        const bool has_arrived = run_to(goal);
        INFO("at " << format_location(position()) << " for " << format_location(goal));
        REQUIRE(has_arrived);
    }

    [[nodiscard]] const Position& position() const { return body_.position; }
    [[nodiscard]] const world::World& world() const { return world_; }

private:
    void keep_around(const Position& place) {
        world_.keep_around(landblock_of(place.cell), 1, loader_);
    }

    world::Loader loader_{test::demo_assets(), world::Loading::at_once};
    world::World world_;
    physics::Body body_{.shape = test::human};
};

/// So far to the right of a position, ahead of it and above it.
Position beside(Position position, glm::vec3 shift) {
    position.frame.origin = to_parent(position.frame, shift);
    return position;
}

TEST_CASE("a player can run from the garden gate down to the cellar and back", "[demo]") {
    const Landmarks& at = demo().landmarks;
    Walker walker{at.garden_gate};
    for (const Position& next :
         {at.doorstep, at.main_room, at.stair_top, at.stair_foot, at.cellar, at.stair_foot,
          at.stair_top, at.main_room, at.doorstep, at.garden_gate}) {
        walker.require_run_to(next);
        CHECK(walker.position().cell == next.cell);
    }
}

TEST_CASE("a townhouse's 46 degree stairs can be climbed and come down", "[demo]") {
    const Position& start = demo().landmarks.views.at("facing windows");
    const Position foot = beside(start, {-2.8F, -3.95F, 0});
    Walker walker{start};
    for (const Position& next :
         {beside(start, {-2.8F, -1, 0}), foot, beside(foot, {5.6F, 0, 3.3F}), foot}) {
        walker.require_run_to(next);
    }
}

TEST_CASE("every doorway can be passed both ways", "[demo]") {
    for (const Inhabitant& door : demo().inhabitants) {
        if (door.kind == Inhabitant::Kind::door) {
            Walker walker{door.position};
            const float way_in = door.lock_code.empty() ? 1 : -1; // A locked one faces out.
            for (const float inwards_m : {-2.0F, 2.0F, -2.0F}) {
                walker.require_run_to(beside(door.position, {0, way_in * inwards_m, 0}));
                CHECK(is_indoors(walker.position().cell) == (inwards_m > 0));
            }
        }
    }
}

TEST_CASE("the cottage's walls and windows stop a player, from inside and out", "[demo]") {
    const Position& middle = demo().landmarks.main_room;
    const glm::vec3 outwards =
        rotation_from_heading(GENERATE(90.0F, 140.0F, 220.0F, 270.0F, 300.0F)) * local_forward;
    Position outside = beside(middle, 7.0F * outwards);
    outside.cell = *land_cell_at(landblock_of(middle.cell), outside.frame.origin);

    Walker leaving{middle};
    CHECK_FALSE(leaving.run_to(outside));
    CHECK(is_indoors(leaving.position().cell));
    Walker entering{outside};
    CHECK_FALSE(entering.run_to(beside(middle, 3.0F * outwards)));
    CHECK_FALSE(is_indoors(entering.position().cell));
}

TEST_CASE("each landmark and inhabitant stands clear, and so does each way of a round", "[demo]") {
    std::vector<Position> spots{demo().landmarks.start, demo().landmarks.hilltop};
    for (const auto& [name, view] : demo().landmarks.views) {
        spots.push_back(view);
    }
    for (const Inhabitant& who : demo().inhabitants) {
        spots.push_back(who.destination.value_or(who.position));
        Walker walker{who.position};
        for (std::size_t pair = 0; pair < who.route.size() * who.route.size(); ++pair) {
            for (const std::size_t point : {pair / who.route.size(), pair % who.route.size()}) {
                walker.require_run_to({who.position.cell, {who.route[point]}});
            }
        }
    }
    for (const Position& spot : spots) {
        INFO(format_location(spot));
        const Walker visitor{spot};
        CHECK(visitor.position().cell == spot.cell);
        CHECK(glm::length(offset(visitor.position(), spot)) < 0.1F);
    }
}

TEST_CASE("the road goes right round the island, and what is left behind is let go", "[demo]") {
    const std::vector<Position>& road = demo().landmarks.ring_road;
    Walker walker{road.front()};
    const std::weak_ptr<const world::Landblock> far_side = [&] {
        for (std::size_t corner = 1; corner <= road.size() / 2; ++corner) {
            walker.require_run_to(road[corner]);
        }
        return walker.world().landblocks().at(landblock_of(walker.position().cell));
    }();
    for (std::size_t corner = road.size() / 2; corner < road.size(); ++corner) {
        walker.require_run_to(road[corner]);
    }
    CHECK(far_side.expired());
    CHECK(walker.world().landblocks().size() <= 25);
}

TEST_CASE("the barrow has over 500 cells on three levels, with loops, and all are joined",
          "[demo]") {
    const Position& entrance = demo().landmarks.views.at("barrow entrance");
    const Walker walker{entrance};
    const world::Landblock& barrow = *walker.world().landblock(landblock_of(entrance.cell));
    std::vector<CellId> reached{entrance.cell};
    std::set<const world::Mesh*> shapes;
    std::size_t portal_count = 0;
    float lowest_m = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const world::Room& room = *barrow.room(reached[next]);
        shapes.insert(room.part.mesh.get());
        lowest_m = std::min(lowest_m, room.frame.origin.z);
        for (const world::Portal& portal : room.portals) {
            ++portal_count;
            // Without the pits, so that there is always a way back up.
            const bool is_way_down = portal.face.plane.normal.z > 0.5F;
            if (!is_way_down && std::ranges::find(reached, portal.other) == reached.end()) {
                reached.push_back(portal.other);
            }
        }
    }
    CHECK(reached.size() == barrow.rooms.size());
    CHECK(reached.size() > 500);
    CHECK(portal_count / 2 > reached.size());
    CHECK(shapes.size() < reached.size() / 4);
    CHECK(lowest_m == -18);
}

TEST_CASE("no two of the barrow's cells overlap at a portal", "[demo]") {
    const auto barrow =
        test::demo_assets().landblock(landblock_of(demo().landmarks.views.at("pit").cell));
    for (const std::optional<world::Room>& room : barrow->rooms) {
        for (const world::Portal& portal : room.value().portals) {
            const glm::vec3 inside = portal.bounds.centre + portal.face.plane.normal * 0.1F;
            const auto holds_it = [&inside](const std::optional<world::Room>& other) {
                return other.value().depth(inside) > 0;
            };
            REQUIRE(std::ranges::count_if(barrow->rooms, holds_it) == 1);
        }
    }
}

TEST_CASE("a jump into the pit lands on the level below", "[demo]") {
    test::Playtest playtest{test::demo_assets(), demo().landmarks.views.at("pit")};
    test::Player& player = playtest.join();
    playtest.play(player, "press walk\nhold forward 0.7\npress forward\nhold jump 0.2\nwait "
                          "0.5\nrelease forward\nwait 3");
    CHECK(player.body().is_grounded());
    CHECK(player.origin().z == Approx(-9).margin(0.01));
}

} // namespace
} // namespace acdream::demogen
