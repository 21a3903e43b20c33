// A small synthesiser. A sound is a list of notes, each of one timbre with a gliding pitch.
#pragma once

#include "acdream/dat/sound.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

enum class Timbre {
    pure,
    chime, ///< Overtones in tune, which die first.
    metal, ///< Those of a struck bar.
    wood,
    voice, ///< A hum, with a slight waver.
    air,   ///< A wide band of noise round the pitch.
    gust,  ///< A narrow one.
};

/// It swells for `attack_s`, and then dies away.
struct Note {
    Timbre timbre = Timbre::pure;
    float start_s = 0;
    float length_s = 0;
    float hz = 0;
    float end_hz = 0; ///< With 0 the pitch stays.
    float level = 1;  ///< Beside the sound's other notes.
    float attack_s = 0.004F;

    /// It stays level, and fades out as it faded in, so that it can overlap its own repeat.
    bool is_held = false;
};

using Notes = std::vector<Note>;

/// The note at each of those pitches in turn.
Notes melody(Note note, float step_s, std::initializer_list<float> pitches_hz);

Notes joined(Notes first, const Notes& second);

struct Recipe {
    std::uint32_t kind = 0;
    float peak = 0; ///< As a share of full scale.
    Notes notes;
    int takes = 1;   ///< Rows of the table, which differ a little in pitch and in their noise.
    float echo = 0;  ///< How much of a hall's reverberation is added.
    int aliases = 0; ///< So many of the following kinds share its rows.
};

/// 16-bit PCM, with no offset, that starts and ends in silence. It is the same on every run.
dat::Wave synthesise(const Recipe& recipe, int take);

/// Adds the waves, and returns their table to add. Recipes of one kind share it.
dat::SoundTable make_sound_table(Assets& assets, const std::vector<Recipe>& recipes);

} // namespace acdream::demogen
