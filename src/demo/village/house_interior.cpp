// A house's rooms, the thin cells that join them, and its stairs and timbers.
#include "demo/village/furniture.hpp"
#include "demo/village/house.hpp"

#include "acdream/demogen/kit/cutting.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demogen::house {
namespace {

/// Posts between the bays, and a truss over each pair.
DataId add_timbers(Assets& assets, const Materials& materials, const Plan& plan) {
    const Wall front = walls_of(plan).front();
    const glm::vec2 half = plan.inner_half_size();
    const float eaves_z = plan.inner_eaves_m();
    const float ridge_z = eaves_z + plan.roof_slope * half.y;
    const float plate_z = eaves_z - 0.12F;
    const Material& timber = materials.timber;

    Shape timbers =
        beam(timber, {-half.x, 0, ridge_z - 0.15F}, {half.x, 0, ridge_z - 0.15F}, 0.26F);
    for (const float y : {-half.y, half.y}) {
        timbers.add(beam(timber, {-half.x, y, plate_z}, {half.x, y, plate_z}, 0.2F));
    }
    Collision collision;
    for (std::size_t bay = 0; bay <= front.bays.front().size(); ++bay) {
        const float x = std::clamp(front.middle_of(bay) - front.bay_m() / 2, -half.x, half.x);
        if (!plan.has_rose_window || bay > 0) {
            const Shape tie = beam(timber, {x, -half.y, plate_z}, {x, half.y, plate_z}, 0.24F);
            collision.add_solid(tie);
            timbers.add(tie);
            timbers.add(beam(timber, {x, 0, plate_z}, {x, 0, ridge_z}, 0.18F));
        }
        for (const float y : {-half.y, half.y}) {
            timbers.add(beam(timber, {x, y, eaves_z}, {x, 0, ridge_z}, 0.22F));
            timbers.add(beam(timber, {x, y, 0}, {x, y, eaves_z}, 0.21F));
            timbers.add(
                beam(timber, {x, y, plate_z - 0.7F}, {x, y * (1 - 0.7F / half.y), plate_z}, 0.13F));
        }
    }
    return assets.add_model(timbers, collision);
}

/// Under the floor that the stairs come through. Those that meet the hatch stop at it.
DataId add_joists(Assets& assets, const Materials& materials, const Plan& plan,
                  const Stairs& stairs) {
    constexpr float spacing_m = 1.1F;
    constexpr float set_back_m = 0.01F; // An end flush with the hatch's side would flicker.
    const glm::vec2 half = plan.inner_half_size();
    const float z = stairs.top_z - wall_m - 0.06F;
    Shape joists;
    for (int joist = 0; spacing_m * static_cast<float>(joist + 1) < 2 * half.x; ++joist) {
        const float x = spacing_m * (static_cast<float>(joist) + 0.6F) - half.x;
        const bool meets_hatch = x > stairs.hatch_end_x() - 0.1F && x < stairs.top_x + 0.1F;
        const float start_y = (meets_hatch ? stair_width_m + set_back_m : 0) - half.y;
        joists.add(beam(materials.timber, {x, start_y, z}, {x, half.y, z}, 0.2F));
    }
    return assets.add_model(joists);
}

/// Steps to see and a ramp to walk on, as retail's stairs have. The origin is the top, by the wall.
DataId add_stairs(Assets& assets, const Materials& materials, const Stairs& stairs) {
    constexpr int step_count = 14;
    const float tread_m = stairs.run_m / step_count;
    const Material& risers = stairs.top_z > 0 ? materials.planks : materials.masonry;
    Shape steps;
    for (int step = 0; step < step_count; ++step) {
        const float x = -tread_m * static_cast<float>(step);
        const float top_z = -stairs.rise_m * (static_cast<float>(step) + 0.5F) / step_count;
        steps.add(box(risers, {x, 0.01F, -stairs.rise_m},
                      {x - tread_m, stair_width_m - 0.02F, top_z - 0.05F}));
        steps.add(box(materials.pale_wood, {x, 0.005F, top_z - 0.05F},
                      {x - tread_m - 0.03F, stair_width_m - 0.005F, top_z}));
    }
    const Outline side{{0, 0, 0}, {0, 0, -stairs.rise_m}, {-stairs.run_m, 0, -stairs.rise_m}};
    Collision ramp;
    ramp.add_solid(prism({}, side, {0, stair_width_m, 0}));
    return assets.add_model(steps, ramp);
}

class Builder {
public:
    Builder(Assets& assets, const Materials& materials, const Plan& plan)
        : assets_{assets}, materials_{materials}, plan_{plan} {}

    Interior build() && {
        const std::vector<Gap> gaps = gaps_of(plan_);
        interior_.rooms.resize(1); // The doorway's place.
        add_storeys();
        for (const Gap& gap : gaps) {
            open_gap(gap, &gap == &gaps.front());
        }
        for (const std::optional<Stairs>& stairs : {plan_.cellar_stairs, plan_.upper_stairs}) {
            if (stairs) {
                open_hatch(*stairs);
            }
        }
        put({add_timbers(assets_, materials_, plan_)}, world_up);
        for (const dat::StaticObject& piece : plan_.furniture) {
            put(piece, piece.frame.origin);
        }
        return std::move(interior_);
    }

private:
    void put(const dat::StaticObject& object, glm::vec3 owner_point) {
        interior_.rooms[room_at(interior_, owner_point)].statics.push_back(object);
    }

    void add_storeys() {
        const Style& style = plan_.style;
        const glm::vec2 half = plan_.inner_half_size();
        const auto under_roof = [&](float floor_z) {
            return gabled(style.lining, half, floor_z, plan_.inner_eaves_m(), plan_.roof_slope);
        };
        add_ground_floor(plan_.upper_stairs
                             ? box(style.lining, {-half, 0}, {half, storey_m - wall_m})
                             : under_roof(0));
        if (plan_.upper_stairs) {
            interior_.add(room_in(under_roof(storey_m), materials_.planks, materials_.planks));
        }
        if (plan_.cellar_stairs) {
            // It is longer than the house, to leave room at the foot of the stairs.
            const Shape cellar =
                box(materials_.masonry, {-half.x - 0.9F, -half.y, cellar_floor_m}, {half, -wall_m});
            const std::size_t room =
                interior_.add(room_in(cellar, materials_.flagstones, materials_.planks));
            interior_.rooms[room].seen_outside = false; // So that only its lanterns light it.
        }
    }

    /// The two parts of a divided floor share two portals, side by side.
    void add_ground_floor(const Shape& solid) {
        const auto add = [&](const Shape& part) {
            return interior_.add(room_in(part, plan_.style.floor, materials_.planks));
        };
        if (!plan_.division) {
            add(solid);
            return;
        }
        const std::size_t first = add(part_of(solid, *plan_.division));
        const std::size_t second = add(part_of(solid, flipped(*plan_.division)));
        for (const Face& half :
             sliced({{flat_face({}, cross_section(solid, *plan_.division))}}, {local_forward})
                 .faces) {
            interior_.openings.push_back({half.outline(), first, second});
        }
    }

    void open_gap(const Gap& gap, bool is_way_in) {
        const Material& reveal = plan_.style.is_timbered ? materials_.timber : materials_.rock;
        const Room thin =
            room_in(prism(reveal, gap.outline(0), gap.frame.rotation * glm::vec3{0, -wall_m, 0}),
                    materials_.rock, reveal);
        const std::size_t behind = room_at(interior_, centre_of(gap.outline(2 * wall_m)));
        const std::size_t room = is_way_in ? 0 : interior_.add({});
        interior_.rooms[room] = thin;

        // Retail's exits are wound both ways.
        Outline exit = gap.outline(0);
        if (room % 2 == 1) {
            std::ranges::reverse(exit);
        }
        interior_.openings.push_back({exit, room, outdoors, gap.is_glazed()});
        interior_.openings.push_back({gap.outline(wall_m), room, behind, gap.is_glazed()});
    }

    void open_hatch(const Stairs& stairs) {
        const float back_y = -plan_.inner_half_size().y;
        const float edge_y = back_y + stair_width_m;
        const float end_x = stairs.hatch_end_x();
        const auto hole = [&](float z) {
            return Outline{{end_x, back_y, z},
                           {stairs.top_x, back_y, z},
                           {stairs.top_x, edge_y, z},
                           {end_x, edge_y, z}};
        };
        const glm::vec3 above = centre_of(hole(stairs.top_z + 1));
        const glm::vec3 below = centre_of(hole(stairs.top_z - 1));
        const std::size_t hatch = interior_.add(
            {inside_out(prism(materials_.timber, hole(stairs.top_z), {0, 0, -wall_m}))});
        interior_.openings.push_back({hole(stairs.top_z), hatch, room_at(interior_, above)});
        interior_.openings.push_back(
            {hole(stairs.top_z - wall_m), hatch, room_at(interior_, below)});

        put({add_stairs(assets_, materials_, stairs), {{stairs.top_x, back_y, stairs.top_z}}},
            below);
        put({add_joists(assets_, materials_, plan_, stairs)}, below);
        const glm::vec3 corner{end_x - 0.07F, edge_y + 0.07F, stairs.top_z};
        put({add_fence(assets_, materials_.timber, stairs.top_x - corner.x - 0.3F), {corner}},
            above);
        put({add_fence(assets_, materials_.timber, stair_width_m - 0.15F),
             {corner - glm::vec3{0, 0.14F, 0}, rotation_from_heading(90)}},
            above);
    }

    Assets& assets_;
    const Materials& materials_;
    const Plan& plan_;
    Interior interior_;
};

} // namespace

Interior make_interior(Assets& assets, const Materials& materials, const Plan& plan) {
    return Builder{assets, materials, plan}.build();
}

std::size_t room_at(const Interior& interior, glm::vec3 point) {
    const auto depth = [point](const Room& room) {
        constexpr float far_m = 1000;
        float nearest_m = room.walls.faces.empty() ? -far_m : far_m;
        for (const Face& face : room.walls.faces) {
            nearest_m = std::min(nearest_m, face.plane().distance(point));
        }
        return nearest_m;
    };
    return std::ranges::max_element(interior.rooms, {}, depth) - interior.rooms.begin();
}

} // namespace acdream::demogen::house
