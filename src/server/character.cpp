#include "character.hpp"

#include "realm.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <numeric>

namespace acdream::server {
namespace {

using protocol::Training;

constexpr std::uint32_t min_attribute = 10;
constexpr std::uint32_t max_attribute = 100;
constexpr std::uint32_t attribute_credits = 330;
constexpr std::size_t max_name_size = 64;

constexpr std::uint32_t creature_object_type = 10;
constexpr std::uint32_t human_class_id = 1;
constexpr std::uint32_t last_human_heritage = 4;

/// As ACE gives them: five free ranks for training, or a bonus of ten for specialising.
protocol::Skill starting_skill(Training training) {
    switch (training) {
    case Training::trained:
        return {.ranks = 5, .training = training, .experience = 526};
    case Training::specialised:
        return {.training = training, .start = 10};
    default:
        return {};
    }
}

/// The end of the description of a character with no options, spell bars or possessions.
Bytes empty_options_and_possessions() {
    constexpr std::uint32_t has_spell_bars_filters_and_more_options = 0x460;
    constexpr std::uint32_t none = 0;
    constexpr std::array<std::uint32_t, 8> spell_bar_lengths{};
    constexpr std::uint32_t show_all_spells = 0x3FFF;
    Writer writer;
    writer(has_spell_bars_filters_and_more_options, none, spell_bar_lengths, show_all_spells, none);
    writer(none, none); // The counts of items carried and worn.
    return std::move(writer).finish();
}

} // namespace

bool is_allowed(const protocol::CreateCharacter& creation) {
    const protocol::StartingAttributes& chosen = creation.attributes;
    const std::array values{chosen.strength,  chosen.endurance, chosen.coordination,
                            chosen.quickness, chosen.focus,     chosen.self};
    const auto [lowest, highest] = std::minmax_element(values.begin(), values.end());
    return *lowest >= min_attribute && *highest <= max_attribute &&
           std::accumulate(values.begin(), values.end(), 0U) <= attribute_credits &&
           *std::max_element(creation.skills.begin(), creation.skills.end()) <=
               Training::specialised &&
           !trim(creation.name).empty() && creation.name.size() <= max_name_size;
}

protocol::PlayerDescription describe_player(const Character& character) {
    const protocol::CreateCharacter& creation = character.creation;
    const protocol::StartingAttributes& chosen = creation.attributes;
    protocol::PlayerDescription player{.object_type = creature_object_type,
                                       .strength = {.start = chosen.strength},
                                       .endurance = {.start = chosen.endurance},
                                       .quickness = {.start = chosen.quickness},
                                       .coordination = {.start = chosen.coordination},
                                       .focus = {.start = chosen.focus},
                                       .self = {.start = chosen.self},
                                       .health = {.current = (chosen.endurance + 1) / 2},
                                       .stamina = {.current = chosen.endurance},
                                       .mana = {.current = chosen.self},
                                       .rest = empty_options_and_possessions()};
    player.properties.ints = {
        {protocol::property::int_burden, 0},
        {protocol::property::int_level, 1},
        {protocol::property::int_gender, static_cast<std::int32_t>(creation.gender)},
        {protocol::property::int_heritage, static_cast<std::int32_t>(creation.heritage)}};
    if (creation.heritage <= last_human_heritage) {
        player.properties.ints[protocol::property::int_jack_of_all_trades] = 1;
    }
    player.properties.strings = {{protocol::property::string_name, creation.name}};
    for (std::uint32_t id = 0; id < creation.skills.size(); ++id) {
        if (creation.skills[id] != Training::absent) {
            player.skills[id] = starting_skill(creation.skills[id]);
        }
    }
    return player;
}

protocol::ObjectDescription describe_body(const Character& character) {
    namespace flag = protocol::description_flag;
    return {.id = character.id,
            .physics = {.state = hidden_player_state,
                        .motion = holding(protocol::command::ready),
                        .position = character.position,
                        .motion_table = player_motion_table,
                        .setup = player_setup,
                        .counters = {.instance = character.logins}},
            .game = {.name = character.creation.name,
                     .class_id = human_class_id,
                     .item_type = protocol::item_type::creature,
                     .flags = flag::stuck | flag::player | flag::attackable,
                     .usable = protocol::usable::never,
                     .radar_behaviour = always_on_radar}};
}

float run_rate(const protocol::PlayerDescription& player) {
    float skill = static_cast<float>(player.quickness.base()) + bonus_to_all_skills(player);
    if (const auto run = player.skills.find(protocol::skill_id::run); run != player.skills.end()) {
        skill += static_cast<float>(run->second.start + run->second.ranks);
    }
    constexpr float most_gain = 2.75F;
    constexpr float skill_for_half_gain = 200;
    return 1 + most_gain * skill / (skill + skill_for_half_gain);
}

} // namespace acdream::server
