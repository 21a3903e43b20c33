#include "lamps.hpp"

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

std::uint32_t upper_half_of(float number) {
    constexpr std::uint32_t half_a_step = 0x8000;
    return (std::bit_cast<std::uint32_t>(number) + half_a_step) >> 16;
}

Lamp packed(const world::Light& light, bool is_moving) {
    constexpr std::uint32_t lowest_byte = 0xFF;
    const glm::vec3 position = light.position;
    if (!(light.range_m > 0) || !is_finite(position) || !std::isfinite(light.intensity)) {
        return Lamp{0};
    }
    Lamp lamp{0};
    for (int axis = 0; axis < 3; ++axis) {
        const float level = std::round(std::clamp(light.colour[axis], 0.0F, 1.0F) * lowest_byte);
        lamp[axis] = (std::bit_cast<std::uint32_t>(position[axis]) & ~lowest_byte) |
                     static_cast<std::uint32_t>(level);
    }
    const float inverse_range = (is_moving ? -1.0F : 1.0F) / std::max(light.range_m, epsilon_m);
    lamp.w = upper_half_of(light.intensity) << 16 | upper_half_of(inverse_range);
    return lamp;
}

/// A light, and how much of a mix's light is from rooms that it reaches.
struct SharedLight {
    world::Light light; ///< Measured from the eye.
    bool is_moving = false;
    float share = 0;
};

void add_share(PooledVector<SharedLight>& all, const SharedLight& more) {
    for (SharedLight& each : all) {
        if (each.light.position == more.light.position && each.light.colour == more.light.colour &&
            each.share + more.share < 1 + epsilon_m) {
            each.share += more.share;
            return;
        }
    }
    all.push_back(more);
}

void add_lights_of(const scene::Scene& scene, const scene::LightMix::Source& source,
                   PooledVector<SharedLight>& all) {
    for (const scene::MovingLight& moving : scene.moving_lights) {
        if (moving.room == source.room) {
            add_share(all, {moving.light, true, source.share});
        }
    }
    for (world::Light light : source.room->lights) {
        light.position += scene.corner_of(landblock_of(source.room->id));
        add_share(all, {light, false, source.share});
    }
}

} // namespace

Lamp moving_lamp(const world::Light& light) {
    return packed(light, true);
}

Lighting lighting_of(const scene::Scene& scene, const scene::LightMix& mix) {
    Lighting lighting;
    PooledVector<SharedLight> lights;
    for (const scene::LightMix::Source& source : mix.sources) {
        if (source.room == nullptr) {
            lighting.sun_share += source.share;
            continue;
        }
        const bool is_dungeon = scene.dungeon_ambient && !source.room->seen_outside;
        lighting.dungeon_share += is_dungeon ? source.share : 0;
        add_lights_of(scene, source, lights);
    }
    // Where there are too many, the lights of the room with the greater share come first.
    for (auto next = lights.begin(); next != lights.end(); ++next) {
        const auto place = std::ranges::upper_bound(lights.begin(), next, next->share,
                                                    std::greater{}, &SharedLight::share);
        std::rotate(place, next, std::next(next));
    }
    for (SharedLight& shared : lights) {
        shared.light.colour *= shared.share;
        const Lamp lamp = packed(shared.light, shared.is_moving);
        if (lighting.lamp_count < lighting.lamps.size() && lamp != Lamp{0}) {
            lighting.lamps[lighting.lamp_count++] = lamp;
        }
    }
    return lighting;
}

} // namespace acdream::render
