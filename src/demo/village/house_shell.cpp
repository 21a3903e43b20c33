// A house from outside: its hull, its roof, and what is built on to it.
#include "demo/village/house.hpp"

#include "acdream/demogen/kit/cutting.hpp"

namespace acdream::demogen::house {
namespace {

constexpr float overhang_m = 0.65F;

/// Two slabs that meet over the X axis at `ridge_z`: covered on top, boarded below.
std::array<Shape, 2> roof_slabs(const Materials& materials, const Plan& plan, glm::vec2 half_size,
                                float ridge_z, float thickness_m) {
    const float x = half_size.x;
    const float low_z = ridge_z - plan.roof_slope * half_size.y;
    const Outline underside{
        {-x, 0, ridge_z}, {x, 0, ridge_z}, {x, half_size.y, low_z}, {-x, half_size.y, low_z}};
    const bool is_thatch = plan.style.roof.surface == materials.thatch.surface;
    Shape slab =
        prism(is_thatch ? materials.thatch : materials.timber, underside, {0, 0, thickness_m});
    slab.faces.front() = flat_face(materials.planks, slab.faces.front().outline());
    slab.faces.back() = flat_face(plan.style.roof, slab.faces.back().outline());
    return {slab, placed(slab, {.rotation = rotation_from_heading(180)})};
}

void add_solid(Shell& shell, const Shape& solid) {
    shell.shape.add(solid);
    shell.collision.add_solid(solid);
}

void add_roof(const Materials& materials, const Plan& plan, Shell& shell) {
    const float thickness_m = plan.style.roof_thickness_m;
    for (const Shape& slab : roof_slabs(materials, plan, plan.half_size + overhang_m,
                                        plan.ridge_m() + 0.01F, thickness_m)) {
        add_solid(shell, slab);
    }
    const glm::vec3 ridge_end{plan.half_size.x + overhang_m + 0.12F, 0,
                              plan.ridge_m() + thickness_m - 0.05F};
    shell.shape.add(beam(materials.timber, ridge_end * glm::vec3{-1, 1, 1}, ridge_end, 0.26F));
}

/// A little gable over the door, on two brackets.
void add_porch(const Materials& materials, const Plan& plan, Shell& shell) {
    constexpr float half_width_m = 1.35F;
    constexpr float beam_z = 3.3F;
    const float wall_y = plan.half_size.y;
    const float peak_z = beam_z + plan.roof_slope * half_width_m;
    const float front_y = wall_y + 0.95F;

    // Its roof runs back into the house, and must stop there or it would show indoors.
    const Plane main_roof = *plane_of(
        Outline{{0, 0, plan.ridge_m()}, {1, 0, plan.ridge_m()}, {0, wall_y, plan.eaves_m}});
    const Plane house = peak_z > plan.eaves_m ? main_roof : Plane{local_forward, -wall_y};
    const Frame across{{0, wall_y, 0}, rotation_from_heading(90)};
    for (const Shape& slab : roof_slabs(materials, plan, {1.25F, half_width_m + 0.3F}, peak_z,
                                        0.7F * plan.style.roof_thickness_m)) {
        add_solid(shell, part_of(placed(slab, across), house, materials.timber));
    }

    const glm::vec3 left{-half_width_m, front_y, beam_z};
    const glm::vec3 right{half_width_m, front_y, beam_z};
    const glm::vec3 peak{0, front_y, peak_z};
    add_solid(shell, prism(plan.style.walls, {left, right, peak}, {0, -0.05F, 0}));
    shell.shape.add(beam(materials.timber, left, right, 0.19F));
    shell.shape.add(beam(materials.timber, {0, front_y, beam_z}, peak, 0.14F));
    for (const float x : {-1.3F, 1.3F}) {
        shell.shape.add(beam(materials.timber, {x, wall_y, 2.6F}, {x, front_y, beam_z}, 0.12F));
    }
}

void add_chimney(const Materials& materials, const Plan& plan, Shell& shell) {
    const float x = plan.half_size.x;
    const float top_m = plan.chimney_top().z - 0.16F;
    const Outline breast{{x, -1.2F, -wall_m}, {x, 1.2F, -wall_m}, {x, 1.2F, 2.2F},
                         {x, 0.55F, 3.3F},    {x, -0.55F, 3.3F},  {x, -1.2F, 2.2F}};
    add_solid(shell, prism(materials.masonry, breast, {0.9F, 0, 0}));
    add_solid(shell, box(materials.masonry, {x, -0.55F, 3.3F}, {x + 0.9F, 0.55F, top_m}));
    shell.shape.add(box(materials.rock, {x - 0.1F, -0.65F, top_m}, {x + 1, 0.65F, top_m + 0.16F}));
}

void add_bell_tower(const Materials& materials, const Plan& plan, Shell& shell) {
    constexpr float half_m = 2.3F;
    constexpr float belfry_m = 2.8F;
    const glm::vec3 foot{plan.half_size.x + half_m, 0, 0};
    const float floor_z = plan.ridge_m() + 3;
    const auto slab = [&](const Material& material, float half, float bottom, float top) {
        return box(material, foot + glm::vec3{-half, -half, bottom},
                   foot + glm::vec3{half, half, top});
    };
    add_solid(shell, slab(plan.style.walls, half_m, -wall_m, floor_z));
    add_solid(shell, slab(materials.rock, half_m + 0.2F, floor_z, floor_z + 0.35F));
    add_solid(shell,
              slab(materials.rock, half_m + 0.25F, floor_z + belfry_m, floor_z + belfry_m + 0.4F));
    for (const glm::vec3 corner : {glm::vec3{1, 1, 0}, {1, -1, 0}, {-1, 1, 0}, {-1, -1, 0}}) {
        const glm::vec3 base = foot + corner * (half_m - 0.5F) + world_up * floor_z;
        shell.shape.add(beam(plan.style.walls, base, base + world_up * belfry_m, 0.95F));
    }
    const Shape bell =
        lathe(materials.brass, {{0, 0.3F}, {0.85F, 0}, {0.55F, 0.5F}, {0.42F, 1.2F}, {0, 1.5F}}, 8);
    shell.shape.add(moved(bell, foot + world_up * (floor_z + belfry_m - 1.6F)));
    Shape spire = roughened(lathe(plan.style.roof, {{3.2F, 0}, {1.8F, 1.8F}, {0, 9}}, 8), 0, 0);
    spire.add(ellipsoid(materials.brass, world_up * 9.0F, glm::vec3{0.28F}, 6));
    shell.shape.add(moved(spire, foot + world_up * (floor_z + belfry_m + 0.4F)));
}

/// The house is solid but for a recess behind the way in, deep enough to hold a body that still
/// touches the outdoors. As in retail, its underside seals any cellar hatch.
Collision hull_collision(const Shape& hull, const Gap& way_in) {
    constexpr float recess_m = 1.2F;
    const glm::vec3 inwards = way_in.frame.rotation * -local_forward;
    Collision collision{.skin = cut_out(hull, way_in.outline(0))};
    for (const Face& face : collision.skin.faces) {
        if (lies_in(face.outline(), plane_of(way_in.outline(0)).value())) {
            collision.solids.push_back(prism({}, face.outline(), inwards * recess_m));
        }
    }
    collision.solids.push_back(
        part_of(hull, {inwards, -glm::dot(inwards, way_in.frame.origin) - recess_m}));
    return collision;
}

} // namespace

Shell make_shell(const Materials& materials, const Plan& plan) {
    const std::vector<Gap> gaps = gaps_of(plan);
    const Shape hull =
        gabled(plan.style.walls, plan.half_size, -wall_m, plan.eaves_m, plan.roof_slope);
    Shell shell{hull, hull_collision(hull, gaps.front())};

    // Only the walls of the hull can be seen.
    std::erase_if(shell.shape.faces,
                  [](const Face& face) { return std::abs(face.plane().normal.z) > 0.1F; });
    for (const Gap& gap : gaps) {
        shell.shape = cut_out(shell.shape, gap.outline(0));
    }
    add_roof(materials, plan, shell);
    if (plan.has_porch) {
        add_porch(materials, plan, shell);
    }
    if (plan.annex == Annex::chimney) {
        add_chimney(materials, plan, shell);
    } else if (plan.annex == Annex::bell_tower) {
        add_bell_tower(materials, plan, shell);
    }
    shell.distant = shell.shape;
    shell.distant.add(make_facades(materials, plan, Facades::fronts));
    shell.shape.add(make_facades(materials, plan));
    return shell;
}

} // namespace acdream::demogen::house
