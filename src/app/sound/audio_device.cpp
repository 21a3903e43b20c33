#include "app/sound/audio_device.hpp"

#include "acdream/core/log.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace acdream::app {
namespace {

/// 21 ms. Half of that runs dry when a software renderer has every core busy.
constexpr Uint16 device_buffer_frames = 1024;

constexpr double min_device_pause_s = 1;
constexpr double max_device_pause_s = 16;

void render_for_device(void* mixer, Uint8* stream, int bytes) {
    static_cast<audio::Mixer*>(mixer)->render({reinterpret_cast<std::int16_t*>(stream),
                                               static_cast<std::size_t>(bytes) / sizeof(Sint16)});
}

} // namespace

void AudioDevice::open() {
    is_sdl_started_ = is_sdl_started_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    // SDL keeps its list up to date. Opening with none would have ALSA fill the terminal.
    if (is_sdl_started_ && SDL_GetNumAudioDevices(SDL_FALSE) == 0) {
        log::info("there is no audio device");
        return;
    }
    const SDL_AudioSpec wanted{.freq = audio::mix_frames_per_s,
                               .format = AUDIO_S16SYS,
                               .channels = audio::mix_channels,
                               .samples = device_buffer_frames,
                               .callback = render_for_device,
                               .userdata = &mixer_};
    id_ = is_sdl_started_ ? SDL_OpenAudioDevice(nullptr, SDL_FALSE, &wanted, nullptr, 0) : 0;
    if (id_ == 0) {
        log::info("no sound: {}", SDL_GetError());
        close();
        return;
    }
    log::info("playing sound through {}", SDL_GetCurrentAudioDriver());
    SDL_PauseAudioDevice(id_, SDL_FALSE);
}

/// SDL's audio is shut down too, since a sound server that has restarted needs a new connection.
void AudioDevice::close() {
    if (id_ != 0) {
        SDL_CloseAudioDevice(std::exchange(id_, 0));
    }
    if (std::exchange(is_sdl_started_, false)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    mixer_.clear();
}

bool AudioDevice::keep_open(double now) {
    if (id_ != 0 && SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_STOPPED) {
        log::info("the audio device has gone");
        close();
        // One that had worked for a while may be back soon. One that fails at once is left longer.
        pause_s_ = now > next_try_at_ + max_device_pause_s ? 0 : pause_s_;
    }
    if (id_ == 0 && now >= next_try_at_) {
        open();
        pause_s_ = std::clamp(2 * pause_s_, min_device_pause_s, max_device_pause_s);
        next_try_at_ = now + pause_s_;
    }
    return id_ != 0;
}

} // namespace acdream::app
