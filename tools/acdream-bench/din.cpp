#include "din.hpp"

#include "demo/sounds/sounds.hpp"

namespace acdream::bench {

Din::Din(Outing& outing)
    : outing_{outing},
      soundscape_{outing.client().game(), outing.client().world(), outing.loader(), mixer_} {}

void Din::play_frame(const camera::Eye& eye) {
    const game::Game& game = outing_.client().game();
    for (std::size_t count = mixer_.voice_count(); count < voices; ++count) {
        soundscape_.play({{{.kind = dat::sound_kind::explode},
                           demogen::common_sounds_id,
                           game.player()->current.position,
                           game.player_id()}});
    }
    soundscape_.listen(outing_.client().all_events(),
                       {.listener = audio::listener_at(eye), .seconds = outing_.frame_s});
    samples_.resize(audio::mix_channels *
                    static_cast<std::size_t>(outing_.frame_s * audio::mix_frames_per_s));
    mixer_.render(samples_);
}

} // namespace acdream::bench
