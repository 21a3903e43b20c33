#include "demo/island/towers.hpp"

#include "acdream/demogen/kit/rig.hpp"

namespace acdream::demogen {
namespace {

constexpr int tower_sides = 12;
constexpr float footing_m = -4;

/// A shut door in a stone surround, so far out along +Y.
Shape blind_door(const Materials& materials, float out_m) {
    Shape door = box(materials.ashlar, {-0.95F, 0, footing_m}, {0.95F, out_m, 2.6F});
    door.add(box(materials.teal_planks, {-0.65F, 0, 0}, {0.65F, out_m + 0.05F, 2.3F}));
    return door;
}

Shape lit_window(const Materials& materials, float out_m, float height_m, float heading_deg) {
    Shape window = box(materials.timber, {-0.42F, 0, -0.57F}, {0.42F, out_m, 0.57F});
    window.add(box(materials.flame, {-0.28F, 0, -0.43F}, {0.28F, out_m + 0.02F, 0.43F}));
    window.add(box(materials.timber, {-0.03F, 0, -0.5F}, {0.03F, out_m + 0.05F, 0.5F}));
    return placed(window, {world_up * height_m, rotation_from_heading(heading_deg)});
}

Shape sails(const Materials& materials) {
    constexpr float length_m = 8.4F;
    constexpr int slat_count = 7;
    Shape sail = beam(materials.timber, {0, 0, 0}, {0, 0, length_m}, 0.24F);
    sail.add(box(materials.linen, {0.1F, -0.03F, 1.8F}, {1.9F, 0.03F, length_m - 0.1F}));
    for (int slat = 0; slat < slat_count; ++slat) {
        const float z = 1.8F + (length_m - 1.9F) * static_cast<float>(slat) / (slat_count - 1);
        sail.add(beam(materials.timber, {-0.4F, 0, z}, {2, 0, z}, 0.1F));
    }
    Shape all = beam(materials.timber, {0, -2, 0}, {0, 0.4F, 0}, 0.6F);
    for (const float quarter : {0.0F, 1.0F, 2.0F, 3.0F}) {
        all.add(
            placed(sail, {.rotation = rotation_about(local_forward, quarter * pi / 2 + pi / 7)}));
    }
    return all;
}

} // namespace

DataId add_windmill(Draft& draft) {
    const Materials& materials = draft.materials;
    Shape tower =
        lathe(materials.masonry, {{4.2F, footing_m}, {3.8F, 2.8F}, {3.5F, 3}}, tower_sides);
    tower.add(lathe(materials.plaster, {{3.6F, 2.9F}, {2.5F, 11}}, tower_sides));
    tower.add(
        lathe(materials.timber, {{3, 6.6F}, {3.2F, 6.7F}, {3.2F, 7}, {3, 7.1F}}, tower_sides));
    tower.add(lathe(materials.roof_tiles,
                    {{0, 10.9F}, {3.2F, 10.8F}, {2.4F, 12.8F}, {1, 14.2F}, {0, 15.2F}},
                    tower_sides));
    tower.add(blind_door(materials, 4.1F));
    for (const float heading_deg : {60.0F, 180.0F, 300.0F}) {
        tower.add(lit_window(materials, 3.45F, 5, heading_deg));
    }

    const Rig rig{{}, {.offset = {0, 4, 11.6F}}};
    const auto pose_at = [&rig](float phase_rad) {
        return pose_of(rig, {Frame{}.rotation, rotation_about(local_forward, phase_rad)});
    };
    dat::Setup setup = jointed_setup(draft.assets, rig, {tower, sails(materials)}, pose_at(0));
    setup.cylinders = {{world_up * footing_m, 4.2F, 15 - footing_m}};
    setup.default_animation = draft.assets.add(make_loop(360, pose_at));
    return draft.assets.add(setup);
}

DataId add_lighthouse(Draft& draft) {
    constexpr int band_count = 5;
    constexpr float gallery_m = 23;
    constexpr glm::vec3 lamp{0, 0, gallery_m + 2};
    const Materials& materials = draft.materials;
    Shape tower =
        lathe(materials.masonry, {{4.8F, footing_m}, {4.3F, 2.8F}, {3.7F, 3}}, tower_sides);
    for (int band = 0; band < band_count; ++band) {
        const auto ring = [](int index) {
            return glm::vec2{3.8F - 0.3F * static_cast<float>(index), 3 + 4 * index};
        };
        tower.add(lathe(band % 2 == 0 ? materials.plaster : materials.red_planks,
                        {ring(band), ring(band + 1)}, tower_sides));
    }
    tower.add(lathe(materials.ashlar,
                    {{2.3F, gallery_m - 0.8F},
                     {3.3F, gallery_m},
                     {3.3F, gallery_m + 0.7F},
                     {0, gallery_m + 0.7F}},
                    tower_sides));
    tower.add(lathe(materials.flame, {{1.5F, gallery_m}, {1.5F, gallery_m + 3.4F}}, 6));
    for (int bar = 0; bar < 6; ++bar) {
        const glm::vec3 foot = rotation_from_heading(30 + 60 * static_cast<float>(bar)) *
                               glm::vec3{0, 1.55F, gallery_m};
        tower.add(beam(materials.iron, foot, foot + 3.4F * world_up, 0.2F));
    }
    tower.add(lathe(materials.slates,
                    {{0, gallery_m + 3.4F}, {2.4F, gallery_m + 3.3F}, {0, gallery_m + 6}},
                    tower_sides));
    tower.add(blind_door(materials, 4.6F));
    tower.add(lit_window(materials, 3.4F, 9, 0));
    tower.add(lit_window(materials, 2.8F, 17, 0));

    dat::Setup setup = draft.assets.one_part_setup(tower);
    setup.cylinders = {{world_up * footing_m, 4.7F, gallery_m - footing_m}};
    setup.default_script = add_script(draft.assets, {draft.embers.halo(draft.assets, lamp, 10)});
    return draft.assets.add(setup);
}

} // namespace acdream::demogen
