// The spellbook, the spells that are on the character, and its components.
#include "ui/panels/magic.hpp"

#include "core/lookup.hpp"
#include "game/magic/components.hpp"
#include "game/magic/enchantments.hpp"
#include "game/shop/shop.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/magic/spells.hpp"
#include "ui/panel_set.hpp"
#include "ui/questions.hpp"

#include "acdream/core/text.hpp"

namespace acdream::ui {
namespace {

void show_active_spells(const View& view, const game::Spellbook& book) {
    const PooledVector<game::ActiveSpell> active = game::active_spells(view.game.sheet());
    const ScrollArea list{"active", 0};
    std::optional<bool> are_helpful;
    for (const game::ActiveSpell& one : active) {
        if (std::exchange(are_helpful, one.is_helpful) != one.is_helpful) {
            label(one.is_helpful ? "Helpful" : "Harmful",
                  one.is_helpful ? colour::gold : colour::warning, Face::small);
        }
        const IdScope row{static_cast<std::size_t>(&one - active.data())};
        const dat::Spell* spell = book.lore().find(one.id);
        const Box icon =
            icon_row(book.name_of(one.id), false, game::time_left_text(one.left_s)).icon;
        if (spell != nullptr && ImGui::IsItemVisible()) {
            paint_spell(view, *spell, icon, one.overridden_by ? 0.4F : 1);
        }
        tooltip(spell != nullptr ? spell->description : "");
        if (one.overridden_by) {
            label("      Overridden by " + book.name_of(one.overridden_by), colour::dim,
                  Face::small);
        }
    }
    if (active.empty()) {
        centred_label("No spell is on you.", colour::dim);
    }
}

void show_filters(const View& view, const game::Spellbook& book, bool opens) {
    constexpr float filters_width = 9;
    const Popup popup{"spell filters", opens, filters_width};
    if (!popup.is_open()) {
        return;
    }
    const std::uint32_t filter = book.grimoire().filter;
    const auto tick = [&](std::string_view text, std::uint32_t bit) {
        if (bool is_on = (filter & bit) != 0; tick_box(text, is_on)) {
            view.run("spell-filter", filter ^ bit);
        }
    };
    for (const rules::School& school : rules::schools) {
        tick(school.name, school.filter_bit);
    }
    separator();
    for (int level = 1; level <= rules::max_spell_level; ++level) {
        tick(fmt::format("Level {}", level), rules::filter_bit_of_level(level));
    }
}

bool passes_filter(const dat::Spell& spell, std::uint32_t filter) {
    const std::uint32_t school = rules::school_of(spell).filter_bit;
    const int level = rules::level_of(spell);
    return (school == 0 || (filter & school) != 0) &&
           (level == 0 || (filter & rules::filter_bit_of_level(level)) != 0);
}

class MagicView {
public:
    void operator()(const View& view) {
        constexpr std::array<std::string_view, 3> tab_names{"Spells", "On you", "Supplies"};
        const auto& book = view.game.feature<game::Spellbook>();
        std::size_t& tab = view.panels.tab("magic");
        tabs(tab_names, tab);
        if (tab == spells_tab) {
            show_book(view, book);
        } else if (tab == active_spells_tab) {
            show_active_spells(view, book);
        } else {
            show_components(view, book);
        }
    }

private:
    /// A veteran knows thousands, so the list is made again only when it would differ.
    void update_list(const game::Spellbook& book) {
        const game::Object* wand = book.held_wand();
        ListedFor wanted{&book.lore(), book.grimoire().spells.size(), book.grimoire().filter,
                         wand != nullptr ? wand->id() : ObjectId{}, search_};
        if (wanted == listed_for_ && !ImGui::IsWindowAppearing()) {
            return;
        }
        listed_for_ = std::move(wanted);
        listed_.clear();
        for (const dat::Spell* spell : book.castable()) {
            const std::string_view text = trim(search_);
            const bool is_found = holds_ignoring_case(spell->name, text) ||
                                  holds_ignoring_case(spell->description, text);
            if (is_found && passes_filter(*spell, book.grimoire().filter)) {
                listed_.push_back({spell->id});
            }
        }
    }

    void show_spell(const View& view, const game::Spellbook& book, const dat::Spell& spell) {
        const game::SpellId id{spell.id};
        const IdScope row{spell.id};
        const float chance =
            book.is_from_wand(id)
                ? 1
                : rules::chance_to_cast(view.game.tables(), view.game.sheet(), spell);
        const bool lacks = !book.missing_components(spell).empty();
        const auto [is_clicked, icon] =
            icon_row(spell.name, id == chosen_,
                     fmt::format("{}{:.0f}%", lacks ? "lacks  " : "", std::floor(100 * chance)));
        paint_spell(view, spell, icon);
        if (is_clicked) {
            chosen_ = id;
        }
        if (ImGui::IsItemHovered() && view.frame.input.is_double_click) {
            view.run("cast", id);
        }
        spell_tooltip(view, spell);
        offer_spell_drag(view, spell);
    }

    void show_list(const View& view, const game::Spellbook& book) {
        constexpr float footer = 1.9F;
        const ScrollArea list{"spells", footer};
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(listed_.size()));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                if (const dat::Spell* spell = book.lore().find(listed_[index])) {
                    show_spell(view, book, *spell);
                }
            }
        }
        if (listed_.empty()) {
            centred_label(book.grimoire().spells.empty()
                              ? "You know no spell. Scrolls and teachers give them."
                              : "None passes the search and the filter.",
                          colour::dim);
        }
    }

    void show_book(const View& view, const game::Spellbook& book) {
        constexpr float filter_width = 4.4F;
        search_field("Search the spells", "Search", search_, width_left() - filter_width - 0.4F);
        same_line();
        const bool is_filtered = book.grimoire().filter != protocol::Grimoire{}.filter;
        show_filters(
            view, book,
            button(is_filtered ? "Filtered" : "Filter",
                   {.width = filter_width, .look = lit_if(is_filtered), .name = "Filter"}));
        update_list(book);
        show_list(view, book);

        const bool is_known = chosen_ && book.knows(chosen_);
        const float width = equal_width(3);
        if (button("Cast",
                   {width, enabled_if(is_known || book.is_from_wand(chosen_), Look::lit)})) {
            view.run("cast", chosen_);
        }
        same_line();
        if (button("To the bar", {width, enabled_if(is_known)})) {
            view.run("add-to-bar", chosen_);
        }
        same_line();
        if (button("Forget", {width, enabled_if(is_known)})) {
            view.questions.ask({"Forget",
                                fmt::format("Forget {}? Only learning it again brings it back.",
                                            book.name_of(chosen_)),
                                "Forget it", "Keep it", cmd::Call{"forget-spell", {chosen_}}});
        }
    }

    static void show_component(const View& view, const game::Spellbook& book,
                               const dat::SpellComponent& component, std::uint32_t class_id) {
        constexpr float field_width = 3.4F;
        const IdScope row{class_id};
        const Box icon = reserve(glm::vec2{line_height * em()});
        same_line();
        if (!ImGui::IsItemVisible()) {
            gap(line_height);
            return;
        }
        view.items.icons().paint(window_layer(), view, component.icon, component.name, icon);
        const Box words = reserve(glm::vec2{width_left() - field_width - 0.4F, line_height} * em());
        paint_text(window_layer(), words.at({0, 0.5F}), component.name,
                   {.face = Face::small, .anchor = {0, 0.5F}});
        paint_text(window_layer(), words.at({1, 0.5F}), grouped(book.count_held(class_id)),
                   {.anchor = {1, 0.5F}});
        same_line();
        auto wanted =
            static_cast<int>(std::min(found_or_zero(book.grimoire().wanted_components, class_id),
                                      game::max_wanted_components));
        if (number_field("Keep " + component.name, wanted, 0, game::max_wanted_components,
                         field_width)) {
            view.run("restock", class_id, wanted);
        }
    }

    void show_components(const View& view, const game::Spellbook& book) {
        search_field("Search the components", "Search", component_search_, width_left() - 7);
        same_line();
        label("Have    Keep", colour::dim, Face::small);
        {
            const ScrollArea list{"components", 1.9F};
            for (const auto& [id, component] : book.lore().components) {
                const std::uint32_t class_id = book.lore().component_class(id);
                if (class_id != 0 && holds_ignoring_case(component.name, trim(component_search_))) {
                    show_component(view, book, component, class_id);
                }
            }
        }
        const bool is_at_shop = view.game.feature<game::Shop>().vendor() != nullptr;
        if (button(is_at_shop ? "Fill the shop's basket" : "Open a shop to restock",
                   {.width = width_left(),
                    .look = enabled_if(is_at_shop, Look::lit),
                    .name = "Restock"})) {
            view.run("fillcomps");
        }
    }

    using ListedFor =
        std::tuple<const rules::SpellLore*, std::size_t, std::uint32_t, ObjectId, std::string>;

    std::string search_;
    std::string component_search_;
    game::SpellId chosen_;
    ListedFor listed_for_;
    std::vector<game::SpellId> listed_;
};

} // namespace

Panel make_magic_panel() {
    return {.name = "magic",
            .title = "Magic",
            .place =
                [](const View& view) {
                    return layout::left_column(view, "magic", {layout::list_width(), 36});
                },
            .min_size = {17, 13},
            .show = MagicView{}};
}

} // namespace acdream::ui
