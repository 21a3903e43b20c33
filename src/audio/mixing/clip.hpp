// A wave, made ready for the mixer.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/dat/sound.hpp"

namespace acdream::audio {

/// What most devices run at, so that SDL need not convert again.
inline constexpr int mix_frames_per_s = 48'000;

/// Ours, and far longer than any effect. It bounds what a wave with a tiny rate can grow to.
inline constexpr int max_clip_s = 60;

/// At the mixer's rate. It starts and ends at zero, so that it cannot click.
struct Clip {
    std::size_t channels = 1;          ///< 1 or 2.
    std::vector<std::int16_t> samples; ///< Left, then right, if there are two.

    [[nodiscard]] std::size_t frame_count() const { return samples.size() / channels; }
    [[nodiscard]] std::size_t bytes() const { return samples.size() * sizeof(std::int16_t); }
};

/// An MP3 gives an empty clip. Throws DecodeError, which does not name the record.
Clip make_clip(const dat::Wave& wave);

} // namespace acdream::audio
