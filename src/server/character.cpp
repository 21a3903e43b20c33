#include "character.hpp"

#include "realm.hpp"

#include "acdream/core/text.hpp"
#include "acdream/rules/creation.hpp"

#include <algorithm>
#include <numeric>

namespace acdream::server {
namespace {

using protocol::Training;

constexpr std::uint32_t min_attribute = 10;
constexpr std::uint32_t max_attribute = 100;
constexpr std::uint32_t attribute_credits = 330;
constexpr std::size_t max_name_size = 64;

constexpr std::uint32_t human_class_id = 1;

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

Character make_character(const rules::Tables& tables, const protocol::CreateCharacter& creation,
                         const Position& start) {
    Character character{.creation = creation,
                        .position = start,
                        .lifestone = start,
                        .sheet = rules::starting_sheet(tables, creation)};
    if (const dat::Gender* gender = rules::gender_of(tables, creation)) {
        constexpr std::uint32_t in_its_own_slots = 1;
        for (const rules::Clothing& garment : rules::starting_clothes(*gender, creation.looks)) {
            character.possessions.push_back(
                {garment.class_id, 1, garment.dye, garment.shade, in_its_own_slots});
        }
    }
    return character;
}

protocol::ObjectDescription describe_body(const rules::Tables& tables, const Character& character) {
    const dat::Gender* gender = rules::gender_of(tables, character.creation);
    const std::optional<float> scale =
        gender != nullptr && gender->scale_percent != 100
            ? std::optional{static_cast<float>(gender->scale_percent) / 100}
            : std::nullopt;
    namespace flag = protocol::description_flag;
    return {.id = character.id,
            .physics = {.state = hidden_player_state,
                        .motion = holding(protocol::command::ready),
                        .position = character.position,
                        .motion_table = player_motion_table,
                        .setup = player_setup,
                        .scale = scale,
                        .counters = {.instance = character.logins}},
            .game = {.name = character.creation.name,
                     .class_id = human_class_id,
                     .item_type = protocol::item_type::creature,
                     .flags = flag::stuck | flag::player | flag::attackable,
                     .item_slots = main_pack_items,
                     .container_slots = main_pack_packs,
                     .usable = protocol::usable::never,
                     .radar_behaviour = always_on_radar}};
}

float run_rate(const protocol::PlayerDescription& player) {
    float skill = static_cast<float>(player.quickness.base()) + bonus_to_all_skills(player);
    if (const auto run = player.skills.find(protocol::skill_id::run); run != player.skills.end()) {
        skill += static_cast<float>(run->second.start + run->second.ranks);
    }
    constexpr float max_gain = 2.75F;
    constexpr float skill_for_half_gain = 200;
    return 1 + max_gain * skill / (skill + skill_for_half_gain);
}

} // namespace acdream::server
