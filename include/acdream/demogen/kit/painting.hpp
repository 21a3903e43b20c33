// Procedural textures. A painter gives the colour at each (u, v) from 0 to 1, with v downwards.
// The patterns here repeat with period 1, so whatever is painted from them tiles.
#pragma once

#include "acdream/dat/surface.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_float4.hpp>
#include <glm/ext/vector_int2.hpp>

#include <functional>

namespace acdream::demogen {

/// Red, green and blue from 0 to 1.
using Rgb = glm::vec3;

/// From 0xRRGGBB.
Rgb rgb(std::uint32_t hex);

/// As a palette or a record holds it.
dat::Colour to_colour(Rgb colour);

dat::Image paint(std::uint32_t side_px, const std::function<Rgb(glm::vec2 uv)>& painter);

/// The fourth channel is alpha.
dat::Image paint_with_alpha(glm::ivec2 size_px,
                            const std::function<glm::vec4(glm::vec2 uv)>& painter);

/// The painter gives an index into the palette. `format` is one of the two indexed ones.
dat::Image paint_indexed(std::uint32_t side_px, dat::PixelFormat format, DataId palette,
                         const std::function<int(glm::vec2 uv)>& painter);

/// A colour at a place along a gradient.
struct Stop {
    float at = 0;
    glm::vec4 colour{0};
};

/// The colour between the two stops that `at` lies between. They are in rising order.
glm::vec4 gradient(std::initializer_list<Stop> stops, float at);

/// From 0 up to 1, and the same on every machine, which the standard distributions are not.
float random_at(glm::ivec2 point, std::uint32_t seed);

/// A run of such numbers. Roll in separate statements, or within braces, which fix the order.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : seed_{seed} {}

    float roll(float min = 0, float max = 1);

    /// A point of the unit sphere.
    glm::vec3 direction();

private:
    std::uint32_t seed_;
    int count_ = 0;
};

/// Smooth bumps from 0 to 1, so many across and down.
float noise(glm::vec2 uv, glm::ivec2 bumps, std::uint32_t seed);

/// Noise with finer noise on top.
float clouds(glm::vec2 uv, glm::ivec2 bumps, std::uint32_t seed);

/// Which piece of a pattern a point is in.
struct Piece {
    float random = 0;    ///< The same all over the piece.
    glm::vec2 within{0}; ///< From 0 to 1 across it.
    float to_edge = 0;   ///< Roughly, as a fraction of its size.
};

/// Rows of bricks, each shifted by half a brick. The number of rows must be even.
Piece brick_at(glm::vec2 uv, glm::ivec2 bricks, std::uint32_t seed);

/// Irregular pieces, like field stones.
Piece cobble_at(glm::vec2 uv, glm::ivec2 cobbles, std::uint32_t seed);

} // namespace acdream::demogen
