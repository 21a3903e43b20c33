#include "demo/dungeon/dungeon.hpp"

#include "demo/dungeon/fittings.hpp"
#include "demo/portal.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace barrow {
namespace {

using Kind = Tile::Kind;

constexpr float half_m = tile_m / 2;

/// The vault's outline across the Y axis, turned to run east if need be.
Outline vault_at(glm::vec3 sill, bool runs_east) {
    Outline outline;
    for (const glm::vec2 point : vault) {
        outline.push_back(
            sill + (runs_east ? glm::vec3{0, point.x, point.y} : glm::vec3{point.x, 0, point.y}));
    }
    return outline;
}

float height_of(const Tile& tile) {
    if (tile.kind == Kind::shaft) {
        return level_m - hall_height_m;
    }
    return tile.kind == Kind::hall ? hall_height_m : junction_height_m;
}

Room room_of(const Tile& tile, const Material& walls, const Materials& materials) {
    Shape solid = box(walls, {-half_m, -half_m, 0}, {half_m, half_m, height_of(tile)});
    if (tile.kind == Kind::passage || tile.kind == Kind::ramp) {
        const glm::vec3 run =
            tile.runs_east ? glm::vec3{tile_m, 0, 0}
                           : glm::vec3{0, -tile_m, tile.kind == Kind::ramp ? -ramp_drop_m : 0};
        solid = prism(walls, vault_at(-run / 2.0F, tile.runs_east), run);
    }
    Room room = room_in(solid, materials.flagstones, walls);
    room.seen_outside = false;
    room.origin = tile.centre();
    return room;
}

Outline opening_between(const Tile& first, const Tile& second) {
    const glm::vec3 centre = first.centre();
    if (first.square == second.square) {
        return {centre + glm::vec3{-half_m, -half_m, 0}, centre + glm::vec3{half_m, -half_m, 0},
                centre + glm::vec3{half_m, half_m, 0}, centre + glm::vec3{-half_m, half_m, 0}};
    }
    const bool is_east = second.square.x > first.square.x;
    const glm::vec3 sill =
        centre + (is_east ? glm::vec3{half_m, 0, 0}
                          : glm::vec3{0, -half_m, first.kind == Kind::ramp ? -ramp_drop_m / 2 : 0});
    if (first.kind != Kind::hall || second.kind != Kind::hall) {
        return vault_at(sill, is_east);
    }
    const glm::vec3 side = is_east ? glm::vec3{0, half_m, 0} : glm::vec3{half_m, 0, 0};
    return {sill - side, sill + side, sill + side + world_up * hall_height_m,
            sill - side + world_up * hall_height_m};
}

/// Puts things in one tile. Places are measured from its middle.
struct Dresser {
    const Tile& tile;
    const Fittings& has;
    std::vector<float> closed_sides_deg; ///< The headings of its bare walls.
    Room& room;

    [[nodiscard]] float luck(std::uint32_t about) const {
        return random_at(tile.square, about + 10 * static_cast<std::uint32_t>(tile.level));
    }

    void put(DataId model, glm::vec3 place, float heading_deg = 0) const {
        room.statics.push_back(
            {model, {tile.centre() + place, rotation_from_heading(heading_deg)}});
    }

    void put_against(DataId model, float side_deg, float from_middle_m) const {
        put(model, rotation_from_heading(side_deg) * local_forward * from_middle_m, side_deg + 180);
    }

    void dress_passage() const {
        const float along_deg = tile.runs_east ? 90 : 0;
        const float side_deg = along_deg + (luck(1) < 0.5F ? 90.0F : 270.0F);
        if ((tile.runs_east ? tile.square.x : tile.square.y) % 2 == 0) {
            put_against(has.torch, side_deg, vault[1].x);
        } else if (tile.kind == Kind::passage && luck(2) < 0.3F) {
            put(has.rubble, rotation_from_heading(side_deg) * local_forward * 1.3F, along_deg);
        } else if (luck(2) > 0.75F) {
            put(has.cobweb, glm::vec3{0}, side_deg + 90);
        }
    }

    void dress_junction() const {
        if (!closed_sides_deg.empty()) {
            const bool has_growth = luck(3) < 0.25F + 0.25F * static_cast<float>(tile.level);
            put_against(has_growth ? has.growth : has.torch, closed_sides_deg.front(),
                        half_m - (has_growth ? 0.55F : 0));
        }
    }

    void dress_hall_middle() const {
        const float pillar_m = half_m + (tile.hall_use == hall_use::pit ? 0.7F : 0.5F);
        for (const glm::vec3 corner : {glm::vec3{1, 1, 0}, {1, -1, 0}, {-1, 1, 0}, {-1, -1, 0}}) {
            put(has.pillar, corner * pillar_m);
        }
        if (tile.hall_use == hall_use::plain) {
            put(has.brazier, glm::vec3{0});
        } else if (tile.hall_use == hall_use::tomb) {
            put(has.tomb, glm::vec3{0});
        } else if (tile.hall_use == hall_use::under_pit) {
            put(has.rubble, {1.2F, 0.5F, 0}, 30);
            put(has.rubble, {-1, -0.8F, 0}, 100);
        }
    }

    void dress_hall() const {
        if (tile.within_hall == glm::ivec2{0}) {
            dress_hall_middle();
        } else if (closed_sides_deg.size() == 2) {
            // A corner.
            const glm::vec3 outwards{tile.within_hall.x, -tile.within_hall.y, 0};
            put_against(has.torch, closed_sides_deg.front(), half_m);
            put(luck(4) < 0.4F ? has.growth : has.rubble, outwards * (half_m - 0.55F),
                360 * luck(5));
            put_against(has.banner, closed_sides_deg.back(), half_m);
        } else if (closed_sides_deg.size() == 1) {
            put_against(has.tomb, closed_sides_deg.front(), half_m - 1.4F);
        }
    }
};

Interior make_barrow(Draft& draft, const Layout& layout) {
    const std::array<Fittings, level_count> fittings = add_fittings(draft);
    Interior interior;
    for (const Tile& tile : layout.tiles) {
        interior.add(room_of(tile, fittings[tile.level].walls, draft.materials));
    }
    std::vector<std::vector<float>> closed_sides(layout.tiles.size(), {0, 90, 180, 270});
    for (const auto [first, second] : layout.links) {
        const Tile& tile = layout.tiles[first];
        const Outline outline = opening_between(tile, layout.tiles[second]);
        interior.openings.push_back({outline, first, second});
        const glm::ivec2 way = layout.tiles[second].square - tile.square;
        if (way != glm::ivec2{0}) {
            std::erase(closed_sides[first], way.x == 1 ? 90 : 180);
            std::erase(closed_sides[second], way.x == 1 ? 270 : 0);
        }
        if (outline.size() == vault.size()) {
            const Frame sill{(outline[0] + outline[1]) / 2.0F,
                             rotation_from_heading(way.x == 1 ? 90 : 0)};
            interior.rooms[first].statics.push_back({fittings[tile.level].rib, sill});
        }
    }
    for (std::size_t i = 0; i < layout.tiles.size(); ++i) {
        const Tile& tile = layout.tiles[i];
        const Dresser dresser{tile, fittings[tile.level], closed_sides[i], interior.rooms[i]};
        if (tile.kind == Kind::hall) {
            dresser.dress_hall();
        } else if (tile.kind == Kind::junction) {
            dresser.dress_junction();
        } else if (tile.kind != Kind::shaft) {
            dresser.dress_passage();
        }
    }
    return interior;
}

/// The barrow's tiles with their cells.
struct Places {
    const Layout& layout;
    std::vector<CellId> cells;

    /// In the first hall with that letter on that level.
    [[nodiscard]] Position in_hall(int level, char use, glm::ivec2 within,
                                   float heading_deg) const {
        const auto tile = std::ranges::find_if(layout.tiles, [&](const Tile& each) {
            return each.level == level && each.hall_use == use && each.within_hall == within;
        });
        return {cells.at(tile - layout.tiles.begin()),
                {tile->centre(), rotation_from_heading(heading_deg)}};
    }
};

void add_beetles(Draft& draft, const Places& places, const Inhabitant& beetle) {
    for (std::size_t i = 0; i < places.cells.size(); ++i) {
        const Tile& tile = places.layout.tiles[i];
        const bool is_by_queen = tile.level == level_count - 1; // On ACE they would join her fight.
        if (tile.hall_use == hall_use::plain && tile.within_hall == glm::ivec2{1, -1} &&
            !is_by_queen) {
            Inhabitant& one = draft.inhabitants.emplace_back(beetle);
            one.route = {tile.centre() + glm::vec3{-1.5F, 1.2F, 0},
                         tile.centre() + glm::vec3{1.2F, -1.5F, 0}};
            one.position = {places.cells[i], {one.route.front()}};
            one.scale = 1 + 0.15F * static_cast<float>(tile.level);
        }
    }
}

} // namespace
} // namespace barrow

void add_dungeon(Draft& draft, const Folk& folk) {
    using namespace barrow;
    const Layout layout = make_layout();
    Site site{dungeon_block};
    Interior halls = make_barrow(draft, layout);
    halls.sight_height_m = 15; // A server forgets what is two levels away.
    constexpr std::size_t rooms_per_marker = 8;
    for (std::size_t index = 0; index < halls.rooms.size(); index += rooms_per_marker) {
        Room& room = halls.rooms[index];
        room.statics.push_back({draft.marker, {room.origin}});
    }
    const Places places{layout, site.add_interior(draft.assets, halls, {})};
    site.count_only(static_cast<std::uint32_t>(halls.rooms.size() / 4));
    site.finish(draft.assets, {});
    add_beetles(draft, places, folk.beetle);

    const MovingModel whirl = add_portal(draft.assets);
    const Position gate = outdoors_at(in_village(dungeon_gate), 180);
    const Position before_gate = outdoors_at(in_village(dungeon_gate - glm::vec2{0, 7}), 180);
    const Position arrival = places.in_hall(0, hall_use::entrance, {0, -1}, 0);
    draft.put(add_portal_stones(draft.assets, draft.materials), in_village(dungeon_gate));
    draft.inhabitants.push_back({Inhabitant::Kind::portal, "Barrow Portal", whirl.setup,
                                 whirl.motion_table, gate, arrival});
    draft.inhabitants.push_back({Inhabitant::Kind::portal, "Portal to Larkmead", whirl.setup,
                                 whirl.motion_table,
                                 places.in_hall(0, hall_use::entrance, {0, 0}, 0), before_gate});

    std::map<std::string, Position>& views = draft.landmarks.views;
    views["barrow gate"] = outdoors_at(in_village(dungeon_gate - glm::vec2{0, 7}), 0);
    views["barrow entrance"] = arrival;
    views["pit"] = places.in_hall(0, hall_use::pit, {0, 1}, 0);
    views["deepest hall"] = places.in_hall(level_count - 1, hall_use::plain, {0, 1}, 0);

    // All along one aisle, so that no pillar or tomb stands in the way of a straight walk.
    const auto in_lair = [&places](glm::ivec2 within, float heading_deg) {
        return places.in_hall(level_count - 1, hall_use::plain, within, heading_deg);
    };
    draft.quest_sites.lair_entrance = in_lair({-1, 1}, 90);
    draft.quest_sites.queen = in_lair({0, 1}, 270);
    draft.quest_sites.lair_exit = in_lair({1, 1}, 270);
}

} // namespace acdream::demogen
