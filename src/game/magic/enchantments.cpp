#include "game/magic/enchantments.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {
namespace {

bool is_a_spell(protocol::EnchantmentId id) {
    constexpr std::uint16_t vitae_spell = 666;
    constexpr std::uint16_t first_cooldown = 0x8000;
    return id.spell != vitae_spell && id.spell < first_cooldown;
}

void print_enchantments(const Spellbook& book, const Character& character, Outbox& outbox) {
    const PooledVector<ActiveSpell> active = active_spells(character.sheet);
    for (const ActiveSpell& spell : active) {
        const std::string overridden =
            spell.overridden_by ? ", overridden by " + book.name_of(spell.overridden_by) : "";
        outbox.tell(fmt::format("{}: {}{}{}", book.name_of(spell.id), time_left_text(spell.left_s),
                                spell.is_helpful ? "" : ", harmful", overridden));
    }
    if (active.empty()) {
        outbox.tell("No spell is on you.");
    }
}

/// ACE sends no words when a spell runs out, though it does for a dispel.
void tell_of_expiry(const protocol::EnchantmentEnded& ended, const Spellbook& book,
                    Outbox& outbox) {
    if (!ended.was_dispelled && is_a_spell(ended.id)) {
        outbox.tell(book.name_of({ended.id.spell}) + " has worn off.", protocol::ChatType::magic);
    }
}

} // namespace

PooledVector<ActiveSpell> active_spells(const rules::Sheet& sheet) {
    PooledVector<ActiveSpell> active;
    for (const protocol::Enchantment& held : sheet.enchantments) {
        if (!is_a_spell(held.id)) {
            continue;
        }
        ActiveSpell spell{{held.id.spell},
                          (held.effect & protocol::enchantment_effect::beneficial) != 0};
        if (held.duration_s >= 0) {
            spell.left_s = std::max(0.0, held.duration_s + held.start_s);
        }
        if (const protocol::Enchantment* stronger = rules::overrider_of(sheet, held)) {
            spell.overridden_by = {stronger->id.spell};
        }
        active.push_back(spell);
    }
    std::ranges::sort(active, {}, [](const ActiveSpell& spell) {
        return std::tuple{spell.is_helpful, spell.left_s.value_or(INFINITY), spell.id};
    });
    return active;
}

std::string time_left_text(std::optional<double> left_s) {
    constexpr double max_shown_s = 1e9;
    if (!left_s) {
        return "while worn";
    }
    const auto seconds = static_cast<int>(std::min(max_shown_s, std::ceil(*left_s)));
    const int minutes = seconds / 60;
    return minutes >= 60 ? fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60)
                         : fmt::format("{}:{:02}", minutes, seconds % 60);
}

void add_enchantment_commands(Features& features) {
    features.handlers.on(tell_of_expiry);
    features.commands.add({.name = "show enchantments",
                           .help = "Prints the spells that are on the character, with their time "
                                   "left and what overrides them."},
                          print_enchantments);
}

} // namespace acdream::game
