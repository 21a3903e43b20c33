// Each note is: timbre, start and length in seconds, first and last pitch, level, attack.
#include "demo/sounds/recipes.hpp"
#include "demo/sounds/sounds.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

/// Something soft that lands.
Notes thud(float start_s, float hz, float length_s) {
    return {{Timbre::pure, start_s, length_s, 1.4F * hz, 0.7F * hz},
            {Timbre::air, start_s, 0.7F * length_s, 5 * hz, 2 * hz, 0.6F}};
}

/// A heel and then a scuff. With more of the tone it would be a drum.
Notes footfall(float hz) {
    return {{Timbre::pure, 0, 0.07F, 1.3F * hz, 0.7F * hz, 0.45F},
            {Timbre::air, 0, 0.09F, 4 * hz, 2 * hz},
            {Timbre::air, 0.03F, 0.13F, 1200, 800, 0.3F, 0.025F}};
}

Note rustle(float start_s, float length_s, float level) {
    return {Timbre::air, start_s, length_s, 900, 1400, level, length_s / 3};
}

std::vector<Recipe> body_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    const Note chew{air, 0, 0.12F, 1, 0.6F, 1, 0.012F};
    return {
        {kind::footstep, 0.16F, footfall(120), 4},
        {kind::heavy_footstep, 0.21F, footfall(100), 4},
        {kind::light_footstep, 0.07F, footfall(170), 3},
        {kind::thump, 0.34F, joined(thud(0, 85, 0.22F), {rustle(0.02F, 0.2F, 0.14F)}), 2},
        {kind::attack,
         0.2F,
         {{voice, 0, 0.2F, 165, 130, 1, 0.03F}, {air, 0, 0.2F, 900, 0, 0.4F, 0.02F}},
         2,
         0,
         2},
        {kind::wound, 0.32F,
         joined(thud(0, 120, 0.12F), {{voice, 0.03F, 0.26F, 200, 135, 0.5F, 0.025F}}), 3, 0, 2},
        {kind::death, 0.36F,
         joined(
             {{voice, 0, 0.75F, 185, 92, 0.45F, 0.05F}, {air, 0.05F, 0.7F, 700, 350, 0.16F, 0.1F}},
             joined(thud(0.68F, 80, 0.28F), thud(0.84F, 105, 0.14F))),
         1, 0, 2},
        {kind::eat, 0.18F, melody(chew, 0.19F, {1200, 900, 1000, 750})},
        {kind::drink, 0.2F, melody({pure, 0, 0.14F, 1, 1.9F, 1, 0.02F}, 0.23F, {210, 240, 190})},
    };
}

std::vector<Recipe> weapon_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    const Note whistle{gust, 0.02F, 0.3F, 1500, 700, 0.35F, 0.05F};
    return {
        {kind::swoosh,
         0.24F,
         {{gust, 0, 0.34F, 1100, 380, 1, 0.11F}, {air, 0, 0.3F, 400, 700, 0.5F, 0.12F}},
         3,
         0,
         2},
        {kind::hit_flesh, 0.6F, joined(thud(0, 115, 0.18F), {{air, 0, 0.05F, 1100, 0, 0.4F}}), 3},
        {kind::hit_leather, 0.55F, joined(thud(0, 160, 0.13F), {{air, 0, 0.06F, 1400, 0, 0.6F}}),
         2},
        {kind::hit_chain, 0.5F,
         joined(thud(0, 140, 0.12F),
                melody({metal, 0, 0.12F, 0, 0, 0.22F}, 0.022F, {1500, 1180, 1720, 1330})),
         2},
        {kind::hit_plate, 0.5F, joined(thud(0, 130, 0.1F), {{metal, 0, 0.45F, 520, 0, 0.55F}}), 2},
        {kind::bow_pull, 0.1F, {{gust, 0, 0.5F, 260, 520, 1, 0.36F}}},
        {kind::bow_release,
         0.32F,
         {{wood, 0, 0.08F, 240}, {chime, 0, 0.35F, 175, 150}, whistle},
         2},
        {kind::crossbow_release,
         0.36F,
         {{wood, 0, 0.06F, 520}, {chime, 0.02F, 0.22F, 135, 110}, whistle},
         2},
        {kind::thrown_release, 0.22F,
         melody({gust, 0, 0.17F, 1, 0.7F, 1, 0.06F}, 0.1F, {900, 700, 520}), 2},
        {kind::collision, 0.36F, joined(thud(0, 150, 0.09F), {{wood, 0, 0.2F, 270, 250}}), 3},
    };
}

std::vector<Recipe> door_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    const Note tick{metal, 0, 0.06F, 0, 0, 0.5F, 0.002F};
    return {
        {kind::open,
         0.24F,
         {{wood, 0, 0.08F, 480},
          {metal, 0.05F, 0.09F, 760, 0, 0.3F},
          {voice, 0.1F, 0.55F, 230, 330, 0.14F, 0.2F},
          {air, 0.08F, 0.55F, 260, 380, 0.2F, 0.2F}}},
        {kind::close, 0.36F,
         joined(thud(0, 85, 0.26F), {{wood, 0, 0.16F, 170}, {metal, 0.07F, 0.09F, 700, 0, 0.25F}})},
        {kind::locked_shut, 0.26F,
         joined(melody({wood, 0, 0.1F}, 0.12F, {230, 205, 220}),
                melody(tick, 0.12F, {640, 590, 620}))},
        {kind::lock_picked, 0.14F, melody(tick, 0.11F, {1250, 1420, 1130, 1500})},
        {kind::pick_failed, 0.17F,
         joined(melody(tick, 0.09F, {1250, 1000}), {{metal, 0.2F, 0.25F, 480, 420}})},
        {kind::unlocked, 0.24F,
         joined(melody(tick, 0.08F, {900, 1150}),
                {{wood, 0.2F, 0.12F, 330}, {metal, 0.2F, 0.3F, 880, 0, 0.3F}})},
    };
}

std::vector<Recipe> item_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    // A fire is repeated every two seconds, so this overlaps the next by its last.
    const Notes embers = joined(
        {{air, 0, 3, 170, 0, 0.3F, 1, true}},
        joined(melody({air, 0.4F, 0.03F, 0, 0, 0.4F, 0.003F}, 0.53F, {1500, 1000, 1800, 1200}),
               melody({air, 0.62F, 0.04F, 0, 0, 0.25F, 0.003F}, 0.71F, {800, 1600, 1100})));
    return {
        {kind::wield,
         0.2F,
         {rustle(0, 0.2F, 0.6F), {wood, 0.13F, 0.09F, 260}, {metal, 0.14F, 0.3F, 990, 0, 0.25F}}},
        {kind::unwield,
         0.17F,
         {{metal, 0, 0.12F, 740, 0, 0.3F}, rustle(0.02F, 0.24F, 0.6F), {wood, 0.2F, 0.09F, 200}}},
        {kind::pick_up, 0.17F, {rustle(0, 0.16F, 0.5F), {pure, 0.07F, 0.12F, 300, 560, 1, 0.012F}}},
        {kind::drop, 0.24F, joined(thud(0, 140, 0.12F), {{wood, 0.11F, 0.07F, 230, 0, 0.4F}})},
        {kind::receive, 0.2F,
         joined({rustle(0, 0.15F, 0.2F)},
                melody({chime, 0.05F, 0.45F}, 0.1F, {pitch_hz::g5, pitch_hz::c6}))},
        {fire_sound, 0.09F, embers, 3},
    };
}

} // namespace

std::vector<Recipe> everyday_recipes() {
    std::vector<Recipe> all;
    for (const auto group : {body_recipes, weapon_recipes, door_recipes, item_recipes}) {
        std::ranges::move(group(), std::back_inserter(all));
    }
    return all;
}

} // namespace acdream::demogen
