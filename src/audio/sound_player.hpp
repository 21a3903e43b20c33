// Turns requests into voices: picks from tables, waits for waves, and keeps each voice placed.
#pragma once

#include "audio/mixing/mixer.hpp"
#include "audio/sound_bank.hpp"
#include "game/sound/sound_log.hpp"

#include "acdream/game/objects.hpp"
#include "acdream/profile/preferences.hpp"

#include <random>

namespace acdream::audio {

/// Each has a volume in the settings.
enum class Category { effect, ambience, interface_sound };

/// One with no place is centred. One with a source follows that object.
struct Sound : game::LoggedSound {
    Category category = Category::effect;
};

/// What one frame has to go by.
struct Hearing {
    Listener listener;
    profile::SoundSettings settings;
    float seconds = 0; ///< Since the last frame.
};

class SoundPlayer {
public:
    /// A sound that is not ready by then is dropped, since it would no longer match the picture.
    static constexpr float max_wait_s = 0.5F;
    static constexpr std::size_t max_waiting = 256;

    /// All three must outlive this. It must be the mixer's only user.
    SoundPlayer(Mixer& mixer, world::Loader& loader, const game::Objects& objects);
    ~SoundPlayer();
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;

    /// It starts in the first `update` by which its wave has loaded.
    void play(const Sound& sound);

    /// Loads every wave of that kind, so that none is late.
    void prepare(DataId table, std::uint32_t kind);

    void stop(Category category);
    void update(const Hearing& hearing);

private:
    struct Waiting {
        Sound sound;
        float waited_s = 0;
    };

    /// These two return false if they must be tried again.
    bool pick_wave(Sound& sound);
    bool try_to_start(Sound& sound, const Hearing& hearing);
    void steer_voices(const Hearing& hearing);

    Mixer& mixer_;
    const game::Objects& objects_;
    SoundBank bank_;
    std::vector<Waiting> waiting_;
    std::array<std::optional<Sound>, Mixer::slot_count> voices_;
    float untrimmed_s_ = 0;
    std::minstd_rand random_{1}; // NOLINT(bugprone-random-generator-seed): runs must repeat.
};

} // namespace acdream::audio
