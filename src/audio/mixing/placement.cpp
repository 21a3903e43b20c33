#include "audio/mixing/placement.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::audio {
namespace {

constexpr float full_volume_within_m = 5;
constexpr float min_audible_db = -50;
constexpr float max_pan_db = 15;

/// So that rounding in the logarithm cannot add a decibel.
constexpr float rounding_slack_db = 0.001F;

float gain_of_db(float db) {
    return std::pow(10.0F, db / 20);
}

} // namespace

EarGains centred_gains(float volume, float setting) {
    // The volume may be anything that a file or a server holds.
    if (std::isnan(volume) || volume <= 0 || setting <= 0) {
        return {};
    }
    const float db =
        std::ceil(20 * std::log10(std::min(volume, 1.0F) * setting) - rounding_slack_db);
    const float gain = db >= min_audible_db ? gain_of_db(db) : 0;
    return {gain, gain};
}

EarGains placed_gains(const Listener& listener, const Position& source, float volume,
                      float setting) {
    const glm::vec3 way = offset(listener.place, source);
    const float nearness = full_volume_within_m / glm::length(way);
    if (nearness >= 1) {
        return centred_gains(volume, setting);
    }
    EarGains gains = centred_gains(volume * nearness * nearness, setting);
    const std::optional<glm::vec3> bearing = direction_of({way.x, way.y, 0});
    if (bearing && gains.loudest() > 0) {
        const glm::vec3 right = rotation_from_heading(listener.heading_deg) * glm::vec3{1, 0, 0};
        const float sine = glm::dot(*bearing, right);
        (sine > 0 ? gains.left : gains.right) *= gain_of_db(-max_pan_db * std::abs(sine));
    }
    return gains;
}

} // namespace acdream::audio
