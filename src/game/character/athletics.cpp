#include "acdream/game/athletics.hpp"

#include "acdream/physics/body.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {
namespace {

constexpr float burden_per_strength = 150;
constexpr float burden_per_augmentation = 30;

constexpr float lowest_jump_m = 0.35F;

/// ACE gives this rate from this skill up, and other players see us move by its figure.
constexpr float top_run_skill = 800;
constexpr float top_run_rate = 4.5F;

/// 1 up to a full load, falling to 0 at twice that.
float freedom(const Athletics& athletics) {
    return std::clamp(2 - athletics.load, 0.0F, 1.0F);
}

float raised_by(const protocol::PlayerDescription& description, std::uint32_t skill_id) {
    const auto skill = description.skills.find(skill_id);
    if (skill == description.skills.end()) {
        return 0;
    }
    return static_cast<float>(skill->second.start) + static_cast<float>(skill->second.ranks);
}

float number_of(const protocol::PlayerDescription& description, std::uint32_t property) {
    const auto found = description.properties.ints.find(property);
    return found != description.properties.ints.end()
               ? static_cast<float>(std::max(found->second, 0))
               : 0;
}

} // namespace

Athletics athletics_of(const protocol::PlayerDescription& description) {
    const auto strength = static_cast<float>(description.strength.base());
    const auto coordination = static_cast<float>(description.coordination.base());
    const auto quickness = static_cast<float>(description.quickness.base());

    const float bonus = protocol::bonus_to_all_skills(description) +
                        number_of(description, protocol::property::int_all_skills_bonus);
    const float extra_burden = std::min(
        burden_per_strength,
        number_of(description, protocol::property::int_extra_carrying) * burden_per_augmentation);
    const float capacity = std::max(1.0F, strength * (burden_per_strength + extra_burden));

    return {.run_skill = quickness + raised_by(description, protocol::skill_id::run) + bonus,
            .jump_skill = std::round((strength + coordination) / 2) +
                          raised_by(description, protocol::skill_id::jump) + bonus,
            .load = number_of(description, protocol::property::int_burden) / capacity};
}

Athletics athletics_of(const rules::Tables& tables, const rules::Sheet& sheet) {
    Athletics athletics = athletics_of(sheet.player);
    const auto take_from_tables = [&](float& skill, std::uint32_t id) {
        if (dat::lookup(tables.skills.skills.entries, id) != nullptr) {
            skill = static_cast<float>(rules::value_of(tables, sheet, rules::skill(id)));
        }
    };
    take_from_tables(athletics.run_skill, protocol::skill_id::run);
    take_from_tables(athletics.jump_skill, protocol::skill_id::jump);
    athletics.load = number_of(sheet.player, protocol::property::int_burden) /
                     static_cast<float>(rules::burden_capacity(tables, sheet));
    athletics.is_exhausted =
        sheet.current(rules::stamina) == 0 && rules::value_of(tables, sheet, rules::stamina) > 0;
    return athletics;
}

float run_rate(const Athletics& athletics) {
    const float skill = athletics.run_skill;
    if (skill >= top_run_skill) {
        return top_run_rate;
    }
    if (athletics.is_exhausted) {
        return 1;
    }
    return (11 * freedom(athletics) * skill / (skill + 200) + 4) / 4;
}

float jump_speed_m_s(const Athletics& athletics, float power) {
    const float skill = athletics.is_exhausted ? 0 : athletics.jump_skill;
    const float height_m = freedom(athletics) * (22.2F * skill / (skill + 1300) + 0.05F) * power;
    return std::sqrt(2 * physics::gravity_m_s2 * std::max(lowest_jump_m, height_m));
}

} // namespace acdream::game
