// The system's default output, through SDL. It may be absent, go away, and come back.
#pragma once

#include "audio/mixing/mixer.hpp"

namespace acdream::app {

class AudioDevice {
public:
    /// The mixer must outlive this. This must go before any Window does, which shuts SDL down.
    explicit AudioDevice(audio::Mixer& mixer) : mixer_{mixer} {}
    ~AudioDevice() { close(); }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    /// Call it in every frame. It notices a loss, and tries again after ever longer pauses. Returns
    /// whether SDL's thread is rendering the mixer.
    bool keep_open(double now);

private:
    void open();
    void close();

    audio::Mixer& mixer_;
    bool is_sdl_started_ = false;
    std::uint32_t id_ = 0;
    double next_try_at_ = 0;
    double pause_s_ = 0;
};

} // namespace acdream::app
