// The length of the modern style's boom. It is drawn in ahead of what is coming, and let out
// slowly.
#pragma once

#include "acdream/camera/forecast.hpp"

namespace acdream::camera {

class BoomLength {
public:
    /// Starts at as much of that length as there is room for.
    void reseat(float wanted_m, float clear_m);

    /// What holds in one tick.
    struct Terms {
        float wanted_m = 0;
        float clear_m = INFINITY;
        float resting_m = INFINITY; ///< The most at which the eye may come to rest.
        float patience = 0;         ///< From 0 to 1: how slow it is to be let out.
    };

    void advance(const Terms& terms, const Forecast& forecast);

    /// Whether so little room could be met only with a jump.
    [[nodiscard]] bool would_snap_to(float clear_m) const;

    [[nodiscard]] float metres() const { return length_m_; }

private:
    struct Ahead {
        float least_room_m = INFINITY;
        float limit_m = INFINITY; ///< The most from which each obstacle can still be met smoothly.
    };

    [[nodiscard]] float max_step_m() const;
    [[nodiscard]] Ahead look_ahead(const Forecast& forecast) const;
    float let_out_to(float goal_m, float patience);

    float length_m_ = 0;
    float wanted_m_ = 0;
    float since_drawn_in_s_ = INFINITY;
    float let_out_m_s_ = 0;
};

} // namespace acdream::camera
