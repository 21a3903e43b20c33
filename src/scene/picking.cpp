#include "acdream/scene/picking.hpp"

#include "acdream/scene/builder.hpp"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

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

/// How far along a ray from the origin it enters a sphere.
std::optional<float> entry_m(const Sphere& sphere, glm::vec3 direction) {
    const float along = glm::dot(sphere.centre, direction);
    const float miss = glm::length(sphere.centre - direction * along);
    if (along < -sphere.radius || miss > sphere.radius) {
        return std::nullopt;
    }
    return along - std::sqrt(sphere.radius * sphere.radius - miss * miss);
}

/// A portal's swirl, for one, fills only a part of its square.
bool shows_at(const world::Material& material, glm::vec2 uv) {
    constexpr std::uint8_t min_level = 32;
    const dat::Pixels& pixels = material.pixels;
    if (pixels.rgba.empty() || !std::isfinite(uv.x + uv.y)) {
        return false;
    }
    const glm::uvec2 size{pixels.width, pixels.height};
    const glm::uvec2 texel = glm::min(glm::uvec2{glm::fract(uv) * glm::vec2{size}}, size - 1U);
    const std::uint8_t* rgba = &pixels.rgba.at(4 * (std::size_t{texel.y} * size.x + texel.x));
    const bool adds_nothing = material.blending == world::Blending::additive &&
                              std::max({rgba[0], rgba[1], rgba[2]}) < min_level;
    return material.opacity > 0 && rgba[3] >= min_level && !adds_nothing;
}

/// How far along a ray from the origin it meets something that the part draws.
std::optional<float> surface_m(const world::Part& part, const Frame& frame, float scale,
                               glm::vec3 direction) {
    const glm::quat inward = glm::inverse(frame.rotation);
    const glm::vec3 start = inward * -frame.origin / (part.scale * scale);
    const glm::vec3 way = inward * direction / (part.scale * scale);
    const world::Mesh& mesh = *part.mesh;
    std::optional<float> nearest_m;
    for (const world::Batch& batch : mesh.batches) {
        for (std::size_t first = batch.first_index; first < batch.first_index + batch.index_count;
             first += 3) {
            const world::MeshVertex& a = mesh.vertices[mesh.indices[first]];
            const world::MeshVertex& b = mesh.vertices[mesh.indices[first + 1]];
            const world::MeshVertex& c = mesh.vertices[mesh.indices[first + 2]];
            glm::vec2 shares{0};
            float distance_m = 0;
            if (glm::intersectRayTriangle(start, way, a.position, b.position, c.position, shares,
                                          distance_m) &&
                distance_m > 0 && distance_m < nearest_m.value_or(INFINITY) &&
                batch.surface < part.materials.size() &&
                shows_at(*part.materials[batch.surface],
                         a.uv + (b.uv - a.uv) * shares.x + (c.uv - a.uv) * shares.y)) {
                nearest_m = distance_m;
            }
        }
    }
    return nearest_m;
}

/// `frame` is measured from the eye. What lies past `wall_m` is hidden.
Touch touch_on(const game::Figure& figure, const Frame& frame, glm::vec3 direction, float wall_m) {
    Touch best;
    for (std::size_t index = 0; index < figure.model->parts.size(); ++index) {
        const world::Part& part = figure.model->parts[index];
        const Frame placed = world::part_frame(frame, figure.scale, figure.current.pose[index]);
        const float stretch = std::max({part.scale.x, part.scale.y, part.scale.z});
        const Sphere bounds = world::placed(part.mesh->bounds, placed, figure.scale * stretch);
        if (!entry_m(bounds, direction)) {
            continue;
        }
        const std::optional<float> surface = surface_m(part, placed, figure.scale, direction);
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
