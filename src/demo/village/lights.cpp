#include "demo/village/lights.hpp"

#include "demo/sounds/sounds.hpp"

namespace acdream::demogen {
namespace {

constexpr std::uint32_t candle_light = 0xFFA850;

Shape candle(const Materials& materials, glm::vec3 foot) {
    Shape shape = lathe(materials.linen, {{0.03F, 0}, {0.028F, 0.18F}, {0, 0.18F}}, 5);
    shape.add(lathe(materials.flame, {{0, 0.18F}, {0.022F, 0.215F}, {0, 0.28F}}, 4));
    return moved(shape, foot);
}

/// It hangs from the origin, and its flame is 0.3 m below that.
Shape lamp(const Materials& materials) {
    Shape shape = lathe(materials.iron, {{0, -0.14F}, {0.19F, -0.14F}, {0, 0}}, 6);
    shape.add(lathe(materials.flame, {{0.08F, -0.42F}, {0.12F, -0.14F}}, 6));
    shape.add(lathe(materials.iron, {{0, -0.47F}, {0.11F, -0.42F}, {0, -0.42F}}, 6));
    for (int bar = 0; bar < 6; ++bar) {
        const glm::vec3 out =
            rotation_from_heading(30 + 60 * static_cast<float>(bar)) * local_forward;
        shape.add(pole(materials.iron, 0.085F * out - 0.42F * world_up,
                       0.125F * out - 0.14F * world_up, glm::vec2{0.01F}, 3));
    }
    return shape;
}

} // namespace

DataId add_hearth(Draft& draft) {
    constexpr float depth_m = 0.65F;
    constexpr float mantel_m = 1.3F;
    const Materials& materials = draft.materials;
    Shape hearth = box(materials.iron, {-0.65F, 0, 0}, {0.65F, 0.1F, mantel_m});
    for (const float side : {-1.0F, 1.0F}) {
        hearth.add(box(materials.masonry, {side * 0.65F, 0, 0}, {side * 1.05F, depth_m, mantel_m}));
        hearth.add(candle(materials, {side * 0.95F, depth_m, mantel_m + 0.2F}));
        hearth.add(pole(materials.timber, {-0.45F, 0.38F - 0.1F * side, 0.11F},
                        {0.45F, 0.38F + 0.1F * side, 0.14F}, glm::vec2{0.07F}));
    }
    hearth.add(box(materials.rock, {-1.15F, 0, 0}, {1.15F, depth_m + 0.35F, 0.04F}));
    hearth.add(
        box(materials.timber, {-1.2F, 0, mantel_m}, {1.2F, depth_m + 0.1F, mantel_m + 0.2F}));
    hearth.add(ellipsoid(materials.flame, {0, 0.38F, 0.06F}, {0.36F, 0.2F, 0.09F}, 6));
    const Outline hood{
        {-1, 0, mantel_m + 0.2F}, {1, 0, mantel_m + 0.2F}, {0.6F, 0, 2.99F}, {-0.6F, 0, 2.99F}};
    const Shape flue = prism(materials.masonry, hood, {0, depth_m - 0.1F, 0});
    hearth.add(flue);

    Collision collision;
    collision.add_solid(box({}, {-1.1F, 0, 0}, {1.1F, depth_m, mantel_m + 0.2F}));
    collision.add_solid(flue);
    Assets& assets = draft.assets;
    dat::Setup setup = assets.one_part_setup(hearth, collision);
    setup.lights = {{0, {Frame{{0, 1.1F, 0.8F}}, opaque(0xFF9040), 3, 5}}};
    setup.default_script = add_script(assets, {draft.embers.fire(assets, {0, 0.4F, 0.32F}, 0.6F),
                                               draft.embers.halo(assets, {0, 0.7F, 0.45F}, 1.8F)});
    add_crackle(assets, setup);
    return assets.add(setup);
}

DataId add_altar(Draft& draft) {
    const Materials& materials = draft.materials;
    const Shape stone = box(materials.ashlar, {-1.2F, 0, 0}, {1.2F, 1, 1.05F});
    Shape altar = stone;
    altar.add(box(materials.linen, {-1.26F, 0, 0.9F}, {1.26F, 1.04F, 1.08F}));
    altar.add(box(materials.carpet, {-1, 0, 1.1F}, {1, 0.04F, 5}));
    altar.add(placed(lathe(materials.brass, {{0.6F, 0}, {0.5F, 0.08F}, {0, 0.14F}}, 12),
                     {{0, 0.04F, 3}, rotation_about({1, 0, 0}, -pi / 2)}));
    for (const float x : {-1.0F, -0.7F, 0.7F, 1.0F}) {
        altar.add(candle(materials, {x, 0.6F, 1.08F}));
    }
    Collision collision;
    collision.add_solid(stone);
    dat::Setup setup = draft.assets.one_part_setup(altar, collision);
    setup.lights = {{0, {Frame{{0, 1.2F, 1.8F}}, opaque(candle_light), 3, 6}}};
    return draft.assets.add(setup);
}

DataId add_lantern(Draft& draft) {
    constexpr glm::vec3 flame{0, 0, -0.24F};
    const Shape lantern = scaled(lamp(draft.materials), glm::vec3{0.8F});
    dat::Setup setup = draft.assets.one_part_setup(lantern);
    setup.lights = {{0, {Frame{flame - 0.5F * world_up}, opaque(candle_light), 3.6F, 7}}};
    setup.default_script = add_script(draft.assets, {draft.embers.halo(draft.assets, flame, 1)});
    return draft.assets.add(setup);
}

DataId add_chandelier(Draft& draft) {
    constexpr int candle_count = 6;
    constexpr float ring_z = -0.55F;
    const Materials& materials = draft.materials;
    Shape wheel = lathe(materials.timber,
                        {{0.5F, ring_z},
                         {0.5F, ring_z - 0.07F},
                         {0.62F, ring_z - 0.07F},
                         {0.62F, ring_z},
                         {0.5F, ring_z}},
                        12);
    std::vector<dat::Hook> halos;
    for (int i = 0; i < candle_count; ++i) {
        const glm::vec3 foot =
            rotation_from_heading(360.0F * static_cast<float>(i) / candle_count) *
            glm::vec3{0, 0.56F, ring_z};
        wheel.add(candle(materials, foot));
        halos.push_back(draft.embers.halo(draft.assets, foot + 0.22F * world_up, 0.4F));
        if (i % 2 == 0) {
            wheel.add(pole(materials.iron, rotation_from_heading(30) * foot, {0, 0, 0},
                           glm::vec2{0.012F}, 3));
        }
    }
    dat::Setup setup = draft.assets.one_part_setup(wheel);
    setup.lights = {{0, {Frame{{0, 0, -0.9F}}, opaque(candle_light), 4.5F, 8}}};
    setup.default_script = add_script(draft.assets, halos);
    return draft.assets.add(setup);
}

DataId add_lamp_post(Draft& draft) {
    constexpr glm::vec3 hook{0, 0.6F, 3.05F};
    const Materials& materials = draft.materials;
    Shape post = beam(materials.timber, {0, 0, 0}, {0, 0, 3.4F}, 0.16F);
    post.add(beam(materials.masonry, {0, 0, 0}, {0, 0, 0.5F}, 0.34F));
    post.add(beam(materials.timber, {0, -0.15F, 3.12F}, {0, 0.78F, 3.12F}, 0.1F));
    post.add(beam(materials.timber, {0, 0, 2.7F}, {0, 0.36F, 3.1F}, 0.07F));
    post.add(moved(scaled(lamp(materials), glm::vec3{1.2F}), hook));
    dat::Setup setup = draft.assets.one_part_setup(post);
    setup.cylinders = {{.radius = 0.17F, .height = setup.height}};
    setup.lights = {{0, {{hook - 0.34F * world_up}, opaque(0xFFB868), 4.5F, 12}}};
    setup.default_script =
        add_script(draft.assets, {draft.embers.halo(draft.assets, hook - 0.34F * world_up, 1.4F)});
    return draft.assets.add(setup);
}

} // namespace acdream::demogen
