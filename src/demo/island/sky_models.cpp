#include "demo/island/sky_models.hpp"

#include "demo/embers.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

using glm::smoothstep;

constexpr float sky_radius_m = 1000;
constexpr std::uint32_t blended = dat::Surface::image | dat::Surface::alpha;
constexpr dat::Surface self_lit{.flags = blended, .luminosity = 1};

glm::vec3 towards(float heading_deg, float elevation_deg) {
    const float elevation_rad = to_radians(elevation_deg);
    return rotation_from_heading(heading_deg) *
           glm::vec3{0, std::cos(elevation_rad), std::sin(elevation_rad)};
}

/// The sky from the horizon up to `top_deg`. The texture goes round `repeats` times.
Shape band(const Material& material, float top_deg, float repeats) {
    constexpr int sides = 24;
    constexpr int rings = 5;
    const auto corner = [&](int side, int ring) {
        const glm::vec2 share = glm::vec2{side, ring} / glm::vec2{sides, rings};
        const glm::vec3 direction = towards(360 * share.x, top_deg * share.y);
        // The normal leans out, so that what is near a low sun takes its colour. The texture wraps,
        // so its top and bottom rows are kept out of reach.
        return Corner{direction * sky_radius_m,
                      glm::normalize(direction + world_up),
                      {share.x * repeats, 0.99F - 0.98F * share.y}};
    };
    Shape shape;
    for (int ring = 0; ring < rings; ++ring) {
        for (int side = 0; side < sides; ++side) {
            Face face{material.surface,
                      {corner(side, ring), corner(side + 1, ring), corner(side + 1, ring + 1)}};
            if (top_deg < 90 || ring + 1 < rings) {
                face.corners.push_back(corner(side, ring + 1));
            }
            shape.faces.push_back(face);
        }
    }
    return shape;
}

/// Colours are 0xRRGGBB, from just above the horizon to overhead.
DataId add_dome(Assets& assets, std::uint32_t low, std::uint32_t middle, std::uint32_t high) {
    const auto painter = [=](glm::vec2 uv) {
        return gradient({{0.012F, {rgb(low), 0}},
                         {0.09F, {rgb(low), 0.75F}},
                         {0.26F, {rgb(middle), 1}},
                         {0.7F, {rgb(high), 1}}},
                        1 - uv.y);
    };
    return assets.add_model(
        band(assets.add_surface(paint_with_alpha({2, 256}, painter), self_lit), 90, 1));
}

/// A square that faces the eye, and is `size_deg` across.
Shape facing_eye(const Material& material, float heading_deg, float elevation_deg, float size_deg) {
    const Shape upright = moved(card(material, glm::vec2{sky_radius_m * to_radians(size_deg)}),
                                local_forward * sky_radius_m);
    return placed(upright, {.rotation = rotation_from_heading(heading_deg) *
                                        rotation_about({1, 0, 0}, to_radians(elevation_deg))});
}

DataId add_stars(Assets& assets) {
    constexpr int star_count = 900;
    const std::array tints{add_glow(assets, 0xFFFFFF), add_glow(assets, 0xB8CCFF),
                           add_glow(assets, 0xFFE0B0)};
    Dice dice{1};
    Shape stars;
    for (int i = 0; i < star_count; ++i) {
        const float heading_deg = dice.roll(0, 360);
        const float elevation_deg = to_degrees(std::asin(dice.roll(0.04F, 1)));
        stars.add(facing_eye(tints[i % tints.size()], heading_deg, elevation_deg,
                             0.3F + 0.5F * std::pow(dice.roll(), 5.0F)));
    }
    return assets.add_model(stars);
}

glm::vec4 sun(glm::vec2 uv) {
    return gradient({{0.1F, {rgb(0xFFFDF0), 1}},
                     {0.125F, {rgb(0xFFF0C0), 0.72F}},
                     {0.3F, {rgb(0xFFDC98), 0.34F}},
                     {0.6F, {rgb(0xFFC880), 0.1F}},
                     {0.97F, {rgb(0xFFC880), 0}}},
                    2 * glm::length(uv - 0.5F));
}

glm::vec4 moon(glm::vec2 uv) {
    const Rgb face =
        glm::mix(rgb(0xB8C4E0), rgb(0xFCFAF0), smoothstep(0.35F, 0.6F, clouds(uv, {9, 9}, 7)));
    return gradient({{0.29F, {face, 1}},
                     {0.31F, {rgb(0xA8BCF0), 0.3F}},
                     {0.55F, {rgb(0x8098E0), 0.09F}},
                     {0.97F, {rgb(0x8098E0), 0}}},
                    2 * glm::length(uv - 0.5F));
}

/// A heap of round puffs on a flat base. Lengths are in heights of the picture.
struct Cumulus {
    glm::vec2 base{0};
    float half_width = 0;
    std::vector<Sphere> puffs;
};

constexpr float cloud_picture_aspect = 6;

std::vector<Cumulus> heap_clouds() {
    constexpr int cloud_count = 11;
    constexpr int puffs_each = 22;
    Dice dice{3};
    std::vector<Cumulus> heaps;
    for (int i = 0; i < cloud_count; ++i) {
        // Higher clouds are nearer, and so bigger.
        const float nearness = glm::fract(0.382F * static_cast<float>(i) + 0.05F);
        Cumulus heap{
            {cloud_picture_aspect * (static_cast<float>(i) + dice.roll(0.2F, 0.8F)) / cloud_count,
             0.07F + 0.55F * nearness * nearness},
            0.2F + 0.22F * nearness};
        for (int puff = 0; puff < puffs_each; ++puff) {
            const float across = dice.roll(-1, 1);
            const float room = heap.half_width * (1.05F - std::abs(across));
            const float radius = 0.07F * heap.half_width + room * dice.roll(0.14F, 0.3F);
            heap.puffs.push_back(
                {{across * heap.half_width, 0.4F * radius + room * dice.roll(0, 0.45F), 0},
                 radius});
        }
        heaps.push_back(heap);
    }
    return heaps;
}

/// Each puff is lit from above, and covers those before it.
glm::vec4 paint_cumulus(const Cumulus& heap, glm::vec2 point) {
    float light = 0.6F;
    float cover = 0;
    for (const Sphere& puff : heap.puffs) {
        const glm::vec2 from_centre = (point - glm::vec2{puff.centre}) / puff.radius;
        const float inside = 1 - smoothstep(0.8F, 1.0F, glm::length(from_centre));
        light = glm::mix(light, 0.55F + 0.45F * from_centre.y, 0.6F * inside);
        cover = std::max(cover, inside);
    }
    light = 0.55F * light + 0.65F * smoothstep(0.0F, 0.4F * heap.half_width, point.y);
    return {glm::mix(rgb(0xBCC8E4), rgb(0xFFFDF6), std::min(light, 1.0F)),
            cover * smoothstep(-0.012F, 0.025F, point.y)};
}

DataId add_clouds(Assets& assets) {
    const auto painter = [heaps = heap_clouds()](glm::vec2 uv) {
        glm::vec4 colour{rgb(0xEEF0F6), 0};
        for (const Cumulus& heap : heaps) {
            glm::vec2 point{
                std::remainder(uv.x * cloud_picture_aspect - heap.base.x, cloud_picture_aspect),
                1 - uv.y - heap.base.y};
            if (std::abs(point.x) < 1.3F * heap.half_width && point.y > -0.04F &&
                point.y < heap.half_width) {
                point +=
                    0.03F * (glm::vec2{clouds(uv, {120, 20}, 4), clouds(uv, {120, 20}, 8)} - 0.5F);
                const glm::vec4 cloud = paint_cumulus(heap, point);
                colour = glm::mix(colour, glm::vec4{Rgb{cloud}, 1}, cloud.a);
            }
        }
        return colour;
    };
    const Material material = assets.add_surface(paint_with_alpha({1536, 256}, painter),
                                                 {.flags = blended, .luminosity = 0.14F});
    return assets.add_model(band(material, 28, 2));
}

DataId add_rain(Assets& assets) {
    const auto streaks = [](glm::vec2 uv) {
        return glm::vec4{rgb(0xD0DCE8), 0.35F * smoothstep(0.8F, 0.95F, noise(uv, {128, 7}, 12))};
    };
    const Material material =
        assets.add_surface(paint_with_alpha({256, 64}, streaks), {blended}, 8);
    return assets.add_model(inside_out(lathe(material, {{10, -60}, {10, 60}}, 12)));
}

} // namespace

SkyModels add_sky_models(Assets& assets) {
    const auto orb = [&assets](glm::vec4 (*painter)(glm::vec2), float heading_deg, float size_deg) {
        const Material material =
            assets.add_surface(paint_with_alpha({256, 256}, painter), self_lit);
        return assets.add_model(facing_eye(material, heading_deg, 0, size_deg));
    };
    return {.day_dome = add_dome(assets, 0x9CCCF0, 0x5CA0E8, 0x3470D0),
            .twilight_dome = add_dome(assets, 0xF0907C, 0x9A70AC, 0x3C4490),
            .night_dome = add_dome(assets, 0x182450, 0x0E163C, 0x060A24),
            .stars = add_stars(assets),
            .sun = orb(sun, 98, 36),
            .moon = orb(moon, 125, 16),
            .clouds = add_clouds(assets),
            .rain = add_rain(assets)};
}

} // namespace acdream::demogen
