#include "app/sound/audio_file.hpp"

#include "audio/mixing/riff.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/log.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace acdream::app {
namespace {

static_assert(std::endian::native == std::endian::little, "samples are written as they are held");

constexpr std::uint16_t wav_frame_bytes = audio::mix_channels * sizeof(std::int16_t);

/// The format's sizes have 32 bits.
constexpr std::uint64_t max_wav_hours = 6;
constexpr std::uint64_t max_wav_frames = max_wav_hours * 3600 * audio::mix_frames_per_s;

void write_bytes(std::ofstream& file, ByteView bytes) {
    file.write(reinterpret_cast<const char*>(bytes.data()),
               static_cast<std::streamsize>(bytes.size()));
}

} // namespace

AudioFile::AudioFile(std::filesystem::path path)
    : path_{std::move(path)}, file_{path_, std::ios::binary} {
    finish();
}

void AudioFile::check() const {
    if (!file_) {
        throw Failure{ExitStatus::run_time_failure,
                      fmt::format("cannot write the audio file {}", path_.string())};
    }
}

void AudioFile::write_until(double seconds, audio::Mixer& mixer) {
    constexpr std::size_t chunk_frames = 1024;
    auto wanted = static_cast<std::uint64_t>(std::llround(seconds * audio::mix_frames_per_s));
    if (wanted > max_wav_frames) {
        log::warn_once("the audio file ends after {} hours, which is all that it can hold",
                       max_wav_hours);
        wanted = max_wav_frames;
    }
    std::array<std::int16_t, chunk_frames * audio::mix_channels> chunk{};
    while (frames_ < wanted) {
        const std::size_t count = std::min<std::uint64_t>(wanted - frames_, chunk_frames);
        const std::span samples = std::span{chunk}.first(count * audio::mix_channels);
        mixer.render(samples);
        write_bytes(file_, std::as_bytes(samples));
        frames_ += count;
    }
    if (frames_ >= frames_in_header_ + audio::mix_frames_per_s) {
        finish();
    }
    check();
}

void AudioFile::finish() {
    const dat::WaveFormat format{.channels = audio::mix_channels,
                                 .samples_per_s = audio::mix_frames_per_s,
                                 .bytes_per_s = audio::mix_frames_per_s * wav_frame_bytes,
                                 .block_size = wav_frame_bytes,
                                 .bits_per_sample = 16};
    file_.seekp(0);
    write_bytes(file_,
                audio::riff_header(format, static_cast<std::uint32_t>(frames_ * wav_frame_bytes)));
    file_.seekp(0, std::ios::end);
    file_.flush();
    frames_in_header_ = frames_;
    check();
}

} // namespace acdream::app
