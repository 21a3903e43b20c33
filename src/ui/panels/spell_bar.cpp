// One of the eight spell bars. It takes the combat bar's place in the magic stance.
#include "game/magic/caster.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/magic/spells.hpp"
#include "ui/panel_set.hpp"

namespace acdream::ui {
namespace {

void show_bar_chooser(const View& view, const game::Spellbook& book) {
    constexpr float chooser_width = 1.5F;
    constexpr auto numerals =
        std::to_array<std::string_view>({"I", "II", "III", "IV", "V", "VI", "VII", "VIII"});
    const bool is_clicked = button(numerals.at(book.chosen_bar()), {.width = chooser_width,
                                                                    .height = cell_side,
                                                                    .name = "Next spell bar",
                                                                    .face = Face::tiny});
    const bool goes_back = ImGui::IsItemHovered() && view.frame.input.is_right_click;
    if (is_clicked || goes_back) {
        const std::size_t step = goes_back ? protocol::spell_bar_count - 1 : 1;
        view.run("spell-bar", (book.chosen_bar() + step) % protocol::spell_bar_count + 1);
    }
    view.tooltip_with_key("Click for the next of the eight bars, or right-click for the last",
                          "power-up");
}

void show_spell_menu(const View& view, const game::Spellbook& book, game::SpellId spell,
                     std::size_t place) {
    constexpr float menu_width = 10;
    const Popup popup{"spell menu", ImGui::IsItemHovered() && view.frame.input.is_right_click,
                      menu_width};
    if (!popup.is_open()) {
        return;
    }
    centred_label(book.name_of(spell), colour::gold, Face::bold);
    if (place > 0 && menu_row("Move to the front")) {
        view.run("add-to-bar", spell, book.chosen_bar() + 1, 1);
    }
    if (menu_row("Take off the bar")) {
        view.run("take-off-bar", spell);
    }
}

void show_bar_place(const View& view, const game::Spellbook& book, std::size_t place) {
    constexpr std::size_t numbered_places = 9;
    const std::span<const std::uint32_t> spells = book.spells_on_chosen_bar();
    const game::SpellId id{place < spells.size() ? spells[place] : 0};
    const dat::Spell* spell = id ? book.lore().find(id) : nullptr;
    const bool is_clicked = click_area(fmt::format("Spell {}", place + 1), glm::vec2{cell_side});
    const Box cell = last_box();
    paint_gradient(window_layer(), cell, colour::well, rgb(0x2A2C48, 0xC8));
    paint_outline(window_layer(), cell, faded(colour::brass, ImGui::IsItemHovered() ? 1 : 0.4F));
    if (spell != nullptr) {
        const bool is_being_cast = view.game.feature<game::Caster>().current_spell() == id;
        paint_spell(view, *spell, cell.grown(glm::vec2{-em() / 16}),
                    is_being_cast || !book.knows(id) ? 0.45F : 1);
        spell_tooltip(view, *spell);
        offer_spell_drag(view, *spell);
    } else {
        tooltip(id ? "Your DAT files do not describe this spell."
                   : "Drag a spell here from Magic.");
    }
    if (const std::optional<game::SpellId> dropped = dropped_spell()) {
        view.run("add-to-bar", *dropped, book.chosen_bar() + 1, place + 1);
    }
    if (id && place == book.chosen_place()) {
        paint_outline(window_layer(), cell, colour::gold);
        paint_arrow(window_layer(), cell.at({0.5F, 1}), {0, -1}, 0.3F * em(), colour::gold);
    }
    // Out of the stance those keys are the hot bar's.
    if (place < numbered_places && view.game.combat().mode() == protocol::CombatMode::magic) {
        paint_text(window_layer(), cell.corner + glm::vec2{0.14F * em(), 0},
                   std::to_string(place + 1), {id ? colour::white : colour::dim, Face::tiny});
    }
    if (id && is_clicked) {
        view.run("cast-from-bar", place + 1);
    }
    if (id) {
        show_spell_menu(view, book, id, place);
    }
}

class SpellBar {
public:
    void operator()(const View& view) {
        const auto& book = view.game.feature<game::Spellbook>();
        const glm::vec2 start = vec(ImGui::GetCursorPos());
        show_bar_chooser(view, book);
        const float indent = last_box().size.x / em() + 0.3F;
        const glm::uvec2 cells{
            glm::max((window_box().size / em() - glm::vec2{indent, 0} - 0.7F) / cell_pitch, 1.0F)};
        scroll(view, book, std::size_t{cells.x} * cells.y);
        for (std::uint32_t index = 0; index < cells.x * cells.y; ++index) {
            const IdScope scope{first_ + index};
            const glm::vec2 place = glm::uvec2{index % cells.x, index / cells.x};
            ImGui::SetCursorPos(px(start + (glm::vec2{indent, 0} + place * cell_pitch) * em()));
            show_bar_place(view, book, first_ + index);
        }
    }

private:
    /// A long bar follows the chosen spell, and the wheel.
    void scroll(const View& view, const game::Spellbook& book, std::size_t shown) {
        const auto count = static_cast<std::ptrdiff_t>(shown);
        auto first = static_cast<std::ptrdiff_t>(first_);
        if (const auto chosen = static_cast<std::ptrdiff_t>(book.chosen_place());
            std::exchange(last_chosen_, chosen) != chosen) {
            first = std::clamp(first, chosen + 1 - count, chosen);
        }
        first -= ImGui::IsWindowHovered()
                     ? static_cast<std::ptrdiff_t>(view.frame.input.pointer.wheel_notches)
                     : 0;
        first_ = static_cast<std::size_t>(std::max<std::ptrdiff_t>(
            std::min(first, std::ssize(book.spells_on_chosen_bar()) + 1 - count), 0));
    }

    std::size_t first_ = 0;
    std::ptrdiff_t last_chosen_ = 0;
};

/// It also shows beside the open book, to be filled.
bool is_spell_bar_needed(const View& view) {
    const game::Combat& combat = view.game.combat();
    return combat.mode() == protocol::CombatMode::magic ||
           (!combat.is_in_stance() && view.panels.is_open("magic"));
}

} // namespace

Panel make_spell_bar_panel() {
    return {.name = "spell-bar",
            .title = "Spell bar",
            .kind = Panel::Kind::fixture,
            .trim = Trim::thin_frame,
            .place = layout::spell_bar,
            .min_size = {3 * cell_pitch + 2.7F, cell_side + 0.95F},
            .is_needed = is_spell_bar_needed,
            .show = SpellBar{}};
}

} // namespace acdream::ui
