// Changes the rate of a whole sound, once, so that the mixer only has to add.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace acdream::audio {

struct RateChange {
    std::uint32_t from_per_s = 1;
    std::uint32_t to_per_s = 1;
};

/// By a windowed sinc. Straight lines would add a fizz above the 5.5 kHz that most waves end at.
std::vector<std::int16_t> resampled(std::span<const std::int16_t> samples, std::size_t channels,
                                    RateChange rates);

} // namespace acdream::audio
