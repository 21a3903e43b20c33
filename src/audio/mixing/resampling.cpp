#include "audio/mixing/resampling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace acdream::audio {
namespace {

constexpr int kernel_crossings = 8; ///< On each side.
constexpr int steps_per_crossing = 1024;

/// One half of the kernel, and room for rounding at its end.
using Kernel = std::array<float, kernel_crossings * steps_per_crossing + 2>;

Kernel make_kernel() {
    Kernel kernel{1};
    for (int step = 1; step < kernel_crossings * steps_per_crossing; ++step) {
        const double angle_rad = std::numbers::pi * step / steps_per_crossing;
        const double window_rad = angle_rad / kernel_crossings;
        const double blackman = 0.42 + 0.5 * std::cos(window_rad) + 0.08 * std::cos(2 * window_rad);
        kernel.at(step) = static_cast<float>(blackman * std::sin(angle_rad) / angle_rad);
    }
    return kernel;
}

struct SourceChannel {
    std::span<const std::int16_t> samples;
    std::size_t stride = 1;
    std::size_t first = 0;
};

/// `bandwidth` is the share of the source's frequencies to keep.
std::int16_t sample_between(const SourceChannel& source, double frame, double bandwidth) {
    static const Kernel kernel = make_kernel();
    const double reach = kernel_crossings / bandwidth;
    const auto begin = static_cast<std::size_t>(std::max(frame - reach + 1, 0.0));
    const std::size_t end = std::min(static_cast<std::size_t>(frame + reach) + 1,
                                     source.samples.size() / source.stride);
    float sum = 0;
    for (std::size_t at = begin; at < end; ++at) {
        const double crossings = std::abs(static_cast<double>(at) - frame) * bandwidth;
        sum += kernel[static_cast<std::size_t>(crossings * steps_per_crossing)] *
               static_cast<float>(source.samples[at * source.stride + source.first]);
    }
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(
        std::clamp<double>(sum * bandwidth, Limits::min(), Limits::max()));
}

} // namespace

std::vector<std::int16_t> resampled(std::span<const std::int16_t> samples, std::size_t channels,
                                    RateChange rates) {
    if (rates.from_per_s == rates.to_per_s) {
        return {samples.begin(), samples.end()};
    }
    const double step = static_cast<double>(rates.from_per_s) / rates.to_per_s;
    const double bandwidth = std::min(1.0, 1 / step);
    const std::uint64_t frames =
        std::uint64_t{samples.size() / channels} * rates.to_per_s / rates.from_per_s;
    std::vector<std::int16_t> result(frames * channels);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        for (std::size_t channel = 0; channel < channels; ++channel) {
            result[frame * channels + channel] = sample_between(
                {samples, channels, channel}, static_cast<double>(frame) * step, bandwidth);
        }
    }
    return result;
}

} // namespace acdream::audio
