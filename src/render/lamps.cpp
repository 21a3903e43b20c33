#include "lamps.hpp"

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

std::uint32_t upper_half_of(float number) {
    constexpr std::uint32_t half_a_step = 0x8000;
    return (std::bit_cast<std::uint32_t>(number) + half_a_step) >> 16;
}

Lamp packed(const world::Light& light, glm::vec3 origin, bool is_moving) {
    constexpr std::uint32_t lowest_byte = 0xFF;
    const glm::vec3 position = light.position + origin;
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

} // namespace

Lamp moving_lamp(const world::Light& light) {
    return packed(light, glm::vec3{0}, true);
}

Lamps lamps_of(const scene::Scene& scene, const world::Room& room) {
    Lamps lamps{};
    std::size_t count = 0;
    const auto add = [&](Lamp lamp) {
        if (count < lamps.size() && lamp != Lamp{0}) {
            lamps[count++] = lamp;
        }
    };
    for (const scene::MovingLight& moving : scene.moving_lights) {
        if (moving.room == &room) {
            add(moving_lamp(moving.light));
        }
    }
    for (const world::Light& light : room.lights) {
        add(packed(light, scene.corner_of(landblock_of(room.id)), false));
    }
    return lamps;
}

} // namespace acdream::render
