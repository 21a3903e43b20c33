#include "acdream/scene/picking.hpp"

#include "acdream/scene/builder.hpp"

#include <cmath>

namespace acdream::scene {
namespace {

constexpr float pick_range_m = 100; ///< Beyond the player.
constexpr float ray_radius_m = 0.01F;

/// How far along a ray from the origin it enters a sphere.
std::optional<float> entry_m(const Sphere& sphere, glm::vec3 direction) {
    const float along = glm::dot(sphere.centre, direction);
    const float miss = glm::length(sphere.centre - direction * along);
    if (along < 0 || miss > sphere.radius) {
        return std::nullopt;
    }
    return along - std::sqrt(sphere.radius * sphere.radius - miss * miss);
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
    float nearest_m = cast.fraction * length_m;
    float nearest_seen_m = nearest_m;
    for (const auto& [id, object] : game.objects().all()) {
        if (!object.is_selectable()) {
            continue;
        }
        const game::Figure& figure = *object.figure;
        Frame frame = figure.body.position.frame;
        frame.origin =
            origin_in(landblock_of(eye.arm_end.cell), figure.body.position) - eye.arm_end.point;
        for (std::size_t part = 0; part < figure.model->parts.size(); ++part) {
            const Sphere bounds = world::placed(
                figure.model->parts[part].mesh->bounds,
                world::part_frame(frame, figure.scale, figure.current.pose[part]), figure.scale);
            // A wall before the part's middle hides it, unless that is the object itself.
            const bool is_hit = cast.hit && cast.hit->owner.kind == physics::Owner::Kind::object &&
                                cast.hit->owner.id == id.value;
            const bool is_hidden =
                !is_hit && glm::dot(bounds.centre, direction) > cast.fraction * length_m;
            const std::optional<float> entry = entry_m(bounds, direction);
            if (entry && !is_hidden && *entry <= nearest_seen_m && id != game.player_id()) {
                nearest_seen_m = *entry;
                picked.seen = id;
            }
            if (entry && !is_hidden && *entry <= nearest_m && object.is_usable()) {
                nearest_m = *entry;
                picked.object = id;
            }
        }
    }
    if (!picked.object && cast.hit && cast.hit->normal.z >= physics::min_walkable_normal_z) {
        picked.ground = cast.end.point + offset(landblock_of(game.player()->body.position.cell),
                                                landblock_of(cast.end.cell));
    }
    return picked;
}

} // namespace acdream::scene
