#include "audio/sound_player.hpp"

namespace acdream::audio {
namespace {

constexpr float trims_every_s = 1;

float setting_for(Category category, const profile::SoundSettings& settings) {
    if (category == Category::interface_sound) {
        return settings.master * settings.interface_volume;
    }
    return settings.master * (category == Category::effect ? settings.effects : settings.ambience);
}

EarGains gains_of(const Sound& sound, const Hearing& hearing) {
    const float volume = sound.cue.volume.value_or(1);
    const float setting = setting_for(sound.category, hearing.settings);
    return sound.place ? placed_gains(hearing.listener, *sound.place, volume, setting)
                       : centred_gains(volume, setting);
}

std::span<const dat::SoundChoice> rows_of(const dat::SoundTable& table, std::uint32_t kind) {
    const auto* rows = dat::lookup(table.sounds, kind);
    return rows != nullptr ? *rows : std::span<const dat::SoundChoice>{};
}

} // namespace

SoundPlayer::SoundPlayer(Mixer& mixer, world::Loader& loader, const game::Objects& objects)
    : mixer_{mixer}, objects_{objects}, bank_{loader} {
    waiting_.reserve(max_waiting);
}

SoundPlayer::~SoundPlayer() {
    for (std::size_t slot = 0; slot < voices_.size(); ++slot) {
        mixer_.stop(slot);
    }
}

void SoundPlayer::play(const Sound& sound) {
    if (waiting_.size() < max_waiting && game::random_share(random_) < sound.cue.probability) {
        waiting_.push_back({sound});
    }
}

void SoundPlayer::prepare(DataId table, std::uint32_t kind) {
    if (const auto loaded = bank_.table(table)) {
        for (const dat::SoundChoice& row : rows_of(*loaded, kind)) {
            bank_.clip(row.wave);
        }
    }
}

void SoundPlayer::stop(Category category) {
    for (std::size_t slot = 0; slot < voices_.size(); ++slot) {
        if (voices_.at(slot) && voices_.at(slot)->category == category) {
            mixer_.stop(slot);
        }
    }
}

/// It leaves the sound with no wave if the table gives silence.
bool SoundPlayer::pick_wave(Sound& sound) {
    const auto table = bank_.table(sound.table);
    if (!table) {
        return false;
    }
    const auto rows = rows_of(*table, sound.cue.kind);
    if (rows.empty()) {
        return true;
    }
    prepare(sound.table, sound.cue.kind);
    const dat::SoundChoice& row = rows[random_() % rows.size()];
    if (game::random_share(random_) < row.probability) {
        sound.cue.wave = row.wave;
        sound.cue.volume = sound.cue.volume.value_or(row.volume);
    }
    return true;
}

bool SoundPlayer::try_to_start(Sound& sound, const Hearing& hearing) {
    if (!sound.cue.wave && !pick_wave(sound)) {
        return false;
    }
    const EarGains gains = gains_of(sound, hearing);
    if (!sound.cue.wave || gains.loudest() == 0) {
        return true;
    }
    std::shared_ptr<const Clip> clip = bank_.clip(sound.cue.wave);
    if (!clip) {
        return false;
    }
    if (!clip->samples.empty()) {
        if (const std::optional<std::size_t> slot = mixer_.start(std::move(clip), gains)) {
            voices_.at(*slot) = sound;
        }
    }
    return true;
}

/// Retail leaves a voice as it started. Ours follow the camera, their source and the settings.
void SoundPlayer::steer_voices(const Hearing& hearing) {
    for (std::size_t slot = 0; slot < voices_.size(); ++slot) {
        std::optional<Sound>& voice = voices_.at(slot);
        if (!voice || !mixer_.is_playing(slot)) {
            voice.reset();
            continue;
        }
        const game::Object* source = objects_.find(voice->source);
        if (const auto place = source != nullptr ? game::place_of_sounds(*source) : std::nullopt) {
            voice->place = place;
        }
        mixer_.set_gains(slot, gains_of(*voice, hearing));
    }
}

void SoundPlayer::update(const Hearing& hearing) {
    steer_voices(hearing);
    std::size_t kept = 0;
    for (Waiting& waiting : waiting_) {
        if (waiting.waited_s <= max_wait_s && !try_to_start(waiting.sound, hearing)) {
            waiting.waited_s += hearing.seconds;
            waiting_[kept++] = waiting;
        }
    }
    waiting_.resize(kept);

    untrimmed_s_ += hearing.seconds;
    if (untrimmed_s_ >= trims_every_s) {
        untrimmed_s_ = 0;
        bank_.trim();
    }
}

} // namespace acdream::audio
