// What follows from a house's plan: its walls, and the gaps in them.
#include "demo/village/house.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demogen::house {
namespace {

std::vector<glm::vec2> rectangle(float half_width_m, float bottom_m, float top_m) {
    return {{-half_width_m, bottom_m},
            {half_width_m, bottom_m},
            {half_width_m, top_m},
            {-half_width_m, top_m}};
}

std::optional<Gap> gap_for(char letter, const Frame& frame) {
    switch (letter) {
    case 'D':
        return Gap{Gap::Kind::door, frame, rectangle(door_half_width_m, 0, door_height_m)};
    case 'A':
        return Gap{Gap::Kind::archway, frame, rectangle(1.7F, 0, 3.1F)};
    case 'w':
        return Gap{Gap::Kind::window, frame, rectangle(0.62F, 1.1F, 2.4F)};
    case 'l':
        return Gap{Gap::Kind::stained_window,
                   frame,
                   {{-0.55F, 1.7F}, {0.55F, 1.7F}, {0.55F, 3.9F}, {0, 4.7F}, {-0.55F, 3.9F}}};
    default:
        return std::nullopt;
    }
}

Gap rose_window(const Wall& gable, float centre_z) {
    constexpr int sides = 7;
    constexpr float radius_m = 1.3F;
    Gap rose{Gap::Kind::stained_window, gable.frame};
    for (int side = 0; side < sides; ++side) {
        const float angle_rad = 2 * pi * static_cast<float>(side) / sides;
        rose.profile.emplace_back(radius_m * std::sin(angle_rad),
                                  centre_z + radius_m * std::cos(angle_rad));
    }
    return rose;
}

} // namespace

float Stairs::hatch_end_x() const {
    constexpr float headroom_m = 2.9F;
    return top_x - run_m * headroom_m / rise_m;
}

float Wall::bay_m() const {
    return 2 * half_width_m / static_cast<float>(bays.front().size());
}

float Wall::middle_of(std::size_t bay) const {
    return bay_m() * (static_cast<float>(bay) + 0.5F) - half_width_m;
}

std::array<Wall, 4> walls_of(const Plan& plan) {
    std::array<Wall, 4> walls;
    for (std::size_t side = 0; side < walls.size(); ++side) {
        const bool is_gable = side % 2 == 1;
        const glm::vec2 half =
            is_gable ? glm::vec2{plan.half_size.y, plan.half_size.x} : plan.half_size;
        const glm::quat turn = rotation_from_heading(90 * static_cast<float>(side));
        walls[side] = {{turn * glm::vec3{0, half.y, 0}, turn}, half.x, is_gable, plan.bays[side]};
    }
    return walls;
}

Outline Gap::outline(float depth_m) const {
    Outline points;
    for (const glm::vec2 point : profile) {
        points.push_back(to_parent(frame, {point.x, -depth_m, point.y}));
    }
    return points;
}

std::vector<Gap> gaps_of(const Plan& plan) {
    const std::array<Wall, 4> walls = walls_of(plan);
    std::vector<Gap> gaps;
    for (const Wall& wall : walls) {
        for (std::size_t storey = 0; storey < wall.bays.size(); ++storey) {
            for (std::size_t bay = 0; bay < wall.bays[storey].size(); ++bay) {
                const Frame frame = combine(
                    wall.frame, {{wall.middle_of(bay), 0, storey_m * static_cast<float>(storey)}});
                if (const std::optional<Gap> gap = gap_for(wall.bays[storey][bay], frame)) {
                    gaps.insert(gap->is_glazed() ? gaps.end() : gaps.begin(), *gap);
                }
            }
        }
    }
    if (plan.has_rose_window) {
        gaps.push_back(rose_window(walls.back(), plan.eaves_m));
    }
    return gaps;
}

Shape gabled(const Material& material, glm::vec2 half_size, float floor_z, float eaves_z,
             float roof_slope) {
    const float x = -half_size.x;
    const float y = half_size.y;
    const Outline gable{{x, -y, floor_z},
                        {x, y, floor_z},
                        {x, y, eaves_z},
                        {x, 0, eaves_z + roof_slope * y},
                        {x, -y, eaves_z}};
    return prism(material, gable, {2 * half_size.x, 0, 0});
}

} // namespace acdream::demogen::house
