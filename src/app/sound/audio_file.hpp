// The mix as a .wav file, which follows the frames' clock and not a device's.
#pragma once

#include "audio/mixing/mixer.hpp"

#include <filesystem>
#include <fstream>

namespace acdream::app {

/// Each function throws Failure if the file cannot be written.
class AudioFile {
public:
    explicit AudioFile(std::filesystem::path path);

    /// Renders the mixer until the file lasts so long.
    void write_until(double seconds, audio::Mixer& mixer);

    /// Brings the header up to date. That also happens every second, in case of a crash.
    void finish();

private:
    void check() const;

    std::filesystem::path path_;
    std::ofstream file_;
    std::uint64_t frames_ = 0;
    std::uint64_t frames_in_header_ = 0;
};

} // namespace acdream::app
