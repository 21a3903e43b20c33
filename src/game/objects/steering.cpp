#include "acdream/game/steering.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {
namespace {

constexpr float arrived_within_m = 0.03F;
constexpr float facing_within_deg = 0.001F;

/// It sets off once it faces the place this nearly, and stops to turn if it is pushed this far off.
constexpr float sets_off_within_deg = 2;
constexpr float strays_beyond_deg = 45;

float turn_left_to(const Position& position, float heading_deg) {
    const float turn_deg = turn_between(heading_of(position.frame.rotation), heading_deg);
    return std::abs(turn_deg) < facing_within_deg ? 0 : turn_deg;
}

/// One side of a right-angled triangle. None if the other is longer than the hypotenuse.
std::optional<float> other_side(float hypotenuse, float side) {
    if (std::abs(side) > hypotenuse) {
        return std::nullopt;
    }
    return std::sqrt(hypotenuse * hypotenuse - side * side);
}

/// How near to come, as seen from above, to a place that is `rise_m` higher. None if no nearness
/// will do. ACE takes the radii off the straight line between the two origins, and then adds any
/// gap between one's head and the other's feet as a second side.
std::optional<float> flat_stop_distance(const Goal& goal, float rise_m, float radii_m) {
    const float sides_m = goal.measures_from_sides ? radii_m : 0;
    if (!goal.heights) {
        return goal.stop_distance_m + sides_m;
    }
    const float gap_m =
        rise_m > 0 ? rise_m - goal.heights->own_m : -rise_m - goal.heights->target_m;
    const float counted_gap_m = goal.measures_from_sides ? std::max(gap_m, 0.0F) : 0;
    return other_side(other_side(goal.stop_distance_m, counted_gap_m).value_or(0) + sides_m,
                      rise_m);
}

} // namespace

Course steer(Goal& goal, const Position& position, float radii_m) {
    if (goal.place) {
        const glm::vec3 way = offset(position, *goal.place);
        const float distance_m = glm::length(glm::vec2{way});
        const float turn_deg = turn_left_to(position, heading_of(way));
        if (!goal.approach && distance_m > arrived_within_m) {
            return {.turn_deg = turn_deg};
        }

        const std::optional<float> stop_m = flat_stop_distance(goal, way.z, radii_m);
        const float left_m = distance_m - stop_m.value_or(0);
        if (!stop_m && goal.approach && left_m <= arrived_within_m) {
            return {.is_out_of_reach = true};
        }
        if (left_m > arrived_within_m) {
            goal.under_way =
                std::abs(turn_deg) < (goal.under_way ? strays_beyond_deg : sets_off_within_deg);
            return {turn_deg, goal.under_way ? left_m : 0};
        }
    }
    return {.turn_deg = goal.heading_deg ? turn_left_to(position, *goal.heading_deg) : 0,
            .turns_quickly = goal.turns_quickly};
}

} // namespace acdream::game
