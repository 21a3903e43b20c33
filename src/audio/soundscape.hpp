// All that one stay in the world sounds like. It reads the game, as the interface does.
#pragma once

#include "audio/ambience.hpp"
#include "audio/interface_sounds.hpp"
#include "audio/static_sounds.hpp"

#include "acdream/camera/chase_camera.hpp"

namespace acdream::audio {

Listener listener_at(const camera::Eye& eye);

class Soundscape {
public:
    /// All four must outlive this. The game's earlier sounds are not played.
    Soundscape(const game::Game& game, const world::World& world, world::Loader& loader,
               Mixer& mixer);

    /// Call it after each advance of the client, with that advance's events.
    void listen(std::span<const game::AnyEvent> events, const Hearing& hearing);

    /// For a sound that the game does not know of, such as a button's.
    void play(const Sound& sound) { player_.play(sound); }

private:
    void play_logged_sounds();

    const game::Game& game_;
    const world::World& world_;
    const game::SoundLog& log_;
    std::uint64_t next_logged_;
    SoundPlayer player_;
    Ambience ambience_;
    StaticSounds statics_;
    InterfaceSounds interface_;
};

} // namespace acdream::audio
