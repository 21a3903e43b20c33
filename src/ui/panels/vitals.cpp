// The player's health, stamina and mana, with experience or vitae, and the quest's next step.
#include "game/contracts/contracts.hpp"
#include "game/magic/enchantments.hpp"
#include "ui/panel_set.hpp"
#include "ui/panels/magic.hpp"
#include "ui/panels/plugins.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

void show_experience(const View& view) {
    const rules::Sheet& sheet = view.game.sheet();
    const std::int64_t level = sheet.number(protocol::property::int_level);
    const auto from = rules::experience_for_level(view.game.tables(), level);
    const auto to = rules::experience_for_level(view.game.tables(), level + 1);
    if (!from || !to || *to <= *from) {
        return;
    }
    const std::int64_t gained = sheet.total_experience() - static_cast<std::int64_t>(*from);
    const auto needed = static_cast<std::int64_t>(*to - *from);
    bar("", "", static_cast<float>(gained) / static_cast<float>(needed), colour::experience, 0.4F);
    if (is_tooltip_due()) {
        tooltip(fmt::format("{} more experience to level {}", grouped(needed - gained), level + 1));
    }
}

void show_vitae(const rules::Vitae& vitae) {
    bar("Vitae", fmt::format("-{}%", vitae.penalty_per_cent), 1, rgb(0x5A3A6A), 0.95F);
    if (is_tooltip_due()) {
        tooltip(fmt::format("Your death has lowered your skills and vitals. Earning {} experience "
                            "takes off 1%, and {} clears it.",
                            grouped(vitae.experience_to_next), grouped(vitae.experience_to_clear)));
    }
}

void show_objective(const View& view) {
    const game::HeldContract* contract = view.game.feature<game::Contracts>().tracked();
    if ((contract == nullptr && view.frame.objective.empty()) ||
        layout::is_left_column_taken(view)) {
        return;
    }
    const Box panel = window_box();
    const auto paint = [&panel](std::string_view text) {
        paint_caption(background_layer(), panel.at({0, 1}) + glm::vec2{0.35F, 0.7F} * em(), text,
                      {.colour = colour::gold, .wrap_px = panel.size.x - 0.7F * em()});
    };
    if (contract != nullptr) {
        paint(fmt::format("{}: {}. {}", contract->words.name, contract->progress(),
                          contract->coordinates().value_or("")));
    } else {
        paint(view.frame.objective);
    }
}

/// How many spells help and harm, and when the first that helps will end. A click lists them.
void show_spell_counts(const View& view) {
    constexpr double ends_soon_s = 60;
    const PooledVector<game::ActiveSpell> active = game::active_spells(view.game.sheet());
    if (active.empty()) {
        return;
    }
    const auto first_helpful = std::ranges::find(active, true, &game::ActiveSpell::is_helpful);
    if (click_area("Spells on you", {width_left(), 0.6F})) {
        view.panels.tab("magic") = active_spells_tab;
        view.panels.toggle("magic");
    }
    tooltip("Click to see the spells that are on you.");
    const Box row = last_box();
    if (first_helpful != active.end()) {
        const bool ends_soon = first_helpful->left_s.value_or(INFINITY) < ends_soon_s;
        paint_text(window_layer(), row.at({0, 0.5F}),
                   fmt::format("{} helpful, {}", active.end() - first_helpful,
                               game::time_left_text(first_helpful->left_s)),
                   {ends_soon ? colour::gold : colour::good, Face::small, {0, 0.5F}});
    }
    if (first_helpful != active.begin()) {
        paint_text(window_layer(), row.at({1, 0.5F}),
                   fmt::format("{} harming", first_helpful - active.begin()),
                   {colour::warning, Face::small, {1, 0.5F}});
    }
}

void show_vitals(const View& view) {
    const rules::Sheet& sheet = view.game.sheet();
    const std::string level = fmt::format("Level {}", sheet.number(protocol::property::int_level));
    value_row("", level, colour::dim);
    const Box line = last_box();
    window_layer().PushClipRect(px(line.corner),
                                px(line.end() - glm::vec2{text_size(level).x + em() / 2, -2}));
    paint_text(window_layer(), line.corner, view.find(view.game.player_id())->name(),
               {colour::gold, Face::bold});
    window_layer().PopClipRect();

    for (const auto& [vital, tint] : {std::pair{rules::health, colour::health},
                                      {rules::stamina, colour::stamina},
                                      {rules::mana, colour::mana}}) {
        const std::uint32_t max = rules::value_of(view.game.tables(), sheet, vital);
        const std::uint32_t left = sheet.current(vital);
        bar(rules::name_of(view.game.tables(), vital), fmt::format("{} / {}", left, max),
            static_cast<float>(left) / static_cast<float>(std::max(max, 1U)), tint);
    }
    if (const std::optional<rules::Vitae> vitae = rules::vitae_of(sheet)) {
        show_vitae(*vitae);
    } else {
        show_experience(view);
    }
    show_spell_counts(view);
    show_acting_plugins(view);
    show_objective(view);
}

} // namespace

Panel make_vitals_panel() {
    return {.name = "vitals",
            .title = "Vitals",
            .kind = Panel::Kind::fixture,
            .place = layout::vitals,
            .show = show_vitals};
}

} // namespace acdream::ui
