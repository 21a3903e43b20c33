// Each note is: timbre, start and length in seconds, first and last pitch, level, attack.
// What helps rises, and what harms or ends falls.
#include "demo/sounds/recipes.hpp"
#include "demo/sounds/sounds.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

constexpr float magic_echo = 0.5F;

std::vector<Recipe> casting_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    using namespace pitch_hz;
    const Notes hum{{voice, 0, 1.1F, c3, g3, 0.6F, 0.6F},
                    {pure, 0.1F, 1, g4, d5, 0.35F, 0.6F},
                    {gust, 0, 1.1F, 400, 1500, 0.4F, 0.7F}};
    const Notes sputter =
        joined({{pure, 0, 0.45F, a4, 110, 0.8F, 0.015F}},
               melody({air, 0, 0.12F, 0, 0, 0.5F, 0.01F}, 0.085F, {1500, 1100, 750, 480}));
    const Notes rush{{gust, 0, 0.55F, 450, 1800, 1, 0.07F},
                     {air, 0, 0.4F, 220, 500, 0.8F, 0.03F},
                     {chime, 0, 0.4F, a3, a5, 0.5F, 0.03F}};
    const Notes burst{{pure, 0, 0.5F, 130, 48, 1, 0.006F},
                      {air, 0, 0.8F, 420, 90, 1, 0.008F},
                      {air, 0, 0.3F, 1400, 500, 0.4F, 0.006F}};
    return {
        {kind::wind_up, 0.2F, hum, 1, magic_echo},
        {kind::fizzle, 0.26F, sputter},
        {kind::launch, 0.34F, rush, 2, magic_echo / 2},
        {kind::explode, 0.55F, burst, 2, magic_echo / 2},
        {kind::spell_resisted,
         0.26F,
         {{metal, 0, 0.5F, e4}, {gust, 0, 0.35F, 1200, 450, 0.5F, 0.03F}},
         1,
         magic_echo},
        {kind::spell_expired, 0.16F, melody({chime, 0, 0.55F, 0, 0, 1, 0.02F}, 0.16F, {g5, e5, c5}),
         1, magic_echo},
        {kind::out_of_mana, 0.18F, melody({chime, 0, 0.5F, 1, 0.85F, 1, 0.02F}, 0.2F, {e4, c4})},
    };
}

std::vector<Recipe> enchantment_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    using namespace pitch_hz;
    const Note glow{pure, 0, 0.75F, 0, 0, 1, 0.07F};
    const Note sparkle{chime, 0, 0.55F};
    const Note choir{voice, 0, 0.9F, 0, 0, 1, 0.2F};
    const Note sigh{voice, 0, 0.8F, 1, 0.8F, 1, 0.1F};
    const Notes stone =
        joined({{pure, 0, 2, c3, 0, 0.8F, 0.3F}}, melody({chime, 0, 1.5F}, 0.2F, {c4, g4, c5, e5}));
    // A portal's animation lasts five seconds, so this overlaps the next by its last two.
    const Notes swirl{{gust, 0, 7, c3, 0, 1, 2, true}, {gust, 0, 7, g4, c5, 0.4F, 2, true}};
    return {
        {kind::health_up, 0.26F, melody(glow, 0.09F, {c4, e4, g4, c5, e5}), 1, magic_echo},
        {kind::health_down, 0.24F, melody(glow, 0.11F, {e4, c4, a3}), 1, magic_echo},
        {kind::shield_up, 0.26F,
         joined(melody(choir, 0.07F, {g3, d4}), {{metal, 0.22F, 0.8F, g5, 0, 0.6F}}), 1,
         magic_echo},
        {kind::shield_down, 0.22F,
         joined(melody(sigh, 0.07F, {d4, g3}), {{metal, 0, 0.5F, g4, 0, 0.8F}}), 1, magic_echo},
        {kind::enchant_up, 0.24F, melody(sparkle, 0.065F, {c5, d5, e5, g5, a5, c6}), 1, magic_echo},
        {kind::enchant_down, 0.22F, melody(sparkle, 0.08F, {e5, c5, a4, e4, a3}), 1, magic_echo},
        {kind::raise_trait, 0.24F, melody({chime, 0, 0.7F}, 0.085F, {g4, c5, e5, g5}), 1,
         magic_echo},
        {kind::lifestone, 0.3F, stone, 1, magic_echo},
        {portal_sound, 0.13F, swirl},
    };
}

} // namespace

std::vector<Recipe> magic_recipes() {
    std::vector<Recipe> all = casting_recipes();
    std::ranges::move(enchantment_recipes(), std::back_inserter(all));
    return all;
}

} // namespace acdream::demogen
