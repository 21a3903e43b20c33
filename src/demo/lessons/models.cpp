#include "demo/lessons/models.hpp"

#include "demo/embers.hpp"
#include "demo/lessons/goods.hpp"
#include "demo/lessons/spell_effects.hpp"
#include "demo/motions.hpp"

#include "acdream/demogen/demo_world.hpp"
#include "acdream/demogen/items.hpp"
#include "acdream/demogen/kit/rig.hpp"

namespace acdream::demogen {
namespace {

// Each shape stands upright, with its origin where it is gripped.

Shape sword_shape(Assets& assets, const Materials& materials) {
    const Shape blade =
        lathe(assets.add_colour(0xC4CCD8), {{0.04F, 0.1F}, {0.034F, 0.72F}, {0, 0.85F}}, 4);
    Shape sword = scaled(blade, {0.3F, 1, 1});
    sword.add(beam(materials.brass, {0, -0.11F, 0.09F}, {0, 0.11F, 0.09F}, 0.028F));
    sword.add(pole(materials.timber, {0, 0, -0.09F}, {0, 0, 0.09F}, glm::vec2{0.018F}));
    sword.add(ellipsoid(materials.brass, {0, 0, -0.1F}, glm::vec3{0.03F}, 6));
    return sword;
}

Shape wand_shape(Assets& assets, const Materials& materials) {
    Shape wand = pole(materials.pale_wood, {0, 0, -0.08F}, {0, 0, 0.42F}, {0.016F, 0.01F});
    wand.add(
        ellipsoid(assets.add_colour(0x88D0F8, 0.8F), {0, 0, 0.45F}, {0.03F, 0.03F, 0.045F}, 6));
    return wand;
}

/// Its string is behind it, towards -Y.
Shape bow_shape(const Materials& materials) {
    constexpr std::array<glm::vec3, 4> limb{
        {{0, 0, 0}, {0, -0.02F, 0.24F}, {0, -0.09F, 0.48F}, {0, -0.2F, 0.68F}}};
    constexpr glm::vec3 downwards{1, 1, -1};
    Shape bow = pole(materials.linen, limb.back() * downwards, limb.back(), glm::vec2{0.004F}, 3);
    for (const glm::vec3 half : {glm::vec3{1}, downwards}) {
        for (std::size_t joint = 1; joint < limb.size(); ++joint) {
            const float radius_m = 0.024F - 0.004F * static_cast<float>(joint);
            bow.add(pole(materials.timber, limb.at(joint - 1) * half, limb.at(joint) * half,
                         {radius_m, radius_m - 0.004F}, 5));
        }
    }
    return bow;
}

Shape arrow_shape(const Materials& materials) {
    Shape arrow = pole(materials.pale_wood, {0, 0, -0.12F}, {0, 0, 0.62F}, glm::vec2{0.011F}, 4);
    arrow.add(lathe(materials.iron, {{0, 0.6F}, {0.028F, 0.62F}, {0, 0.74F}}, 4));
    arrow.add(lathe(materials.red_stripes, {{0, -0.1F}, {0.04F, -0.12F}, {0.011F, 0.06F}}, 3));
    return arrow;
}

std::optional<Shape> weapon_shape(Assets& assets, const Materials& materials, std::uint32_t id) {
    const std::map<std::uint32_t, float> blade_lengths{{item::sword, 1},
                                                       {item::dagger, 0.45F},
                                                       {item::throwing_knife, 0.35F},
                                                       {item::greatsword, 1.45F},
                                                       {item::practice_blade, 0.85F}};
    if (blade_lengths.contains(id)) {
        return scaled(sword_shape(assets, materials), {1, 1, blade_lengths.at(id)});
    }
    switch (id) {
    case item::wand:
        return wand_shape(assets, materials);
    case item::bow:
        return bow_shape(materials);
    case item::arrow:
        return arrow_shape(materials);
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<dat::Setup> make_weapon_setup(Assets& assets, const Materials& materials,
                                            const rules::ItemClass& kind) {
    const std::map<std::uint32_t, std::uint32_t> bolt_colours{
        {item::ember_bolt, 0xFF7020}, {item::slow_ember, 0xFF7020}, {item::rime_bolt, 0x50A8FF},
        {item::slow_rime, 0x50A8FF},  {item::spark_bolt, 0xF0E040}, {item::gloom_bolt, 0x9040F0}};
    if (bolt_colours.contains(kind.id)) {
        return make_bolt_setup(assets, bolt_colours.at(kind.id));
    }
    const std::optional<Shape> shape = weapon_shape(assets, materials, kind.id);
    if (!shape) {
        return std::nullopt;
    }
    const float tip_m = std::ranges::max(shape->points(), {}, &glm::vec3::z).z;
    const dat::Pose lying{
        .parts = {Frame{{-0.4F * tip_m, 0, 0.03F}, rotation_about(local_forward, pi / 2)}}};
    const dat::Pose held{.parts = {Frame{}}};
    dat::Setup setup = assets.one_part_setup(*shape);
    setup.placements = {{dat::default_placement, lying},
                        {dat::resting_placement, lying},
                        {HeldItem::placement, held},
                        {HeldItem::left_hand_placement, held},
                        {HeldItem::bow_placement, held}};
    setup.radius = setup.height = 0.2F;
    if (kind.most_in_stack > 1) {
        // It flies point first. ACE stops if what is shot has no sphere.
        constexpr std::uint32_t flight_placement = 52;
        const Frame flying{{0, 0.1F - tip_m, 0}, rotation_about({1, 0, 0}, -pi / 2)};
        setup.placements.push_back({flight_placement, {.parts = {flying}}});
        setup.spheres = {{{0, 0, 0}, 0.05F}};
    }
    return setup;
}

DataId add_straw_target(Assets& assets, const Materials& materials) {
    Shape figure = pole(materials.timber, {0, 0, 0}, {0, 0, 1.5F}, glm::vec2{0.05F});
    figure.add(pole(materials.thatch, {-0.62F, 0, 1.32F}, {0.62F, 0, 1.32F}, glm::vec2{0.08F}));
    figure.add(ellipsoid(materials.thatch, {0, 0, 1.05F}, {0.36F, 0.24F, 0.46F}));
    figure.add(ellipsoid(materials.linen, {0, 0, 1.64F}, glm::vec3{0.17F}));
    figure.add(ellipsoid(materials.linen, {0, 0.2F, 1.08F}, {0.24F, 0.07F, 0.24F}, 10));
    figure.add(
        ellipsoid(assets.add_colour(0xC03830), {0, 0.24F, 1.08F}, {0.11F, 0.05F, 0.11F}, 10));
    dat::Setup setup = assets.one_part_setup(figure);
    setup.spheres = {{{0, 0, 0.45F}, 0.45F}, {{0, 0, 1.25F}, 0.45F}};
    setup.radius = 0.45F;
    setup.height = 1.8F;
    setup.default_script_table = creature_effects_id;

    const auto tilted = [&assets](int frames, float from_deg, float to_deg) {
        const auto pose_at = [=](float phase_rad) {
            const float share = phase_rad / (2 * pi);
            const float tilt_rad = to_radians(std::lerp(from_deg, to_deg, share * share));
            return dat::Pose{.parts = {Frame{{0, 0, 0}, rotation_about({1, 0, 0}, tilt_rad)}}};
        };
        return dat::Motion{.clips = {{assets.add(make_loop(frames, pose_at))}}};
    };
    dat::MotionTable table = motions::table_starting_in(motions::ready);
    table.cycles = {{motions::key(motions::ready), tilted(1, 0, 0)}};
    motions::add_pose(table, motions::at_peace, motions::dead, tilted(18, 0, 84),
                      tilted(1, 80, 80));
    setup.default_motion_table = straw_target_motions;
    assets.add(straw_target_motions, table);
    return assets.add(setup);
}

} // namespace acdream::demogen
