#include "acdream/game/steering.hpp"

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

} // namespace

Course steer(Goal& goal, const Position& position, float radii_m) {
    if (goal.place) {
        const glm::vec3 way = offset(position, *goal.place);
        const float distance_m = glm::length(glm::vec2{way});
        const float turn_deg = turn_left_to(position, heading_of(way));
        if (!goal.approach && distance_m > arrived_within_m) {
            return {.turn_deg = turn_deg};
        }

        const float left_m =
            distance_m - goal.stop_distance_m - (goal.measures_from_sides ? radii_m : 0);
        if (left_m > arrived_within_m) {
            goal.under_way =
                std::abs(turn_deg) < (goal.under_way ? strays_beyond_deg : sets_off_within_deg);
            return {turn_deg, goal.under_way ? left_m : 0};
        }
    }
    return {.turn_deg = goal.heading_deg ? turn_left_to(position, *goal.heading_deg) : 0};
}

} // namespace acdream::game
