// What the panels for magic share: a spell's icon, what is said of it, and dragging it.
#pragma once

#include "game/magic/spellbook.hpp"
#include "ui/view.hpp"

namespace acdream::ui {

void paint_spell(const View& view, const dat::Spell& spell, const Box& box, float opacity = 1);

/// Its cost and chance, and then whatever stands in the way of casting it now.
std::vector<TooltipLine> spell_outlook(const View& view, const dat::Spell& spell);

/// With its name and what it does, for the last control.
void spell_tooltip(const View& view, const dat::Spell& spell);

/// Lets the last control be dragged as that spell.
void offer_spell_drag(const View& view, const dat::Spell& spell);

/// One that has just been let go on the last control.
std::optional<game::SpellId> dropped_spell();

} // namespace acdream::ui
