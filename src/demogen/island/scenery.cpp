#include "scenery.hpp"

#include "land.hpp"

#include "acdream/demogen/kit/painting.hpp"

namespace acdream::demogen {
namespace {

constexpr float root_depth_m = 1.5F;

Shape leafy_clump(const Materials& materials, glm::vec3 centre, float radius_m,
                  std::uint32_t seed) {
    const glm::vec3 radii{radius_m, radius_m, 0.8F * radius_m};
    return roughened(ellipsoid(materials.leaves, centre, radii, 7), 0.13F * radius_m, seed);
}

Shape trunk(const Materials& materials, float radius_m, float height_m) {
    return lathe(materials.timber,
                 {{1.7F * radius_m, -root_depth_m},
                  {1.5F * radius_m, 0},
                  {radius_m, 0.7F},
                  {0.7F * radius_m, height_m}},
                 6);
}

/// Only the trunk collides.
DataId add_tree(Assets& assets, const Shape& shape, float trunk_radius_m) {
    dat::Setup setup = assets.one_part_setup(shape);
    setup.cylinders = {{{0, 0, -root_depth_m}, 1.2F * trunk_radius_m, setup.height}};
    return assets.add(setup);
}

DataId add_oak(Assets& assets, const Materials& materials, float size, std::uint32_t seed) {
    constexpr float trunk_radius_m = 0.36F;
    constexpr int bough_count = 3;
    Shape oak = trunk(materials, trunk_radius_m, 5);
    oak.add(leafy_clump(materials, {0, 0, 6.6F}, 2.6F, seed));
    for (int bough = 0; bough < bough_count; ++bough) {
        const float random = random_at({bough, 0}, seed);
        const float heading_deg = 360.0F * static_cast<float>(bough) / bough_count + 50 * random;
        const glm::vec3 tip = rotation_from_heading(heading_deg) * glm::vec3{0, 2, 4.6F + random};
        oak.add(beam(materials.timber, {0, 0, 2.6F + random / 2}, tip, 0.24F));
        oak.add(leafy_clump(materials, tip, 1.7F + random / 2, seed));
    }
    return add_tree(assets, scaled(oak, glm::vec3{size}), size * trunk_radius_m);
}

DataId add_pine(Assets& assets, const Materials& materials) {
    constexpr float trunk_radius_m = 0.28F;
    Shape pine = trunk(materials, trunk_radius_m, 4);
    for (const float tier : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const float base_m = 2.6F + 1.9F * tier;
        const Shape skirt =
            lathe(materials.needles,
                  {{0, base_m + 0.5F}, {2.9F - 0.6F * tier, base_m}, {0, base_m + 3.6F}}, 7);
        pine.add(roughened(skirt, 0.18F, 5));
    }
    return add_tree(assets, pine, trunk_radius_m);
}

DataId add_bush(Assets& assets, const Materials& materials) {
    Shape bush = leafy_clump(materials, {0, 0, 0.35F}, 0.8F, 7);
    bush.add(leafy_clump(materials, {0.7F, 0.2F, 0.2F}, 0.55F, 8));
    return assets.add_model(bush);
}

DataId add_boulder(Assets& assets, const Materials& materials) {
    const Shape smooth = ellipsoid(materials.rock, {0, 0, 0.2F}, {1.4F, 1.05F, 1}, 6);
    Collision collision;
    collision.add_solid(smooth);
    return assets.add_model(roughened(smooth, 0.14F, 9), collision);
}

/// What stands at a spot, by a roll from 0 to 1. Most spots outside the groves stay empty.
std::optional<DataId> pick(const Scenery& scenery, glm::vec2 point, float roll) {
    constexpr float pattern_size_m = 1500;
    const float grove = glm::smoothstep(0.55F, 0.8F, noise(point / pattern_size_m, {15, 15}, 11));
    const float tree_chance = 0.05F + 0.6F * grove;
    if (roll < tree_chance) {
        const float share = roll / tree_chance;
        const bool is_upland = ground_height(point) > green_centre.z + 14;
        if (share < (is_upland ? 0.85F : 0.2F)) {
            return scenery.pine;
        }
        return scenery.oaks[share < 0.6F ? 0 : 1];
    }
    if (roll > 0.96F) {
        return roll > 0.98F ? scenery.boulder : scenery.bush;
    }
    return std::nullopt;
}

} // namespace

Scenery add_scenery(Assets& assets, const Materials& materials) {
    return {.oaks = {add_oak(assets, materials, 1, 1), add_oak(assets, materials, 1.3F, 2)},
            .pine = add_pine(assets, materials),
            .bush = add_bush(assets, materials),
            .boulder = add_boulder(assets, materials)};
}

void scatter(const Scenery& scenery, Site& site) {
    // One spot in each square of a grid, kept from the square's edges so that trees stand apart.
    constexpr int squares_per_side = 11;
    constexpr float square_m = landblock_size_m / squares_per_side;
    const LandblockId block = site.block();
    const glm::vec2 corner{offset(home_block, block)};
    for (int i = 0; i < squares_per_side * squares_per_side; ++i) {
        const glm::ivec2 square{i / squares_per_side, i % squares_per_side};
        const glm::ivec2 name = square + squares_per_side * glm::ivec2{block.x, block.y};
        const glm::vec2 jitter{random_at(name, 1), random_at(name, 2)};
        const glm::vec2 spot = square_m * (glm::vec2{square} + 0.15F + 0.7F * jitter);
        const std::optional<DataId> model = pick(scenery, corner + spot, random_at(name, 3));
        if (model && is_wild(corner + spot)) {
            site.add_static(*model, {{spot, ground_height(corner + spot)},
                                     rotation_from_heading(360 * random_at(name, 4))});
        }
    }
}

} // namespace acdream::demogen
