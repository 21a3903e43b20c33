// Scatters trees and rocks. Every client and server must reach the same places from the same
// files, so each random choice is one of retail's hashes of a vertex's place on the map.
#include "building.hpp"
#include "records.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_double2.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace acdream::world {
namespace {

// Offsets added to an object's index, one for each random number that it needs.
constexpr std::uint32_t presence_salt = 23399;
constexpr std::uint32_t scale_salt = 32593;
constexpr std::uint32_t east_salt = 45773;
constexpr std::uint32_t heading_salt = 63127;
constexpr std::uint32_t north_salt = 72719;

/// The random numbers of one terrain vertex, each from 0 up to 1.
struct Dice {
    std::uint32_t x = 0; ///< Counted from the corner of the whole map.
    std::uint32_t y = 0;

    [[nodiscard]] double scene() const { return share(712977289U * x * y + 2139937281U); }
    [[nodiscard]] double quadrant() const { return share(0U - 1870387557U * x * y - 402451965U); }
    [[nodiscard]] double object(std::uint32_t number, std::uint32_t salt) const {
        return share(0U - (number + salt) * (1360117743U * x * y + 1888038839U));
    }

private:
    [[nodiscard]] double share(std::uint32_t term) const {
        return std::ldexp(1813693831U * y - 1109124029U * x + term, -32);
    }
};

/// From the vertex to the object.
glm::vec2 displacement(const dat::SceneObject& object, std::uint32_t number, const Dice& dice) {
    const glm::dvec2 shares{dice.object(number, east_salt), dice.object(number, north_salt)};
    const glm::dvec2 reach = glm::max(object.max_shift_m, 0.0F);
    glm::vec2 shift = glm::dvec2{object.base.origin} + shares * reach;
    for (int turns = static_cast<int>(4 * dice.quadrant()); turns > 0; --turns) {
        shift = {-shift.y, shift.x};
    }
    return shift;
}

/// It keeps its pitch, and loses any roll.
glm::quat turned_to(glm::quat rotation, float heading_deg) {
    const float pitch_rad = std::atan((rotation * local_forward).z);
    return rotation_from_heading(heading_deg) * rotation_about({1, 0, 0}, pitch_rad);
}

glm::quat rotation_of(const dat::SceneObject& object, glm::vec3 ground_normal, double share) {
    const glm::quat own = object.base.rotation;
    if (object.faces_downhill != 0) {
        return turned_to(own, heading_of(-ground_normal)); // It is its back that does.
    }
    if (object.max_rotation_deg > 0) {
        return turned_to(own, static_cast<float>(share * object.max_rotation_deg));
    }
    return own;
}

/// The scale is uniform in its logarithm, between the minimum and the maximum.
float scale_of(const dat::SceneObject& object, double share) {
    if (object.min_scale <= 0 || object.max_scale <= 0) {
        return 1;
    }
    const double ratio = object.max_scale / object.min_scale;
    return static_cast<float>(object.min_scale * std::pow(ratio, share));
}

bool is_within_block(glm::vec2 point, float margin_m) {
    return std::min(point.x, point.y) >= margin_m &&
           std::max(point.x, point.y) < landblock_size_m - margin_m;
}

/// Only a solid object must stay inside its landblock. The test uses its unscaled size.
bool overhangs(const Model& model, const Frame& frame) {
    if (!model.collides_by_parts && !model.cylinders.empty()) {
        return std::any_of(model.cylinders.begin(), model.cylinders.end(), [&](const auto& post) {
            return !is_within_block(to_parent(frame, post.base), post.radius);
        });
    }
    const Sphere reach = placed(model.sorting_sphere, frame);
    const bool collides = model.collides_by_parts || !model.spheres.empty();
    return collides && !is_within_block(reach.centre, reach.radius);
}

class Scatterer {
public:
    Scatterer(Assets& assets, LandblockId id, const Terrain& terrain)
        : assets_{assets}, id_{id}, terrain_{terrain} {}

    void keep_clear_of(const dat::Building& building) {
        if (const auto cell = land_cell_at(id_, building.frame.origin)) {
            built_on_.insert(*cell);
        }
    }

    void scatter_round(GridPoint vertex) {
        const std::span<const DataId> choices = assets_.region().scenes_for(terrain_.cover(vertex));
        if (choices.empty()) {
            return;
        }
        const Dice dice{static_cast<std::uint32_t>(id_.x * land_cells_per_side + vertex.x),
                        static_cast<std::uint32_t>(id_.y * land_cells_per_side + vertex.y)};
        const double choice = static_cast<double>(choices.size()) * dice.scene();
        std::uint32_t number = 0;
        for (const dat::SceneObject& object :
             scene(choices[static_cast<std::size_t>(choice)]).objects) {
            if (object.weenie == 0 && dice.object(number, presence_salt) < object.frequency) {
                place(object, number, dice, terrain_.vertex(vertex));
            }
            ++number;
        }
    }

    std::vector<StaticObject> finish() && { return std::move(placed_); }

private:
    const dat::Scene& scene(DataId id) {
        const auto [entry, is_new] = scenes_.try_emplace(id);
        if (is_new) {
            entry->second = read_or([&] { return require<dat::Scene>(assets_.library(), id); },
                                    [] { return dat::Scene{}; });
        }
        return entry->second;
    }

    void place(const dat::SceneObject& object, std::uint32_t number, const Dice& dice,
               glm::vec2 vertex) {
        const glm::vec2 point = vertex + displacement(object, number, dice);
        if (!is_within_block(point, 0) || terrain_.is_on_road(point) ||
            built_on_.contains(land_cell_at(id_, {point, 0}).value_or(CellId{}))) {
            return;
        }
        const Plane ground = terrain_.plane_at(point);
        if (ground.normal.z < object.min_normal_z || ground.normal.z > object.max_normal_z) {
            return;
        }
        StaticObject made{
            .model_id = object.model,
            .model = assets_.model(object.model),
            .frame = {{point, height_on(ground, point)},
                      rotation_of(object, ground.normal, dice.object(number, heading_salt))},
            .scale = scale_of(object, dice.object(number, scale_salt)),
            .is_scenery = true};
        if (!overhangs(*made.model, made.frame)) {
            made.bounds = placed(made.model->bounds, made.frame, made.scale);
            placed_.push_back(std::move(made));
        }
    }

    Assets& assets_;
    LandblockId id_;
    const Terrain& terrain_;
    std::set<CellId> built_on_;
    std::map<DataId, dat::Scene> scenes_;
    std::vector<StaticObject> placed_;
};

} // namespace

std::vector<StaticObject> make_scenery(Assets& assets, LandblockId id, const Terrain& terrain,
                                       std::span<const dat::Building> buildings) {
    Scatterer scatterer{assets, id, terrain};
    for (const dat::Building& building : buildings) {
        scatterer.keep_clear_of(building);
    }
    for (int x = 0; x <= land_cells_per_side; ++x) {
        for (int y = 0; y <= land_cells_per_side; ++y) {
            scatterer.scatter_round({x, y});
        }
    }
    return std::move(scatterer).finish();
}

} // namespace acdream::world
