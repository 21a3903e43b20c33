// What stands on a house's walls. None of it collides, so all of it is shallow.
#include "demo/village/house.hpp"

#include <algorithm>

namespace acdream::demogen::house {
namespace {

constexpr float plinth_m = 0.7F;

// These differ, so that no two faces share a plane where timbers cross.
constexpr float post_m = 0.24F;
constexpr float rail_m = 0.19F;
constexpr float brace_m = 0.14F;

/// A timber that lies on a wall's face, in the wall's space.
Shape framing(const Materials& materials, glm::vec2 from, glm::vec2 to, float thickness_m) {
    return beam(materials.timber, {from.x, -0.03F, from.y}, {to.x, -0.03F, to.y}, thickness_m);
}

/// The plinth and its sill, which stop at a way in.
Shape footing(const Materials& materials, const Plan& plan, const Wall& wall) {
    constexpr float depth_m = 0.12F;
    const float end = wall.half_width_m + (wall.is_gable ? 0 : depth_m);
    std::vector<glm::vec2> stretches{{-end, end}};
    if (const std::size_t bay = wall.bays.front().find_first_of("DA"); bay != std::string::npos) {
        const float half_gap_m = gaps_of(plan).front().profile[1].x + 0.1F;
        stretches = {{-end, wall.middle_of(bay) - half_gap_m},
                     {wall.middle_of(bay) + half_gap_m, end}};
    }
    Shape shape;
    for (const glm::vec2 stretch : stretches) {
        shape.add(
            box(materials.masonry, {stretch[0], 0, -wall_m}, {stretch[1], depth_m, plinth_m}));
        if (plan.style.is_timbered) {
            shape.add(framing(materials, {stretch[0], plinth_m + 0.09F},
                              {stretch[1], plinth_m + 0.09F}, rail_m));
        }
    }
    return shape;
}

/// Braces for one bay of one storey, between its lower left and upper right corners.
Shape bracing(const Materials& materials, char letter, glm::vec2 low, glm::vec2 high) {
    const float middle = (low.x + high.x) / 2;
    Shape shape;
    for (const float side : {low.x, high.x}) {
        if (letter == '.') {
            shape.add(framing(materials, {side, low.y}, {middle, high.y}, brace_m));
        } else if (letter == 'w' && low.y > plinth_m) {
            shape.add(framing(materials, {side, low.y + 0.95F}, {middle, low.y}, brace_m));
        } else {
            shape.add(framing(materials, {side, high.y - 0.7F},
                              {side + (side < middle ? 0.6F : -0.6F), high.y}, brace_m));
        }
    }
    return shape;
}

Shape timber_frame(const Materials& materials, const Plan& plan, const Wall& wall) {
    const float half = wall.half_width_m;
    const float plate_z = plan.eaves_m - 0.1F;
    Shape shape = beam(materials.timber, {half - 0.05F, -0.05F, plinth_m},
                       {half - 0.05F, -0.05F, plan.eaves_m}, 0.3F);
    for (std::size_t storey = 0; storey < wall.bays.size(); ++storey) {
        const float bottom = storey == 0 ? plinth_m : storey_m;
        const float top = storey + 1 == wall.bays.size() ? plate_z : storey_m;
        shape.add(framing(materials, {-half, top}, {half, top}, top == plate_z ? rail_m : 0.34F));
        for (std::size_t bay = 0; bay < wall.bays[storey].size(); ++bay) {
            const float left = wall.middle_of(bay) - wall.bay_m() / 2;
            shape.add(bracing(materials, wall.bays[storey][bay], {left, bottom},
                              {left + wall.bay_m(), top}));
            if (storey == 0 && bay > 0) {
                shape.add(framing(materials, {left, plinth_m}, {left, plate_z}, post_m));
            }
        }
    }
    if (wall.is_gable) {
        const float collar_z = (plan.eaves_m + plan.ridge_m()) / 2;
        shape.add(framing(materials, {0, plate_z}, {0, plan.ridge_m() - 0.1F}, post_m));
        shape.add(framing(materials, {-half / 2, collar_z}, {half / 2, collar_z}, rail_m));
        shape.add(bracing(materials, '.', {-half / 1.8F, plate_z}, {half / 1.8F, collar_z}));
    }
    return shape;
}

/// Shallow piers between the bays, and blocks up the corner.
Shape stonework(const Materials& materials, const Plan& plan, const Wall& wall) {
    constexpr float course_m = 0.5F;
    Shape shape;
    for (int course = 0; plinth_m + course_m * static_cast<float>(course + 1) < plan.eaves_m;
         ++course) {
        const glm::vec2 size = course % 2 == 0 ? glm::vec2{0.7F, 0.26F} : glm::vec2{0.26F, 0.7F};
        const glm::vec3 corner{wall.half_width_m + 0.07F, 0.07F,
                               plinth_m + course_m * static_cast<float>(course)};
        shape.add(
            box(materials.rock, corner, corner + glm::vec3{-size.x, -0.2F, course_m - 0.03F}));
        shape.add(box(materials.rock, corner - glm::vec3{0, 0.2F, 0},
                      corner + glm::vec3{-0.2F, -size.y, course_m - 0.03F}));
    }
    for (std::size_t bay = 1; !wall.is_gable && bay < wall.bays.front().size(); ++bay) {
        const float x = wall.middle_of(bay) - wall.bay_m() / 2 - 0.25F;
        const Outline side{
            {x, 0, 0}, {x, 0.22F, 0}, {x, 0.22F, plan.eaves_m - 1.2F}, {x, 0, plan.eaves_m - 0.7F}};
        shape.add(prism(materials.rock, side, {0.5F, 0, 0}));
    }
    return shape;
}

/// A frame round the gap, but for the sill of a way in. It is in the gap's space.
Shape surround(const Material& material, const Gap& gap) {
    constexpr float width_m = 0.17F;
    glm::vec2 middle{0};
    for (const glm::vec2 point : gap.profile) {
        middle += point / static_cast<float>(gap.profile.size());
    }
    const auto inner = [](glm::vec2 point) {
        return glm::vec3{point.x, 0, point.y};
    };
    const auto outer = [&](glm::vec2 point) {
        return inner(point + 1.4F * width_m * glm::normalize(point - middle));
    };
    Shape shape;
    for (std::size_t i = gap.is_glazed() ? 0 : 1; i < gap.profile.size(); ++i) {
        const glm::vec2 from = gap.profile[i];
        const glm::vec2 to = gap.profile[(i + 1) % gap.profile.size()];
        shape.add(prism(material, {inner(from), inner(to), outer(to), outer(from)}, {0, 0.15F, 0}));
    }
    return shape;
}

Shape casement(const Materials& materials, const Style& style, const Gap& window) {
    const auto [half, top] = std::pair{window.profile[2].x, window.profile[2].y};
    const float bottom = window.profile[0].y;
    const float bar_z = bottom + 0.62F * (top - bottom);
    Shape shape = beam(materials.timber, {0, 0.05F, bottom}, {0, 0.05F, top}, 0.055F);
    shape.add(beam(materials.timber, {-half, 0.05F, bar_z}, {half, 0.05F, bar_z}, 0.045F));
    for (const float side : {-1.0F, 1.0F}) {
        shape.add(box(style.paint, {side * (half + 0.17F), 0, bottom},
                      {side * (half + 0.58F), 0.11F, top}));
    }
    shape.add(box(materials.planks, {-half - 0.1F, 0, bottom - 0.26F},
                  {half + 0.1F, 0.3F, bottom - 0.04F}));
    for (const float x : {-0.44F, 0.0F, 0.44F}) {
        shape.add(
            ellipsoid(materials.blossom, {x, 0.22F, bottom - 0.03F}, {0.3F, 0.15F, 0.17F}, 5));
    }
    return shape;
}

Shape stained_pane(const Materials& materials, const Gap& window) {
    Face pane = flat_face(materials.stained_glass, window.outline(-0.04F));
    pane.two_sided = true;
    return {{pane}};
}

Shape door_lamp(const Materials& materials) {
    Shape lamp = lathe(materials.flame, {{0, 0}, {0.07F, 0}, {0.1F, 0.24F}}, 4);
    lamp.add(lathe(materials.iron, {{0, 0.24F}, {0.15F, 0.24F}, {0, 0.38F}}, 4));
    lamp.add(beam(materials.iron, {0, -0.2F, 0.42F}, {0, 0, 0.37F}, 0.03F));
    return moved(lamp, {door_half_width_m + 0.38F, 0.2F, 2.1F});
}

/// In a wall's space. The sides of what is thick, such as a corner post, do not count.
bool is_side_or_back(const Face& face) {
    constexpr float thick_m = 0.28F;
    const auto [back, front] =
        std::ranges::minmax(face.outline(), {}, [](glm::vec3 point) { return point.y; });
    return face.corners.front().normal.y < 0.5F && front.y - back.y < thick_m;
}

} // namespace

Shape make_facades(const Materials& materials, const Plan& plan, Facades kind) {
    const Style& style = plan.style;
    Shape shape;
    const auto add = [&](Shape trimming, const Frame& frame) {
        if (kind == Facades::fronts) {
            std::erase_if(trimming.faces, is_side_or_back);
        }
        shape.add(placed(trimming, frame));
    };
    for (const Wall& wall : walls_of(plan)) {
        add(footing(materials, plan, wall), wall.frame);
        add(style.is_timbered ? timber_frame(materials, plan, wall)
                              : stonework(materials, plan, wall),
            wall.frame);
    }
    for (const Gap& gap : gaps_of(plan)) {
        add(surround(style.is_timbered ? materials.timber : materials.rock, gap), gap.frame);
        if (gap.kind == Gap::Kind::window) {
            add(casement(materials, style, gap), gap.frame);
        } else if (gap.kind == Gap::Kind::stained_window) {
            shape.add(stained_pane(materials, gap));
        } else if (gap.kind == Gap::Kind::door) {
            shape.add(placed(door_lamp(materials), gap.frame));
        }
    }
    return shape;
}

} // namespace acdream::demogen::house
