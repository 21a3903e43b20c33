#include "acdream/reference/reference.hpp"

#include "atlas.hpp"

#include <glm/ext/quaternion_double.hpp>

#include <algorithm>

namespace acdream::reference {
namespace {

/// The client's floats are good to a few hundredths of this.
constexpr double tolerance_m = 0.001;

/// The two sides of a portal, and a portal and its frame, meet to within this.
constexpr double seam_m = 0.00005;

constexpr std::size_t max_legs = 4096;

/// The part of a line that is within one room, or outdoors.
struct Leg {
    CellId room;
    Ray ray;
};

Ray ray_of(const Line& line) {
    const double length = glm::distance(line.from, line.to);
    return {line.from, length > 0 ? (line.to - line.from) / length : glm::dvec3{0}, 0, length};
}

Ray shifted(Ray ray, glm::dvec3 by) {
    ray.origin += by;
    return ray;
}

/// So that nothing slips between the end of one leg and the start of the next.
Ray overlapping(Ray ray) {
    ray.first = std::max(0.0, ray.first - seam_m);
    ray.last += seam_m;
    return ray;
}

/// Dungeons of neighbouring landblocks can lie in the same space, and never touch.
bool can_meet(const Leg& leg, const Object& object) {
    return !leg.room || (object.room && landblock_of(object.room) == landblock_of(leg.room));
}

/// An object is solid by its parts' polygons if it has any, else its cylinders, else its spheres.
bool runs_into(const Object& object, const Ray& ray) {
    if (!object.extent.may_meet(ray)) {
        return false;
    }
    const Model& model = *object.model;
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        if (model.parts[part]->solid.first_hit(object.within_part(part, ray))) {
            return true;
        }
    }
    const double scale = object.scale;
    const auto place = [&](glm::vec3 point) {
        return glm::dvec3{object.frame.origin} +
               glm::dquat{object.frame.rotation} * (glm::dvec3{point} * scale);
    };
    if (model.has_solid_parts) {
        return false;
    }
    if (!model.setup.cylinders.empty()) {
        return std::ranges::any_of(model.setup.cylinders, [&](const dat::Cylinder& post) {
            return enters_cylinder(ray, place(post.base), post.radius * scale, post.height * scale);
        });
    }
    return std::ranges::any_of(model.setup.spheres, [&](const Sphere& ball) {
        return enters_sphere(ray, place(ball.centre), ball.radius * scale);
    });
}

/// Whether lines to the point, from each side and from above, all run into the object.
bool surrounds(const Object& object, glm::dvec3 point) {
    constexpr double from_m = 50;
    constexpr std::array<glm::dvec3, 5> ways{
        {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, -1}}};
    return std::ranges::all_of(ways, [&](glm::dvec3 way) {
        return runs_into(object, {point - way * from_m, way, 0, from_m});
    });
}

/// Shortens the ray to the object's nearest opaque polygon, if it meets one.
std::optional<DataId> meet_surface(const Object& object, Ray& ray) {
    std::optional<DataId> surface;
    for (std::size_t part = 0; part < object.pose.size() && object.extent.may_meet(ray); ++part) {
        if (const auto hit =
                object.model->parts[part]->opaque.first_hit(object.within_part(part, ray))) {
            ray.last = hit->t;
            surface = hit->polygon->surface;
        }
    }
    return surface;
}

/// Whether a line in each of several odd directions would meet one of the room's polygons, no
/// nearer than `inside_m`.
bool encloses(const Room& room, glm::dvec3 point, double inside_m) {
    constexpr double farthest_m = 1000;
    constexpr std::array<glm::dvec3, 3> directions{
        {{0.993, 0.097, 0.061}, {-0.083, 0.991, 0.107}, {0.071, -0.089, 0.994}}};
    return std::ranges::all_of(directions, [&](glm::dvec3 direction) {
        return room.all.first_hit({point, direction, inside_m, farthest_m}, tolerance_m) &&
               room.all.first_hit({point, -direction, inside_m, farthest_m}, tolerance_m);
    });
}

} // namespace

struct Reference::Survey {
    Atlas atlas;
    LandblockId home; ///< What the present question is measured from.
    std::vector<std::pair<const Block*, glm::dvec3>> around;

    void begin_at(CellId cell) {
        if (!around.empty() && home == landblock_of(cell)) {
            return;
        }
        home = landblock_of(cell);
        atlas.trim();
        around.clear();
        for (int i = 0; i < 9; ++i) {
            if (const std::optional<LandblockId> id = neighbour(home, i % 3 - 1, i / 3 - 1)) {
                around.emplace_back(&atlas.block(*id), offset(*id, home));
            }
        }
    }

    Object place(const Fixture& fixture) {
        const Frame frame{origin_in(home, fixture.position), fixture.position.frame.rotation};
        return atlas.place(fixture.setup, frame, fixture.scale, fixture.pose);
    }

    /// The first hit among one list of polygons in each landblock.
    [[nodiscard]] std::optional<Hit> first_hit(Polygons Block::* list, Ray ray,
                                               double margin_m = 0) const {
        std::optional<Hit> nearest;
        for (const auto& [block, shift] : around) {
            if (const auto hit = (block->*list).first_hit(shifted(ray, shift), margin_m)) {
                nearest = hit;
                ray.last = hit->t;
            }
        }
        return nearest;
    }

    [[nodiscard]] Ray within(const Leg& leg) const {
        return shifted(leg.ray, offset(landblock_of(leg.room), home));
    }

    /// Follows a line from portal to portal, whatever else is in its way.
    std::vector<Leg> legs_of(const Line& line) {
        begin_at(line.cell);
        const Ray whole = ray_of(line);
        std::vector<Leg> legs{{is_indoors(line.cell) ? line.cell : CellId{}, whole}};
        while (legs.size() < max_legs) {
            Leg ahead = legs.back();
            ahead.ray.first -= tolerance_m;
            const Room* room = ahead.room ? atlas.room(ahead.room) : nullptr;
            const std::optional<Hit> portal = room != nullptr
                                                  ? room->exits.first_hit(within(ahead))
                                                  : first_hit(&Block::entrances, ahead.ray);
            if (!portal ||
                (portal->polygon->leads_to && atlas.room(portal->polygon->leads_to) == nullptr)) {
                break;
            }
            const double t = std::max(portal->t, legs.back().ray.first);
            legs.back().ray.last = t;
            legs.push_back(
                {portal->polygon->leads_to, {whole.origin, whole.direction, t, whole.last}});
        }
        return legs;
    }

    std::optional<Hit> wall_on(const Leg& leg, Polygons Mesh::* walls) {
        const Room* room = leg.room ? atlas.room(leg.room) : nullptr;
        return room != nullptr ? (room->mesh.*walls).first_hit(overlapping(within(leg)))
                               : std::nullopt;
    }

    /// Shells and terrain are solid only outdoors. Other objects are so wherever they reach, except
    /// that what belongs outdoors has no business in a cellar under it.
    std::optional<std::string> obstacle_on(const Leg& leg, Terrain terrain,
                                           ThinThings thin_things) {
        if (wall_on(leg, &Mesh::solid)) {
            return fmt::format("a wall of {}", leg.room);
        }
        if (!leg.room && terrain == Terrain::counts && first_hit(&Block::terrain, leg.ray)) {
            return "the terrain";
        }
        for (const auto& [block, shift] : around) {
            const Ray ray = shifted(leg.ray, shift);
            for (std::size_t i = 0;
                 i < block->solid_objects.size() && (i > 0 || block->extent.may_meet(ray)); ++i) {
                const Object& object = block->solid_objects[i];
                const bool counts = !object.is_thin || thin_things == ThinThings::count;
                if (counts && can_meet(leg, object) && runs_into(object, ray)) {
                    return fmt::format("{} {}", object.is_shell ? "shell" : "static", object.id);
                }
            }
        }
        return std::nullopt;
    }

    /// Shortens the ray to the nearest shell, or the nearest other object.
    std::optional<DataId> meet_objects(Ray& ray, bool of_shells) const {
        std::optional<DataId> surface;
        for (const auto& [block, shift] : around) {
            Ray local = shifted(ray, shift);
            for (std::size_t i = 0;
                 i < block->drawn_objects.size() && (i > 0 || block->extent.may_meet(local)); ++i) {
                const Object& object = block->drawn_objects[i];
                if (const auto met =
                        object.is_shell == of_shells ? meet_surface(object, local) : std::nullopt) {
                    surface = met;
                }
            }
            ray.last = local.last;
        }
        return surface;
    }

    /// Shortens the leg to the wall, shell or ground that it ends on.
    std::optional<Sight> meet_structure(Leg& leg) {
        if (const std::optional<Hit> wall = wall_on(leg, &Mesh::opaque)) {
            leg.ray.last = wall->t;
            return Sight{Sight::Kind::room, wall->polygon->surface, leg.room};
        }
        if (leg.room) {
            return std::nullopt;
        }
        const std::optional<Hit> ground = first_hit(&Block::terrain, leg.ray);
        leg.ray.last = ground ? ground->t : leg.ray.last;
        if (const std::optional<DataId> shell = meet_objects(leg.ray, true)) {
            return Sight{Sight::Kind::object, *shell};
        }
        return ground ? std::optional{Sight{Sight::Kind::terrain}} : std::nullopt;
    }
};

Reference::Reference(world::Assets& assets)
    : survey_{std::make_unique<Survey>(Survey{Atlas{assets}})} {}

Reference::~Reference() = default;

bool Reference::holds(CellId cell, glm::dvec3 point, double depth_m) {
    Survey& survey = *survey_;
    survey.begin_at(cell);
    if (is_indoors(cell)) {
        const Room* room = survey.atlas.room(cell);
        const auto is_near_inside = [&](glm::dvec3 nudge) {
            return encloses(*room, point + nudge * tolerance_m, 0) ||
                   encloses(*room, point - nudge * tolerance_m, 0);
        };
        return room != nullptr &&
               std::ranges::any_of(
                   std::array<glm::dvec3, 4>{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                   is_near_inside);
    }
    const int number = cell_number(cell) - 1;
    const glm::dvec2 middle =
        (glm::dvec2{number / land_cells_per_side, number % land_cells_per_side} + 0.5) *
        double{land_cell_size_m};
    const glm::dvec2 out = glm::abs(glm::dvec2{point} - middle);
    constexpr double sky_m = 1e4;
    if (std::max(out.x, out.y) > land_cell_size_m / 2 + tolerance_m ||
        !survey.first_hit(&Block::terrain, {point, {0, 0, -1}, -depth_m, sky_m}, tolerance_m)) {
        return false;
    }
    return std::ranges::none_of(survey.around, [&](const auto& entry) {
        const glm::dvec3 local = point + entry.second;
        return std::ranges::any_of(entry.first->rooms, [&](const auto& room) {
            return room.second.all.extent().may_meet({local}) &&
                   encloses(room.second, local, tolerance_m);
        });
    });
}

CellId Reference::end_of(const Line& line) {
    return survey_->legs_of(line).back().room;
}

std::optional<std::string>
Reference::obstacle_on(const Line& line, std::span<const Fixture> fixtures, Terrain terrain) {
    return obstacle_on(line, fixtures, terrain, ThinThings::count);
}

std::optional<std::string> Reference::obstacle_on(const Line& line,
                                                  std::span<const Fixture> fixtures,
                                                  Terrain terrain, ThinThings thin_things) {
    for (const Leg& leg : survey_->legs_of(line)) {
        if (std::optional<std::string> obstacle = survey_->obstacle_on(leg, terrain, thin_things)) {
            return obstacle;
        }
    }
    for (const Fixture& fixture : fixtures) {
        const bool counts = !fixture.is_thin || thin_things == ThinThings::count;
        if (counts && runs_into(survey_->place(fixture), ray_of(line))) {
            return fmt::format("object {}", fixture.setup);
        }
    }
    return std::nullopt;
}

std::optional<std::string> Reference::thin_thing_round(CellId cell, glm::dvec3 point,
                                                       std::span<const Fixture> fixtures) {
    survey_->begin_at(cell);
    for (const auto& [block, shift] : survey_->around) {
        for (const Object& object : block->solid_objects) {
            if (object.is_thin && surrounds(object, point + shift)) {
                return fmt::format("static {}", object.id);
            }
        }
    }
    for (const Fixture& fixture : fixtures) {
        if (fixture.is_thin && surrounds(survey_->place(fixture), point)) {
            return fmt::format("object {}", fixture.setup);
        }
    }
    return std::nullopt;
}

std::vector<CellId> Reference::cells_along(const Line& line) {
    std::vector<CellId> cells;
    for (const Leg& leg : survey_->legs_of(line)) {
        cells.push_back(leg.room);
        if (survey_->wall_on(leg, &Mesh::opaque)) {
            break;
        }
    }
    return cells;
}

Sight Reference::sight_along(const Line& line, double from_m) {
    Ray ray = ray_of(line);
    ray.first = from_m;
    Sight sight;
    for (Leg& leg : survey_->legs_of(line)) {
        leg.ray.first = std::max(leg.ray.first, from_m);
        const std::optional<Sight> structure =
            leg.ray.first <= leg.ray.last ? survey_->meet_structure(leg) : std::nullopt;
        const bool is_outdoors = sight.is_outdoors || !leg.room;
        sight = structure.value_or(Sight{});
        sight.is_outdoors = is_outdoors;
        if (structure) {
            ray.last = leg.ray.last;
            break;
        }
    }
    if (const std::optional<DataId> surface = survey_->meet_objects(ray, false)) {
        return {Sight::Kind::object, *surface, {}, sight.is_outdoors};
    }
    return sight;
}

} // namespace acdream::reference
