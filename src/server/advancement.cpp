// A player's figures: experience, what it is spent on, and vitals.
#include "rules.hpp"

#include "acdream/rules/creation.hpp"

#include <algorithm>
#include <utility>

namespace acdream::server {
namespace {

namespace property = protocol::property;

constexpr double heartbeat_s = 5;

/// Ours: of each vital's most, at each heartbeat.
constexpr std::uint32_t recovery_divisor = 12;

void tell_experience(const Realm& realm, Player& player) {
    const rules::Sheet& sheet = player.character->sheet;
    tell(realm, player,
         protocol::LongUpdate{.key = property::long_total_experience,
                              .value = sheet.total_experience()});
    tell(realm, player,
         protocol::LongUpdate{.key = property::long_unspent_experience,
                              .value = sheet.unspent_experience()});
    player.has_unsaved_changes = true;
}

void tell_stat(const Realm& realm, Player& player, rules::Stat stat, std::string_view change) {
    const rules::Sheet& sheet = player.character->sheet;
    if (stat.kind == protocol::StatKind::attribute) {
        tell(realm, player,
             protocol::AttributeUpdate{0, stat.id, sheet.player.*rules::attribute_member(stat.id)});
    } else if (stat.kind == protocol::StatKind::vital) {
        tell(realm, player,
             protocol::VitalUpdate{0, stat.id, sheet.player.*rules::vital_member(stat.id)});
    } else {
        tell(realm, player, protocol::SkillUpdate{0, stat.id, sheet.player.skills.at(stat.id)});
    }
    tell(realm, player,
         protocol::SystemText{
             fmt::format("Your {} is now {}.", rules::name_of(realm.tables, stat), change),
             protocol::ChatType::advancement});
    player.run_rate = run_rate(sheet.player);
    tell_experience(realm, player);
}

} // namespace

void set_number(const Realm& realm, Player& player, std::uint32_t key, std::int32_t value) {
    std::int32_t& held = player.character->sheet.player.properties.ints[key];
    if (held != value) {
        held = value;
        tell(realm, player, protocol::IntUpdate{.key = key, .value = value});
    }
}

void change_vital(const Realm& realm, Player& player, rules::Stat vital, std::int64_t change) {
    rules::Sheet& sheet = player.character->sheet;
    std::uint32_t& current = (sheet.player.*rules::vital_member(vital.id)).current;
    const auto level = static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(current + change, 0, rules::value_of(realm.tables, sheet, vital)));
    if (level != current) {
        current = level;
        tell(realm, player, protocol::VitalLevel{0, vital.id + 1, level});
    }
}

void recover(const Realm& realm, Player& player) {
    if (realm.now - player.recovered_at < heartbeat_s || player.revives_at) {
        return;
    }
    player.recovered_at = realm.now;
    for (const rules::Stat vital : rules::vitals) {
        change_vital(realm, player, vital,
                     1 + rules::value_of(realm.tables, player.character->sheet, vital) /
                             recovery_divisor);
    }
}

void award_experience(const Realm& realm, Player& player, std::uint32_t amount) {
    rules::Sheet& sheet = player.character->sheet;
    sheet.player.properties.longs[property::long_total_experience] += amount;
    sheet.player.properties.longs[property::long_unspent_experience] += amount;
    tell_experience(realm, player);
    const dat::ExperienceTable& table = realm.tables.experience;
    for (std::size_t level = sheet.number(property::int_level) + 1;
         level < table.levels.size() &&
         std::cmp_less_equal(table.levels[level], sheet.total_experience());
         ++level) {
        set_number(realm, player, property::int_level, static_cast<std::int32_t>(level));
        set_number(realm, player, property::int_skill_credits,
                   sheet.number(property::int_skill_credits) +
                       static_cast<std::int32_t>(table.skill_credits.at(level)));
        tell(realm, player,
             protocol::SystemText{fmt::format("You are now level {}!", level),
                                  protocol::ChatType::advancement});
    }
}

void act(Realm& realm, Player& player, const protocol::Raise& raise) {
    const rules::Stat stat{raise.kind, raise.id};
    rules::Sheet& sheet = player.character->sheet;
    if (rules::spend(realm.tables, sheet, stat, raise.experience)) {
        tell_stat(realm, player, stat, std::to_string(rules::value_of(realm.tables, sheet, stat)));
        play_sound(realm, player, dat::sound_kind::raise_trait);
    }
}

void act(Realm& realm, Player& player, const protocol::TrainSkill& train) {
    rules::Sheet& sheet = player.character->sheet;
    const std::int64_t cost =
        rules::cost_of(realm.tables, 0, train.id, protocol::Training::trained);
    const std::int64_t left = sheet.number(property::int_skill_credits) - cost;
    if (sheet.training_in(train.id) == protocol::Training::untrained &&
        dat::lookup(realm.tables.skills.skills.entries, train.id) != nullptr &&
        train.credits == cost && left >= 0) {
        sheet.player.skills[train.id].training = protocol::Training::trained;
        set_number(realm, player, property::int_skill_credits, static_cast<std::int32_t>(left));
        tell_stat(realm, player, rules::skill(train.id), "trained");
    }
}

void act(Realm& /*realm*/, Player& player, const protocol::SetOption& change) {
    Character& character = *player.character;
    if (change.option == protocol::CharacterOption::repeat_attacks) {
        character.repeats_attacks = change.is_on;
    } else if (const rules::Option* option = rules::find_option(change.option)) {
        character.other_options = option->changed(character.other_options, change.is_on);
    }
    player.has_unsaved_changes = true;
}

void act(Realm& /*realm*/, Player& player, const protocol::SetShortcut& set) {
    if (set.shortcut.slot < protocol::shortcut_count) {
        player.character->shortcuts.at(set.shortcut.slot) = set.shortcut.object;
        player.has_unsaved_changes = true;
    }
}

void act(Realm& realm, Player& player, const protocol::ClearShortcut& clear) {
    act(realm, player, protocol::SetShortcut{{.slot = clear.slot}});
}

} // namespace acdream::server
