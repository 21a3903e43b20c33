// Sounds to test with, and measures of what was mixed.
#pragma once

#include "audio/mixing/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::test {

/// One channel, as shares of full scale.
using Signal = std::vector<float>;

inline constexpr float full_scale = 32'768;

inline Signal channel_of(std::span<const std::int16_t> samples, std::size_t channel = 0,
                         std::size_t channels = 1) {
    Signal signal;
    for (std::size_t at = channel; at < samples.size(); at += channels) {
        signal.push_back(static_cast<float>(samples[at]) / full_scale);
    }
    return signal;
}

struct Mix {
    Signal left;
    Signal right;

    void append(std::span<const std::int16_t> samples) {
        std::ranges::copy(channel_of(samples, 0, 2), std::back_inserter(left));
        std::ranges::copy(channel_of(samples, 1, 2), std::back_inserter(right));
    }

    void render(audio::Mixer& mixer, float seconds) {
        std::vector<std::int16_t> samples(2 * std::lround(seconds * audio::mix_frames_per_s));
        mixer.render(samples);
        append(samples);
    }
};

inline float peak_of(std::span<const float> signal) {
    float peak = 0;
    for (const float sample : signal) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

inline std::span<const float> part_of(const Signal& signal, float from_s, float to_s) {
    const auto place = [&signal](float seconds) {
        return signal.begin() +
               std::min<std::ptrdiff_t>(std::lround(seconds * audio::mix_frames_per_s),
                                        std::ssize(signal));
    };
    return {place(from_s), place(to_s)};
}

/// A click is a large step.
inline float largest_step_in(std::span<const float> signal) {
    float step = 0;
    for (std::size_t at = 1; at < signal.size(); ++at) {
        step = std::max(step, std::abs(signal[at] - signal[at - 1]));
    }
    return step;
}

/// The amplitude at one pitch.
inline float level_at(float hz, std::span<const float> signal) {
    double sine = 0;
    double cosine = 0;
    for (std::size_t at = 0; at < signal.size(); ++at) {
        const double angle_rad = 2.0 * pi * hz * static_cast<double>(at) / audio::mix_frames_per_s;
        sine += signal[at] * std::sin(angle_rad);
        cosine += signal[at] * std::cos(angle_rad);
    }
    return static_cast<float>(2 * std::hypot(sine, cosine) / static_cast<double>(signal.size()));
}

/// At half of full scale, in 16 bits.
inline dat::Wave tone(float hz, float seconds, std::uint32_t samples_per_s = 11'025) {
    dat::Wave wave{{.samples_per_s = samples_per_s, .block_size = 2, .bits_per_sample = 16}};
    for (int at = 0; at < std::lround(seconds * static_cast<float>(samples_per_s)); ++at) {
        const long sample =
            std::lround(full_scale / 2 * std::cos(2.0 * pi * hz * at / samples_per_s));
        wave.data.push_back(static_cast<std::byte>(sample));
        wave.data.push_back(static_cast<std::byte>(sample >> 8));
    }
    return wave;
}

inline std::shared_ptr<const audio::Clip> tone_clip(float hz, float seconds) {
    return std::make_shared<audio::Clip>(audio::make_clip(tone(hz, seconds)));
}

} // namespace acdream::test
