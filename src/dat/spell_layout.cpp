#include "layout.hpp"

#include "acdream/core/text.hpp"
#include "acdream/dat/spell.hpp"

#include <bit>

namespace acdream::dat {
namespace {

/// A spell's words are stored with the halves of each byte exchanged.
template <class Letters>
Letters with_halves_exchanged(Letters letters) {
    for (char& letter : letters) {
        letter = static_cast<char>(std::rotl(static_cast<std::uint8_t>(letter), 4));
    }
    return letters;
}

void scrambled_text(Reader& io, std::string& text) {
    std::vector<char> letters;
    io.list(letters, count16);
    io.align();
    text =
        utf8_from_windows_1252(with_halves_exchanged(std::string{letters.begin(), letters.end()}));
}

void scrambled_text(Writer& io, const std::string& text) {
    io.list(with_halves_exchanged(std::vector<char>{text.begin(), text.end()}), count16);
    io.align();
}

} // namespace

void fields(auto& io, RecordOf<SpellDuration> auto& duration) {
    io(duration.seconds, duration.degrade_factor, duration.degrade_limit);
}

void fields(auto& io, RecordOf<Spell> auto& spell) {
    scrambled_text(io, spell.name);
    scrambled_text(io, spell.description);
    io(spell.school, spell.icon, spell.category, spell.flags, spell.mana, spell.range_m,
       spell.range_per_skill_m, spell.power, spell.economy, spell.formula_version,
       spell.component_loss, spell.kind, spell.id);
    optional_if(io, spell.kind == Spell::enchantment || spell.kind == Spell::fellowship_enchantment,
                spell.duration);
    optional_if(io, spell.kind == Spell::portal_summons, spell.portal_lifetime_s);
    io(spell.scrambled_components, spell.effects, spell.recovery_s, spell.recovery_amount,
       spell.display_order, spell.target_type, spell.mana_per_target);
}

void fields(auto& io, RecordOf<SpellTable> auto& table) {
    io(table.spells, table.sets);
}

ACDREAM_DAT_CODEC(SpellTable);

} // namespace acdream::dat
