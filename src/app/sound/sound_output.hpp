// The program's sound: a mixer, the device or file that it feeds, and the present stay's sounds.
#pragma once

#include "app/sound/audio_device.hpp"
#include "app/sound/audio_file.hpp"
#include "audio/soundscape.hpp"

#include "acdream/app/play_session.hpp"

namespace acdream::app {

struct SoundFrame {
    double now = 0;
    float seconds = 0;              ///< Since the last frame.
    PlaySession* session = nullptr; ///< Null at the login screen.
    std::optional<camera::Eye> eye; ///< None during a far teleport.
    profile::SoundSettings settings;
    bool is_in_background = false;
    bool has_pressed_button = false;
};

/// Each function throws Failure if its file cannot be written.
class SoundOutput {
public:
    /// With no file, it plays on the default device whenever there is one.
    explicit SoundOutput(const std::optional<std::filesystem::path>& file);

    /// Call it once a frame, after the client has advanced.
    void advance(const SoundFrame& frame);

    /// Ends the stay's sounds, and completes the file.
    void finish(double now);

private:
    audio::Mixer mixer_;
    std::optional<AudioFile> file_;
    std::optional<AudioDevice> device_;
    std::optional<audio::Soundscape> soundscape_;
    audio::Listener listener_;
};

} // namespace acdream::app
