#include "acdream/demogen/kit/painting.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

int wrapped(int value, int period) {
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

glm::ivec2 wrapped(glm::ivec2 point, glm::ivec2 period) {
    return {wrapped(point.x, period.x), wrapped(point.y, period.y)};
}

float eased(float fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

std::byte to_byte(float channel) {
    return static_cast<std::byte>(std::min(255, static_cast<int>(std::max(channel, 0.0F) * 256)));
}

} // namespace

Rgb rgb(std::uint32_t hex) {
    return dat::to_rgb(dat::colour_from_argb(hex));
}

dat::Colour to_colour(Rgb colour) {
    const auto channel = [](float value) {
        return std::to_integer<std::uint8_t>(to_byte(value));
    };
    return {channel(colour.b), channel(colour.g), channel(colour.r)};
}

dat::Image paint(std::uint32_t side_px, const std::function<Rgb(glm::vec2 uv)>& painter) {
    dat::Image image{.width = side_px, .height = side_px, .format = dat::PixelFormat::r8g8b8};
    image.data.reserve(std::size_t{3} * side_px * side_px);
    for (std::uint32_t y = 0; y < side_px; ++y) {
        for (std::uint32_t x = 0; x < side_px; ++x) {
            const Rgb colour = painter((glm::vec2{x, y} + 0.5F) / static_cast<float>(side_px));
            image.data.push_back(to_byte(colour.b));
            image.data.push_back(to_byte(colour.g));
            image.data.push_back(to_byte(colour.r));
        }
    }
    return image;
}

dat::Image paint_with_alpha(glm::ivec2 size_px,
                            const std::function<glm::vec4(glm::vec2 uv)>& painter) {
    dat::Image image{.width = static_cast<std::uint32_t>(size_px.x),
                     .height = static_cast<std::uint32_t>(size_px.y),
                     .format = dat::PixelFormat::a8r8g8b8};
    for (int y = 0; y < size_px.y; ++y) {
        for (int x = 0; x < size_px.x; ++x) {
            const glm::vec4 colour = painter((glm::vec2{x, y} + 0.5F) / glm::vec2{size_px});
            for (const float channel : {colour.b, colour.g, colour.r, colour.a}) {
                image.data.push_back(to_byte(channel));
            }
        }
    }
    return image;
}

dat::Image paint_indexed(std::uint32_t side_px, dat::PixelFormat format, DataId palette,
                         const std::function<int(glm::vec2 uv)>& painter) {
    dat::Image image{.width = side_px, .height = side_px, .format = format, .palette = palette};
    for (std::uint32_t y = 0; y < side_px; ++y) {
        for (std::uint32_t x = 0; x < side_px; ++x) {
            const int index = painter((glm::vec2{x, y} + 0.5F) / static_cast<float>(side_px));
            image.data.push_back(static_cast<std::byte>(index));
            if (format == dat::PixelFormat::index16) {
                image.data.push_back(static_cast<std::byte>(index >> 8));
            }
        }
    }
    return image;
}

glm::vec4 gradient(std::initializer_list<Stop> stops, float at) {
    Stop before = *stops.begin();
    for (const Stop& after : stops) {
        if (at < after.at) {
            const float share = at > before.at ? (at - before.at) / (after.at - before.at) : 0;
            return glm::mix(before.colour, after.colour, share);
        }
        before = after;
    }
    return before.colour;
}

float Dice::roll(float min, float max) {
    return glm::mix(min, max, random_at({count_++, 0}, seed_));
}

glm::vec3 Dice::direction() {
    const float z = roll(-1, 1);
    const float angle_rad = roll(0, 2 * pi);
    return {std::sqrt(1 - z * z) * glm::vec2{std::cos(angle_rad), std::sin(angle_rad)}, z};
}

float random_at(glm::ivec2 point, std::uint32_t seed) {
    // Large odd multipliers and shifts spread every input bit over the result.
    std::uint32_t bits = static_cast<std::uint32_t>(point.x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(point.y) * 0x85EBCA77U + seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return static_cast<float>((bits ^ bits >> 16) >> 8) / (1 << 24);
}

float noise(glm::vec2 uv, glm::ivec2 bumps, std::uint32_t seed) {
    const glm::vec2 point = uv * glm::vec2{bumps};
    const glm::vec2 corner{std::floor(point.x), std::floor(point.y)};
    const glm::ivec2 low = wrapped(glm::ivec2{corner}, bumps);
    const glm::ivec2 high = wrapped(low + 1, bumps);
    const float across = eased(point.x - corner.x);
    const float top = glm::mix(random_at(low, seed), random_at({high.x, low.y}, seed), across);
    const float bottom = glm::mix(random_at({low.x, high.y}, seed), random_at(high, seed), across);
    return glm::mix(top, bottom, eased(point.y - corner.y));
}

float clouds(glm::vec2 uv, glm::ivec2 bumps, std::uint32_t seed) {
    return 0.55F * noise(uv, bumps, seed) + 0.3F * noise(uv, 2 * bumps + 1, seed + 1) +
           0.15F * noise(uv, 5 * bumps, seed + 2);
}

Piece brick_at(glm::vec2 uv, glm::ivec2 bricks, std::uint32_t seed) {
    glm::vec2 point = uv * glm::vec2{bricks};
    point.x += std::floor(point.y) / 2;
    const glm::vec2 within = glm::fract(point);
    const glm::vec2 to_edges = glm::min(within, 1.0F - within);
    // A row's shift adds up down the texture, so take it off again before naming the brick.
    glm::ivec2 brick{glm::floor(point)};
    brick.x -= (brick.y - wrapped(brick.y, 2)) / 2;
    return {random_at(wrapped(brick, bricks), seed), within, std::min(to_edges.x, to_edges.y)};
}

Piece cobble_at(glm::vec2 uv, glm::ivec2 cobbles, std::uint32_t seed) {
    const glm::vec2 point = uv * glm::vec2{cobbles};
    const glm::ivec2 home{glm::floor(point)};
    Piece piece;
    float nearest = 2;
    float second_nearest = 2;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const glm::ivec2 square = home + glm::ivec2{neighbour % 3 - 1, neighbour / 3 - 1};
        const glm::ivec2 name = wrapped(square, cobbles);
        const glm::vec2 jitter{random_at(name, seed), random_at(name, seed + 1)};
        const glm::vec2 from_centre = point - (glm::vec2{square} + 0.15F + 0.7F * jitter);
        const float distance = glm::length(from_centre);
        second_nearest = std::min(second_nearest, std::max(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            piece = {random_at(name, seed + 2), glm::clamp(from_centre + 0.5F, 0.0F, 1.0F)};
        }
    }
    piece.to_edge = (second_nearest - nearest) / 2;
    return piece;
}

} // namespace acdream::demogen
