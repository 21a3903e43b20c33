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

dat::Image paint(std::uint32_t side_px, const std::function<Rgb(glm::vec2 uv)>& painter);

/// The fourth channel is alpha.
dat::Image paint_with_alpha(glm::ivec2 size_px,
                            const std::function<glm::vec4(glm::vec2 uv)>& painter);

/// From 0 up to 1, and the same on every machine, which the standard distributions are not.
float random_at(glm::ivec2 point, std::uint32_t seed);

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
