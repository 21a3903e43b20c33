// The cottage from outside.
#include "cottage.hpp"
#include "cottage_plan.hpp"

#include "acdream/demogen/kit/cutting.hpp"

namespace acdream::demogen::cottage {
namespace {

constexpr float footing_m = -0.3F;
constexpr float plinth_m = 0.6F;
constexpr float post_m = 0.22F;
/// Braces are thinner than posts and rails, so that no two faces share a plane where they cross.
constexpr float brace_m = 0.14F;
constexpr float rail_m = 0.18F;

Shape hull(const Materials& materials) {
    return gabled(materials.plaster, {half_length_m, half_depth_m}, footing_m, eaves_m);
}

/// A timber that lies on a wall's face, in the wall's space. Only a shallow part of it shows.
Shape framing(const Materials& materials, glm::vec2 from, glm::vec2 to, float thickness_m) {
    return beam(materials.timber, {from.x, -0.03F, from.y}, {to.x, -0.03F, to.y}, thickness_m);
}

/// The plinth and the framing of half a wall, from `start_m` out to the corner on one `side`.
Shape half_wall(const Materials& materials, const Wall& wall, float side, float start_m) {
    const float start = side * start_m;
    const float corner = side * wall.half_width_m;
    const float post = side * 1.55F;
    const float lintel_m = 2.65F;
    // Long walls' plinths cover the corners.
    const float plinth_end = corner + (wall.half_width_m == half_length_m ? side * 0.12F : 0);
    Shape shape = box(materials.masonry, {start, 0, footing_m}, {plinth_end, 0.12F, plinth_m});
    shape.add(framing(materials, {start, plinth_m + 0.09F}, {corner, plinth_m + 0.09F}, rail_m));
    shape.add(framing(materials, {0, lintel_m}, {corner, lintel_m}, rail_m));
    shape.add(framing(materials, {0, eaves_m - 0.1F}, {corner, eaves_m - 0.1F}, rail_m));
    shape.add(framing(materials, {post, plinth_m}, {post, eaves_m - 0.1F}, post_m));
    shape.add(framing(materials, {post, lintel_m}, {post + side * 0.8F, eaves_m - 0.1F}, brace_m));
    shape.add(
        framing(materials, {corner, lintel_m}, {corner - side * 0.8F, eaves_m - 0.1F}, brace_m));
    if (wall.half_width_m == half_depth_m) { // A gable.
        const float collar_m = eaves_m + 1.5F;
        shape.add(framing(materials, {corner, plinth_m}, {post, lintel_m}, brace_m));
        shape.add(framing(materials, {0, collar_m}, {side * 2.1F, collar_m}, rail_m));
        shape.add(framing(materials, {side * 2.1F, eaves_m - 0.1F}, {0, collar_m}, brace_m));
    }
    return shape;
}

Shape wall_dressing(const Materials& materials, const Wall& wall) {
    const bool has_door = wall.heading_deg == doorway.wall.heading_deg;
    const float start_m = has_door ? doorway.half_width_m + 0.1F : 0;
    Shape shape = half_wall(materials, wall, -1, start_m);
    shape.add(half_wall(materials, wall, 1, start_m));
    const float corner = wall.half_width_m - 0.05F;
    shape.add(beam(materials.timber, {corner, -0.05F, plinth_m}, {corner, -0.05F, eaves_m}, 0.3F));
    if (wall.half_width_m == half_depth_m) {
        shape.add(framing(materials, {0, eaves_m - 0.1F}, {0, ridge_m - 0.1F}, post_m));
    }
    return placed(shape, wall.frame());
}

/// Jambs and a lintel that stand on the wall's face, in the gap's space.
Shape surround(const Materials& materials, const Gap& gap) {
    const float inner = gap.half_width_m;
    const float outer = inner + 0.16F;
    Shape shape = box(materials.timber, {-outer, 0, gap.top_m}, {outer, 0.14F, gap.top_m + 0.16F});
    for (const float side : {-1.0F, 1.0F}) {
        shape.add(box(materials.timber, {side * inner, 0, gap.bottom_m},
                      {side * outer, 0.14F, gap.top_m}));
    }
    return shape;
}

Shape window_dressing(const Materials& materials, const Gap& window) {
    const float half = window.half_width_m;
    const float bottom = window.bottom_m;
    const float top = window.top_m;
    const float middle = (bottom + top) / 2;
    Shape shape = surround(materials, window);
    shape.add(beam(materials.timber, {0, 0.04F, bottom}, {0, 0.04F, top}, 0.06F));
    shape.add(beam(materials.timber, {-half, 0.04F, middle}, {half, 0.04F, middle}, 0.05F));
    for (const float side : {-1.0F, 1.0F}) {
        shape.add(box(materials.painted_planks, {side * (half + 0.16F), 0, bottom},
                      {side * (half + 0.58F), 0.1F, top}));
    }

    // A window box, with greenery.
    shape.add(
        box(materials.planks, {-half - 0.2F, 0, bottom - 0.26F}, {half + 0.2F, 0.3F, bottom}));
    for (const float x : {-0.52F, 0.0F, 0.52F}) {
        const Shape plant =
            ellipsoid(materials.leaves, {x, 0.17F, bottom}, {0.3F, 0.12F, 0.16F}, 6);
        shape.add(roughened(plant, 0.03F, 1));
    }
    return placed(shape, window.frame());
}

/// Two slabs that meet over the X axis at `ridge_z`: tiles on top, boards below, timber round.
std::array<Shape, 2> roof(const Materials& materials, glm::vec2 half_size, float ridge_z,
                          float thickness_m) {
    const float x = half_size.x;
    const float low_z = ridge_z - roof_slope * half_size.y;
    const Outline underside{
        {-x, 0, ridge_z}, {x, 0, ridge_z}, {x, half_size.y, low_z}, {-x, half_size.y, low_z}};
    Shape slab = prism(materials.timber, underside, {0, 0, thickness_m});
    slab.faces.front() = flat_face(materials.planks, slab.faces.front().outline());
    slab.faces.back() = flat_face(materials.roof_tiles, slab.faces.back().outline());
    return {slab, placed(slab, {.rotation = rotation_from_heading(180)})};
}

void add_solid(Shell& shell, const Shape& solid) {
    shell.shape.add(solid);
    shell.collision.add_solid(solid);
}

void add_roof(const Materials& materials, Shell& shell) {
    const glm::vec2 half_size{half_length_m + 0.6F, half_depth_m + 0.6F};
    for (const Shape& slab : roof(materials, half_size, ridge_m + 0.01F, wall_m)) {
        add_solid(shell, slab);
    }
    const glm::vec3 ridge_end{half_size.x + 0.15F, 0, ridge_m + wall_m - 0.03F};
    shell.shape.add(beam(materials.timber, ridge_end * glm::vec3{-1, 1, 1}, ridge_end, 0.24F));
}

/// A little gable over the door, on two brackets.
void add_porch(const Materials& materials, Shell& shell) {
    constexpr float half_width_m = 1.35F;
    constexpr float beam_z = 3.3F;
    constexpr float peak_z = beam_z + roof_slope * half_width_m;
    constexpr float front_y = half_depth_m + 0.95F;

    // Its roof runs back into the main one, and must stop there or it would show indoors.
    const Plane main_roof =
        *plane_of(Outline{{0, 0, ridge_m}, {1, 0, ridge_m}, {0, half_depth_m, eaves_m}});
    const Frame across{{0, half_depth_m, 0}, rotation_from_heading(90)};
    for (const Shape& unturned : roof(materials, {1.25F, half_width_m + 0.3F}, peak_z, 0.18F)) {
        const Shape slab = placed(unturned, across);
        shell.collision.add_solid(slab);
        for (const Face& face : slab.faces) {
            if (const std::optional<Face> showing = clipped(face, main_roof)) {
                shell.shape.faces.push_back(*showing);
            }
        }
    }

    const glm::vec3 left{-half_width_m, front_y, beam_z};
    const glm::vec3 right{half_width_m, front_y, beam_z};
    const glm::vec3 peak{0, front_y, peak_z};
    add_solid(shell, prism(materials.plaster, {left, right, peak}, {0, -0.05F, 0}));
    shell.shape.add(beam(materials.timber, left, right, rail_m));
    shell.shape.add(beam(materials.timber, {0, front_y, beam_z}, peak, brace_m));
    for (const float x : {-1.2F, 1.2F}) {
        shell.shape.add(
            beam(materials.timber, {x, half_depth_m, 2.2F}, {x, front_y, beam_z}, 0.12F));
    }
}

void add_chimney(const Materials& materials, Shell& shell) {
    const float x = half_length_m;
    const float top_m = ridge_m + 1.4F;
    const Outline breast{{x, -1.2F, footing_m}, {x, 1.2F, footing_m}, {x, 1.2F, 2.2F},
                         {x, 0.55F, 3.3F},      {x, -0.55F, 3.3F},    {x, -1.2F, 2.2F}};
    add_solid(shell, prism(materials.masonry, breast, {0.9F, 0, 0}));
    add_solid(shell, box(materials.masonry, {x, -0.55F, 3.3F}, {x + 0.9F, 0.55F, top_m}));
    shell.shape.add(box(materials.rock, {x - 0.1F, -0.65F, top_m}, {x + 1, 0.65F, top_m + 0.16F}));
    const Shape pot = lathe(materials.iron, {{0.24F, 0}, {0.18F, 0.6F}, {0, 0.6F}}, 8);
    shell.shape.add(moved(pot, {x + 0.45F, 0, top_m}));
}

/// The house is solid but for a recess behind the door, deep enough to hold a body that still
/// touches the outdoors.
Collision hull_collision(const Materials& materials) {
    constexpr float recess_m = 1.2F;
    const Shape walls = cut_out(hull(materials), doorway.outline(0));
    Collision collision{.skin = walls};
    for (const Face& face : walls.faces) {
        if (lies_in(face.outline(), plane_of(doorway.outline(0)).value())) {
            collision.solids.push_back(prism({}, face.outline(), {0, -recess_m, 0}));
        }
    }
    const float recess_y = half_depth_m - recess_m;
    collision.solids.push_back(
        box({}, {-half_length_m, -half_depth_m, footing_m}, {half_length_m, recess_y, eaves_m}));
    const Outline attic{{-half_length_m, -half_depth_m, eaves_m},
                        {-half_length_m, half_depth_m, eaves_m},
                        {-half_length_m, 0, ridge_m}};
    collision.solids.push_back(prism({}, attic, {2 * half_length_m, 0, 0}));
    return collision;
}

} // namespace

Shell make_shell(const Materials& materials) {
    Shell shell{cut_out(hull(materials), doorway.outline(0)), hull_collision(materials)};
    // The underside is never seen from outdoors, and would hide the stairs from the doorway.
    std::erase_if(shell.shape.faces,
                  [](const Face& face) { return face.plane().normal.z < -0.9F; });
    for (const Gap& window : windows) {
        shell.shape = cut_out(shell.shape, window.outline(0));
    }

    for (const Gap& window : windows) {
        shell.shape.add(window_dressing(materials, window));
    }
    for (const Wall& wall : {front_wall, back_wall, chimney_wall, window_wall}) {
        shell.shape.add(wall_dressing(materials, wall));
    }
    shell.shape.add(placed(surround(materials, doorway), doorway.frame()));
    add_roof(materials, shell);
    add_porch(materials, shell);
    add_chimney(materials, shell);
    return shell;
}

} // namespace acdream::demogen::cottage
