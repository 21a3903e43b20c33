#include "audio/soundscape.hpp"

#include <algorithm>

namespace acdream::audio {

Listener listener_at(const camera::Eye& eye) {
    // Looking straight down, the top of the picture is ahead. The right is level either way.
    const glm::vec3 right = glm::cross(eye.forward, eye.up);
    return {{eye.arm_end.cell, {eye.position}}, heading_of(glm::cross(world_up, right))};
}

Soundscape::Soundscape(const game::Game& game, const world::World& world, world::Loader& loader,
                       Mixer& mixer)
    : game_{game}, world_{world}, log_{game.feature<game::SoundLog>()}, next_logged_{log_.end()},
      player_{mixer, loader, game.objects()}, ambience_{loader.assets().region()}, statics_{loader},
      interface_{game} {}

void Soundscape::play_logged_sounds() {
    for (next_logged_ = std::max(next_logged_, log_.first()); next_logged_ < log_.end();
         ++next_logged_) {
        const game::LoggedSound& sound = log_.at(next_logged_);
        player_.play({sound, sound.place ? Category::effect : Category::interface_sound});
    }
}

void Soundscape::listen(std::span<const game::AnyEvent> events, const Hearing& hearing) {
    play_logged_sounds();
    interface_.listen(events, player_);
    if (const game::Figure* player = game_.player()) {
        ambience_.advance(world_, player->current.position, hearing.seconds, player_);
    }
    statics_.advance(world_, hearing.listener.place, hearing.seconds, player_);
    player_.update(hearing);
}

} // namespace acdream::audio
