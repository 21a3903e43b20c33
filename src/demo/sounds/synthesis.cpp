#include "demo/sounds/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace acdream::demogen {
namespace {

constexpr std::uint32_t wave_samples_per_s = 22'050;
constexpr float wave_sample_s = 1.0F / wave_samples_per_s;

/// The long sounds are all dark, and would take most of the room.
constexpr float half_rate_over_s = 1.9F;

/// Overtones above this are left out, and noise is rolled off. What is higher sounds harsh.
constexpr float brightest_hz = 5000;
constexpr float deepest_hz = 35;

/// Pitch is worked out once in so many samples.
constexpr std::size_t samples_per_glide_step = 16;

using Samples = std::vector<float>;

struct Overtone {
    float ratio = 1;
    float level = 1;
    float decay_per_s = 0; ///< On top of the note's own.
};

std::vector<Overtone> overtones_of(Timbre timbre) {
    switch (timbre) {
    case Timbre::chime:
        return {{}, {2, 0.3F, 4}, {3, 0.1F, 8}, {4.02F, 0.06F, 14}};
    case Timbre::metal:
        return {{}, {1.51F, 0.45F, 4}, {2.76F, 0.4F, 10}, {4.07F, 0.15F, 22}};
    case Timbre::wood:
        return {{}, {2.3F, 0.5F, 30}, {3.9F, 0.25F, 60}, {6.1F, 0.1F, 90}};
    case Timbre::voice:
        return {{}, {2, 0.6F}, {3, 0.55F}, {4, 0.4F, 2}, {5, 0.18F, 3}, {6, 0.08F, 4}};
    default:
        return {{}};
    }
}

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * wave_samples_per_s);
}

float seconds_at(std::size_t sample) {
    return static_cast<float>(sample) * wave_sample_s;
}

float envelope_of(const Note& note, float time_s) {
    const float left_s = note.length_s - time_s;
    if (note.is_held) {
        // Two noises that cross by quarter sines keep an even power.
        const float edge = std::min(time_s, left_s) / note.attack_s;
        return edge < 1 ? std::sin(pi / 2 * edge) : 1;
    }
    if (time_s < note.attack_s) {
        return 0.5F - 0.5F * std::cos(pi * time_s / note.attack_s);
    }
    const float left = left_s / (note.length_s - note.attack_s);
    return left * left * left;
}

float pitch_of(const Note& note, float time_s) {
    constexpr float waver = 0.008F;
    constexpr float wavers_per_s = 5.5F;
    const float glide =
        note.end_hz > 0 ? std::pow(note.end_hz / note.hz, time_s / note.length_s) : 1;
    const float depth = note.timbre == Timbre::voice ? waver : 0;
    return note.hz * glide * (1 + depth * std::sin(2 * pi * wavers_per_s * time_s));
}

void add_overtone(Samples& samples, const Note& note, const Overtone& overtone) {
    const float kept_per_sample = std::exp(-overtone.decay_per_s * wave_sample_s);
    constexpr float inaudible = 1e-4F;
    float level = overtone.level;
    float phase_rad = 0;
    float step_rad = 0;
    for (std::size_t at = 0; at < samples.size() && level > inaudible; ++at) {
        if (at % samples_per_glide_step == 0) {
            step_rad = 2 * pi * overtone.ratio * pitch_of(note, seconds_at(at)) * wave_sample_s;
        }
        samples[at] += level * std::sin(phase_rad);
        level *= kept_per_sample;
        phase_rad += step_rad - (phase_rad > pi ? 2 * pi : 0);
    }
}

Samples tone_for(const Note& note) {
    Samples samples(samples_in(note.length_s));
    for (const Overtone& overtone : overtones_of(note.timbre)) {
        if (overtone.ratio * std::max(note.hz, note.end_hz) < brightest_hz) {
            add_overtone(samples, note, overtone);
        }
    }
    return samples;
}

/// A state-variable filter, which stays stable while its pitch moves.
class BandFilter {
public:
    explicit BandFilter(float damping) : damping_{damping} {}

    void tune(float hz) { slope_ = std::tan(pi * hz * wave_sample_s); }

    float pass(float input) {
        const float band = (band_ + slope_ * (input - low_)) / (1 + slope_ * (slope_ + damping_));
        low_ += 2 * slope_ * band;
        band_ = 2 * band - band_;
        return band * damping_;
    }

private:
    float damping_;
    float slope_ = 0;
    float band_ = 0;
    float low_ = 0;
};

/// About as loud as a tone, whatever its pitch.
Samples noise_for(const Note& note, std::minstd_rand& random) {
    const float damping = note.timbre == Timbre::air ? 1.5F : 0.3F;
    std::array filters{BandFilter{damping}, BandFilter{damping}};
    Samples samples(samples_in(note.length_s));
    float gain = 0;
    for (std::size_t at = 0; at < samples.size(); ++at) {
        if (at % samples_per_glide_step == 0) {
            const float hz = pitch_of(note, seconds_at(at));
            filters[0].tune(hz);
            filters[1].tune(hz);
            gain = std::sqrt(wave_samples_per_s / (2 * hz * damping));
        }
        const float white =
            2 * static_cast<float>(random()) / static_cast<float>(std::minstd_rand::max()) - 1;
        samples[at] = filters[1].pass(filters[0].pass(gain * white));
    }
    return samples;
}

void add_note(Samples& sound, const Note& note, std::minstd_rand& random) {
    const bool is_noise = note.timbre == Timbre::air || note.timbre == Timbre::gust;
    const Samples samples = is_noise ? noise_for(note, random) : tone_for(note);
    const std::size_t start = samples_in(note.start_s);
    sound.resize(std::max(sound.size(), start + samples.size()));
    for (std::size_t at = 0; at < samples.size(); ++at) {
        sound[start + at] += note.level * envelope_of(note, seconds_at(at)) * samples[at];
    }
}

/// Echoes that feed back, at delays with no common beat.
void add_hall(Samples& sound, float share) {
    constexpr float tail_s = 0.35F;
    constexpr float falls_per_s = 8;
    sound.resize(sound.size() + samples_in(tail_s));
    const Samples dry = sound;
    for (const float delay_s : {0.0437F, 0.0571F, 0.0713F, 0.0891F}) {
        const std::size_t delay = samples_in(delay_s);
        const float feedback = std::exp(-falls_per_s * delay_s);
        Samples echoes(dry.size());
        for (std::size_t at = delay; at < dry.size(); ++at) {
            echoes[at] = feedback * (dry[at - delay] + echoes[at - delay]);
            sound[at] += share / 2 * echoes[at];
        }
    }
}

/// Takes off any rumble and hiss, and closes what the filters and echoes leave ringing.
void soften(Samples& sound) {
    constexpr float closing_s = 0.02F;
    const auto share_for = [](float hz) {
        return 1 - std::exp(-2 * pi * hz * wave_sample_s);
    };
    const float rumble_share = share_for(deepest_hz);
    const float hiss_share = share_for(brightest_hz);
    float rumble = 0;
    float smooth = 0;
    for (std::size_t at = 0; at < sound.size(); ++at) {
        rumble += (sound[at] - rumble) * rumble_share;
        smooth += (sound[at] - rumble - smooth) * hiss_share;
        sound[at] = smooth * std::min(seconds_at(sound.size() - 1 - at) / closing_s, 1.0F);
    }
}

Samples at_half_rate(const Samples& sound) {
    Samples half;
    for (std::size_t at = 1; at + 1 < sound.size(); at += 2) {
        half.push_back((sound[at - 1] + 2 * sound[at] + sound[at + 1]) / 4);
    }
    half.front() = half.back() = 0;
    return half;
}

dat::Wave wave_of(const Samples& sound, float peak, std::uint32_t samples_per_s) {
    constexpr float largest_sample = 32'767;
    const auto [lowest, highest] = std::ranges::minmax(sound);
    const float gain = peak * largest_sample / std::max(-lowest, highest);
    dat::Wave wave{{.samples_per_s = samples_per_s,
                    .bytes_per_s = 2 * samples_per_s,
                    .block_size = 2,
                    .bits_per_sample = 16}};
    wave.data.reserve(2 * sound.size());
    for (const float sample : sound) {
        const auto bits = static_cast<std::uint16_t>(std::lround(sample * gain));
        wave.data.push_back(static_cast<std::byte>(bits));
        wave.data.push_back(static_cast<std::byte>(bits >> 8));
    }
    return wave;
}

std::vector<dat::SoundChoice>& rows_for(dat::SoundTable& table, std::uint32_t kind) {
    const auto found =
        std::ranges::find_if(table.sounds, [kind](const auto& entry) { return entry.key == kind; });
    return found != table.sounds.end() ? found->value
                                       : table.sounds.insert(found, {kind, {}})->value;
}

} // namespace

Notes melody(Note note, float step_s, std::initializer_list<float> pitches_hz) {
    const float glide = note.end_hz > 0 ? note.end_hz / note.hz : 0;
    Notes notes;
    for (const float hz : pitches_hz) {
        note.hz = hz;
        note.end_hz = glide * hz;
        notes.push_back(note);
        note.start_s += step_s;
    }
    return notes;
}

Notes joined(Notes first, const Notes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

dat::Wave synthesise(const Recipe& recipe, int take) {
    constexpr std::array pitches{1.0F, 0.93F, 1.07F, 0.87F};
    const float pitch = pitches.at(take % pitches.size());
    std::minstd_rand random{1 + recipe.kind * 7919 + static_cast<std::uint32_t>(take) * 104'729};
    Samples sound;
    for (Note note : recipe.notes) {
        note.hz *= pitch;
        note.end_hz *= pitch;
        add_note(sound, note, random);
    }
    if (recipe.echo > 0) {
        add_hall(sound, recipe.echo);
    }
    soften(sound);
    return sound.size() > samples_in(half_rate_over_s)
               ? wave_of(at_half_rate(sound), recipe.peak, wave_samples_per_s / 2)
               : wave_of(sound, recipe.peak, wave_samples_per_s);
}

dat::SoundTable make_sound_table(Assets& assets, const std::vector<Recipe>& recipes) {
    dat::SoundTable table;
    for (const Recipe& recipe : recipes) {
        for (int take = 0; take < recipe.takes; ++take) {
            const DataId wave = assets.add(synthesise(recipe, take));
            for (int alias = 0; alias <= recipe.aliases; ++alias) {
                rows_for(table, recipe.kind + alias).push_back({wave});
            }
        }
    }
    return table;
}

} // namespace acdream::demogen
