#include "acdream/visibility/portal_walk.hpp"

#include <algorithm>

namespace acdream::visibility {
namespace {

/// A portal of the eye's own cell is held at least this far off. An eye on its plane, or just
/// past it, then sees what it would see from just inside, instead of a portal edge-on.
constexpr float min_portal_distance_m = 0.001F;

/// How far past one of its cell's portals the eye may be, in a gap between two rooms' volumes.
constexpr float widest_gap_m = 0.3F;

/// Doorways of two buildings can share a plane.
constexpr float coplanar_within_m = 0.02F;

/// A line of sight that has entered a cell, and has yet to be followed out of it.
struct Visit {
    const world::Landblock* block = nullptr;
    const world::Room* room = nullptr; ///< Null for the outdoors.
    Sighting sighting;
    bool is_start = false;
};

/// A portal seen from one side. The plane faces the eye, and is measured from it.
struct Passage {
    Region region;
    Plane plane;
    Sphere bounds;
};

class Walk {
public:
    Walk(const world::World& world, const Viewpoint& view, std::size_t budget)
        : world_{world}, view_{view}, projection_{view}, budget_{budget} {}

    [[nodiscard]] std::vector<Verdict> judge_first_room() const {
        const Visit start = first_visit();
        std::vector<Verdict> verdicts;
        for (std::size_t i = 0; start.room != nullptr && i < start.room->portals.size(); ++i) {
            const world::Portal& portal = start.room->portals[i];
            const std::optional<Passage> passage = pass(start, *start.block, portal, 1);
            verdicts.push_back({push_to_face_eye(start, view_.in_cell, portal, 1).has_value(),
                                passage ? std::optional{passage->region} : std::nullopt});
        }
        return verdicts;
    }

    Visibility run() && {
        const Visit start = first_visit();
        if (start.room != nullptr || !is_indoors(view_.cell)) {
            enter(start);
        }
        // Breadth first, so that if the budget runs out it does so far from the eye.
        for (; !visits_.empty(); visits_.pop_front()) {
            const Visit& visit = visits_.front();
            if (visit.room != nullptr) {
                look_out_of_room(visit);
            } else {
                look_into_buildings(visit);
            }
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] Visit first_visit() const {
        return {.block = world_.landblock(landblock_of(view_.cell)),
                .room = world_.room(view_.cell),
                .sighting = {whole_screen()},
                .is_start = true};
    }

    void enter(Visit visit) {
        if (budget_ == 0) {
            result_.reached_limit = true;
            if (visit.room != nullptr) {
                visit.sighting.region = whole_screen();
            }
        } else {
            --budget_;
        }

        Sightings* sightings = &result_.outdoors;
        if (visit.room != nullptr) {
            const VisibleRoom unseen{visit.block, visit.room};
            sightings = &result_.rooms.try_emplace(visit.room->id, unseen).first->second.sightings;
            if (is_already_seen(*sightings, visit.sighting)) {
                return;
            }
        }
        sightings->each.push_back(visit.sighting);
        sightings->layers.set(visit.sighting.layer);
        sightings->bounds.include(visit.sighting.region.bounds);
        visits_.push_back(visit);
    }

    static bool is_already_seen(const Sightings& sightings, const Sighting& sighting) {
        return std::any_of(sightings.each.begin(), sightings.each.end(), [&](const Sighting& old) {
            return old.layer == sighting.layer && contains(old.region, sighting.region);
        });
    }

    void look_out_of_room(const Visit& visit) {
        for (const world::Portal& portal : visit.room->portals) {
            const std::optional<Passage> passage = pass(visit, *visit.block, portal, 1);
            if (!passage) {
                continue;
            }
            if (portal.leads_outside()) {
                Sighting outdoors = cross_wall(visit, *passage);
                outdoors.beyond = {-passage->plane.normal, coplanar_within_m - passage->plane.d};
                enter({.sighting = outdoors});
            } else if (const world::Room* other = visit.block->room(portal.other)) {
                enter({visit.block, other, {passage->region, visit.sighting.layer}});
            }
        }
    }

    void look_into_buildings(const Visit& visit) {
        for (const auto& [id, block] : world_.landblocks()) {
            if (!block) {
                continue;
            }
            for (const world::Entrance& entrance : block->entrances) {
                const world::Room* room = block->room(entrance.room);
                if (const auto passage = pass(visit, *block, room->portals[entrance.portal], -1)) {
                    enter({block.get(), room, cross_wall(visit, *passage)});
                }
            }
        }
    }

    /// The side test. None if the portal faces away; or else how far it must be held off.
    [[nodiscard]] std::optional<float> push_to_face_eye(const Visit& visit, glm::vec3 in_cell,
                                                        const world::Portal& portal,
                                                        float side) const {
        const float distance =
            portal.face.plane.distance(in_cell) * (view_.inverts_side_test ? -side : side);
        if (visit.is_start && distance < min_portal_distance_m &&
            world::touches(portal.face, {in_cell, widest_gap_m})) {
            return min_portal_distance_m - distance;
        }
        return distance > 0 ? std::optional{0.0F} : std::nullopt;
    }

    /// `side` is 1 to look out of the room that owns the portal, and -1 to look into it.
    [[nodiscard]] std::optional<Passage> pass(const Visit& visit, const world::Landblock& block,
                                              const world::Portal& portal, float side) const {
        const glm::vec3 corner = offset(landblock_of(view_.cell), block.id);
        const glm::vec3 normal = portal.face.plane.normal * side;
        const std::optional<float> push =
            push_to_face_eye(visit, view_.in_cell - corner, portal, side);
        if (!push) {
            return std::nullopt;
        }
        const float push_m = *push;
        const glm::vec3 eye = view_.eye - corner;
        std::array<glm::vec3, world::Face::max_corners> corners{};
        for (std::size_t i = 0; i < portal.face.corner_count; ++i) {
            corners[i] = portal.face.storage[i] - eye - normal * push_m;
        }
        const std::optional<Region> region =
            seen_part(projection_, std::span{corners}.first(portal.face.corner_count),
                      visit.sighting.region, visit.sighting.beyond);
        if (!region) {
            return std::nullopt;
        }
        return Passage{*region,
                       {normal, portal.face.plane.distance(eye) * side + push_m},
                       {portal.bounds.centre - eye, portal.bounds.radius}};
    }

    /// Notes an opening in a building's wall, and returns how the far side is seen.
    Sighting cross_wall(const Visit& visit, const Passage& passage) {
        const std::size_t layer = visit.sighting.layer;
        if (layer + 1 == layer_count) {
            return {passage.region, layer};
        }
        const auto inverse_depth_at = [&](glm::vec2 point) {
            return -glm::dot(passage.plane.normal, projection_.ray(point)) / passage.plane.d;
        };
        const float middle = inverse_depth_at({0, 0});
        result_.openings.push_back(
            {passage.region,
             layer,
             {inverse_depth_at({1, 0}) - middle, inverse_depth_at({0, 1}) - middle, middle},
             passage.plane,
             passage.bounds});
        return {passage.region, layer + 1};
    }

    const world::World& world_;
    const Viewpoint& view_;
    Projection projection_;
    std::size_t budget_;
    PooledDeque<Visit> visits_;
    Visibility result_;
};

/// Whether any of it lies past the exit through which the outdoors is seen.
bool reaches_beyond(const Projection& projection, const Extent& extent, const Sighting& sighting) {
    if (!sighting.beyond) {
        return true;
    }
    // An exit that is seen aslant has a plane that passes close to the eye, so its depth counts
    // too.
    float max_rate = 0;
    for (const glm::vec2 corner : sighting.region.corners()) {
        max_rate = std::max(max_rate, glm::dot(sighting.beyond->normal, projection.ray(corner)));
    }
    return extent.reaches(*sighting.beyond) &&
           extent.reaches({projection.ray({0, 0}) * max_rate, sighting.beyond->d});
}

} // namespace

Layers layers_showing(const Projection& projection, const Extent& extent,
                      const Sightings& sightings) {
    if (!projection.may_show(extent, sightings.bounds)) {
        return {};
    }
    if (sightings.each.empty() || (sightings.each.size() == 1 && !sightings.each.front().beyond)) {
        return sightings.layers;
    }
    Layers layers;
    const ScreenRect own = projection.rect_round(extent);
    for (const Sighting& sighting : sightings.each) {
        if (own.overlaps(sighting.region.bounds) && !layers[sighting.layer] &&
            projection.may_show(extent, sighting.region.bounds) &&
            reaches_beyond(projection, extent, sighting)) {
            layers.set(sighting.layer);
        }
    }
    return layers;
}

Visibility walk_portals(const world::World& world, const Viewpoint& view,
                        std::size_t portal_budget) {
    Visibility seen = Walk{world, view, portal_budget}.run();
    if (view.eye != view.in_cell) {
        // From inside a wall a portal can be edge-on or behind the eye. All that the arm's end sees
        // is kept, so that it does not come and go.
        Viewpoint from_arm = view;
        from_arm.eye = view.in_cell;
        Visibility steady = Walk{world, from_arm, portal_budget}.run();
        for (Sighting& sighting : steady.outdoors.each) {
            sighting.beyond.reset(); // It is measured from the wrong place.
        }
        seen.rooms.insert(steady.rooms.begin(), steady.rooms.end());
        seen.outdoors = seen.outdoors.each.empty() ? steady.outdoors : seen.outdoors;
    }
    return seen;
}

std::vector<Verdict> judge_portals(const world::World& world, const Viewpoint& view) {
    return Walk{world, view, usual_portal_budget}.judge_first_room();
}

Visibility see_everything(const world::World& world) {
    const Sightings everywhere{{{whole_screen()}}, Layers{1}, whole_screen().bounds};
    Visibility all{.outdoors = everywhere};
    for (const auto& [id, block] : world.landblocks()) {
        if (!block) {
            continue;
        }
        for (const std::optional<world::Room>& room : block->rooms) {
            if (room) {
                all.rooms[room->id] = {block.get(), &*room, everywhere};
            }
        }
    }
    return all;
}

} // namespace acdream::visibility
