#include "acdream/app/clock.hpp"

#include "acdream/core/platform.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::app {
namespace {

/// With nothing to show, a frame may run two of the game's ticks. Waking up costs more than they
/// do.
constexpr double idle_frames_per_s = 20;

constexpr double max_pause_s = 5;

} // namespace

Clock::Clock(std::optional<double> max_frames_per_s)
    : frames_per_s_{max_frames_per_s}, origin_{monotonic_seconds()} {}

void Clock::simulate(double frames_per_s, bool jitters) {
    jitters_ = jitters;
    frames_per_s_ = frames_per_s;
    is_simulated_ = true;
    origin_ = now_;
    simulated_frames_ = 0;
}

void Clock::next_frame(bool idle) {
    const double before = now_;
    if (is_simulated_) {
        // Counting frames keeps rounding from adding up.
        const auto frames = static_cast<double>(++simulated_frames_);
        const double lateness = jitters_ ? 0.25 * std::sin(frames * frames) : 0;
        now_ = origin_ + (frames + lateness) / *frames_per_s_;
    } else {
        const double elapsed = monotonic_seconds() - origin_;
        const double capped_s = frames_per_s_ ? 1 / *frames_per_s_ : 0;
        due_ = std::max(due_ + std::max(capped_s, idle ? 1 / idle_frames_per_s : 0), elapsed);
        sleep_seconds(due_ - elapsed);
        now_ = monotonic_seconds() - origin_;
        if (const double excess_s = now_ - before - max_pause_s; forgives_pauses_ && excess_s > 0) {
            origin_ += excess_s;
            now_ -= excess_s;
            due_ = now_;
        }
    }
    frame_s_ = static_cast<float>(now_ - before);
}

} // namespace acdream::app
