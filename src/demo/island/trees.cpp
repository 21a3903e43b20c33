#include "demo/island/trees.hpp"

#include "acdream/demogen/kit/effects.hpp"
#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

constexpr float root_depth_m = 1.5F;
constexpr float finest_within_m = 70;
constexpr float modelled_within_m = 190;
constexpr float trees_seen_within_m = 1200;
constexpr dat::Surface with_holes{dat::Surface::image | dat::Surface::clip_map};

/// A species' leaves, from those in shadow to those in the sun.
struct Leaves {
    Rgb dark;
    Rgb light;
    Material mass;   ///< Solid, for the heart of a clump.
    Material sprays; ///< Four sprays side by side, from dark to light.
};

constexpr int spray_shades = 4;

Leaves add_leaves(Assets& assets, std::uint32_t dark, std::uint32_t light) {
    Leaves leaves{rgb(dark), rgb(light)};
    const auto mass = [&leaves](glm::vec2 uv) {
        return glm::mix(leaves.dark, leaves.light,
                        0.05F + 0.3F * cobble_at(uv, {10, 10}, 70).random);
    };
    // Round dabs, which thin out towards the spray's edge.
    const auto sprays = [&leaves](glm::vec2 uv) {
        const float shade = std::floor(uv.x * spray_shades) / spray_shades;
        const float out = 2 * glm::length(glm::vec2{glm::fract(uv.x * spray_shades), uv.y} - 0.5F);
        const Piece dab = cobble_at(uv, {11 * spray_shades, 11}, 71);
        const float gap = 1.9F * glm::length(dab.within - 0.5F) * glm::smoothstep(0.35F, 0.7F, out);
        const bool is_leaf = gap < 0.85F && out < 0.66F + 0.3F * dab.random;
        return glm::vec4{
            glm::mix(leaves.dark, leaves.light, 0.1F + 0.85F * shade + 0.26F * dab.random),
            is_leaf ? 1 : 0};
    };
    leaves.mass = assets.add_material(paint(64, mass), 2.5F);
    leaves.sprays = assets.add_surface(
        stored_as(dat::PixelFormat::dxt5, paint_with_alpha({128 * spray_shades, 128}, sprays)),
        with_holes);
    return leaves;
}

/// A solid heart with sprays all over it. It is lit as one ball with the rest of the crown.
Shape clump(const Leaves& leaves, const Sphere& ball, const Sphere& crown, int spray_count,
            std::uint32_t seed) {
    Dice dice{seed};
    Shape shape = ellipsoid(leaves.mass, ball.centre, glm::vec3{0.74F * ball.radius},
                            spray_count > 10 ? 6 : 4);
    for (int i = 0; i < spray_count; ++i) {
        // A spiral from top to bottom spreads them evenly.
        const float z = 1 - 1.7F * (static_cast<float>(i) + 0.5F) / static_cast<float>(spray_count);
        const glm::vec3 outwards = rotation_from_heading(137.5F * static_cast<float>(i)) *
                                   glm::vec3{0, std::sqrt(1 - z * z), z};
        const glm::vec3 centre = ball.centre + 0.72F * ball.radius * outwards;
        const float sunniness = 0.5F + 0.3F * z +
                                0.3F * (centre.z - crown.centre.z) / crown.radius +
                                dice.roll(-0.12F, 0.12F);
        const float shade = std::floor(std::clamp(sunniness, 0.0F, 0.99F) * spray_shades);
        const float side_m = ball.radius * (spray_count > 10 ? 1.25F : 1.7F);
        const Shape spray =
            with_corners(card(leaves.sprays, glm::vec2{side_m}), [shade](Corner& corner) {
                corner.uv.x = (corner.uv.x + shade) / spray_shades;
            });
        const glm::vec3 facing = glm::normalize(outwards + 0.9F * dice.direction());
        const glm::quat turn = rotation_from_heading(heading_of(facing)) *
                               rotation_about({1, 0, 0}, std::asin(facing.z));
        shape.add(both_ways(placed(spray, {centre, turn})));
    }
    return with_corners(shape, [&](Corner& corner) {
        corner.normal = glm::normalize(2.0F * corner.position - ball.centre - crown.centre +
                                       0.7F * crown.radius * world_up);
    });
}

struct Species {
    float trunk_radius_m = 0;
    Sphere crown;
    float tallness = 1; ///< Of the crown, against its width.
    std::uint32_t seed = 0;
};

/// One clump on top, and a ring of them on boughs.
std::vector<Sphere> clumps_of(const Species& species) {
    constexpr int bough_count = 5;
    const Sphere& crown = species.crown;
    Dice dice{species.seed};
    std::vector<Sphere> clumps{
        {crown.centre + world_up * (0.42F * crown.radius * species.tallness), 0.6F * crown.radius}};
    for (int bough = 0; bough < bough_count; ++bough) {
        const glm::vec3 reach{0, dice.roll(0.45F, 0.6F),
                              species.tallness * (bough % 2 == 0 ? -0.3F : -0.02F)};
        const glm::quat turn =
            rotation_from_heading(360.0F * static_cast<float>(bough) / bough_count);
        clumps.push_back(
            {crown.centre + crown.radius * (turn * reach), crown.radius * dice.roll(0.44F, 0.54F)});
    }
    return clumps;
}

Shape trunk(const Material& bark, float radius_m, float height_m, int sides) {
    return lathe(bark,
                 {{2 * radius_m, -root_depth_m},
                  {1.6F * radius_m, 0},
                  {radius_m, 0.7F},
                  {0.6F * radius_m, height_m}},
                 sides);
}

Shape broadleaf(const Material& bark, const Leaves& leaves, const Species& species,
                bool is_finest) {
    const float radius_m = species.trunk_radius_m;
    Shape tree = trunk(bark, radius_m, species.crown.centre.z, is_finest ? 7 : 3);
    std::uint32_t seed = species.seed;
    for (const Sphere& ball : clumps_of(species)) {
        if (is_finest) {
            tree.add(pole(bark, world_up * (0.4F * ball.centre.z), ball.centre,
                          radius_m * glm::vec2{0.55F, 0.25F}, 4));
        }
        tree.add(clump(leaves, ball, species.crown, is_finest ? 18 : 5, ++seed));
    }
    return tree;
}

/// From afar a tree is a picture of its clumps, which turns to face the eye.
Shape likeness(Assets& assets, const Leaves& leaves, const Species& species) {
    const float side_m = species.crown.centre.z + 1.3F * species.crown.radius * species.tallness;
    const auto painter = [&, clumps = clumps_of(species)](glm::vec2 uv) {
        const glm::vec2 point = side_m * glm::vec2{uv.x - 0.5F, 1 - uv.y};
        const bool is_trunk =
            std::abs(point.x) < 1.2F * species.trunk_radius_m && point.y < species.crown.centre.z;
        glm::vec4 colour{is_trunk ? rgb(0x4A3422) : leaves.dark, is_trunk ? 1 : 0};
        for (const Sphere& ball : clumps) {
            const glm::vec2 from_centre =
                (point - glm::vec2{ball.centre.x, ball.centre.z}) / ball.radius;
            const float dab = noise(uv, {18, 18}, species.seed);
            if (glm::length(from_centre) < 0.95F + 0.25F * dab) {
                colour = {glm::mix(leaves.dark, leaves.light,
                                   0.25F + 0.35F * from_centre.y + 0.25F * dab),
                          1};
            }
        }
        return colour;
    };
    const Material picture = assets.add_surface(paint_with_alpha({64, 64}, painter), with_holes);
    return with_corners(
        moved(card(picture, glm::vec2{side_m}), world_up * (side_m / 2)),
        [](Corner& corner) { corner.normal = glm::normalize(glm::vec3{0, -0.6F, 1}); });
}

/// Only the trunk collides.
DataId add_tree(Assets& assets, const std::vector<Detail>& levels, float trunk_radius_m) {
    dat::Setup setup = assets.one_part_setup(levels);
    setup.cylinders = {{{0, 0, -root_depth_m}, 1.2F * trunk_radius_m, setup.height}};
    return assets.add(setup);
}

DataId add_broadleaf(Assets& assets, const Material& bark, const Leaves& leaves,
                     const Species& species) {
    return add_tree(assets,
                    {{broadleaf(bark, leaves, species, true), finest_within_m},
                     {broadleaf(bark, leaves, species, false), modelled_within_m},
                     {likeness(assets, leaves, species), trees_seen_within_m, Turning::upright}},
                    species.trunk_radius_m);
}

/// Skirts of boughs. Every other corner of a skirt's hem is drawn in, which makes it a star.
Shape skirts(const Material& needles, int tier_count, int sides) {
    constexpr float lowest_m = 2.6F;
    constexpr float tip_m = 14;
    Shape shape;
    for (int tier = 0; tier < tier_count; ++tier) {
        const float share = static_cast<float>(tier) / static_cast<float>(tier_count);
        const float hem_m = glm::mix(lowest_m, tip_m - 0.8F, share);
        const float top_m =
            std::min(tip_m, hem_m + 2.1F * (tip_m - lowest_m) / static_cast<float>(tier_count));
        const auto hem = [&](int side) {
            const bool is_notch = sides > 6 && side % 2 == 1;
            const float reach_m = 3.3F * (1 - 0.9F * share) * (is_notch ? 0.66F : 1);
            const glm::vec3 out = rotation_from_heading(47 * static_cast<float>(tier) -
                                                        360 * static_cast<float>(side % sides) /
                                                            static_cast<float>(sides)) *
                                  local_forward;
            return Corner{out * reach_m + world_up * (hem_m + (is_notch ? 0.45F : 0)),
                          glm::normalize(out + world_up),
                          {0.25F * static_cast<float>(side), is_notch ? 0.7F : 0.95F}};
        };
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 shadowed{0.25F * static_cast<float>(side), 0.05F};
            shape.faces.push_back(
                {needles.surface,
                 {hem(side), hem(side + 1), {world_up * top_m, world_up, shadowed}}});
            if (sides > 6) {
                shape.faces.push_back(
                    {needles.surface,
                     {hem(side + 1), hem(side), {world_up * (hem_m + 0.7F), -world_up, shadowed}}});
            }
        }
    }
    return shape;
}

DataId add_pine(Assets& assets, const Material& bark) {
    constexpr float trunk_radius_m = 0.3F;
    const auto painter = [](glm::vec2 uv) {
        return glm::mix(rgb(0x16382E), rgb(0x5C9450),
                        0.75F * uv.y + 0.35F * noise(uv, {24, 3}, 75) - 0.1F);
    };
    const Material needles = assets.add_material(paint(64, painter), 1);
    Shape near = trunk(bark, trunk_radius_m, 5, 6);
    near.add(skirts(needles, 7, 14));
    Shape middling = trunk(bark, trunk_radius_m, 4, 3);
    middling.add(skirts(needles, 5, 6));
    return add_tree(assets,
                    {{near, finest_within_m},
                     {middling, modelled_within_m},
                     {skirts(needles, 3, 4), trees_seen_within_m}},
                    trunk_radius_m);
}

DataId add_bush(Assets& assets, const Leaves& leaves) {
    const Sphere whole{{0, 0, 0.3F}, 1};
    Shape bush = clump(leaves, {{-0.2F, 0, 0.4F}, 0.75F}, whole, 14, 7);
    bush.add(clump(leaves, {{0.6F, 0.2F, 0.25F}, 0.55F}, whole, 11, 8));
    return assets.add_model(std::vector<Detail>{
        {bush, finest_within_m}, {clump(leaves, whole, whole, 4, 7), modelled_within_m}});
}

} // namespace

Trees add_trees(Assets& assets, const Materials& materials) {
    const Leaves green = add_leaves(assets, 0x28582C, 0x9CC448);
    const Material& bark = materials.timber;
    return {.oak = add_broadleaf(assets, bark, green, {0.4F, {{0, 0, 6.4F}, 4.2F}, 0.9F, 10}),
            .beech = add_broadleaf(assets, bark, add_leaves(assets, 0x407030, 0xC4D858),
                                   {0.3F, {{0, 0, 7}, 3.4F}, 1.45F, 20}),
            .maple = add_broadleaf(assets, bark, add_leaves(assets, 0xA0481E, 0xFCC044),
                                   {0.3F, {{0, 0, 5.8F}, 3.3F}, 1.15F, 30}),
            .cherry = add_broadleaf(assets, bark, add_leaves(assets, 0xC06C8C, 0xFFDCE4),
                                    {0.2F, {{0, 0, 4.3F}, 2.6F}, 0.8F, 40}),
            .pine = add_pine(assets, bark),
            .bush = add_bush(assets, green)};
}

} // namespace acdream::demogen
