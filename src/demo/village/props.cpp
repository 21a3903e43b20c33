#include "demo/village/props.hpp"

#include "demo/village/furniture.hpp"
#include "demo/village/lights.hpp"

#include "acdream/demogen/kit/painting.hpp"

namespace acdream::demogen {
namespace {

DataId add_well(Assets& assets, const Materials& materials) {
    Shape well = lathe(materials.masonry, {{1.25F, 0}, {1.2F, 0.8F}}, 10);
    well.add(
        lathe(materials.rock, {{1.3F, 0.78F}, {1.3F, 0.95F}, {0.9F, 0.95F}, {0.9F, 0.4F}}, 10));
    well.add(lathe(assets.add_colour(0x24607C), {{0.95F, 0.5F}, {0, 0.5F}}, 10));
    for (const float side : {-1.0F, 1.0F}) {
        well.add(beam(materials.timber, {side * 1.1F, 0, 0.9F}, {side * 1.1F, 0, 3.1F}, 0.16F));
        const Outline slope{{-1.5F, 0, 3.15F},
                            {1.5F, 0, 3.15F},
                            {1.5F, side * 1.15F, 2.4F},
                            {-1.5F, side * 1.15F, 2.4F}};
        well.add(prism(materials.roof_tiles, slope, {0, 0, 0.1F}));
    }
    well.add(pole(materials.pale_wood, {-1.1F, 0, 2}, {1.1F, 0, 2}, glm::vec2{0.09F}));
    well.add(pole(materials.linen, {0, 0.08F, 1.45F}, {0, 0.08F, 2}, glm::vec2{0.015F}, 3));
    well.add(moved(lathe(materials.planks, {{0, 0}, {0.13F, 0}, {0.17F, 0.28F}, {0, 0.25F}}, 7),
                   {0, 0.08F, 1.2F}));
    dat::Setup setup = assets.one_part_setup(well);
    setup.cylinders = {{.radius = 1.3F, .height = setup.height}};
    return assets.add(setup);
}

DataId add_planter(Assets& assets, const Materials& materials) {
    Shape planter = lathe(materials.masonry, {{2.4F, 0}, {2.4F, 0.4F}}, 12);
    planter.add(roughened(
        lathe(materials.rock, {{2.47F, 0.38F}, {2.47F, 0.5F}, {2.05F, 0.5F}, {2.05F, 0.38F}}, 12),
        0, 0));
    planter.add(lathe(assets.add_colour(0x5C8C38), {{2.1F, 0.4F}, {0, 0.42F}}, 12));
    Collision collision;
    collision.add_solid(lathe({}, {{0, 0}, {2.45F, 0}, {2.45F, 0.5F}, {0, 0.5F}}, 12));
    return assets.add_model(planter, collision);
}

/// A counter of produce under an awning. The wares' colours are 0xRRGGBB.
DataId add_stall(Assets& assets, const Materials& materials, const Material& awning,
                 const std::array<std::uint32_t, 3>& wares) {
    constexpr glm::vec2 half_size{1.5F, 0.6F};
    Shape stall = block(materials.planks, half_size - 0.05F, 0.1F, 0.85F);
    stall.add(four_posts(materials.timber, half_size, 2.45F, 0.1F));
    const Outline canopy{{-1.75F, -0.95F, 2.75F},
                         {1.75F, -0.95F, 2.75F},
                         {1.75F, 1.15F, 2.3F},
                         {-1.75F, 1.15F, 2.3F}};
    stall.add(prism(awning, canopy, {0, 0, 0.03F}));
    stall.add(box(awning, {-1.75F, 1.14F, 2.1F}, {1.75F, 1.16F, 2.32F}));
    float x = -0.95F;
    for (const std::uint32_t colour : wares) {
        const Material skin = assets.add_colour(colour);
        stall.add(moved(block(materials.pale_wood, {0.42F, 0.42F}, 0.85F, 0.97F), {x, 0, 0}));
        for (int fruit = 0; fruit < 9; ++fruit) {
            const glm::vec2 spot = 0.24F * glm::vec2{fruit % 3 - 1, fruit / 3 - 1};
            stall.add(
                ellipsoid(skin, {spot.x + x, spot.y, 1.03F - 0.2F * spot.y}, glm::vec3{0.115F}, 5));
        }
        x += 0.95F;
    }
    return assets.add_model(stall, solid_block(half_size, 2.7F));
}

DataId add_cart(Assets& assets, const Materials& materials) {
    constexpr glm::vec2 half_size{0.75F, 1.25F};
    Shape cart = block(materials.planks, half_size, 0.65F, 1.15F);
    cart.add(ellipsoid(materials.thatch, {0, 0, 1.15F}, {0.75F, 1.25F, 0.6F}));
    Shape wheel =
        lathe(materials.timber,
              {{0.48F, 0.05F}, {0.48F, -0.05F}, {0.6F, -0.05F}, {0.6F, 0.05F}, {0.48F, 0.05F}}, 12);
    for (const float heading_deg : {0.0F, 60.0F, 120.0F}) {
        const glm::vec3 spoke = rotation_from_heading(heading_deg) * glm::vec3{0, 0.5F, 0};
        wheel.add(beam(materials.pale_wood, -spoke, spoke, 0.06F));
    }
    for (const float side : {-1.0F, 1.0F}) {
        cart.add(
            placed(wheel, {{side * 0.85F, -0.2F, 0.6F}, rotation_about(local_forward, pi / 2)}));
        cart.add(
            beam(materials.timber, {side * 0.55F, 1, 0.7F}, {side * 0.45F, 2.7F, 0.05F}, 0.08F));
    }
    return assets.add_model(cart, solid_block(half_size + 0.15F, 1.6F));
}

/// A foaming tankard on a board.
DataId add_inn_sign(Assets& assets, const Materials& materials) {
    Shape sign = beam(materials.timber, {0, 0, 0}, {0, 0, 4.1F}, 0.2F);
    sign.add(beam(materials.timber, {-0.2F, 0, 3.8F}, {1.7F, 0, 3.8F}, 0.13F));
    sign.add(box(materials.teal_planks, {0.4F, -0.03F, 2.6F}, {1.5F, 0.03F, 3.6F}));
    sign.add(box(materials.brass, {0.68F, -0.06F, 2.76F}, {1.08F, 0.06F, 3.26F}));
    sign.add(ellipsoid(materials.linen, {0.88F, 0, 3.3F}, {0.25F, 0.08F, 0.13F}));
    const std::array<glm::vec3, 4> handle{
        {{1.05F, 0, 3.16F}, {1.25F, 0, 3.13F}, {1.25F, 0, 2.92F}, {1.05F, 0, 2.86F}}};
    for (std::size_t i = 1; i < handle.size(); ++i) {
        sign.add(beam(materials.brass, handle[i - 1], handle[i], 0.075F));
    }
    for (const float x : {0.55F, 1.35F}) {
        sign.add(beam(materials.iron, {x, 0, 3.6F}, {x, 0, 3.8F}, 0.03F));
    }
    return assets.add_model(sign, solid_block({0.1F, 0.1F}, 4.1F));
}

DataId add_bunting(Assets& assets, const Materials& materials) {
    constexpr int flag_count = 20;
    constexpr float half_span_m = 6;
    const std::array colours{assets.add_colour(0xE05040), assets.add_colour(0xFAD050),
                             assets.add_colour(0x4C94D8), assets.add_colour(0xFFF4DC)};
    const auto on_line = [](float flags) {
        const float along = 2 * flags / flag_count - 1;
        return glm::vec3{along * half_span_m, 0, 4.5F + 0.9F * along * along};
    };
    Shape bunting;
    for (int flag = 0; flag < flag_count; ++flag) {
        const auto place = static_cast<float>(flag);
        bunting.add(
            pole(materials.timber, on_line(place), on_line(place + 1), glm::vec2{0.015F}, 3));
        const Outline pennant{on_line(place + 0.15F), on_line(place + 0.85F),
                              on_line(place + 0.5F) - 0.5F * world_up};
        bunting.add(with_corners(both_ways({{flat_face(colours[flag % colours.size()], pennant)}}),
                                 [](Corner& corner) { corner.normal = world_up; }));
    }
    Collision collision;
    for (const float x : {-half_span_m, half_span_m}) {
        const Shape mast = beam(materials.timber, {x, 0, 0}, {x, 0, 5.6F}, 0.13F);
        bunting.add(mast);
        collision.add_solid(mast);
    }
    return assets.add_model(bunting, collision);
}

DataId add_cabbages(Assets& assets, const Materials& materials) {
    const std::array crops{assets.add_colour(0x84B860), assets.add_colour(0xE8882C),
                           assets.add_colour(0x5C9858)};
    Dice dice{6};
    Shape bed;
    for (int row = 0; row < 4; ++row) {
        const float y = static_cast<float>(row) - 1.5F;
        bed.add(prism(materials.timber, {{-3, y - 0.5F, 0}, {-3, y + 0.5F, 0}, {-3, y, 0.14F}},
                      {6, 0, 0}));
        for (int plant = 0; plant < 7; ++plant) {
            const float size_m = dice.roll(0.17F, 0.27F);
            bed.add(ellipsoid(crops[row % crops.size()],
                              {0.8F * static_cast<float>(plant - 3), y, 0.22F},
                              size_m * glm::vec3{1, 1, 0.75F}, 5));
        }
    }
    return assets.add_model(bed);
}

DataId add_chimney_pot(Draft& draft) {
    dat::Setup setup = draft.assets.one_part_setup(
        lathe(draft.materials.rose_plaster, {{0.25F, 0}, {0.18F, 0.6F}, {0, 0.55F}}, 8));
    setup.default_script =
        add_script(draft.assets, {draft.embers.smoke(draft.assets, {0, 0, 0.7F})});
    return draft.assets.add(setup);
}

} // namespace

Props add_props(Draft& draft) {
    Assets& assets = draft.assets;
    const Materials& materials = draft.materials;
    return {.well = add_well(assets, materials),
            .stalls = {add_stall(assets, materials, materials.red_stripes,
                                 {0xD83C30, 0x98C844, 0xF0A030}),
                       add_stall(assets, materials, materials.blue_stripes,
                                 {0xF4D050, 0x8C4C9C, 0xD8A060})},
            .planter = add_planter(assets, materials),
            .cart = add_cart(assets, materials),
            .lamp_post = add_lamp_post(draft),
            .inn_sign = add_inn_sign(assets, materials),
            .fence = add_fence(assets, materials.pale_wood, 6),
            .bunting = add_bunting(assets, materials),
            .cabbages = add_cabbages(assets, materials),
            .chimney_pot = add_chimney_pot(draft)};
}

} // namespace acdream::demogen
