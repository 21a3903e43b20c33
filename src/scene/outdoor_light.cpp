#include "outdoor_light.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

constexpr float street_lights_within_m = 110;

/// A lamp fades out over this much of the way to the farthest that is kept.
constexpr float street_light_fade_m = 25;

// Lamps come on as the light on level ground falls from the first of these to the second.
constexpr float dusk_light = 0.75F;
constexpr float night_light = 0.45F;

/// Calls `use` with each object that stands outdoors, and with the corner of its landblock.
void for_each_outdoor_static(const Scene& scene, const world::World& world, const auto& use) {
    for (const world::Landblock* block : world.around(landblock_of(scene.eye.arm_end.cell))) {
        if (block == nullptr) {
            continue;
        }
        const glm::vec3 corner = scene.corner_of(block->id);
        for (const std::size_t index : block->outdoor_statics) {
            if (!block->statics[index].room) {
                use(block->statics[index], corner);
            }
        }
    }
}

/// Has what `add` gives the scene go to its shadow casters.
void add_as_casters(Scene& scene, const auto& add) {
    std::swap(scene.instances, scene.shadow_casters);
    add();
    std::swap(scene.instances, scene.shadow_casters);
}

float darkness_of(const Daylight& daylight) {
    const glm::vec3 light =
        daylight.land_ambient + daylight.sun_colour * std::max(daylight.to_sun.z, 0.0F);
    return 1 - glm::smoothstep(night_light, dusk_light, (light.r + light.g + light.b) / 3);
}

/// Whether something there could throw a shadow within reach.
bool is_near_enough_to_shade(const Sphere& bounds) {
    // Under a low sun a shadow is several times as long as what casts it.
    constexpr float shadow_per_radius = 4;
    return glm::length(bounds.centre) < shadow_reach_m + shadow_per_radius * bounds.radius;
}

} // namespace

void add_static_shadow_casters(Scene& scene, const world::World& world) {
    const auto add = [&scene](const world::StaticObject& object, glm::vec3 corner) {
        const Sphere bounds{object.bounds.centre + corner, object.bounds.radius};
        if (is_near_enough_to_shade(bounds)) {
            add_static_parts(scene, object, corner, {.distance_m = glm::length(bounds.centre)});
        }
    };
    add_as_casters(scene, [&] { for_each_outdoor_static(scene, world, add); });
}

void add_shadow_caster(Scene& scene, const game::Figure& figure, const Showing& showing) {
    const glm::vec3 place =
        scene.corner_of(landblock_of(showing.position.cell)) + showing.position.frame.origin;
    if (showing.room == nullptr &&
        is_near_enough_to_shade({place, figure.model->bounds.radius * showing.scale})) {
        add_as_casters(scene, [&] { add_parts(scene, figure, showing, visibility::Layers{1}); });
    }
}

void add_street_lights(Scene& scene, const world::World& world) {
    const float darkness = darkness_of(scene.daylight);
    if (darkness <= 0) {
        return;
    }
    PooledVector<world::Light>& lights = scene.street_lights;
    for_each_outdoor_static(scene, world, [&](const world::StaticObject& object, glm::vec3 corner) {
        for (world::Light light : object.model->lights) {
            light.position = corner + to_parent(object.frame, light.position * object.scale);
            lights.push_back(light);
        }
    });
    const auto distance_of = [](const world::Light& light) {
        return glm::length(light.position);
    };
    std::erase_if(lights,
                  [&](const auto& each) { return !(distance_of(each) < street_lights_within_m); });
    std::ranges::sort(lights, {}, distance_of);
    float farthest_m = street_lights_within_m;
    if (lights.size() > max_street_lights) {
        farthest_m = distance_of(lights[max_street_lights]);
        lights.resize(max_street_lights);
    }
    for (world::Light& light : lights) {
        const float fade_m = std::min(street_light_fade_m, farthest_m / 2);
        light.colour *= darkness * std::min((farthest_m - distance_of(light)) / fade_m, 1.0F);
    }
}

} // namespace acdream::scene
