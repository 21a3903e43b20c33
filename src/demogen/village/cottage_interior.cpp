// The cottage's rooms, and what is in them.
#include "cottage.hpp"
#include "cottage_plan.hpp"
#include "furniture.hpp"

namespace acdream::demogen::cottage {
namespace {

constexpr float tie_beam_m = 0.24F;
constexpr float truss_x = 1.9F; ///< There is one on each side of the middle.

// The cellar is longer than the house, to leave room at the foot of the stairs.
constexpr glm::vec3 cellar_low{-5.6F, -inner_depth_m, cellar_floor_m};
constexpr glm::vec3 cellar_high{3.75F, 2.5F, -wall_m};

dat::StaticObject put(DataId model, glm::vec3 origin, float heading_deg = 0) {
    return {model, {origin, rotation_from_heading(heading_deg)}};
}

/// The inside of a solid, with a floor and a ceiling of their own materials.
Room room_in(const Shape& solid, const Material& floor, const Material& ceiling) {
    constexpr float least_slope_z = 0.5F;
    Room room{inside_out(solid)};
    for (Face& face : room.walls.faces) {
        const float normal_z = face.plane().normal.z;
        if (std::abs(normal_z) > least_slope_z) {
            face = flat_face(normal_z > 0 ? floor : ceiling, face.outline());
        }
    }
    return room;
}

/// The thin room in the thickness of the wall.
Room room_in_gap(const Materials& materials, const Gap& gap) {
    const glm::vec3 inwards = gap.frame().rotation * glm::vec3{0, -wall_m, 0};
    return room_in(prism(materials.timber, gap.outline(0), inwards), materials.rock,
                   materials.timber);
}

void open_gap(Interior& interior, const Gap& gap, std::size_t room, bool is_glazed) {
    interior.openings.push_back({gap.outline(0), room, outdoors, is_glazed});
    interior.openings.push_back({gap.outline(wall_m), room, main_room, is_glazed});
}

Outline hatch_outline(float z) {
    return {{hatch_end_x, -inner_depth_m, z},
            {stair_top_x, -inner_depth_m, z},
            {stair_top_x, hatch_edge_y, z},
            {hatch_end_x, hatch_edge_y, z}};
}

/// Posts, wall plates and two roof trusses.
DataId add_timbers(Assets& assets, const Materials& materials) {
    const float plate_z = inner_eaves_m - tie_beam_m / 2;
    const float y = inner_depth_m;
    Shape timbers = beam(materials.timber, {-inner_length_m, 0, inner_ridge_m - 0.15F},
                         {inner_length_m, 0, inner_ridge_m - 0.15F}, 0.26F);
    Collision collision;
    for (const float side : {-1.0F, 1.0F}) {
        timbers.add(beam(materials.timber, {-inner_length_m, side * y, plate_z},
                         {inner_length_m, side * y, plate_z}, 0.2F));
    }
    for (const float x : {-inner_length_m, -truss_x, truss_x, inner_length_m}) {
        const Shape tie = beam(materials.timber, {x, -y, plate_z}, {x, y, plate_z}, tie_beam_m);
        collision.add_solid(tie);
        timbers.add(tie);
        timbers.add(beam(materials.timber, {x, 0, plate_z}, {x, 0, inner_ridge_m}, 0.18F));
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 eaves{x, side * y, inner_eaves_m};
            timbers.add(beam(materials.timber, eaves, {x, 0, inner_ridge_m}, 0.22F));
            timbers.add(beam(materials.timber, {x, side * y, 0}, eaves, 0.21F));
            timbers.add(beam(materials.timber, {x, side * y, plate_z - 0.7F},
                             {x, side * (y - 0.7F), plate_z}, 0.13F));
        }
    }
    return assets.add_model(timbers, collision);
}

/// Steps to see and a ramp to walk on, as retail's stairs have. The origin is the top, by the wall.
DataId add_stairs(Assets& assets, const Materials& materials) {
    constexpr int step_count = 14;
    const float width_m = hatch_edge_y + inner_depth_m;
    const float tread_m = stair_run_m / step_count;
    Shape steps;
    for (int step = 0; step < step_count; ++step) {
        const float x = -tread_m * static_cast<float>(step);
        const float top_z = cellar_floor_m * (static_cast<float>(step) + 0.5F) / step_count;
        steps.add(box(materials.masonry, {x, 0.01F, cellar_floor_m},
                      {x - tread_m, width_m - 0.01F, top_z - 0.05F}));
        steps.add(box(materials.pale_wood, {x, 0.005F, top_z - 0.05F},
                      {x - tread_m - 0.03F, width_m - 0.005F, top_z}));
    }
    const Outline side{{0, 0, 0}, {0, 0, cellar_floor_m}, {-stair_run_m, 0, cellar_floor_m}};
    Collision ramp;
    ramp.add_solid(prism({}, side, {0, width_m, 0}));
    return assets.add_model(steps, ramp);
}

Room make_main_room(Assets& assets, const Materials& materials, const Furniture& furniture) {
    Room room =
        room_in(gabled(materials.plaster, {inner_length_m, inner_depth_m}, 0, inner_eaves_m),
                materials.planks, materials.planks);
    const glm::vec3 rail_corner{hatch_end_x - 0.07F, hatch_edge_y + 0.07F, 0};
    const DataId long_rail =
        add_fence(assets, materials.timber, stair_top_x - rail_corner.x - 0.3F);
    const DataId short_rail =
        add_fence(assets, materials.timber, inner_depth_m + hatch_edge_y - 0.15F);
    const float hook_z = inner_eaves_m - tie_beam_m;
    room.statics = {
        put(add_timbers(assets, materials), {0, 0, 0}),
        put(long_rail, rail_corner),
        put(short_rail, rail_corner - glm::vec3{0, 0.14F, 0}, 90),
        put(furniture.hearth, {inner_length_m, 0, 0}, 270),
        put(furniture.rug, {2.3F, 0, 0}, 90),
        put(furniture.table, {-3, 1.6F, 0}),
        put(furniture.stool, {-3.4F, 0.7F, 0}, 10),
        put(furniture.stool, {-2.5F, 2.5F, 0}, 35),
        put(furniture.bed, {3.5F, 2.9F, 0}, 270),
        put(furniture.barrel, {-4.1F, -3.05F, 0}),
        put(furniture.lantern, {-truss_x, 1, hook_z}),
        put(furniture.lantern, {truss_x, -1.2F, hook_z}),
    };
    return room;
}

Room make_cellar(Assets& assets, const Materials& materials, const Furniture& furniture) {
    Room room = room_in(box(materials.masonry, cellar_low, cellar_high), materials.flagstones,
                        materials.planks);
    const float z = cellar_floor_m;
    room.statics = {
        put(add_stairs(assets, materials), {stair_top_x, -inner_depth_m, 0}),
        put(furniture.barrel, {3.15F, 1.9F, z}),
        put(furniture.barrel, {2.2F, 1.95F, z}, 40),
        put(furniture.barrel, {3.2F, 0.95F, z}, 100),
        put(furniture.crate, {-5, 1.9F, z}, 5),
        put(furniture.crate, {-4, 1.95F, z}, 80),
        put(furniture.crate, {-4.55F, 1.95F, z + 0.86F}, 20),
        put(furniture.table, {3.1F, -2.2F, z}, 90),
        put(furniture.lantern, {-3.6F, -0.9F, cellar_high.z}),
        put(furniture.lantern, {1.4F, 0.4F, cellar_high.z}),
    };
    room.seen_outside = false; // So that only its lanterns light it.
    return room;
}

} // namespace

Interior make_interior(Assets& assets, const Materials& materials) {
    const Furniture furniture = add_furniture(assets, materials);
    Interior interior;
    interior.add(room_in_gap(materials, doorway));
    interior.add(make_main_room(assets, materials, furniture));
    interior.add({inside_out(prism(materials.timber, hatch_outline(0), {0, 0, -wall_m}))});
    interior.add(make_cellar(assets, materials, furniture));

    open_gap(interior, doorway, doorway_room, false);
    interior.openings.push_back({hatch_outline(0), hatch_room, main_room});
    interior.openings.push_back({hatch_outline(-wall_m), hatch_room, cellar_room});
    for (const Gap& window : windows) {
        open_gap(interior, window, interior.add(room_in_gap(materials, window)), true);
    }
    return interior;
}

} // namespace acdream::demogen::cottage
