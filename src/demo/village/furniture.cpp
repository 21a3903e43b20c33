#include "demo/village/furniture.hpp"

#include "demo/village/lights.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <cmath>

namespace acdream::demogen {
namespace {

Shape jug(const Material& material, float size) {
    return scaled(
        lathe(material, {{0.06F, 0}, {0.1F, 0.1F}, {0.045F, 0.22F}, {0.06F, 0.28F}, {0, 0.26F}}, 7),
        glm::vec3{size});
}

Shape mug(const Material& material) {
    return lathe(material, {{0.05F, 0}, {0.055F, 0.13F}, {0, 0.11F}}, 6);
}

Shape cask(const Materials& materials) {
    Shape barrel =
        lathe(materials.planks,
              {{0, 0.02F}, {0.34F, 0}, {0.42F, 0.3F}, {0.42F, 0.7F}, {0.34F, 1}, {0, 0.98F}}, 10);
    for (const float z : {0.28F, 0.66F}) {
        barrel.add(lathe(materials.iron, {{0.43F, z}, {0.43F, z + 0.06F}}, 10));
    }
    return barrel;
}

DataId add_round_thing(Assets& assets, const Shape& shape) {
    dat::Setup setup = assets.one_part_setup(shape);
    setup.cylinders = {{.radius = setup.radius, .height = setup.height}};
    return assets.add(setup);
}

DataId add_against_wall(Assets& assets, const Shape& shape, glm::vec3 corner) {
    Collision collision;
    collision.add_solid(box({}, {-corner.x, 0, 0}, corner));
    return assets.add_model(shape, collision);
}

DataId add_table(Assets& assets, const Materials& materials) {
    constexpr float top_m = 0.82F;
    const glm::vec2 half_size{0.95F, 0.5F};
    Shape table = block(materials.pale_wood, half_size, 0.74F, top_m);
    table.add(block(materials.timber, half_size - 0.12F, 0.62F, 0.74F));
    table.add(four_posts(materials.timber, half_size - 0.14F, 0.74F, 0.1F));
    table.add(block(materials.red_stripes, {0.96F, 0.17F}, 0.7F, top_m + 0.005F));
    table.add(moved(jug(materials.blue_planks, 1), {0.45F, 0.05F, top_m}));
    table.add(moved(mug(materials.brass), {0.62F, -0.3F, top_m}));
    table.add(moved(mug(materials.brass), {-0.6F, 0.32F, top_m}));
    table.add(moved(lathe(materials.linen, {{0.16F, 0}, {0.25F, 0.04F}, {0, 0.02F}}, 10),
                    {-0.2F, 0, top_m}));
    table.add(
        ellipsoid(materials.ochre_plaster, {-0.2F, 0, top_m + 0.07F}, {0.17F, 0.09F, 0.07F}, 6));
    return assets.add_model(table, solid_block(half_size, top_m));
}

DataId add_seat(Assets& assets, const Materials& materials, float half_length_m, bool has_back) {
    const glm::vec2 half_size{half_length_m, 0.2F};
    Shape seat = block(materials.timber, half_size, 0.42F, 0.48F);
    seat.add(four_posts(materials.timber, half_size - 0.06F, 0.42F, 0.07F));
    if (has_back) {
        seat.add(
            box(materials.planks, {-half_length_m, -0.2F, 0.6F}, {half_length_m, -0.16F, 0.95F}));
        for (const float x : {0.06F - half_length_m, half_length_m - 0.06F}) {
            seat.add(beam(materials.timber, {x, -0.19F, 0.42F}, {x, -0.19F, 1}, 0.08F));
        }
    }
    return assets.add_model(seat, solid_block(half_size, has_back ? 0.95F : 0.48F));
}

DataId add_bed(Assets& assets, const Materials& materials) {
    Shape bed = block(materials.timber, {0.6F, 1.05F}, 0.2F, 0.36F);
    bed.add(four_posts(materials.timber, {0.58F, 1.03F}, 0.8F, 0.11F));
    bed.add(box(materials.planks, {-0.55F, -1.06F, 0.36F}, {0.55F, -1, 1}));
    bed.add(block(materials.linen, {0.53F, 0.98F}, 0.36F, 0.52F));
    bed.add(box(materials.carpet, {-0.57F, -0.45F, 0.36F}, {0.57F, 0.99F, 0.56F}));
    bed.add(ellipsoid(materials.linen, {0, -0.73F, 0.56F}, {0.4F, 0.22F, 0.1F}));
    return assets.add_model(bed, solid_block({0.62F, 1.07F}, 0.56F));
}

DataId add_crate(Assets& assets, const Materials& materials) {
    Shape crate = block(materials.planks, {0.42F, 0.42F}, 0, 0.84F);
    crate.add(four_posts(materials.timber, {0.4F, 0.4F}, 0.86F, 0.1F));
    crate.add(block(materials.timber, {0.44F, 0.44F}, 0.36F, 0.46F));
    return assets.add_model(crate, solid_block({0.45F, 0.45F}, 0.86F));
}

DataId add_sacks(Assets& assets, const Materials& materials) {
    const Shape sack = lathe(
        materials.pale_wood,
        {{0.22F, 0}, {0.3F, 0.16F}, {0.26F, 0.48F}, {0.07F, 0.64F}, {0.12F, 0.73F}, {0, 0.7F}}, 7);
    Shape sacks = moved(sack, {-0.25F, -0.12F, 0});
    sacks.add(placed(sack, {{0.33F, -0.1F, 0}, rotation_about(local_forward, -0.14F)}));
    sacks.add(moved(scaled(sack, {1, 1, 0.75F}), {0, 0.3F, 0}));
    return add_round_thing(assets, sacks);
}

DataId add_dresser(Assets& assets, const Materials& materials) {
    const std::array glazes{materials.linen, materials.teal_planks, materials.brass,
                            materials.blue_planks, materials.rose_plaster};
    Shape dresser = box(materials.teal_planks, {-0.85F, 0, 0}, {0.85F, 0.45F, 0.85F});
    dresser.add(box(materials.timber, {-0.9F, 0, 0.85F}, {0.9F, 0.5F, 0.91F}));
    dresser.add(box(materials.planks, {-0.85F, 0, 0.9F}, {0.85F, 0.04F, 2.1F}));
    Dice dice{5};
    for (const float z : {0.91F, 1.35F, 1.75F}) {
        dresser.add(box(materials.timber, {-0.88F, 0, z + 0.34F}, {0.88F, 0.28F, z + 0.39F}));
        for (const float x : {-0.62F, -0.3F, 0.0F, 0.32F, 0.6F}) {
            const Material& glaze = glazes[static_cast<std::size_t>(dice.roll() * glazes.size())];
            const float size = dice.roll(0.5F, 1.1F);
            dresser.add(moved(size < 0.7F ? mug(glaze) : jug(glaze, size),
                              {x, 0.16F, z < 1 ? z : z - 0.03F}));
        }
    }
    for (const float x : {-0.85F, 0.85F}) {
        dresser.add(box(materials.timber, {x - 0.025F, 0, 0.9F}, {x + 0.025F, 0.27F, 2.12F}));
    }
    return add_against_wall(assets, dresser, {0.9F, 0.5F, 2.14F});
}

/// A big cask on its side, on a cradle, with a tap.
DataId add_keg(Assets& assets, const Materials& materials) {
    Shape keg = placed(scaled(cask(materials), {1.45F, 1.45F, 1.25F}),
                       {{0, 0, 0.85F}, rotation_about({1, 0, 0}, -pi / 2)});
    for (const float y : {0.25F, 0.95F}) {
        keg.add(box(materials.timber, {-0.55F, y - 0.07F, 0}, {0.55F, y + 0.07F, 0.5F}));
    }
    keg.add(beam(materials.brass, {0, 1.2F, 0.6F}, {0, 1.38F, 0.58F}, 0.05F));
    return add_against_wall(assets, keg, {0.62F, 1.25F, 1.45F});
}

DataId add_counter(Assets& assets, const Materials& materials) {
    constexpr float top_m = 1.08F;
    const glm::vec2 half_size{2.3F, 0.35F};
    Shape counter = block(materials.red_planks, half_size - 0.08F, 0, 1);
    counter.add(four_posts(materials.timber, half_size - 0.1F, 1, 0.14F));
    counter.add(block(materials.timber, half_size, 1, top_m));
    for (const glm::vec2 spot :
         {glm::vec2{-1.6F, 0.1F}, {-1.4F, -0.08F}, {0.3F, 0.15F}, {1.7F, 0}}) {
        counter.add(moved(mug(materials.brass), {spot, top_m}));
    }
    counter.add(moved(jug(materials.teal_planks, 1.2F), {0.7F, -0.1F, top_m}));
    return assets.add_model(counter, solid_block(half_size, top_m));
}

} // namespace

Shape block(const Material& material, glm::vec2 half_size, float bottom_m, float top_m) {
    return box(material, {-half_size, bottom_m}, {half_size, top_m});
}

Collision solid_block(glm::vec2 half_size, float height_m) {
    Collision collision;
    collision.add_solid(block({}, half_size, 0, height_m));
    return collision;
}

Shape four_posts(const Material& material, glm::vec2 spread, float height_m, float thickness_m) {
    Shape posts;
    for (const glm::vec2 sign : {glm::vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        posts.add(beam(material, {sign * spread, 0}, {sign * spread, height_m}, thickness_m));
    }
    return posts;
}

Furniture add_furniture(Draft& draft) {
    Assets& assets = draft.assets;
    const Materials& materials = draft.materials;
    Shape rug = block(materials.carpet, {1.5F, 1}, 0, 0.012F);
    rug.add(block(materials.linen, {1.62F, 1.03F}, 0, 0.006F));
    return {
        .table = add_table(assets, materials),
        .stool = add_seat(assets, materials, 0.2F, false),
        .bench = add_seat(assets, materials, 0.9F, false),
        .pew = add_seat(assets, materials, 1.2F, true),
        .bed = add_bed(assets, materials),
        .barrel = add_round_thing(assets, cask(materials)),
        .crate = add_crate(assets, materials),
        .sacks = add_sacks(assets, materials),
        .hay = add_round_thing(
            assets, lathe(materials.thatch,
                          {{1.15F, 0}, {1.25F, 0.7F}, {0.95F, 1.5F}, {0.4F, 2.1F}, {0, 2.3F}}, 10)),
        .rug = assets.add_model(rug),
        .counter = add_counter(assets, materials),
        .dresser = add_dresser(assets, materials),
        .keg = add_keg(assets, materials),
        .hearth = add_hearth(draft),
        .altar = add_altar(draft),
        .lantern = add_lantern(draft),
        .chandelier = add_chandelier(draft)};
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
