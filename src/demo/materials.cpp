#include "demo/materials.hpp"

#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

using dat::PixelFormat;
using glm::mix;
using glm::smoothstep;

/// Clouds of two colours, so many across and down.
auto mottled(std::uint32_t dark, std::uint32_t light, glm::ivec2 bumps) {
    return [=](glm::vec2 uv) {
        return mix(rgb(dark), rgb(light), clouds(uv, bumps, dark));
    };
}

/// Broad strokes of a trowel.
auto plaster(std::uint32_t dark, std::uint32_t light) {
    return [=](glm::vec2 uv) {
        const float stroke = cobble_at(uv, {7, 12}, 2).random;
        return mix(rgb(dark), rgb(light), 0.22F * stroke + 0.78F * clouds(uv, {3, 4}, 1));
    };
}

/// Upright boards.
auto boards(std::uint32_t dark, std::uint32_t light) {
    return [=](glm::vec2 uv) {
        const Piece board = brick_at({uv.y, uv.x}, {1, 8}, 20);
        const float to_side = std::min(board.within.y, 1 - board.within.y);
        const float to_end = 8 * std::min(board.within.x, 1 - board.within.x);
        const float grain = clouds(uv, {24, 2}, 21);
        return mix(rgb(dark), rgb(light),
                   smoothstep(-0.02F, 0.08F, std::min(to_side, to_end)) *
                       (0.35F + 0.3F * board.random + 0.4F * grain));
    };
}

/// Round-ended tiles, each shaded by the row above.
auto tiles(std::uint32_t shadow, std::uint32_t dark, std::uint32_t light) {
    return [=](glm::vec2 uv) {
        const Piece tile = brick_at(uv, {8, 8}, 30);
        const float across = 2 * tile.within.x - 1;
        const float lip = 1 - 0.3F * across * across * across * across;
        const float lit = smoothstep(-0.4F, 0.55F, tile.within.y) *
                          (1 - smoothstep(lip - 0.1F, lip, tile.within.y)) *
                          smoothstep(-0.05F, 0.1F, 1 - std::abs(across));
        const Rgb face =
            mix(rgb(dark), rgb(light), 0.6F * tile.random + 0.4F * clouds(uv, {3, 3}, 31));
        return mix(rgb(shadow), face, lit);
    };
}

/// Courses of straw with ragged ends.
Rgb thatch(glm::vec2 uv) {
    const float straws = 0.6F * noise(uv, {90, 6}, 33) + 0.4F * noise(uv, {37, 4}, 34);
    const float down_course = glm::fract(4 * uv.y + 0.3F * noise(uv, {40, 1}, 35));
    const Rgb straw =
        mix(rgb(0xA67C3A), rgb(0xF2D58A), 0.7F * straws + 0.3F * noise(uv, {3, 3}, 36));
    return straw * (0.74F + 0.26F * smoothstep(0.0F, 0.6F, down_course));
}

/// Rounded stones, lighter towards their tops.
auto stones(glm::ivec2 count, std::uint32_t joint, std::uint32_t cool, std::uint32_t warm) {
    return [=](glm::vec2 uv) {
        const Piece stone = cobble_at(uv, count, 41);
        const float shade = 0.65F * stone.random + 0.35F * noise(uv, 3 * count, 40);
        const Rgb face =
            mix(rgb(cool), rgb(warm), shade) *
            (0.98F - 0.16F * stone.within.y + 0.12F * smoothstep(0.0F, 0.25F, stone.to_edge));
        return mix(rgb(joint), face, smoothstep(0.005F, 0.06F, stone.to_edge));
    };
}

Rgb blossom(glm::vec2 uv) {
    const Piece dab = cobble_at(uv, {8, 8}, 78);
    const bool is_flower = dab.random > 0.55F && glm::length(dab.within - 0.5F) < 0.42F;
    return is_flower ? mix(rgb(0xE83C48), rgb(0xFF9C98), dab.within.x)
                     : mix(rgb(0x2C602C), rgb(0x8CBC4C), dab.random);
}

Rgb carpet(glm::vec2 uv) {
    const glm::vec2 from_middle = glm::abs(glm::fract(2.0F * uv) - 0.5F);
    const float out = from_middle.x + from_middle.y;
    const Rgb field = mix(rgb(0x2F5A66), rgb(0xA5382E), smoothstep(0.14F, 0.17F, out));
    const float line = 1 - smoothstep(0.02F, 0.04F, std::abs(out - 0.33F));
    return mix(field, rgb(0xE9BC66), line) * (0.9F + 0.2F * noise(uv, {32, 8}, 80));
}

auto stripes(std::uint32_t colour) {
    return [=](glm::vec2 uv) {
        const float band = smoothstep(0.23F, 0.27F, std::abs(uv.x - 0.5F));
        return mix(rgb(colour), rgb(0xFBF1DC), band) * (0.92F + 0.08F * noise(uv, {16, 3}, 81));
    };
}

glm::vec4 stained_glass(glm::vec2 uv) {
    constexpr std::array tints{0xF0B93CU, 0x3C7CD8U, 0xD8483CU, 0x58B4D8U, 0xF6DE96U, 0x48A868U};
    const Piece pane = cobble_at(uv, {4, 4}, 85);
    const Rgb tint = rgb(tints[static_cast<std::size_t>(pane.random * tints.size())]);
    return mix(glm::vec4{rgb(0x2A2422), 1}, glm::vec4{tint, 0.6F},
               smoothstep(0.02F, 0.05F, pane.to_edge));
}

glm::vec4 shade(glm::vec2 uv) {
    const float darkness = 1 - smoothstep(0.1F, 0.47F, glm::length(uv - 0.5F));
    return {rgb(0x0C1C28), 1 - 0.42F * darkness};
}

} // namespace

dat::Image paint_ashlar(std::uint32_t dark, std::uint32_t light, float mossiness) {
    return paint(256, [=](glm::vec2 uv) {
        const glm::vec2 wobble{noise(uv, {14, 14}, 44), noise(uv, {14, 14}, 45)};
        const Piece block = brick_at(uv + 0.012F * wobble, {3, 6}, 46);
        const glm::vec2 to_edges = glm::min(block.within, 1.0F - block.within) * glm::vec2{2, 1};
        const float to_joint = std::min(to_edges.x, to_edges.y);
        const Rgb face =
            mix(rgb(dark), rgb(light), 0.5F * block.random + 0.5F * clouds(uv, {7, 7}, 47));
        const float relief =
            (0.55F + 0.45F * smoothstep(0.0F, 0.08F, to_joint)) * (1.08F - 0.18F * block.within.y);
        const float moss =
            smoothstep(0.0F, 0.25F, clouds(uv, {4, 4}, 48) - 0.4F * to_joint - (0.85F - mossiness));
        return mix(face * relief, rgb(0x55803C) * relief, 0.8F * moss);
    });
}

// The formats are as mixed as retail's, so that each is seen in play.
Materials add_materials(Assets& assets) {
    const auto add = [&assets](PixelFormat format, const dat::Image& image, float tile_m) {
        return assets.add_material(stored_as(format, image), tile_m);
    };
    const auto cobbles = stones({10, 10}, 0x8C805E, 0xB0A69A, 0xEAD4AC);
    const DataId cobble_texture = assets.add_texture(paint(128, cobbles), paint(384, cobbles));
    constexpr std::uint32_t see_through = dat::Surface::image | dat::Surface::alpha;
    return {
        .plaster = add(PixelFormat::jpeg, paint(128, plaster(0xE6D2AC, 0xFFF6E0)), 3),
        .ochre_plaster = assets.add_material(paint(128, plaster(0xE0AE62, 0xFCDE9E)), 3),
        .rose_plaster = assets.add_material(paint(128, plaster(0xDDA48C, 0xFAD9C2)), 3),
        .masonry =
            add(PixelFormat::dxt1, paint(256, stones({5, 8}, 0x6E6354, 0x938C86, 0xDCCAA8)), 2.2F),
        .ashlar = assets.add_material(paint_ashlar(0xB5A890, 0xF0E2C4, 0.1F), 2.6F),
        .roof_tiles = assets.add_material(paint(256, tiles(0x7A3422, 0xBC4E2E, 0xF09654)), 2.8F),
        .slates = assets.add_material(paint(256, tiles(0x303C54, 0x4E6488, 0x8CA2BE)), 2.6F),
        .thatch = assets.add_material(paint(256, thatch), 3.4F),
        .timber = assets.add_material(paint(64, mottled(0x46291A, 0x8A5C38, {12, 2})), 0.8F),
        .pale_wood = assets.add_material(paint(64, mottled(0x9C7A50, 0xDCBF8E, {12, 2})), 0.8F),
        .planks = assets.add_material(paint(256, boards(0x5A381E, 0xD8A464)), 2),
        .teal_planks = assets.add_material(paint(128, boards(0x1D4444, 0x58AEA0)), 1.6F),
        .red_planks = assets.add_material(paint(256, boards(0x5A1E18, 0xCC5A42)), 2.2F),
        .blue_planks = assets.add_material(paint(128, boards(0x1E3460, 0x6490D0)), 1.6F),
        .flagstones =
            assets.add_material(paint(256, stones({4, 4}, 0x625C48, 0x908A82, 0xCFC0A4)), 2.5F),
        .cobbles = {assets.add(dat::Surface{dat::Surface::image, cobble_texture}), 2.9F},
        .rock = assets.add_material(paint(64, mottled(0x807E7E, 0xCCC2AE, {4, 4})), 2),
        .blossom = assets.add_material(paint(64, blossom), 0.7F),
        .carpet = assets.add_material(paint(128, carpet), 1),
        .linen = assets.add_material(paint(32, mottled(0xE4D8BE, 0xFFFAEA, {6, 3})), 1),
        .red_stripes = add(PixelFormat::r5g6b5, paint(64, stripes(0xCE4636)), 0.8F),
        .blue_stripes = add(PixelFormat::r5g6b5, paint(64, stripes(0x3C78B4)), 0.8F),
        .iron = assets.add_material(paint(16, mottled(0x242226, 0x4A4648, {2, 2})), 0.5F),
        .brass = assets.add_material(paint(16, mottled(0xB8842C, 0xF8D474, {2, 2})), 0.5F),
        .stained_glass = assets.add_surface(
            stored_as(PixelFormat::a4r4g4b4, paint_with_alpha({128, 128}, stained_glass)),
            {.flags = see_through, .luminosity = 0.8F}, 1.4F),
        .flame = assets.add_material(paint(16, mottled(0xFFB040, 0xFFF2BE, {2, 1})), 0.4F, 1),
        .shade = assets.add_surface(paint_with_alpha({64, 64}, shade),
                                    {dat::Surface::image | dat::Surface::inverse_alpha}),
    };
}

} // namespace acdream::demogen
