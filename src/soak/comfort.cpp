#include "acdream/soak/comfort.hpp"

#include "scene/surfaces.hpp"

#include <algorithm>

namespace acdream::soak {
namespace {

/// In a frame of a 60th of a second or less. A longer one may move as fast.
constexpr float snap_m = 0.3F;
constexpr float snap_frames_per_s = 60;

/// A smaller change of mind is not seen.
constexpr float min_reversal_m = 0.1F;

constexpr float hides_from_opacity = 0.5F;

float arm_of(const camera::Eye& eye) {
    return glm::distance(eye.position, eye.pivot);
}

} // namespace

double Comfort::per_minute(std::uint64_t count) const {
    return seconds > 0 ? 60 * static_cast<double>(count) / seconds : 0;
}

double Comfort::mean_arm_m() const {
    return frames > 0 ? arm_sum_m / static_cast<double>(frames) : 0;
}

double Comfort::hidden_share() const {
    return frames > 0 ? static_cast<double>(hidden_frames) / static_cast<double>(frames) : 0;
}

bool is_player_hidden(const scene::Scene& scene) {
    const camera::Eye& eye = scene.eye;
    const glm::vec3 to_chest = eye.pivot - world_up * camera::chest_below_pivot_m - eye.position;
    const std::optional<glm::vec3> direction = direction_of(to_chest);
    const auto hides = [&](const scene::Instance& instance) {
        const scene::PlacedPart placed{*instance.part, instance.frame, instance.scale};
        return instance.occluder.kind != scene::Occluder::Kind::none &&
               instance.opacity >= hides_from_opacity &&
               scene::entry_m(placed.bounds(), *direction) &&
               scene::surface_m(placed, *direction).value_or(INFINITY) < glm::length(to_chest);
    };
    return direction && eye.player_fade < 1 && std::ranges::any_of(scene.instances, hides);
}

void ComfortMeter::count_reversal(float arm_m) {
    const float change_m = arm_m - turning_point_m_;
    const int direction = change_m > 0 ? 1 : -1;
    if (direction == direction_ || std::abs(change_m) > min_reversal_m) {
        comfort_.reversals += direction == -direction_ ? 1 : 0;
        direction_ = direction;
        turning_point_m_ = arm_m;
    }
}

void ComfortMeter::add(const scene::Scene& scene, float seconds) {
    const camera::Eye& eye = scene.eye;
    if (eye.mode != camera::Mode::chase) {
        skip();
        return;
    }
    ++comfort_.frames;
    comfort_.seconds += seconds;
    comfort_.arm_sum_m += arm_of(eye);
    comfort_.hidden_frames += is_player_hidden(scene) ? 1 : 0;
    if (last_) {
        const float frames = std::max(seconds * snap_frames_per_s, 1.0F);
        const glm::vec3 move = scene.corner_of(landblock_of(last_->arm_end.cell)) + last_->position;
        comfort_.largest_move_m = std::max(comfort_.largest_move_m, glm::length(move));
        comfort_.snaps += arm_of(*last_) - arm_of(eye) > snap_m * frames ? 1 : 0;
        count_reversal(arm_of(eye));
    } else {
        turning_point_m_ = arm_of(eye);
        direction_ = 0;
    }
    last_ = eye;
}

} // namespace acdream::soak
