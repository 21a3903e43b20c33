#include "materials.hpp"

#include "acdream/demogen/kit/painting.hpp"

namespace acdream::demogen {
namespace {

using glm::mix;
using glm::smoothstep;

Rgb plaster(glm::vec2 uv) {
    return mix(rgb(0xE2CBA0), rgb(0xFBF0D6), clouds(uv, {4, 5}, 1));
}

Rgb timber(glm::vec2 uv) {
    return mix(rgb(0x3F2817), rgb(0x7D5532), clouds(uv, {12, 2}, 10));
}

/// Upright boards, from 0 in the gaps to about 1.
float boards(glm::vec2 uv) {
    const Piece board = brick_at({uv.y, uv.x}, {1, 8}, 20);
    const float to_side = std::min(board.within.y, 1 - board.within.y);
    const float to_end = 8 * std::min(board.within.x, 1 - board.within.x);
    const float grain = clouds(uv, {20, 2}, 21);
    return smoothstep(0.0F, 0.09F, std::min(to_side, to_end)) *
           (0.35F + 0.3F * board.random + 0.4F * grain);
}

Rgb planks(glm::vec2 uv) {
    return mix(rgb(0x55351D), rgb(0xCF9A5B), boards(uv));
}

Rgb painted_planks(glm::vec2 uv) {
    return mix(rgb(0x1D3F41), rgb(0x55A097), boards(uv));
}

/// Round-ended tiles, each shaded by the row above.
Rgb roof_tiles(glm::vec2 uv) {
    const Piece tile = brick_at(uv, {8, 8}, 30);
    const float across = 2 * tile.within.x - 1;
    const float lip = 1 - 0.3F * across * across * across * across;
    const float lit = smoothstep(-0.3F, 0.55F, tile.within.y) *
                      (1 - smoothstep(lip - 0.1F, lip, tile.within.y)) *
                      smoothstep(0.0F, 0.1F, 1 - std::abs(across));
    const Rgb clay = mix(rgb(0xB04A2C), rgb(0xE58B4C), (tile.random + clouds(uv, {3, 3}, 31)) / 2);
    return mix(rgb(0x6B2D1F), clay, lit);
}

Rgb laid_stones(glm::vec2 uv, const Piece& stone, Rgb joint) {
    const float shade = 0.6F * stone.random + 0.4F * clouds(uv, {9, 9}, 40);
    const Rgb face = mix(rgb(0x857C72), rgb(0xCDBEA2), shade) * (1.08F - 0.16F * stone.within.y);
    return mix(joint, face, smoothstep(0.01F, 0.07F, stone.to_edge));
}

Rgb masonry(glm::vec2 uv) {
    return laid_stones(uv, cobble_at(uv, {5, 8}, 41), rgb(0x62584C));
}

Rgb flagstones(glm::vec2 uv) {
    return laid_stones(uv, cobble_at(uv, {4, 4}, 50), rgb(0x5E5A3C));
}

Rgb rock(glm::vec2 uv) {
    return mix(rgb(0x7A7670), rgb(0xBDB5A4), clouds(uv, {4, 4}, 60));
}

/// Dabs of two colours.
auto foliage(std::uint32_t dark, std::uint32_t light) {
    return [=](glm::vec2 uv) {
        const Piece dab = cobble_at(uv, {9, 9}, 70);
        return mix(rgb(dark), rgb(light), 0.5F * dab.random + 0.5F * noise(uv, {3, 3}, 73));
    };
}

Rgb cloth(glm::vec2 uv) {
    const glm::vec2 from_middle = glm::abs(glm::fract(2.0F * uv) - 0.5F);
    const float diamond =
        1 - smoothstep(0.03F, 0.06F, std::abs(from_middle.x + from_middle.y - 0.3F));
    return mix(rgb(0x9C352C), rgb(0xE3B25C), diamond) * (0.9F + 0.2F * noise(uv, {32, 8}, 80));
}

Rgb iron(glm::vec2 uv) {
    return mix(rgb(0x221F1E), rgb(0x3D3836), noise(uv, {4, 4}, 90));
}

Rgb flame(glm::vec2 uv) {
    return mix(rgb(0xFFA336), rgb(0xFFEDB0), noise(uv, {4, 2}, 100));
}

} // namespace

Materials add_materials(Assets& assets) {
    constexpr float self_lit = 1;
    return {
        .plaster = assets.add_material(paint(128, plaster), 3),
        .timber = assets.add_material(paint(64, timber), 0.8F),
        .planks = assets.add_material(paint(256, planks), 2),
        .painted_planks = assets.add_material(paint(128, painted_planks), 1.6F),
        .roof_tiles = assets.add_material(paint(256, roof_tiles), 2.8F),
        .masonry = assets.add_material(paint(256, masonry), 2.2F),
        .flagstones = assets.add_material(paint(256, flagstones), 2.4F),
        .rock = assets.add_material(paint(64, rock), 2),
        .leaves = assets.add_material(paint(64, foliage(0x44772C, 0x9DBB47)), 3),
        .needles = assets.add_material(paint(64, foliage(0x22503A, 0x528548)), 3),
        .cloth = assets.add_material(paint(64, cloth), 1),
        .iron = assets.add_material(paint(16, iron), 0.5F),
        .flame = assets.add_material(paint(16, flame), 0.4F, self_lit),
    };
}

} // namespace acdream::demogen
