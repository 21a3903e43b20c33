// The human's joints and the shapes that hang from them. Each shape's origin is its joint.
#include "demo/folk/human.hpp"

#include "acdream/demogen/demo_world.hpp"

#include <cmath>

namespace acdream::demogen::human {
namespace {

constexpr int limb_sides = 8;
constexpr int trunk_sides = 12;

/// The trunk is wider than it is deep.
Shape oval(const Material& material, const std::vector<glm::vec2>& profile, float depth = 0.72F) {
    return scaled(lathe(material, profile, trunk_sides), {1, depth, 1});
}

/// It hangs from the origin, and is rounded past both joints so that a bend shows no gap.
Shape limb(const Material& material, float length_m, float top_radius_m, float bottom_radius_m) {
    return lathe(material,
                 {{0, -length_m - 0.7F * bottom_radius_m},
                  {bottom_radius_m, -length_m},
                  {top_radius_m, -0.25F * length_m},
                  {0.92F * top_radius_m, 0.01F},
                  {0, 0.7F * top_radius_m}},
                 limb_sides);
}

Shape hips_shape(const Fabrics& wear) {
    Shape shape = oval(wear.tunic, {{0.222F, -0.13F}, {0.195F, 0}, {0.16F, 0.11F}}, 0.8F);
    shape.add(oval(wear.trim, {{0, -0.1F}, {0.23F, -0.165F}, {0.222F, -0.13F}}, 0.8F));
    shape.add(oval(wear.leather, {{0.178F, 0.075F}, {0.17F, 0.135F}, {0, 0.135F}}, 0.8F));
    shape.add(box(wear.trim, {-0.03F, 0.12F, 0.08F}, {0.03F, 0.145F, 0.13F}));
    return shape;
}

Shape chest_shape(const Fabrics& wear) {
    Shape shape = oval(wear.tunic, {{0.155F, -0.03F},
                                    {0.165F, 0.12F},
                                    {0.2F, 0.28F},
                                    {0.19F, 0.38F},
                                    {0.1F, 0.44F},
                                    {0, 0.45F}});
    shape.add(
        oval(wear.trim, {{0.125F, 0.405F}, {0.1F, 0.45F}, {0.065F, 0.47F}, {0, 0.465F}}, 0.88F));
    for (const float z : {0.12F, 0.21F, 0.3F}) {
        shape.add(ellipsoid(wear.trim, {0, 0.105F + 0.125F * z, z}, glm::vec3{0.013F}, 4));
    }
    return shape;
}

Shape pack_shape(const Fabrics& wear) {
    Shape shape = moved(
        scaled(lathe(wear.leather,
                     {{0, 0}, {0.13F, 0.02F}, {0.15F, 0.12F}, {0.135F, 0.28F}, {0, 0.31F}}, 8),
               {1, 0.62F, 1}),
        {0, -0.19F, 0.04F});
    shape.add(ellipsoid(wear.trim, {0, -0.283F, 0.2F}, {0.022F, 0.008F, 0.026F}, 4));
    const Shape bedroll = lathe(wear.sleeves,
                                {{0, -0.18F},
                                 {0.05F, -0.19F},
                                 {0.058F, -0.15F},
                                 {0.058F, 0.15F},
                                 {0.05F, 0.19F},
                                 {0, 0.18F}},
                                8);
    shape.add(placed(bedroll, {{0, -0.19F, 0.385F}, rotation_about(local_forward, pi / 2)}));
    for (const float x : {-0.1F, 0.1F}) {
        const Shape strap = lathe(wear.leather, {{0.062F, -0.012F}, {0.062F, 0.012F}}, 8);
        shape.add(placed(strap, {{x, -0.19F, 0.385F}, rotation_about(local_forward, pi / 2)}));
        shape.add(ellipsoid(wear.leather, {1.15F * x, 0, 0.28F}, {0.04F, 0.145F, 0.175F}, 12));
    }
    return shape;
}

Shape face_shape(const Fabrics& wear) {
    Shape shape = lathe(wear.skin, {{0.052F, -0.03F}, {0.046F, 0.1F}}, limb_sides);
    const Shape skull = lathe(wear.skin,
                              {{0, 0.045F},
                               {0.05F, 0.058F},
                               {0.086F, 0.11F},
                               {0.1F, 0.175F},
                               {0.092F, 0.235F},
                               {0.055F, 0.28F},
                               {0, 0.29F}},
                              trunk_sides);
    shape.add(moved(scaled(skull, {1, 1.08F, 1}), {0, 0.012F, 0}));
    shape.add(ellipsoid(wear.skin, {0, 0.116F, 0.145F}, {0.015F, 0.018F, 0.022F}, 6));
    shape.add(ellipsoid(wear.leather, {0, 0.099F, 0.104F}, {0.022F, 0.006F, 0.0045F}, 6));
    for (const float side : {-1.0F, 1.0F}) {
        shape.add(
            ellipsoid(wear.white, {side * 0.04F, 0.104F, 0.176F}, {0.019F, 0.008F, 0.014F}, 6));
        shape.add(
            ellipsoid(wear.eyes, {side * 0.038F, 0.11F, 0.176F}, {0.01F, 0.006F, 0.0125F}, 6));
        shape.add(beam(wear.hair, {side * 0.021F, 0.113F, 0.202F}, {side * 0.06F, 0.097F, 0.204F},
                       0.008F));
        shape.add(ellipsoid(wear.skin, {side * 0.1F, 0.012F, 0.16F}, {0.012F, 0.018F, 0.027F}, 5));
    }
    return shape;
}

/// A cap of hair, with locks over the brow and at the nape.
Shape hair_shape(const Fabrics& wear) {
    Shape shape = ellipsoid(wear.hair, {0, -0.022F, 0.205F}, {0.109F, 0.113F, 0.108F}, trunk_sides);
    shape.add(ellipsoid(wear.hair, {0, -0.05F, 0.14F}, {0.088F, 0.066F, 0.07F}));
    for (const float x : {-0.055F, -0.005F, 0.05F}) {
        const Frame lock{{x, 0.075F - 0.3F * std::abs(x), 0.258F - 0.2F * std::abs(x)},
                         rotation_about(local_forward, 0.35F + 8 * x)};
        shape.add(placed(ellipsoid(wear.hair, glm::vec3{0}, {0.055F, 0.052F, 0.036F}, 6), lock));
    }
    return shape;
}

Shape shin_shape(const Fabrics& wear) {
    Shape shape = limb(wear.trousers, 0.2F, 0.068F, 0.055F);
    shape.add(lathe(wear.leather,
                    {{0.052F, -shin_m - 0.03F}, {0.066F, -0.22F}, {0.078F, -0.14F}, {0, -0.14F}},
                    limb_sides));
    return shape;
}

Shape foot_shape(const Fabrics& wear) {
    const Shape dome = lathe(wear.leather, {{0, 0}, {0.06F, 0}, {0.058F, 0.05F}, {0, 0.1F}}, 8);
    return moved(scaled(dome, {1, 2.3F, 1}), {0, 0.055F, -ankle_m});
}

Shape forearm_shape(const Fabrics& wear) {
    Shape shape = limb(wear.sleeves, forearm_m - 0.03F, 0.05F, 0.038F);
    shape.add(
        lathe(wear.leather, {{0, -forearm_m}, {0.042F, -forearm_m}, {0.052F, -0.14F}}, limb_sides));
    return shape;
}

std::vector<Shape> part_shapes(const Fabrics& wear) {
    std::vector<Shape> parts(part_count);
    parts[hips] = hips_shape(wear);
    parts[chest] = chest_shape(wear);
    parts[head] = head_shape(wear, Hair::short_cut);
    parts[pack] = pack_shape(wear);
    parts[pouch] = ellipsoid(wear.leather, {0, 0, -0.06F}, {0.035F, 0.06F, 0.07F}, 6);
    parts[left_thigh] = parts[right_thigh] = limb(wear.trousers, thigh_m, 0.088F, 0.064F);
    parts[left_shin] = parts[right_shin] = shin_shape(wear);
    parts[left_foot] = parts[right_foot] = foot_shape(wear);

    Shape upper_arm = limb(wear.sleeves, upper_arm_m, 0.056F, 0.047F);
    upper_arm.add(ellipsoid(wear.tunic, {0, 0, -0.025F}, {0.074F, 0.076F, 0.092F}));
    parts[left_upper_arm] = parts[right_upper_arm] = upper_arm;
    parts[left_forearm] = parts[right_forearm] = forearm_shape(wear);
    parts[left_hand] = parts[right_hand] =
        ellipsoid(wear.skin, {0, 0.005F, -0.055F}, {0.034F, 0.048F, 0.07F}, 6);
    return parts;
}

Rig make_rig() {
    constexpr float hip_x = 0.095F;
    constexpr float shoulder_x = 0.215F;
    constexpr float shoulder_z = 0.35F;
    Rig joints(part_count);
    joints[hips] = {.offset = {0, 0, thigh_m + shin_m + ankle_m}};
    joints[chest] = {hips, {0, 0, 0.13F}};
    joints[pouch] = {hips, {-0.195F, 0.03F, 0.08F}};
    joints[pack] = {chest};
    joints[head] = {chest, {0, 0, 0.44F}};
    joints[left_thigh] = {hips, {-hip_x, 0, 0}};
    joints[right_thigh] = {hips, {hip_x, 0, 0}};
    joints[left_upper_arm] = {chest, {-shoulder_x, 0, shoulder_z}};
    joints[right_upper_arm] = {chest, {shoulder_x, 0, shoulder_z}};
    for (const Part thigh : {left_thigh, right_thigh}) {
        joints[thigh + 1] = {thigh, {0, 0, -thigh_m}};
        joints[thigh + 2] = {thigh + 1, {0, 0, -shin_m}};
    }
    for (const Part arm : {left_upper_arm, right_upper_arm}) {
        joints[arm + 1] = {arm, {0, 0, -upper_arm_m}};
        joints[arm + 2] = {arm + 1, {0, 0, -forearm_m}};
    }
    return joints;
}

} // namespace

const Rig& rig() {
    static const Rig joints = make_rig();
    return joints;
}

Shape head_shape(const Fabrics& wear, Hair hair) {
    Shape shape = face_shape(wear);
    shape.add(hair_shape(wear));
    switch (hair) {
    case Hair::short_cut:
        break;
    case Hair::bun:
        shape.add(ellipsoid(wear.hair, {0, -0.13F, 0.27F}, glm::vec3{0.062F}));
        break;
    case Hair::bearded:
        shape.add(ellipsoid(wear.hair, {0, 0.055F, 0.075F}, {0.078F, 0.07F, 0.058F}));
        break;
    case Hair::straw_hat:
        shape.add(lathe(wear.trim,
                        {{0, 0.26F}, {0.26F, 0.23F}, {0.125F, 0.28F}, {0.1F, 0.35F}, {0, 0.37F}},
                        trunk_sides));
        break;
    case Hair::helmet:
        shape.add(lathe(wear.sleeves,
                        {{0, 0.23F}, {0.18F, 0.21F}, {0.132F, 0.25F}, {0.105F, 0.32F}, {0, 0.39F}},
                        trunk_sides));
        break;
    case Hair::hood:
        shape.add(ellipsoid(wear.tunic, {0, -0.045F, 0.18F}, {0.135F, 0.14F, 0.165F}, trunk_sides));
        break;
    }
    return shape;
}

Shape gown_shape(const Fabrics& wear) {
    Shape shape =
        oval(wear.tunic, {{0.31F, -0.56F}, {0.27F, -0.25F}, {0.2F, 0}, {0.16F, 0.11F}}, 1.05F);
    shape.add(oval(wear.trim, {{0, -0.5F}, {0.32F, -0.61F}, {0.31F, -0.56F}}, 1.05F));
    shape.add(oval(wear.leather, {{0.182F, 0.075F}, {0.17F, 0.135F}, {0, 0.135F}}, 1));
    return shape;
}

Shape cape_shape(const Fabrics& wear) {
    return oval(wear.trousers,
                {{0, 0.25F}, {0.31F, 0.2F}, {0.29F, 0.36F}, {0.2F, 0.43F}, {0.08F, 0.475F}}, 0.62F);
}

dat::Setup make_setup(Assets& assets, const Fabrics& fabrics) {
    dat::Setup setup = jointed_setup(assets, rig(), part_shapes(fabrics), standing_pose());

    // What is held stands upright when the body does.
    const Frame grip{{0, 0.03F, -0.07F},
                     glm::conjugate(standing_pose().parts[right_hand].rotation)};
    const Frame left_grip{grip.origin, rotation_about({1, 0, 0}, to_radians(-50))};
    // A bow stands upright when the arm points ahead.
    const Frame bow_grip{grip.origin, rotation_about({1, 0, 0}, to_radians(-90))};
    setup.holding_points = {{HeldItem::holding_point, {right_hand, grip}},
                            {HeldItem::left_hand_point, {left_hand, left_grip}},
                            {HeldItem::bow_point, {left_hand, bow_grip}}};

    // The figures of AC's own human, so that it moves through the world as that one does.
    setup.flags |= dat::Setup::allows_free_heading;
    setup.spheres = {{{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}};
    setup.height = 1.835F;
    setup.radius = 0.679F;
    setup.step_up_m = 0.6F;
    setup.step_down_m = 1.5F;
    return setup;
}

} // namespace acdream::demogen::human
