// Measures how comfortable a camera is. docs/diagnostics.md defines each figure.
#pragma once

#include "acdream/scene/scene.hpp"

namespace acdream::soak {

struct Comfort {
    std::uint64_t frames = 0;
    std::uint64_t hidden_frames = 0;
    std::uint64_t snaps = 0;
    std::uint64_t reversals = 0;
    double seconds = 0;
    double arm_sum_m = 0;
    float largest_move_m = 0;

    [[nodiscard]] double per_minute(std::uint64_t count) const;
    [[nodiscard]] double mean_arm_m() const;
    [[nodiscard]] double hidden_share() const;
};

/// Whether a static object, or one of the server's, blocks the line to the player's chest.
bool is_player_hidden(const scene::Scene& scene);

class ComfortMeter {
public:
    /// Only frames of the chase mode count.
    void add(const scene::Scene& scene, float seconds);

    /// The next frame does not follow on from the last, as after a teleport.
    void skip() { last_.reset(); }

    [[nodiscard]] const Comfort& comfort() const { return comfort_; }

private:
    void count_reversal(float arm_m);

    Comfort comfort_;
    std::optional<camera::Eye> last_;
    float turning_point_m_ = 0; ///< The furthest that the arm has gone in its present direction.
    int direction_ = 0;
};

} // namespace acdream::soak
