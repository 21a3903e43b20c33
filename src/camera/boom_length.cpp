#include "acdream/camera/boom_length.hpp"

#include "easing.hpp"

namespace acdream::camera {
namespace {

/// The plan keeps this far from contact, so that the arm's last sweep seldom has to step in.
constexpr float wall_margin_m = 0.03F;

/// At 60 frames a second, any faster would be a snap. A long boom could not be drawn in within
/// the forecast at that speed, so it goes faster.
constexpr float max_draw_in_m_s = 16.5F;
constexpr float long_boom_m = 8;
constexpr float draw_in_per_long_metre = 2.5F;

/// A shortening that is seen in time takes so long, and more for each metre.
constexpr float min_draw_in_ticks = 8;
constexpr float draw_in_ticks_per_m = 1.3F;

// With patience it bridges the gaps in a row of obstacles, and does not pump.
constexpr float let_out_wait_s = 0.15F;
constexpr float patient_wait_s = 1.2F;
constexpr float let_out_m_s2 = 20;
constexpr float patient_m_s2 = 1;
constexpr float let_out_half_life_s = 0.16F;

constexpr float leave_thin_thing_half_life_s = 0.1F;

float room_in(float clear_m) {
    return std::max(clear_m - wall_margin_m, 0.0F);
}

} // namespace

void BoomLength::reseat(float wanted_m, float clear_m) {
    *this = {};
    wanted_m_ = wanted_m;
    length_m_ = std::min(wanted_m, room_in(clear_m));
}

float BoomLength::max_step_m() const {
    const float more_m_s = std::max(length_m_ - long_boom_m, 0.0F) * draw_in_per_long_metre;
    return (max_draw_in_m_s + more_m_s) * plan_tick_s;
}

bool BoomLength::would_snap_to(float clear_m) const {
    return clear_m < length_m_ - max_step_m();
}

BoomLength::Ahead BoomLength::look_ahead(const Forecast& forecast) const {
    Ahead ahead;
    for (std::size_t tick = 1; tick < Forecast::tick_count; ++tick) {
        const float room_m = room_in(forecast.clear_m(tick));
        if (room_m >= wanted_m_) {
            continue;
        }
        const float drop_m = wanted_m_ - room_m;
        const float ticks_taken =
            std::min(min_draw_in_ticks + drop_m * draw_in_ticks_per_m, float{Forecast::tick_count});
        const auto ticks_left = static_cast<float>(tick);
        const float may_keep_m = std::min(drop_m * glm::smoothstep(0.0F, ticks_taken, ticks_left),
                                          max_step_m() * ticks_left);
        ahead = {std::min(ahead.least_room_m, room_m),
                 std::min(ahead.limit_m, room_m + may_keep_m)};
    }
    return ahead;
}

/// It starts gently and ends gently.
float BoomLength::let_out_to(float goal_m, float patience) {
    since_drawn_in_s_ += plan_tick_s;
    if (since_drawn_in_s_ < std::lerp(let_out_wait_s, patient_wait_s, patience) ||
        goal_m <= length_m_) {
        let_out_m_s_ = 0;
        return length_m_;
    }
    const float acceleration =
        std::lerp(let_out_m_s2, patient_m_s2, patience) * std::max(wanted_m_ / long_boom_m, 1.0F);
    const float next_m =
        std::min(eased(length_m_, goal_m, share_closed(let_out_half_life_s)),
                 length_m_ + (let_out_m_s_ + acceleration * plan_tick_s) * plan_tick_s);
    let_out_m_s_ = (next_m - length_m_) / plan_tick_s;
    return next_m;
}

void BoomLength::advance(const Terms& terms, const Forecast& forecast) {
    const auto [wanted_m, clear_m, resting_m, patience] = terms;
    constexpr float nearly_free_m = 0.01F;
    const float held_in_m = wanted_m_ - length_m_;
    wanted_m_ = wanted_m;

    // It is not let out further than it will soon have to come in again.
    const Ahead ahead = look_ahead(forecast);
    const float goal_m = std::min({wanted_m, room_in(clear_m), resting_m, ahead.least_room_m});
    float next_m = std::min(let_out_to(goal_m, patience), wanted_m);
    if (held_in_m < nearly_free_m && goal_m == wanted_m) {
        next_m = wanted_m; // With nothing in the way, zooming out need not wait.
    } else if (resting_m < next_m) {
        next_m = eased(next_m, resting_m, share_closed(leave_thin_thing_half_life_s));
    }

    const float limit_m = std::min(ahead.limit_m, room_in(clear_m));
    // Running along a wall that holds it in counts too, so the wait begins at the wall's end.
    if (limit_m < std::min(next_m + nearly_free_m, wanted_m)) {
        since_drawn_in_s_ = 0;
    }
    next_m = std::max(std::min(next_m, limit_m), length_m_ - max_step_m());
    length_m_ = std::min(next_m, clear_m);
}

} // namespace acdream::camera
