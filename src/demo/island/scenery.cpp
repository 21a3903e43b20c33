#include "demo/island/scenery.hpp"

#include "acdream/core/position.hpp"
#include "acdream/demogen/kit/effects.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>

namespace acdream::demogen {
namespace {

// The palette of a tuft. A clip map's first eight entries are holes.
constexpr int first_green = 8;
constexpr int green_count = 64;
constexpr int first_petal = first_green + green_count;
constexpr int petal_count = 8;

DataId add_tuft_palette(Assets& assets, std::uint32_t petals) {
    dat::Palette palette{std::vector<dat::Colour>(2048)};
    for (int i = 0; i < green_count; ++i) {
        palette.colours[first_green + i] =
            to_colour(glm::mix(rgb(0x588C34), rgb(0xC4DA68), static_cast<float>(i) / green_count));
    }
    for (int i = 0; i < petal_count; ++i) {
        palette.colours[first_petal + i] =
            to_colour(rgb(petals) * (1 - 0.25F * static_cast<float>(i) / petal_count));
    }
    return assets.add(palette);
}

/// Blades that fan out from the bottom. Some end in a flower of those radii.
int tuft(glm::vec2 uv, glm::vec2 flower_radii) {
    constexpr int blade_count = 17;
    const float up = 1 - uv.y;
    int index = 0;
    for (int blade = 0; blade < blade_count; ++blade) {
        const float side = static_cast<float>(blade) / (blade_count - 1) - 0.5F;
        const float height = 0.4F + 0.45F * random_at({blade, 0}, 1);
        const float lean = 0.4F * side + 0.14F * (random_at({blade, 1}, 1) - 0.5F);
        const float along = up / height;
        const glm::vec2 from_tip =
            glm::vec2{uv.x, up} - glm::vec2{0.5F + 0.42F * side + lean, height};
        if (flower_radii.x > 0 && blade % 3 == 1 && glm::length(from_tip / flower_radii) < 1) {
            return first_petal +
                   static_cast<int>((0.5F - 0.49F * from_tip.y / flower_radii.y) * petal_count);
        }
        const float middle = 0.5F + 0.42F * side + lean * along * along;
        if (along < 1 && up > 0.02F && std::abs(uv.x - middle) < 0.024F * (1.15F - along)) {
            index =
                first_green +
                static_cast<int>((0.75F * along + 0.24F * random_at({blade, 2}, 1)) * green_count);
        }
    }
    return index;
}

/// Tufts are lit as the ground is, so that they grow out of it.
DataId add_patch(Assets& assets, std::uint32_t petals, glm::vec2 flower_radii, float height_m) {
    constexpr int tuft_count = 12;
    constexpr float seen_within_m = 75;
    const dat::Image image =
        paint_indexed(128, dat::PixelFormat::index8, add_tuft_palette(assets, petals),
                      [flower_radii](glm::vec2 uv) { return tuft(uv, flower_radii); });
    const Material material = assets.add_surface(
        image, {.flags = dat::Surface::image | dat::Surface::clip_map, .diffuse = 0.9F});
    Dice dice{petals};
    Shape patch;
    for (int i = 0; i < tuft_count; ++i) {
        const float size_m = height_m * dice.roll(0.7F, 1.1F);
        const float out_m = 1.3F * std::sqrt(static_cast<float>(i) / tuft_count);
        const glm::vec3 spot = rotation_from_heading(137.5F * static_cast<float>(i)) *
                               glm::vec3{0, out_m, 0.42F * size_m};
        patch.add(placed(card(material, {1.3F * size_m, size_m}),
                         {spot, rotation_from_heading(dice.roll(0, 180))}));
    }
    patch = with_corners(both_ways(patch), [](Corner& corner) { corner.normal = world_up; });
    return assets.add_model(std::vector<Detail>{{patch, seen_within_m}});
}

DataId add_boulder(Assets& assets, const Materials& materials) {
    constexpr float seen_within_m = 500;
    const Shape smooth = ellipsoid(materials.rock, {0, 0, 0.1F}, {1.4F, 1.05F, 1}, 6);
    Collision collision;
    collision.add_solid(smooth);
    return assets.add(assets.one_part_setup(
        std::vector<Detail>{{roughened(smooth, 0.13F, 9), seen_within_m}}, collision));
}

/// How many places a scene has for a model, and how likely each is to be taken.
struct Sowing {
    DataId model;
    int places = 1;
    float chance = 1;
    glm::vec2 scales{0.8F, 1.25F};
    float min_normal_z = 0.8F;
};

/// Retail's hashes shift the objects of one scene almost in step, so it is the places that are
/// spread out: by the plastic number, whose multiples fill a square evenly.
DataId add_scene(Assets& assets, const std::vector<Sowing>& sowings, std::uint32_t seed) {
    constexpr glm::vec2 plastic_step{0.7548777F, 0.5698403F};
    constexpr float shift_m = 2.5F;
    glm::vec2 place{random_at({0, 0}, seed), random_at({1, 0}, seed)};
    dat::Scene scene;
    for (const Sowing& sowing : sowings) {
        for (int i = 0; i < sowing.places; ++i) {
            place = glm::fract(place + plastic_step);
            scene.objects.push_back(
                {.model = sowing.model,
                 .base = {{(land_cell_size_m - shift_m) * place - land_cell_size_m / 2, 0}},
                 .frequency = sowing.chance,
                 .max_shift_m = glm::vec2{shift_m},
                 .min_scale = sowing.scales[0],
                 .max_scale = sowing.scales[1],
                 .max_rotation_deg = 360,
                 .min_normal_z = sowing.min_normal_z});
        }
    }
    return assets.add(scene);
}

} // namespace

Scenery add_scenery(Assets& assets, const Materials& materials) {
    return {.trees = add_trees(assets, materials),
            .boulder = add_boulder(assets, materials),
            .grass = add_patch(assets, 0, {0, 0}, 0.55F),
            .poppies = add_patch(assets, 0xF04830, {0.055F, 0.042F}, 0.62F),
            .daisies = add_patch(assets, 0xFFF8D8, {0.05F, 0.036F}, 0.5F),
            .lupins = add_patch(assets, 0xA080F0, {0.03F, 0.12F}, 0.75F)};
}

std::vector<dat::SceneType> add_scenes(Assets& assets, const Scenery& scenery) {
    const Trees& trees = scenery.trees;
    std::uint32_t seed = 0;
    const auto scene = [&](const std::vector<Sowing>& sowings) {
        return add_scene(assets, sowings, ++seed);
    };
    const auto tufts = [](DataId model, int places) {
        return Sowing{model, places, 0.85F, {0.9F, 1.3F}, 0.93F};
    };
    const auto meadow = [&](DataId tree, DataId flowers) {
        return scene({{tree, 1, 0.12F},
                      {trees.bush, 1, 0.3F},
                      {scenery.boulder, 1, 0.08F, {0.4F, 1.2F}},
                      tufts(scenery.grass, 12),
                      tufts(flowers, 10)});
    };
    const auto wood = [&](DataId main, DataId other) {
        return scene({{main, 3, 0.85F, {0.9F, 1.45F}, 0.7F},
                      {other, 1, 0.7F},
                      {trees.bush, 2, 0.5F},
                      tufts(scenery.grass, 4)});
    };
    return {
        {},
        {.scenes = {meadow(trees.oak, scenery.poppies), meadow(trees.beech, scenery.daisies),
                    meadow(trees.cherry, scenery.lupins)}},
        {.scenes = {wood(trees.oak, trees.beech), wood(trees.beech, trees.oak),
                    wood(trees.oak, trees.maple)}},
        {.scenes = {wood(trees.pine, trees.pine), wood(trees.pine, scenery.boulder)}},
        {.scenes = {scene({{scenery.boulder, 4, 0.6F, {1.2F, 4.5F}, 0.4F}})}},
        {.scenes = {scene({{scenery.boulder, 2, 0.2F, {0.4F, 1.8F}}})}},
    };
}

} // namespace acdream::demogen
