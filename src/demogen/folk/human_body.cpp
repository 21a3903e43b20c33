// The human's joints and the shapes that hang from them. Each shape's origin is its joint.
#include "human.hpp"

namespace acdream::demogen::human {
namespace {

constexpr int limb_sides = 7;
constexpr int trunk_sides = 10;

/// An outfit's colours, as materials.
struct Wardrobe {
    Material skin;
    Material hair;
    Material tunic;
    Material sleeves;
    Material trousers;
    Material leather;
    Material trim;
    Material eyes;
};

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

Shape hips_shape(const Wardrobe& wear) {
    Shape shape = oval(wear.tunic, {{0.222F, -0.13F}, {0.195F, 0}, {0.16F, 0.11F}}, 0.8F);
    shape.add(oval(wear.trim, {{0, -0.1F}, {0.23F, -0.165F}, {0.222F, -0.13F}}, 0.8F));
    shape.add(oval(wear.leather, {{0.178F, 0.075F}, {0.17F, 0.135F}, {0, 0.135F}}, 0.8F));
    shape.add(box(wear.trim, {-0.03F, 0.12F, 0.08F}, {0.03F, 0.145F, 0.13F}));
    return shape;
}

Shape chest_shape(const Wardrobe& wear, const Outfit& outfit) {
    Shape shape =
        oval(wear.tunic,
             {{0.155F, -0.03F}, {0.17F, 0.12F}, {0.205F, 0.29F}, {0.19F, 0.39F}, {0, 0.46F}});
    shape.add(oval(wear.trim, {{0.125F, 0.405F}, {0.07F, 0.465F}, {0, 0.465F}}, 0.85F));
    if (outfit.has_backpack) {
        shape.add(ellipsoid(wear.leather, {0, -0.17F, 0.2F}, {0.15F, 0.1F, 0.17F}));
        const Shape bedroll =
            lathe(wear.sleeves, {{0, -0.19F}, {0.055F, -0.18F}, {0.055F, 0.18F}, {0, 0.19F}}, 7);
        shape.add(placed(bedroll, {{0, -0.18F, 0.38F}, rotation_about(local_forward, pi / 2)}));
    }
    return shape;
}

Shape head_shape(const Wardrobe& wear, const Outfit& outfit) {
    Shape shape = lathe(wear.skin, {{0.052F, -0.03F}, {0.048F, 0.1F}}, limb_sides);
    shape.add(ellipsoid(wear.skin, {0, 0.012F, 0.165F}, {0.098F, 0.108F, 0.128F}, trunk_sides));
    shape.add(ellipsoid(wear.skin, {0, 0.115F, 0.148F}, {0.016F, 0.02F, 0.026F}, 4));
    shape.add(ellipsoid(wear.hair, {0, -0.025F, 0.195F}, {0.112F, 0.115F, 0.118F}, trunk_sides));
    shape.add(ellipsoid(wear.hair, {0, 0.045F, 0.258F}, {0.088F, 0.075F, 0.048F}));
    for (const float side : {-1.0F, 1.0F}) {
        shape.add(
            ellipsoid(wear.eyes, {side * 0.038F, 0.104F, 0.182F}, {0.012F, 0.01F, 0.016F}, 6));
    }
    if (outfit.has_straw_hat) {
        shape.add(lathe(
            wear.trim,
            {{0, 0.255F}, {0.26F, 0.225F}, {0.125F, 0.275F}, {0.095F, 0.35F}, {0, 0.365F}}, 12));
    }
    return shape;
}

Shape shin_shape(const Wardrobe& wear) {
    Shape shape = limb(wear.trousers, 0.2F, 0.068F, 0.055F);
    shape.add(lathe(wear.leather,
                    {{0.052F, -shin_m - 0.03F}, {0.066F, -0.22F}, {0.078F, -0.14F}, {0, -0.14F}},
                    limb_sides));
    return shape;
}

Shape foot_shape(const Wardrobe& wear) {
    const Shape dome = lathe(wear.leather, {{0, 0}, {0.06F, 0}, {0.058F, 0.05F}, {0, 0.1F}}, 8);
    return moved(scaled(dome, {1, 2.3F, 1}), {0, 0.055F, -ankle_m});
}

Shape forearm_shape(const Wardrobe& wear) {
    Shape shape = limb(wear.sleeves, forearm_m - 0.03F, 0.05F, 0.038F);
    shape.add(
        lathe(wear.leather, {{0, -forearm_m}, {0.042F, -forearm_m}, {0.052F, -0.14F}}, limb_sides));
    return shape;
}

std::vector<Shape> part_shapes(const Wardrobe& wear, const Outfit& outfit) {
    std::vector<Shape> parts(part_count);
    parts[hips] = hips_shape(wear);
    parts[chest] = chest_shape(wear, outfit);
    parts[head] = head_shape(wear, outfit);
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

dat::Setup make_setup(Assets& assets, const Outfit& outfit) {
    const Wardrobe wear{.skin = assets.add_colour(outfit.skin),
                        .hair = assets.add_colour(outfit.hair),
                        .tunic = assets.add_colour(outfit.tunic),
                        .sleeves = assets.add_colour(outfit.sleeves),
                        .trousers = assets.add_colour(outfit.trousers),
                        .leather = assets.add_colour(outfit.leather),
                        .trim = assets.add_colour(outfit.trim),
                        .eyes = assets.add_colour(0x2A1D18)};
    dat::Setup setup = jointed_setup(assets, rig(), part_shapes(wear, outfit), standing_pose());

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
