#include "physics/way_finder.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

constexpr float square_m = 0.5F;
constexpr float storey_m = 1.5F; ///< Places that differ more in height are on different floors.
constexpr float near_enough_m = 0.6F;

/// Some 1,000 square metres: a house and its yard.
constexpr std::size_t max_places = 4000;

/// A stride is as long as a runner's in one tick.
constexpr float stride_m = 0.25F;
constexpr float stride_s = 1.0F / 30;

/// Two cross a level square, but steep stairs slow a walker down.
constexpr int max_strides_per_step = 6;

} // namespace

WayFinder::WayFinder(const Body& walker, const Position& goal, Floor floor)
    : walker_{walker}, goal_{goal}, floor_{floor} {
    add({walker.position, walker.ground_normal.value_or(glm::vec3{0, 0, 1})});
}

void WayFinder::add(const Place& place) {
    const glm::vec3 moved = offset(walker_.position, place.position);
    const glm::ivec3 square{glm::round(moved / glm::vec3{square_m, square_m, storey_m})};
    if (!squares_.insert({square.x, square.y, square.z}).second) {
        return;
    }
    glm::vec3 left = offset(place.position, goal_);
    left.z = floor_ == Floor::any ? 0 : left.z;
    if (glm::length(glm::vec2{left}) < near_enough_m && !is_at_goal_) {
        is_at_goal_ = std::abs(left.z) < storey_m;
        end_ = is_at_goal_ ? places_.size() : end_.value_or(places_.size());
    }
    candidates_.emplace(place.walked_m + glm::length(left), places_.size());
    places_.push_back(place);
}

/// A step that slides along a wall counts too, which finds doorways between the squares.
void WayFinder::step_from(const Space& space, std::size_t index, glm::vec2 direction) {
    const Place from = places_[index];
    Body body = walker_;
    body.position = from.position;
    body.ground_normal = from.ground_normal;
    body.velocity = glm::vec3{0};
    for (int stride = 0; stride < max_strides_per_step && body.is_grounded(); ++stride) {
        advance(space, body, {direction * stride_m, 0}, stride_s);
        const glm::vec2 moved = glm::abs(offset(from.position, body.position));
        if (std::max(moved.x, moved.y) > square_m - stride_m / 2) {
            break;
        }
    }
    if (body.ground_normal) {
        const float step_m = glm::length(offset(from.position, body.position));
        add({body.position, *body.ground_normal, from.walked_m + step_m, index});
    }
}

bool WayFinder::search(const Space& space, int place_count) {
    const auto has_ended = [this] {
        return is_at_goal_ || candidates_.empty() || places_.size() >= max_places;
    };
    for (int count = 0; count < place_count && !has_ended(); ++count) {
        const std::size_t index = candidates_.top().second;
        candidates_.pop();
        for (const float x : {-1.0F, 0.0F, 1.0F}) {
            for (const float y : {-1.0F, 0.0F, 1.0F}) {
                if (x != 0 || y != 0) {
                    step_from(space, index, {x, y});
                }
            }
        }
    }
    return has_ended();
}

std::optional<std::vector<Position>> WayFinder::way() const {
    if (!end_) {
        return std::nullopt;
    }
    std::vector<Position> way;
    for (std::size_t index = *end_; index != 0; index = places_[index].previous) {
        way.push_back(places_[index].position);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace acdream::physics
