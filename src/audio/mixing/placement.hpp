// How loud a sound is in each ear. The figures are retail's.
#pragma once

#include "acdream/core/position.hpp"

namespace acdream::audio {

/// At full volume, nothing is heard from further away.
inline constexpr float max_audible_m = 95;

struct EarGains {
    float left = 0;
    float right = 0;

    [[nodiscard]] float loudest() const { return left > right ? left : right; }
};

/// The camera. Only its place and heading count, and walls do nothing.
struct Listener {
    Position place;
    float heading_deg = 0;
};

/// Silent if it would be under -50 dB. `setting` is the player's volume for its category.
EarGains centred_gains(float volume, float setting);
EarGains placed_gains(const Listener& listener, const Position& source, float volume,
                      float setting);

} // namespace acdream::audio
