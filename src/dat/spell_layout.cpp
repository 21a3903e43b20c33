#include "layout.hpp"

#include "acdream/dat/spell.hpp"

namespace acdream::dat {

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
