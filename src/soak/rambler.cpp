#include "rambler.hpp"

#include "acdream/physics/sweep.hpp"

#include <algorithm>
#include <utility>

namespace acdream::soak {
namespace {

constexpr float running_m_s = 6.7F; ///< Of a new character. Any error only adds variety.
constexpr float overshoot_m = 1.3F;
constexpr DataId human_setup{0x02000001};

glm::vec3 level(glm::vec3 vector) {
    return direction_of({vector.x, vector.y, 0}).value_or(glm::vec3{0});
}

/// The walkable faces of a part, where it stands.
void add_floors(const world::Part& part, const Frame& frame, std::vector<world::Face>& floors) {
    for (const world::Face& face : part.mesh->collision.faces()) {
        const world::Face placed = world::placed(face, frame, part.scale);
        if (placed.plane.normal.z >= physics::min_walkable_normal_z) {
            floors.push_back(placed);
        }
    }
}

} // namespace

Rambler::Rambler(world::Assets& assets, std::uint32_t seed, std::optional<LandblockId> only)
    : assets_{assets}, random_{seed} {
    constexpr int numbers_like_the_seed = 8;
    random_.discard(numbers_like_the_seed);
    for (const dat::DirectoryEntry& entry :
         assets.library().archive(dat::FileKind::cell)->entries()) {
        const CellId cell{entry.id.value};
        if (only && landblock_of(cell) != *only) {
            continue;
        }
        if (dat::EnvCell::type.holds(entry.id)) {
            built_.push_back(landblock_of(cell));
        } else if (entry.id == dat::landblock_id(landblock_of(cell))) {
            land_.push_back(landblock_of(cell));
        }
    }
    if (land_.empty()) {
        throw std::runtime_error{only ? "the DAT files do not have that landblock"
                                      : "the DAT files have no landblock"};
    }
}

float Rambler::between(float min, float max) {
    return std::lerp(min, max, game::random_share(random_));
}

bool Rambler::happens(float chance) {
    return between(0, 1) < chance;
}

std::optional<Position> Rambler::try_room(const world::Landblock& block) {
    const auto [next, is_new] = next_room_.try_emplace(block.id, random_());
    const std::optional<world::Room>& room = block.rooms[next->second++ % block.rooms.size()];
    std::vector<world::Face> floors;
    if (room && !room->portals.empty()) {
        add_floors(room->part, room->frame, floors);
    }
    if (floors.empty()) {
        return std::nullopt;
    }
    const world::Face& floor = one_of(floors);
    const glm::vec3 corner = one_of(floor.corners());
    return Position{room->id, {glm::mix(middle_of(floor.corners()), corner, between(0, 0.7F))}};
}

Position Rambler::try_outdoors(const world::Landblock& block) {
    glm::vec3 point{between(0, landblock_size_m), between(0, landblock_size_m), 0};
    if (!block.entrances.empty()) {
        const world::Entrance& entrance = one_of(block.entrances);
        const world::Face& face = block.room(entrance.room)->portals[entrance.portal].face;
        point = glm::clamp(middle_of(face.corners()) - level(face.plane.normal) * between(1, 8),
                           1.0F, landblock_size_m - 1);
    }
    point.z = world::height_on(block.terrain.plane_at(point), point);
    return {land_cell_at(block.id, point).value(), {point}};
}

Position Rambler::choose_start(reference::Reference& reference) {
    constexpr int max_tries = 2000;
    constexpr int tries_in_one_block = 200;
    const physics::BodyShape shape = physics::shape_of(*assets_.model(human_setup), 1);
    world::Loader loader{assets_, world::Loading::at_once};
    for (int tries = 0; tries < max_tries;) {
        const LandblockId id = built_.empty() || happens(0.12F) ? one_of(land_) : one_of(built_);
        const std::shared_ptr<const world::Landblock> block = assets_.landblock(id);
        if (!block || (block->terrain.is_open_sea() && block->rooms.empty())) {
            ++tries;
            continue;
        }
        world::World world;
        world.keep_around(id, 1, loader);
        const bool starts_indoors =
            !block->rooms.empty() && (block->entrances.empty() || happens(0.75F));
        for (int attempt = 0; attempt < tries_in_one_block; ++attempt, ++tries) {
            const std::optional<Position> wanted =
                starts_indoors ? try_room(*block) : try_outdoors(*block);
            physics::Body body{.shape = shape};
            if (!wanted || !physics::place({world}, body, *wanted) || !body.is_grounded()) {
                continue;
            }
            // Placing gives up in a tight spot, such as a window, and leaves the body overlapping.
            const glm::dvec3 centre = body.position.frame.origin + shape.foot.centre;
            const glm::dvec3 overhead = centre + glm::dvec3{0, 0, 1.3};
            const bool has_room =
                !physics::sweep_sphere({world}, {body.position.cell, centre}, world_up * 0.9F, 0.4F)
                     .hit;
            if (has_room && reference.holds(body.position.cell, centre) &&
                !reference.obstacle_on({body.position.cell, centre, overhead})) {
                return body.position;
            }
        }
    }
    throw std::runtime_error{"found nowhere to stand in the DAT files"};
}

std::string Rambler::camera_lines() {
    constexpr std::array keys{"camera-left", "camera-right", "camera-up",
                              "camera-down", "zoom-in",      "zoom-out"};
    std::string lines;
    if (happens(0.45F)) {
        const glm::vec3 boom{between(-180, 180), between(-41, 81),
                             happens(0.7F) ? between(2, 6) : between(6, 40)};
        lines += fmt::format("camera {:.0f} {:.0f} {:.1f}\n", boom.x, boom.y, boom.z);
    }
    if (happens(0.15F)) {
        lines +=
            fmt::format("press {}\n", one_of(std::array{"first-person", "look-down", "map-view",
                                                        "rigid-camera", "camera-reset"}));
    }
    for (const char* key : keys) {
        lines += fmt::format("{} {}\n", happens(0.15F) ? "press" : "release", key);
    }
    return lines;
}

std::string Rambler::run_to(const Position& here, std::span<const glm::vec3> points) {
    constexpr float longest_run_s = 4;
    std::string lines;
    glm::vec3 from = here.frame.origin;
    for (const glm::vec3 point : points) {
        const glm::vec3 way = point - std::exchange(from, point);
        const float seconds = std::min(glm::length(glm::vec2{way}) / running_m_s, longest_run_s);
        lines += fmt::format("face {:.1f}\npress forward\n", heading_of(way));
        const float charge_s = happens(0.15F) ? between(0, seconds) : 0;
        lines += charge_s > 0 ? fmt::format("hold jump {:.2f}\n", charge_s) : "";
        lines += fmt::format("wait {:.2f}\nrelease forward\n", seconds - charge_s);
    }
    return lines;
}

/// Goes straight through a nearby portal, mostly the one that has been crossed least often.
std::vector<glm::vec3> Rambler::way_through_portal(const world::Landblock& block,
                                                   const Position& here) {
    constexpr float doors_within_m = 25;
    std::vector<glm::vec3> way;
    float fewest_visits = std::numeric_limits<float>::max();
    const auto consider = [&](const world::Portal& portal, CellId owner, float side) {
        const glm::vec3 middle = middle_of(portal.face.corners());
        const auto crossed = crossings_.find(std::minmax(owner, portal.other));
        const float count =
            (crossed != crossings_.end() ? static_cast<float>(crossed->second) : 0) + between(0, 3);
        if (!portal.is_solid && glm::distance(middle, here.frame.origin) < doors_within_m &&
            count < fewest_visits) {
            fewest_visits = count;
            const glm::vec3 back = level(portal.face.plane.normal) * side;
            const glm::vec3 aim =
                glm::mix(middle, one_of(portal.face.corners()), happens(0.3F) ? 0.8F : 0);
            way = {aim + back * 0.8F, aim - back * overshoot_m};
        }
    };
    if (const world::Room* room = block.room(here.cell)) {
        for (const world::Portal& portal : room->portals) {
            consider(portal, room->id, 1);
        }
    }
    for (std::size_t i = 0; !is_indoors(here.cell) && i < block.entrances.size(); ++i) {
        const world::Entrance& entrance = block.entrances[i];
        consider(block.room(entrance.room)->portals[entrance.portal], entrance.room, -1);
    }
    return way;
}

/// Round to the end of a ramp that is on the player's level, and along it to the other.
std::vector<glm::vec3> Rambler::way_along_stairs(const world::Landblock& block,
                                                 const Position& here) {
    const world::Room* room = block.room(here.cell);
    std::vector<world::Face> slopes;
    for (std::size_t i = 0; room != nullptr && i < room->statics.size(); ++i) {
        const world::StaticObject& object = block.statics[room->statics[i]];
        for (std::size_t part = 0; part < object.model->parts.size(); ++part) {
            add_floors(object.model->parts[part],
                       combine(object.frame, object.model->rest_pose[part]), slopes);
        }
    }
    std::erase_if(slopes, [](const world::Face& face) { return face.plane.normal.z > 0.95F; });
    if (slopes.empty()) {
        return {};
    }
    const world::Face& slope = one_of(slopes);
    const glm::vec3 middle = middle_of(slope.corners());
    const glm::vec3 towards_player =
        level(slope.plane.normal) * (here.frame.origin.z < middle.z ? 1.0F : -1.0F);
    float reach_m = 0;
    for (const glm::vec3 corner : slope.corners()) {
        reach_m = std::max(reach_m, glm::dot(corner - middle, towards_player) + 0.8F);
    }
    const glm::vec3 near_end = middle + towards_player * reach_m;
    const glm::vec3 abreast =
        here.frame.origin + towards_player * glm::dot(near_end - here.frame.origin, towards_player);
    return {abreast, near_end, middle - towards_player * (reach_m + overshoot_m)};
}

/// Runs into a corner of the room or, outdoors, into a nearby object.
std::vector<glm::vec3> Rambler::way_into_corner(const world::Landblock& block,
                                                const Position& here) {
    constexpr float things_within_m = 20;
    std::vector<glm::vec3> goals;
    if (const world::Room* room = block.room(here.cell)) {
        for (const world::Face& face : room->part.mesh->collision.faces()) {
            goals.push_back(to_parent(room->frame, one_of(face.corners())));
        }
    }
    for (const world::StaticObject& object : block.statics) {
        const bool is_solid = object.model->collides_by_parts || !object.model->cylinders.empty();
        const bool is_here = is_indoors(here.cell) ? object.room == here.cell : !object.room;
        if (is_solid && is_here &&
            glm::distance(object.bounds.centre, here.frame.origin) < things_within_m) {
            goals.push_back(object.bounds.centre);
        }
    }
    if (goals.empty()) {
        return {};
    }
    const glm::vec3 goal = one_of(goals);
    return {goal + level(goal - here.frame.origin) * overshoot_m};
}

std::string Rambler::choose_walk(const client::Client& client) {
    const Position& here = client.game().player()->body.position;
    const world::Landblock& block = *client.world().landblock(landblock_of(here.cell));
    std::string lines;
    const game::Object* usable = client.game().nearest_usable_object();
    if (usable != nullptr &&
        (usable->description.game.flags & protocol::description_flag::door) != 0 && happens(0.3F) &&
        glm::length(offset(here, usable->figure->body.position)) < 4) {
        lines += "press use\nrelease use\nwait 1\n";
    }

    const float choice = between(0, 1);
    std::vector<glm::vec3> way =
        choice < 0.25F ? way_along_stairs(block, here) : std::vector<glm::vec3>{};
    if (way.empty() && choice < 0.9F) {
        way = choice < 0.65F ? way_through_portal(block, here) : way_into_corner(block, here);
    }
    if (way.empty()) {
        const glm::vec2 shift{between(-15, 15), between(-15, 15)};
        way = {here.frame.origin + glm::vec3{shift, 0}};
    }
    lines += run_to(here, way);
    if (happens(0.35F)) {
        const char* const key = one_of(std::array{"back", "strafe-left", "strafe-right", "jump"});
        lines += fmt::format("hold {} {:.2f}\n", key, between(0.1F, 1));
    }
    return lines;
}

std::string Rambler::choose_lines(const client::Client& client) {
    std::string lines = camera_lines();
    lines += choose_walk(client);
    if (happens(0.3F)) {
        const glm::vec2 orbit{between(-400, 400), between(0.2F, 1.5F)};
        lines += fmt::format("orbit {:.0f} {:.2f}\n", orbit.x, orbit.y);
    }
    return lines;
}

} // namespace acdream::soak
