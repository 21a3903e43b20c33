#include "game/character/character.hpp"

#include "game/character/belongings.hpp"
#include "game/objects/changes.hpp"

#include "acdream/game/figure.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using protocol::Properties;

/// Far more than a character has of properties, skills or enchantments.
constexpr std::size_t max_entries = 2048;

constexpr int stat_kind_shift = 24;

template <class Value>
void store(std::map<std::uint32_t, Value>& table, std::uint32_t key, const Value& value) {
    if (table.size() < max_entries || table.contains(key)) {
        table[key] = value;
    }
}

bool is_vitae(const protocol::Enchantment& enchantment) {
    return (enchantment.effect & protocol::enchantment_effect::vitae) != 0;
}

void end_enchantment(rules::Sheet& sheet, protocol::EnchantmentId id) {
    std::erase_if(sheet.enchantments, [id](const protocol::Enchantment& held) {
        // ACE gives vitae one layer as it begins, and another as it ends.
        return is_vitae(held) ? held.id.spell == id.spell : held.id == id;
    });
}

// Messages arrive in order, so their counters add nothing.

void update(rules::Sheet& sheet, const protocol::PlayerDescription& player) {
    sheet = {player};
    if (const auto belongings = readable_belongings(player)) {
        sheet.enchantments = belongings->enchantments;
        sheet.enchantments.resize(std::min(sheet.enchantments.size(), max_entries));
        // Of two that began together ACE takes the first, and we take the one that came last.
        std::ranges::reverse(sheet.enchantments);
    }
}

void update(rules::Sheet& sheet, const protocol::AttributeUpdate& change) {
    if (const auto member = rules::attribute_member(change.id)) {
        sheet.player.*member = change.figures;
    }
}

void update(rules::Sheet& sheet, const protocol::VitalUpdate& change) {
    if (const auto member = rules::vital_member(change.id)) {
        sheet.player.*member = change.figures;
    }
}

void update(rules::Sheet& sheet, const protocol::VitalLevel& change) {
    if (const auto member = rules::vital_member(change.id)) {
        (sheet.player.*member).current = change.figures;
    }
}

void update(rules::Sheet& sheet, const protocol::SkillUpdate& change) {
    store(sheet.player.skills, change.id, change.figures);
}

void update(rules::Sheet& sheet, const protocol::Enchantment& enchantment) {
    end_enchantment(sheet, enchantment.id);
    if (sheet.enchantments.size() < max_entries) {
        sheet.enchantments.push_back(enchantment);
    }
}

void update(rules::Sheet& sheet, const protocol::EnchantmentEnded& ended) {
    end_enchantment(sheet, ended.id);
}

void update(rules::Sheet& sheet, const protocol::EnchantmentsEnded& ended) {
    for (const protocol::EnchantmentId id : ended.ids) {
        end_enchantment(sheet, id);
    }
}

void update(rules::Sheet& sheet, const protocol::EnchantmentsPurged& /*purged*/) {
    std::erase_if(sheet.enchantments, [](const protocol::Enchantment& held) {
        return held.duration_s >= 0 && !is_vitae(held);
    });
}

void update(rules::Sheet& sheet, const protocol::HarmfulEnchantmentsPurged& /*purged*/) {
    constexpr std::uint16_t first_cooldown = 0x8000;
    std::erase_if(sheet.enchantments, [](const protocol::Enchantment& held) {
        return held.duration_s >= 0 && !is_vitae(held) && held.id.spell < first_cooldown &&
               (held.effect & protocol::enchantment_effect::beneficial) == 0;
    });
}

/// The public form of an update can name the player too.
template <class Update, auto Table>
void change_property(const Update& change, const PlayerId& player, Character& character,
                     Outbox& outbox) {
    if (change.object.value_or(player.id) == player.id) {
        store(character.sheet.player.properties.*Table, change.key, change.value);
        outbox.notify(SheetChanged{});
    }
}

template <class Message>
void change_sheet(const Message& message, Character& character, Outbox& outbox) {
    update(character.sheet, message);
    outbox.notify(SheetChanged{});
}

template <class Message>
void change_stat(const Message& message, Character& character, Outbox& outbox) {
    change_sheet(message, character, outbox);
    outbox.notify(StatChanged{});
}

void change_long_property(const protocol::LongUpdate& change, const PlayerId& player,
                          Character& character, Outbox& outbox) {
    const std::int64_t before = character.sheet.total_experience();
    change_property<protocol::LongUpdate, &Properties::longs>(change, player, character, outbox);
    const std::int64_t after = character.sheet.total_experience();
    if (before >= 0 && after > before) {
        outbox.notify(GainedExperience{after - before});
    }
}

/// A start is in seconds from now, so it must keep up for two that came at different times to be
/// compared. Only the server ends an enchantment.
void age_enchantments(const Ticked& /*tick*/, Character& character) {
    for (protocol::Enchantment& enchantment : character.sheet.enchantments) {
        enchantment.start_s -= enchantment.duration_s >= 0 ? 1.0 / ticks_per_second : 0;
    }
}

} // namespace

Character::Character(const world::Loader& loader)
    : tables{rules::read_tables(loader.assets().library())} {}

StatId id_of(rules::Stat stat) {
    return {static_cast<std::uint32_t>(stat.kind) << stat_kind_shift | stat.id};
}

rules::Stat stat_of(StatId id) {
    return {static_cast<protocol::StatKind>(id.value >> stat_kind_shift),
            id.value & ((1U << stat_kind_shift) - 1)};
}

void add_character_handlers(Handlers& handlers) {
    handlers.on(change_sheet<protocol::PlayerDescription>);
    handlers.on(change_property<protocol::IntUpdate, &Properties::ints>);
    handlers.on(change_property<protocol::BoolUpdate, &Properties::bools>);
    handlers.on(change_property<protocol::FloatUpdate, &Properties::floats>);
    handlers.on(change_property<protocol::StringUpdate, &Properties::strings>);
    handlers.on(change_property<protocol::DataIdUpdate, &Properties::data_ids>);
    handlers.on(change_property<protocol::ObjectIdUpdate, &Properties::object_ids>);
    handlers.on(change_property<protocol::PlaceUpdate, &Properties::positions>);
    handlers.on(change_long_property);
    handlers.on(age_enchantments);
    handlers.on(change_stat<protocol::AttributeUpdate>);
    handlers.on(change_stat<protocol::VitalUpdate>);
    handlers.on(change_stat<protocol::SkillUpdate>);
    handlers.on(change_sheet<protocol::VitalLevel>);
    handlers.on(change_sheet<protocol::Enchantment>);
    handlers.on(change_sheet<protocol::EnchantmentEnded>);
    handlers.on(change_sheet<protocol::EnchantmentsEnded>);
    handlers.on(change_sheet<protocol::EnchantmentsPurged>);
    handlers.on(change_sheet<protocol::HarmfulEnchantmentsPurged>);
}

} // namespace acdream::game
