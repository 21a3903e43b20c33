#include "garden.hpp"

#include "cottage_plan.hpp"
#include "furniture.hpp"

#include "acdream/demogen/kit/painting.hpp"

namespace acdream::demogen {
namespace {

// Everything here is in the cottage's space, so +Y leads away from its door.
constexpr float gate_y = 10;
constexpr float gate_half_width_m = 1.6F;
constexpr float fence_length_m = 7;
constexpr float road_edge_y = 32;

/// Paving is too low to trip on, so it does not collide.
constexpr float paving_m = 0.02F;

Shape paved_path(const Materials& materials) {
    constexpr int slab_count = 24;
    constexpr float slab_m = (road_edge_y - cottage::half_depth_m) / slab_count;
    const auto edge = [](int joint, int side) {
        const float half_width_m = 0.85F + 0.3F * random_at({joint, side}, 1);
        return glm::vec3{static_cast<float>(side) * half_width_m,
                         cottage::half_depth_m + slab_m * static_cast<float>(joint), paving_m};
    };
    Shape path;
    for (int i = 0; i < slab_count; ++i) {
        path.faces.push_back(flat_face(materials.flagstones,
                                       {edge(i, -1), edge(i, 1), edge(i + 1, 1), edge(i + 1, -1)}));
    }
    return path;
}

/// A round bed of blossoms on stalks.
DataId add_flowers(Assets& assets, const Materials& materials, std::uint32_t rgb) {
    constexpr int flower_count = 12;
    const Material petals = assets.add_colour(rgb);
    Shape bed =
        roughened(ellipsoid(materials.leaves, {0, 0, 0}, {0.7F, 0.7F, 0.32F}, 7), 0.05F, rgb);
    for (int i = 0; i < flower_count; ++i) {
        const float reach = 0.15F + 0.45F * random_at({i, 0}, rgb);
        const float heading_deg = 360.0F * static_cast<float>(i) / flower_count;
        const glm::vec3 at =
            rotation_from_heading(heading_deg) * glm::vec3{0, reach, 0.42F - reach * reach / 2};
        bed.add(moved(lathe(petals, {{0, -0.09F}, {0.07F, 0}, {0, 0.02F}}, 5), at));
    }
    return assets.add_model(bed);
}

DataId add_portal_stones(Assets& assets, const Materials& materials) {
    Outline dais;
    for (int corner = 0; corner < 12; ++corner) {
        const glm::quat turn = rotation_about(world_up, pi * static_cast<float>(corner) / 6);
        dais.push_back(turn * glm::vec3{2.4F, 0, paving_m});
    }
    Shape stones{{flat_face(materials.flagstones, dais)}};
    Collision collision;
    for (const float x : {-1.85F, 1.85F}) {
        const Shape stone =
            moved(lathe(materials.rock,
                        {{0, -0.2F}, {0.42F, -0.2F}, {0.45F, 1.2F}, {0.28F, 2.6F}, {0, 2.9F}}, 5),
                  {x, 0, 0});
        stones.add(roughened(stone, 0.07F, 3));
        collision.add_solid(stone);
    }
    return assets.add_model(stones, collision);
}

} // namespace

void add_garden(Assets& assets, const Materials& materials, const Scenery& scenery, Site& site,
                const Frame& house, const Frame& portal) {
    const auto put = [&](DataId model, glm::vec2 at, float heading_deg) {
        site.add_static(model, combine(house, {{at, 0}, rotation_from_heading(heading_deg)}));
    };
    put(assets.add_model(paved_path(materials)), {0, 0}, 0);
    site.add_static(add_portal_stones(assets, materials), portal);

    const DataId fence = add_fence(assets, materials.pale_wood, fence_length_m);
    const float corner_x = gate_half_width_m + fence_length_m;
    put(fence, {gate_half_width_m, gate_y}, 0);
    put(fence, {-corner_x, gate_y}, 0);
    put(fence, {corner_x, gate_y - 0.14F}, 90);
    put(fence, {-corner_x, gate_y - 0.14F}, 90);

    const DataId poppies = add_flowers(assets, materials, 0xE2503C);
    const DataId daisies = add_flowers(assets, materials, 0xFBE58A);
    put(poppies, {2.3F, 5.2F}, 0);
    put(daisies, {3.7F, 5.3F}, 70);
    put(daisies, {-2.3F, 5.2F}, 140);
    put(poppies, {-3.7F, 5.4F}, 200);
    put(daisies, {2.6F, 10.9F}, 20);
    put(poppies, {-2.7F, 10.9F}, 290);
    put(poppies, {6.5F, 8.8F}, 110);

    put(scenery.bush, {-5.9F, 4.4F}, 120);
    put(scenery.bush, {6.2F, 3.6F}, 300);
    put(scenery.bush, {-9.6F, 11}, 40);
    put(scenery.oaks[1], {-12, 0}, 30);
    put(scenery.oaks[0], {16, 5}, 200);
    put(scenery.oaks[0], {-6, -14}, 100);
    put(scenery.pine, {-17, -10}, 0);
    put(scenery.pine, {24, -4}, 50);
    put(scenery.boulder, {14, 13}, 20);
}

} // namespace acdream::demogen
