// Each note is: timbre, start and length in seconds, first and last pitch, level, attack.
#include "demo/sounds/island_ambience.hpp"

#include "dat/sound_kinds.hpp"
#include "demo/island/land.hpp"
#include "demo/sounds/synthesis.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

enum LandSound : std::uint32_t {
    breeze_sound = dat::sound_kind::ambient,
    leaves_sound,
    gale_sound,
    surf_sound,
    songbird_sound,
    dove_sound,
    gull_sound,
};

/// In the order of the region's list.
enum IslandAmbience : std::uint32_t { over_fields, in_woods, on_heights, by_water };

// A constant sound starts again every so often, and crosses with the last for the overlap.
constexpr float bed_period_s = 4;
constexpr float bed_overlap_s = 2;

Note bed(Timbre timbre, float hz, float end_hz, float level) {
    return {timbre, 0, bed_period_s + bed_overlap_s, hz, end_hz, level, bed_overlap_s, true};
}

std::vector<Recipe> weather_recipes() {
    using enum Timbre;
    return {
        {breeze_sound, 0.055F, {bed(air, 230, 0, 1), {gust, 0, 6, 380, 620, 0.9F, 2.6F}}},
        {breeze_sound, 0.04F, {bed(air, 210, 260, 1), bed(gust, 560, 400, 0.35F)}},
        {leaves_sound, 0.06F, {bed(air, 260, 0, 1), {air, 0.5F, 5, 1300, 1700, 0.5F, 2.2F}}, 2},
        {gale_sound, 0.11F, {bed(air, 190, 0, 1), bed(gust, 420, 640, 0.7F)}, 2},
        {surf_sound,
         0.16F,
         {bed(air, 170, 0, 0.5F),
          {air, 0.3F, 2.6F, 250, 700, 1, 1.5F},
          {air, 1.3F, 4.5F, 1100, 1600, 0.5F, 0.7F}},
         2},
    };
}

std::vector<Recipe> bird_recipes() {
    using enum Timbre;
    constexpr float echo = 0.3F;
    const Note rising{pure, 0, 0.11F, 1, 1.25F, 1, 0.025F};
    const Note falling{pure, 0, 0.2F, 1, 0.8F, 1, 0.04F};
    const Note trill{pure, 0.45F, 0.06F, 1, 0.88F, 0.6F, 0.015F};
    const Note coo{pure, 0, 0.42F, 1, 0.94F, 1, 0.09F};
    const Note cry{voice, 0, 0.36F, 1, 0.74F, 1, 0.07F};
    return {
        {songbird_sound, 0.11F, melody(rising, 0.15F, {2100, 2350, 2100, 2600}), 2, echo},
        {songbird_sound, 0.11F, melody(falling, 0.26F, {2900, 2400, 2900, 2400}), 2, echo},
        {songbird_sound, 0.11F,
         joined(melody(rising, 0.19F, {1900, 2300}),
                melody(trill, 0.07F, {3000, 2950, 2900, 2800, 2700, 2600})),
         2, echo},
        {dove_sound, 0.12F, melody(coo, 0.42F, {470, 540, 450, 440}), 2, echo},
        {gull_sound, 0.1F, melody(cry, 0.36F, {820, 780, 740}), 2, echo},
    };
}

dat::AmbientSound constant(LandSound sound) {
    return {sound, 1, 0, bed_period_s, bed_period_s};
}

/// Birds are tens of metres off, and a volume over 1 carries further without being louder nearby.
dat::AmbientSound now_and_then(LandSound sound, float chance, float min_s, float max_s) {
    constexpr float carrying_volume = 45;
    return {sound, carrying_volume, chance, min_s, max_s};
}

} // namespace

void add_ambience(Assets& assets, dat::Region& region) {
    std::vector<Recipe> recipes = weather_recipes();
    std::ranges::move(bird_recipes(), std::back_inserter(recipes));
    const DataId table = assets.add(make_sound_table(assets, recipes));
    region.ambiences = {
        {table, {constant(breeze_sound), now_and_then(songbird_sound, 0.8F, 2, 7)}},
        {table,
         {constant(leaves_sound), now_and_then(songbird_sound, 0.9F, 1.5F, 5),
          now_and_then(dove_sound, 0.7F, 6, 14)}},
        {table, {constant(gale_sound)}},
        {table, {constant(surf_sound), now_and_then(gull_sound, 0.7F, 5, 13)}},
    };
    for (const auto& [growth, ambience] : {std::pair{Growth::nothing, over_fields},
                                           {Growth::meadow, over_fields},
                                           {Growth::broadleaf_wood, in_woods},
                                           {Growth::pine_wood, in_woods},
                                           {Growth::crags, on_heights},
                                           {Growth::shore, by_water}}) {
        region.scene_types.at(static_cast<std::size_t>(growth)).ambience = ambience;
    }

    // Nothing grows in the sea, as in the village's streets, so it needs a scene type of its own.
    for (const Ground ground : {Ground::shallows, Ground::deep_sea}) {
        region.terrain_types.at(static_cast<std::size_t>(ground))
            .scene_types.at(static_cast<std::size_t>(Growth::nothing)) =
            static_cast<std::uint32_t>(region.scene_types.size());
    }
    region.scene_types.push_back({.ambience = by_water});
}

} // namespace acdream::demogen
