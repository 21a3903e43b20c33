#include "audio/mixing/clip.hpp"

#include "audio/mixing/adpcm.hpp"
#include "audio/mixing/resampling.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace acdream::audio {
namespace {

constexpr std::uint32_t max_wave_frames_per_s = 384'000;

// Too short to dull an attack, and long enough to take the click off a wave that is cut short.
constexpr std::size_t fade_in_frames = mix_frames_per_s / 1000;
constexpr std::size_t fade_out_frames = 3 * mix_frames_per_s / 1000;

std::vector<std::int16_t> decode_pcm(const dat::Wave& wave) {
    constexpr int silence_in_8_bits = 128;
    const std::size_t bits = wave.format.bits_per_sample;
    if (bits != 8 && bits != 16) {
        throw DecodeError{fmt::format("its samples have {} bits, and not 8 or 16", bits)};
    }
    const auto byte = [&wave](std::size_t at) {
        return std::to_integer<int>(wave.data[at]);
    };
    std::vector<std::int16_t> samples(wave.data.size() / (bits / 8));
    for (std::size_t at = 0; at < samples.size(); ++at) {
        samples[at] = static_cast<std::int16_t>(bits == 8 ? (byte(at) - silence_in_8_bits) * 256
                                                          : byte(2 * at) | byte(2 * at + 1) << 8);
    }
    return samples;
}

std::vector<std::int16_t> decode_samples(const dat::Wave& wave) {
    if (wave.format.encoding == dat::WaveFormat::pcm) {
        return decode_pcm(wave);
    }
    if (is_adpcm(wave.format)) {
        return decode_adpcm(wave);
    }
    throw DecodeError{
        fmt::format("its encoding, {:#x}, is neither PCM nor ADPCM", wave.format.encoding)};
}

void check_format(const dat::WaveFormat& format) {
    if (format.channels != 1 && format.channels != 2) {
        throw DecodeError{fmt::format("it has {} channels, and not 1 or 2", format.channels)};
    }
    if (format.samples_per_s == 0 || format.samples_per_s > max_wave_frames_per_s) {
        throw DecodeError{fmt::format("its rate cannot be {} Hz", format.samples_per_s)};
    }
}

void fade_ends(Clip& clip) {
    const std::size_t frames = clip.frame_count();
    for (std::size_t at = 0; at < clip.samples.size(); ++at) {
        const std::size_t frame = at / clip.channels;
        const float in = static_cast<float>(frame) / fade_in_frames;
        const float out = static_cast<float>(frames - 1 - frame) / fade_out_frames;
        const auto sample = static_cast<float>(clip.samples[at]);
        clip.samples[at] = static_cast<std::int16_t>(sample * std::min({in, out, 1.0F}));
    }
}

} // namespace

Clip make_clip(const dat::Wave& wave) {
    const dat::WaveFormat& format = wave.format;
    if (format.encoding == dat::WaveFormat::mp3) {
        return {};
    }
    check_format(format);
    std::vector<std::int16_t> samples = decode_samples(wave);
    const std::size_t frames = samples.size() / format.channels;
    if (frames > std::size_t{format.samples_per_s} * max_clip_s) {
        throw DecodeError{fmt::format("it lasts over {} s", max_clip_s)};
    }
    samples.resize(frames * format.channels);
    Clip clip{format.channels,
              resampled(samples, format.channels, {format.samples_per_s, mix_frames_per_s})};
    fade_ends(clip);
    return clip;
}

} // namespace acdream::audio
