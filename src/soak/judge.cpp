#include "acdream/soak/judge.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::soak {
namespace {

using game::random_share;

/// Less than a landblock, so that a ray stays among those that are loaded.
constexpr double sight_m = 150;

constexpr double deepest_wading_m = 0.9;

glm::dvec3 right_of(const camera::Eye& eye) {
    return glm::cross(glm::dvec3{eye.forward}, glm::dvec3{eye.up});
}

bool is_on_screen(const camera::Eye& eye, glm::dvec3 direction) {
    const double half_height =
        glm::dot(direction, glm::dvec3{eye.forward}) * std::tan(eye.lens.fov_y_rad / 2.0);
    return std::abs(glm::dot(direction, glm::dvec3{eye.up})) < half_height &&
           std::abs(glm::dot(direction, right_of(eye))) < half_height * eye.lens.aspect;
}

std::string text_of(glm::dvec3 vector) {
    return fmt::format("[{:.5f} {:.5f} {:.5f}]", vector.x, vector.y, vector.z);
}

} // namespace

glm::dvec3 sight_line(const camera::Eye& eye, glm::dvec2 on_screen) {
    const double half_height = std::tan(eye.lens.fov_y_rad / 2.0);
    return glm::dvec3{eye.forward} +
           half_height *
               (right_of(eye) * (on_screen.x * eye.lens.aspect) + glm::dvec3{eye.up} * on_screen.y);
}

void Judge::note_fixtures(const game::Game& game) {
    constexpr float within_m = 60;
    fixtures_.clear();
    for (const physics::Obstacle& obstacle : game.obstacles()) {
        if (!obstacle.is_creature &&
            glm::length(offset(game.player()->body.position, obstacle.position)) < within_m) {
            const DataId setup =
                game.objects().find(obstacle.id)->description.physics.setup.value_or(DataId{});
            const bool is_thin =
                !obstacle.is_door && world::is_thin(*obstacle.model, obstacle.scale);
            fixtures_.push_back({setup, obstacle.position, obstacle.pose, obstacle.scale, is_thin});
        }
    }
}

std::optional<Finding> Judge::check_clearance(const camera::Eye& eye, const physics::Body& body) {
    return check_clearance(eye, body, reference::ThinThings::count);
}

/// Nothing solid may lie on the way from the player's head to the eye, or on to the near plane.
std::optional<Finding> Judge::check_clearance(const camera::Eye& eye, const physics::Body& body,
                                              reference::ThinThings thin_things) {
    const auto obstacle_on = [&](const reference::Line& line) {
        return reference_.obstacle_on(line, fixtures_, reference::Terrain::counts, thin_things);
    };
    const LandblockId block = landblock_of(body.position.cell);
    const glm::dvec3 feet = body.position.frame.origin;
    const glm::dvec3 to_eye_block = offset(block, landblock_of(eye.arm_end.cell));
    const glm::dvec3 pivot = feet + glm::dvec3{0, 0, camera::pivot_height_m};
    const glm::dvec3 position = glm::dvec3{eye.position} + to_eye_block;

    const auto go_on = [&](const reference::Line& last, glm::dvec3 to) {
        const CellId room = reference_.end_of(last);
        const CellId cell = room ? room : cell_in(landblock_of(last.cell), 1);
        const glm::dvec3 shift = offset(landblock_of(cell), block);
        return reference::Line{
            cell, last.to + glm::dvec3{offset(landblock_of(cell), landblock_of(last.cell))},
            to + shift};
    };
    const reference::Line spine{body.position.cell, feet + glm::dvec3{body.shape.foot.centre},
                                pivot};
    const reference::Line arm = go_on(spine, position);
    if (const std::optional<std::string> obstacle = obstacle_on(arm)) {
        return Finding{Fault::eye_in_solid, fmt::format("the eye is past {}", *obstacle)};
    }
    for (const glm::dvec2 corner : {glm::dvec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        const reference::Line edge =
            go_on(arm, position + sight_line(eye, corner) * double{eye.lens.near_m});
        if (const std::optional<std::string> obstacle = obstacle_on(edge)) {
            return Finding{Fault::eye_in_solid,
                           fmt::format("a corner of the near plane is past {}", *obstacle)};
        }
    }
    return std::nullopt;
}

std::optional<Finding> Judge::check_resting_place(const camera::Eye& eye) {
    if (const auto thing = reference_.thin_thing_round(eye.arm_end.cell, eye.position, fixtures_)) {
        return Finding{Fault::eye_in_solid, fmt::format("the eye rests in {}", *thing)};
    }
    return std::nullopt;
}

std::optional<Finding> Judge::check_cell(const camera::Eye& eye) {
    if (reference_.holds(eye.arm_end.cell, eye.position)) {
        return std::nullopt;
    }
    return Finding{Fault::eye_outside_cell,
                   fmt::format("{} does not hold the eye", eye.arm_end.cell)};
}

/// At a random point of one of the cell's portals; outdoors, of a building's.
std::optional<glm::dvec3> Judge::aim_at_portal(const world::World& world, const camera::Eye& eye,
                                               CellId cell) {
    const world::Landblock* block = world.landblock(landblock_of(cell ? cell : eye.arm_end.cell));
    if (!cell && block != nullptr && !block->entrances.empty()) {
        cell = block->entrances[random_() % block->entrances.size()].room;
    }
    const world::Room* room = world.room(cell);
    if (room == nullptr || room->portals.empty()) {
        return std::nullopt;
    }
    glm::dvec3 sum{0};
    double weight = 0;
    for (const glm::vec3 corner : room->portals[random_() % room->portals.size()].face.corners()) {
        const double share =
            std::pow(random_share(random_), 4) + 1e-4; // Uneven, to reach the edges.
        sum += glm::dvec3{corner} * share;
        weight += share;
    }
    const glm::dvec3 way = sum / weight +
                           glm::dvec3{offset(landblock_of(eye.arm_end.cell), block->id)} -
                           glm::dvec3{eye.position};
    return is_on_screen(eye, way) ? std::optional{way} : std::nullopt;
}

std::optional<Finding> Judge::check_sight(const world::World& world, const camera::Eye& eye,
                                          const visibility::Visibility& seen, int ray_count) {
    constexpr int tries_to_aim = 4;
    std::vector<CellId> reached{is_indoors(eye.arm_end.cell) ? eye.arm_end.cell : CellId{}};
    for (int ray = 0; ray < ray_count; ++ray) {
        std::optional<glm::dvec3> way;
        for (int attempt = 0; ray % 2 == 1 && !way && attempt < tries_to_aim; ++attempt) {
            way = aim_at_portal(world, eye, reached[random_() % reached.size()]);
        }
        const glm::dvec2 anywhere{2 * random_share(random_) - 1, 2 * random_share(random_) - 1};
        const glm::dvec3 direction = glm::normalize(way.value_or(sight_line(eye, anywhere)));
        for (const CellId cell :
             reference_.cells_along({eye.arm_end.cell, eye.position,
                                     glm::dvec3{eye.position} + direction * sight_m})) {
            const bool is_loaded = !cell || world.room(cell) != nullptr;
            if (is_loaded && !(cell ? seen.rooms.contains(cell) : seen.outdoors.layers.any())) {
                return Finding{Fault::cell_dropped,
                               fmt::format("the ray along {} sees {}", text_of(direction),
                                           cell ? to_string(cell) : "the outdoors")};
            }
            if (std::ranges::find(reached, cell) == reached.end()) {
                reached.push_back(cell);
            }
        }
    }
    return std::nullopt;
}

std::optional<Finding> Judge::check_step(const Position& before, const physics::Body& body) {
    const glm::dvec3 from = before.frame.origin;
    const glm::dvec3 to = origin_in(landblock_of(before.cell), body.position);
    const glm::dvec3 foot = body.shape.foot.centre;
    const glm::dvec3 head = body.shape.head.centre;

    // A wader's middle is under the terrain. The head's line starts from there too, to find its
    // cell.
    const CellId head_room = reference_.end_of({before.cell, from + foot, from + head});
    const CellId head_cell = head_room ? head_room : cell_in(landblock_of(before.cell), 1);
    const glm::dvec3 shift = offset(landblock_of(head_cell), landblock_of(before.cell));
    std::optional<std::string> obstacle = reference_.obstacle_on(
        {before.cell, from + foot, to + foot}, fixtures_, reference::Terrain::ignored);
    if (!obstacle) {
        obstacle =
            reference_.obstacle_on({head_cell, from + head + shift, to + head + shift}, fixtures_);
    }
    if (!obstacle) {
        return std::nullopt;
    }
    return Finding{Fault::player_through_wall, fmt::format("from {} the player passed into {}",
                                                           format_location(before), *obstacle)};
}

std::optional<Finding> Judge::check_footing(const physics::Body& body) {
    if (reference_.holds(body.position.cell, body.position.frame.origin + body.shape.foot.centre,
                         deepest_wading_m)) {
        return std::nullopt;
    }
    return Finding{Fault::player_fell_out, fmt::format("the player is not in its cell at {}",
                                                       format_location(body.position))};
}

std::optional<Finding> Judge::check_freedom(const physics::Space& space,
                                            const physics::Body& body) {
    constexpr int direction_count = 16;
    constexpr float stride_m = 4 * game::tick_s;
    for (int direction = 0; direction < direction_count; ++direction) {
        const glm::vec3 stride =
            rotation_from_heading(360.0F * static_cast<float>(direction) / direction_count) *
            local_forward * stride_m;
        physics::Body trial = body;
        for (int tick = 0; tick < game::ticks_per_second; ++tick) {
            physics::advance(space, trial, stride, game::tick_s);
            if (glm::length(offset(body.position, trial.position)) >= free_at_m) {
                return std::nullopt;
            }
        }
    }
    return Finding{Fault::player_wedged,
                   fmt::format("the player cannot move from {}", format_location(body.position))};
}

} // namespace acdream::soak
