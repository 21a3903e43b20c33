#include "ui/magic/spells.hpp"

#include "ui/items/item_drag.hpp"

#include "acdream/core/text.hpp"

#include <cstring>

namespace acdream::ui {
namespace {

constexpr const char* spell_payload = "spell";

} // namespace

void paint_spell(const View& view, const dat::Spell& spell, const Box& box, float opacity) {
    view.items.icons().paint(window_layer(), view, spell.icon, spell.name, box, opacity);
}

std::vector<TooltipLine> spell_outlook(const View& view, const dat::Spell& spell) {
    const auto& book = view.game.feature<game::Spellbook>();
    const rules::Sheet& sheet = view.game.sheet();
    const rules::School& school = rules::school_of(spell);
    if (book.is_from_wand({spell.id})) {
        return {{"Your wand casts it, from its own mana.", colour::dim}};
    }
    const float chance = rules::chance_to_cast(view.game.tables(), sheet, spell);
    std::vector<TooltipLine> lines{
        {fmt::format("{} {}, {} mana, works {:.0f}% of the time", school.name,
                     rules::level_of(spell), spell.mana, std::floor(100 * chance)),
         colour::dim}};
    if (sheet.training_in(school.skill) < protocol::Training::trained) {
        lines.push_back(
            {"Train " + rules::name_of(view.game.tables(), rules::skill(school.skill)) + " first.",
             colour::warning});
    }
    if (const std::vector<std::string> missing = book.missing_components(spell); !missing.empty()) {
        lines.push_back({"Lacks " + joined(missing, ", ") + ".", colour::warning});
    }
    if (sheet.current(rules::mana) < spell.mana) {
        lines.push_back({"You may have too little mana.", colour::warning});
    }
    const bool is_inside = is_indoors(view.game.player()->current.position.cell);
    if ((spell.flags &
         (is_inside ? rules::spell_flag::not_indoors : rules::spell_flag::not_outdoors)) != 0) {
        lines.push_back({is_inside ? "It cannot be cast indoors." : "It cannot be cast outdoors.",
                         colour::warning});
    }
    return lines;
}

void spell_tooltip(const View& view, const dat::Spell& spell) {
    if (is_tooltip_due()) {
        std::vector<TooltipLine> lines = spell_outlook(view, spell);
        lines.insert(lines.begin(), {{spell.name, colour::gold}, {spell.description}});
        paint_tooltip(lines);
    }
}

void offer_spell_drag(const View& view, const dat::Spell& spell) {
    if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
        ImGui::SetDragDropPayload(spell_payload, &spell.id, sizeof spell.id);
        const Box box =
            Box{view.frame.input.pointer.position}.grown(glm::vec2{cell_side * em() / 2});
        view.items.icons().paint(*ImGui::GetForegroundDrawList(), view, spell.icon, spell.name, box,
                                 0.9F);
        ImGui::EndDragDropSource();
    }
}

std::optional<game::SpellId> dropped_spell() {
    std::optional<game::SpellId> dropped;
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(spell_payload)) {
            std::memcpy(&dropped.emplace().value, payload->Data, sizeof(std::uint32_t));
        }
        ImGui::EndDragDropTarget();
    }
    return dropped;
}

} // namespace acdream::ui
