#include "acdream/scene/picking.hpp"

#include "surfaces.hpp"

#include "acdream/scene/builder.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::scene {
namespace {

constexpr float pick_range_m = 100; ///< Beyond the player.
constexpr float ray_radius_m = 0.01F;

/// A click that only comes near a part counts within this distance of its middle.
constexpr float max_near_miss_m = 1;

/// The lesser wins: any part that is drawn under the pointer, before any that is only near it.
struct Touch {
    bool is_near_miss = true;
    float distance_m = INFINITY;

    auto operator<=>(const Touch&) const = default;
};

/// `frame` is measured from the eye. What lies past `wall_m` is hidden.
Touch touch_on(const game::Figure& figure, const Frame& frame, glm::vec3 direction, float wall_m) {
    Touch best;
    for (std::size_t index = 0; index < figure.model->parts.size(); ++index) {
        const world::Part& part = figure.model->parts[index];
        const PlacedPart placed{part,
                                world::part_frame(frame, figure.scale, figure.current.pose[index]),
                                part.scale * figure.scale};
        const Sphere bounds = placed.bounds();
        if (!entry_m(bounds, direction)) {
            continue;
        }
        const std::optional<float> surface = surface_m(placed, direction);
        const std::optional<float> beside =
            entry_m({bounds.centre, std::min(bounds.radius, max_near_miss_m)}, direction);
        const float middle_m = glm::dot(bounds.centre, direction);
        if (surface && *surface <= wall_m) {
            best = std::min(best, {false, *surface});
        } else if (beside && middle_m > 0 && middle_m <= wall_m) {
            best = std::min(best, {true, *beside});
        }
    }
    return best;
}

} // namespace

Pick pick(const game::Game& game, const world::World& world, const camera::Eye& eye,
          glm::vec2 on_screen) {
    const glm::vec3 direction =
        glm::normalize(visibility::Projection{viewpoint_of(eye)}.ray(on_screen));
    const float length_m = pick_range_m + glm::distance(eye.arm_end.point, eye.pivot);
    const physics::SweepResult cast = physics::sweep_sphere({world, game.obstacles()}, eye.arm_end,
                                                            direction * length_m, ray_radius_m);
    Pick picked;
    Touch best_seen;
    Touch best_usable;
    for (const auto& [id, object] : game.objects().all()) {
        if (!object.is_selectable() || id == game.player_id()) {
            continue;
        }
        Frame frame = object.figure->body.position.frame;
        frame.origin = origin_in(landblock_of(eye.arm_end.cell), object.figure->body.position) -
                       eye.arm_end.point;
        const bool stops_cast = cast.hit && cast.hit->owner.kind == physics::Owner::Kind::object &&
                                cast.hit->owner.id == id.value;
        const Touch touch = touch_on(*object.figure, frame, direction,
                                     stops_cast ? length_m : cast.fraction * length_m);
        if (touch < best_seen) {
            best_seen = touch;
            picked.seen = id;
        }
        if (touch < best_usable && object.is_usable()) {
            best_usable = touch;
            picked.object = id;
        }
    }
    if (!picked.object && cast.hit && cast.hit->normal.z >= physics::min_walkable_normal_z) {
        picked.ground = cast.end.point + offset(landblock_of(game.player()->body.position.cell),
                                                landblock_of(cast.end.cell));
    }
    return picked;
}

} // namespace acdream::scene
