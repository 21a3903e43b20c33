// The character sheet: attributes, vitals and skills, the buttons that raise them, and the options.
#include "ui/panels/character.hpp"

#include "game/character/character.hpp"
#include "game/options/options.hpp"
#include "ui/panel_set.hpp"
#include "ui/questions.hpp"

#include "acdream/game/character.hpp"
#include "acdream/rules/creation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr std::array<std::string_view, 3> sheet_tab_names{"Attributes", "Skills", "Options"};

/// From the right end of a row to that of the base figure.
constexpr float base_column = 3.4F;

void show_heading(std::string_view text) {
    label(text, colour::gold, Face::small);
    const glm::vec2 end = last_box().corner + glm::vec2{width_left() - 0.3F, 0} * em();
    paint_text(window_layer(), end - glm::vec2{base_column * em(), 0}, "Base",
               {colour::dim, Face::small, {1, 0}});
    paint_text(window_layer(), end, "Now", {colour::dim, Face::small, {1, 0}});
}

void paint_figures(const View& view, rules::Stat stat, const Box& row) {
    const std::uint32_t base = rules::base_value_of(view.game.tables(), view.game.sheet(), stat);
    const std::uint32_t now = rules::value_of(view.game.tables(), view.game.sheet(), stat);
    const Colour changed = now > base ? colour::good : colour::warning;
    const glm::vec2 end = row.at({1, 0.5F});
    paint_text(window_layer(), end - glm::vec2{base_column * em(), 0}, grouped(base),
               {colour::dim, Face::plain, {1, 0.5F}});
    paint_text(window_layer(), end, grouped(now),
               {now == base ? colour::ink : changed, Face::bold, {1, 0.5F}});
}

void show_raising(const View& view, rules::Stat stat, const std::string& name) {
    constexpr std::uint32_t some_points = 10;
    const rules::Sheet& sheet = view.game.sheet();
    const std::optional<std::uint32_t> next =
        rules::cost_of_raising(view.game.tables(), sheet, stat);
    if (!next) {
        label(name + " is at its top.", colour::dim);
        return;
    }
    constexpr float short_width = 3.3F;
    const float first_width =
        width_left() - 2 * (short_width + ImGui::GetStyle().ItemSpacing.x / em());
    for (const std::uint32_t points : {1U, some_points, UINT32_MAX}) {
        const rules::Purchase purchase =
            rules::affordable_raise(view.game.tables(), sheet, stat, points);
        const bool is_most = points == UINT32_MAX;
        const bool can_pay = is_most ? purchase.points > 0 : purchase.points == points;
        const cmd::Call call = cmd::Call{"raise", {game::id_of(stat), purchase.points}};
        const std::string control = is_most ? "Raise most" : fmt::format("Raise by {}", points);
        const std::string price = points == 1 ? " for " + grouped(*next) : "";
        const std::string text = is_most ? "Most" : fmt::format("+{}{}", points, price);
        const float width = points == 1 ? first_width : short_width;
        const std::string terms = fmt::format("{} by {} for {} experience", name, purchase.points,
                                              grouped(purchase.experience));
        if (button(text, {.width = width, .look = enabled_if(can_pay), .name = control})) {
            if (is_most) {
                view.questions.ask({"Raise", "Raise " + terms + "?", "Raise it", "Not now", call});
            } else {
                view.run(call);
            }
        }
        tooltip(can_pay ? "Raises " + terms + "." : "");
        same_line();
    }
}

void show_training(const View& view, rules::Stat stat, const std::string& name) {
    const std::int64_t credits =
        rules::cost_of(view.game.tables(), 0, stat.id, protocol::Training::trained);
    const std::int64_t held = view.game.sheet().number(protocol::property::int_skill_credits);
    if (button(fmt::format("Train for {} credits", credits),
               {.width = width_left(), .look = enabled_if(credits <= held), .name = "Train"})) {
        view.questions.ask(
            {"Train", fmt::format("Train {} for {} of your {} skill credits?", name, credits, held),
             "Train it", "Not now", cmd::Call{"raise", {game::id_of(stat)}}});
    }
}

void show_options(const View& view) {
    constexpr std::array<std::string_view, 6> group_titles{
        "Fighting", "Other players", "What others see", "Chat", "Items", "Only for the old client"};
    const auto& options = view.game.feature<game::Options>();
    const ScrollArea list{"options", 0};
    std::optional<rules::Option::Group> group;
    for (const rules::Option& option : rules::all_options()) {
        if (std::exchange(group, option.group) != option.group) {
            label(group_titles.at(static_cast<std::size_t>(option.group)), colour::gold,
                  Face::small);
        }
        if (bool is_on = options.is_on(option); tick_box(option.title, is_on)) {
            view.run("option", option.number, is_on);
        }
    }
}

class SheetView {
public:
    void operator()(const View& view) {
        std::size_t& tab = view.panels.tab("character");
        tabs(sheet_tab_names, tab);
        if (tab == options_tab) {
            show_options(view);
            return;
        }
        show_funds(view, tab == skills_tab);
        std::optional<rules::Stat>& chosen = chosen_.at(tab);
        show_list(view, tab == skills_tab, chosen);
        if (!chosen) {
            label("Click a line to raise it.", colour::dim);
            return;
        }
        const std::string name = rules::name_of(view.game.tables(), *chosen);
        const bool is_untrained = tab == skills_tab && view.game.sheet().training_in(chosen->id) <
                                                           protocol::Training::trained;
        (is_untrained ? show_training : show_raising)(view, *chosen, name);
    }

private:
    static void show_funds(const View& view, bool are_skills) {
        const rules::Sheet& sheet = view.game.sheet();
        value_row("To spend", grouped(sheet.unspent_experience()), colour::gold);
        if (is_tooltip_due()) {
            tooltip(fmt::format("You have earned {} experience in all.",
                                grouped(sheet.total_experience())));
        }
        if (are_skills) {
            value_row("Skill credits",
                      grouped(sheet.number(protocol::property::int_skill_credits)));
        } else if (const std::optional<rules::Vitae> vitae = rules::vitae_of(sheet)) {
            value_row(fmt::format("Vitae -{}%", vitae->penalty_per_cent),
                      grouped(vitae->experience_to_clear) + " to clear", colour::warning);
        }
    }

    static void show_row(const View& view, rules::Stat stat, std::optional<rules::Stat>& chosen,
                         std::string_view meaning = {}) {
        const std::string name = rules::name_of(view.game.tables(), stat);
        if (click_area(name, {width_left(), 1.05F})) {
            chosen = stat;
        }
        if (!ImGui::IsItemVisible()) {
            return;
        }
        tooltip(chosen != stat ? meaning : ""); // It would cover the buttons.
        const Box row = last_box();
        if (chosen == stat || ImGui::IsItemHovered()) {
            const Colour face = faded(colour::brass, chosen == stat ? 0.6F : 0.25F);
            paint_gradient(window_layer(), row.grown({0, 0.15F * em()}), face, faded(face, 0.5F));
        }
        const Box inner = row.grown({-0.3F * em(), 0});
        const bool is_long = text_size(name).x > inner.size.x - (base_column + 2) * em();
        const Face usual = chosen == stat ? Face::bold : Face::plain;
        paint_text(window_layer(), inner.at({0, 0.5F}), name,
                   {.face = is_long ? Face::small : usual, .anchor = {0, 0.5F}});
        paint_figures(view, stat, inner);
    }

    static void show_skills(const View& view, protocol::Training training, std::string_view heading,
                            std::optional<rules::Stat>& chosen) {
        auto skills = rules::skills_by_name(view.game.tables());
        std::erase_if(skills, [&](const auto& entry) {
            return view.game.sheet().training_in(entry.second) != training;
        });
        if (!skills.empty()) {
            show_heading(heading);
        }
        for (const auto& [skill, id] : skills) {
            show_row(view, rules::skill(id), chosen, skill->description);
        }
    }

    static void show_list(const View& view, bool are_skills, std::optional<rules::Stat>& chosen) {
        constexpr float footer = 1.9F;
        const ScrollArea list{are_skills ? "skills" : "attributes", footer};
        if (are_skills) {
            show_skills(view, protocol::Training::specialised, "Specialised", chosen);
            show_skills(view, protocol::Training::trained, "Trained", chosen);
            show_skills(view, protocol::Training::untrained, "Untrained", chosen);
            return;
        }
        show_heading("");
        for (const rules::Stat stat : rules::attributes) {
            show_row(view, stat, chosen);
        }
        for (const rules::Stat stat : rules::vitals) {
            show_row(view, stat, chosen);
        }
    }

    /// For each of the first two tabs. The buttons stay in one place, whatever the list does.
    std::array<std::optional<rules::Stat>, 2> chosen_;
};

} // namespace

Panel make_character_panel() {
    return {.name = "character",
            .title = "Character",
            .place =
                [](const View& view) {
                    return layout::left_column(view, "character", {layout::list_width(), 36});
                },
            .min_size = {17, 15},
            .show = SheetView{}};
}

} // namespace acdream::ui
