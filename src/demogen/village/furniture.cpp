#include "furniture.hpp"

#include <cmath>

namespace acdream::demogen {
namespace {

/// A box round the Z axis.
Shape block(const Material& material, glm::vec2 half_size, float bottom_m, float top_m) {
    return box(material, {-half_size, bottom_m}, {half_size, top_m});
}

Shape four_posts(const Material& material, glm::vec2 spread, float height_m, float thickness_m) {
    Shape posts;
    for (const glm::vec2 sign : {glm::vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        posts.add(beam(material, {sign * spread, 0}, {sign * spread, height_m}, thickness_m));
    }
    return posts;
}

Collision solid_block(glm::vec2 half_size, float height_m) {
    Collision collision;
    collision.add_solid(block({}, half_size, 0, height_m));
    return collision;
}

DataId add_round_thing(Assets& assets, const Shape& shape) {
    dat::Setup setup = assets.one_part_setup(shape);
    setup.cylinders = {{.radius = setup.radius, .height = setup.height}};
    return assets.add(setup);
}

DataId add_table(Assets& assets, const Materials& materials) {
    const glm::vec2 half_size{0.95F, 0.5F};
    Shape table = block(materials.planks, half_size, 0.74F, 0.82F);
    table.add(block(materials.timber, half_size - 0.12F, 0.62F, 0.74F));
    table.add(four_posts(materials.timber, half_size - 0.14F, 0.74F, 0.1F));
    const Shape jug =
        lathe(materials.plaster,
              {{0.06F, 0}, {0.11F, 0.1F}, {0.05F, 0.22F}, {0.07F, 0.28F}, {0, 0.26F}}, 8);
    table.add(moved(jug, {0.45F, 0.1F, 0.82F}));
    table.add(ellipsoid(materials.planks, {-0.25F, -0.05F, 0.86F}, {0.2F, 0.1F, 0.08F}));
    return assets.add_model(table, solid_block(half_size, 0.82F));
}

DataId add_stool(Assets& assets, const Materials& materials) {
    Shape stool = block(materials.planks, {0.2F, 0.2F}, 0.42F, 0.48F);
    stool.add(four_posts(materials.timber, {0.14F, 0.14F}, 0.42F, 0.06F));
    return assets.add_model(stool, solid_block({0.2F, 0.2F}, 0.48F));
}

DataId add_bed(Assets& assets, const Materials& materials) {
    Shape bed = block(materials.timber, {0.6F, 1.05F}, 0.2F, 0.36F);
    bed.add(four_posts(materials.timber, {0.58F, 1.03F}, 0.8F, 0.11F));
    bed.add(box(materials.planks, {-0.55F, -1.06F, 0.36F}, {0.55F, -1, 1}));
    bed.add(block(materials.plaster, {0.53F, 0.98F}, 0.36F, 0.52F));
    bed.add(box(materials.cloth, {-0.57F, -0.45F, 0.36F}, {0.57F, 0.99F, 0.56F}));
    bed.add(ellipsoid(materials.plaster, {0, -0.73F, 0.56F}, {0.4F, 0.22F, 0.1F}));
    return assets.add_model(bed, solid_block({0.62F, 1.07F}, 0.56F));
}

DataId add_barrel(Assets& assets, const Materials& materials) {
    Shape barrel = lathe(materials.planks,
                         {{0.34F, 0}, {0.42F, 0.3F}, {0.42F, 0.7F}, {0.34F, 1}, {0, 0.98F}}, 10);
    for (const float z : {0.28F, 0.66F}) {
        barrel.add(lathe(materials.iron, {{0.43F, z}, {0.43F, z + 0.06F}}, 10));
    }
    return add_round_thing(assets, barrel);
}

DataId add_crate(Assets& assets, const Materials& materials) {
    Shape crate = block(materials.planks, {0.42F, 0.42F}, 0, 0.84F);
    crate.add(four_posts(materials.timber, {0.4F, 0.4F}, 0.86F, 0.1F));
    crate.add(block(materials.timber, {0.44F, 0.44F}, 0.36F, 0.46F));
    return assets.add_model(crate, solid_block({0.45F, 0.45F}, 0.86F));
}

DataId add_hearth(Assets& assets, const Materials& materials) {
    constexpr float depth_m = 0.65F;
    constexpr float mantel_m = 1.3F;
    Shape hearth = box(materials.iron, {-0.65F, 0, 0}, {0.65F, 0.1F, mantel_m});
    for (const float side : {-1.0F, 1.0F}) {
        hearth.add(box(materials.masonry, {side * 0.65F, 0, 0}, {side * 1.05F, depth_m, mantel_m}));
    }
    hearth.add(box(materials.rock, {-1.15F, 0, 0}, {1.15F, depth_m + 0.35F, 0.04F}));
    hearth.add(
        box(materials.timber, {-1.2F, 0, mantel_m}, {1.2F, depth_m + 0.1F, mantel_m + 0.2F}));
    const Outline hood{
        {-1, 0, mantel_m + 0.2F}, {1, 0, mantel_m + 0.2F}, {0.45F, 0, 5.9F}, {-0.45F, 0, 5.9F}};
    const Shape flue = prism(materials.masonry, hood, {0, depth_m - 0.1F, 0});
    hearth.add(flue);

    hearth.add(beam(materials.timber, {-0.45F, 0.3F, 0.1F}, {0.4F, 0.5F, 0.12F}, 0.13F));
    hearth.add(beam(materials.timber, {-0.35F, 0.52F, 0.1F}, {0.45F, 0.28F, 0.16F}, 0.12F));
    for (const float x : {-0.2F, 0.0F, 0.18F}) {
        const float height_m = 0.75F - 1.3F * std::abs(x);
        const Shape tongue = lathe(materials.flame, {{0, 0.1F}, {0.13F, 0.24F}, {0, height_m}}, 5);
        hearth.add(moved(tongue, {x, 0.38F, 0}));
    }

    Collision collision;
    collision.add_solid(box({}, {-1.1F, 0, 0}, {1.1F, depth_m, mantel_m + 0.2F}));
    collision.add_solid(flue);
    dat::Setup setup = assets.one_part_setup(hearth, collision);
    setup.lights = {{0, {Frame{{0, 1.2F, 0.9F}}, opaque(0xFF9A48), 2.2F, 5}}};
    return assets.add(setup);
}

DataId add_lantern(Assets& assets, const Materials& materials) {
    constexpr float bottom_m = -0.62F;
    Shape lantern = beam(materials.iron, {0, 0, -0.25F}, {0, 0, 0}, 0.02F);
    lantern.add(lathe(materials.iron, {{0, -0.34F}, {0.19F, -0.34F}, {0, -0.2F}}, 6));
    lantern.add(lathe(materials.flame, {{0.09F, bottom_m}, {0.13F, -0.34F}}, 6));
    lantern.add(
        lathe(materials.iron, {{0, bottom_m - 0.05F}, {0.12F, bottom_m}, {0, bottom_m}}, 6));
    dat::Setup setup = assets.one_part_setup(lantern);
    setup.lights = {{0, {Frame{{0, 0, bottom_m}}, opaque(0xFFC794), 3.6F, 8}}};
    return assets.add(setup);
}

} // namespace

Furniture add_furniture(Assets& assets, const Materials& materials) {
    return {.table = add_table(assets, materials),
            .stool = add_stool(assets, materials),
            .bed = add_bed(assets, materials),
            .barrel = add_barrel(assets, materials),
            .crate = add_crate(assets, materials),
            .rug = assets.add_model(block(materials.cloth, {1.5F, 1}, 0, 0.015F)),
            .hearth = add_hearth(assets, materials),
            .lantern = add_lantern(assets, materials)};
}

DataId add_fence(Assets& assets, const Material& wood, float length_m) {
    constexpr float height_m = 1.05F;
    constexpr float widest_span_m = 1.8F;
    const int spans = static_cast<int>(std::ceil(length_m / widest_span_m));
    Shape fence;
    for (int post = 0; post <= spans; ++post) {
        const float x = length_m * static_cast<float>(post) / static_cast<float>(spans);
        fence.add(beam(wood, {x, 0, 0}, {x, 0, height_m}, 0.13F));
    }
    for (const float z : {0.42F, 0.86F}) {
        fence.add(beam(wood, {0, 0, z}, {length_m, 0, z}, 0.08F));
    }
    Collision collision;
    collision.add_solid(box({}, {0, -0.06F, 0}, {length_m, 0.06F, height_m}));
    return assets.add_model(fence, collision);
}

} // namespace acdream::demogen
