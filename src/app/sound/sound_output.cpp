#include "app/sound/sound_output.hpp"

#include "dat/sound_kinds.hpp"

namespace acdream::app {

SoundOutput::SoundOutput(const std::optional<std::filesystem::path>& file) {
    if (file) {
        file_.emplace(*file);
    } else {
        device_.emplace(mixer_);
    }
}

void SoundOutput::advance(const SoundFrame& frame) {
    if (file_) {
        file_->write_until(frame.now, mixer_);
    }
    const bool is_heard = file_ || device_->keep_open(frame.now);
    if (!is_heard || frame.session == nullptr || !frame.session->client().is_in_world()) {
        soundscape_.reset();
        return;
    }
    const client::Client& client = frame.session->client();
    if (!soundscape_) {
        soundscape_.emplace(client.game(), client.world(), frame.session->loader(), mixer_);
    }
    if (frame.eye) {
        listener_ = audio::listener_at(*frame.eye);
    }
    if (frame.has_pressed_button) {
        soundscape_->play(audio::interface_sound(dat::sound_kind::button));
    }
    mixer_.set_muted(frame.is_in_background && frame.settings.is_quiet_in_background);
    soundscape_->listen(client.all_events(), {listener_, frame.settings, frame.seconds});
}

void SoundOutput::finish(double now) {
    soundscape_.reset();
    if (file_) {
        constexpr double fade_s = 0.1; // Or the file would end with a click.
        file_->write_until(now + fade_s, mixer_);
        file_->finish();
    }
}

} // namespace acdream::app
