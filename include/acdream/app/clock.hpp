// The time of each frame: real, or made up.
#pragma once

#include <cstdint>
#include <optional>

namespace acdream::app {

class Clock {
public:
    /// Real time, with an optional cap on the frame rate.
    explicit Clock(std::optional<double> max_frames_per_s);

    /// From now on nothing sleeps, and each frame takes exactly this long; or, with jitter, from
    /// half to one and a half times that, the same on every run.
    void simulate(double frames_per_s, bool jitters = false);

    /// Waits for the next frame if need be. When `idle`, there is nothing to show, so it waits
    /// more.
    void next_frame(bool idle);

    /// Seconds since the clock was made, as of this frame.
    [[nodiscard]] double now() const { return now_; }
    [[nodiscard]] float frame_s() const { return frame_s_; }

    /// From now on, or no longer, a frame that comes very late counts as a short one.
    void forgive_pauses(bool forgives) { forgives_pauses_ = forgives; }

private:
    bool forgives_pauses_ = false;
    std::optional<double> frames_per_s_;
    bool is_simulated_ = false;
    bool jitters_ = false;
    double origin_;
    double due_ = 0;
    std::uint64_t simulated_frames_ = 0;
    double now_ = 0;
    float frame_s_ = 0;
};

} // namespace acdream::app
