// The character sheet: attributes, vitals and skills, and the buttons that raise them.
#include "ui/panels/character.hpp"

#include "game/character/character.hpp"
#include "ui/panel_set.hpp"

#include "acdream/game/character.hpp"
#include "acdream/rules/creation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr std::array<std::string_view, 2> sheet_tab_names{"Attributes", "Skills"};
constexpr float price_width = 7.4F;

/// A name and a value, with room left for a button.
void show_stat_value(const View& view, rules::Stat stat, std::string_view meaning) {
    const glm::vec2 size{width_left() - price_width - 0.6F, 1.35F};
    ImGui::Dummy(px(size * em()));
    tooltip(meaning);
    const Box box = last_box();
    const std::uint32_t value = rules::value_of(view.game.tables(), view.game.sheet(), stat);
    paint_text(window_layer(), box.at({0, 0.5F}), rules::name_of(view.game.tables(), stat),
               {.anchor = {0, 0.5F}});
    paint_text(window_layer(), box.at({1, 0.5F}), grouped(value),
               {colour::gold, Face::bold, {1, 0.5F}});
}

void raise_button(const View& view, rules::Stat stat, const std::string& price, bool can_pay) {
    same_line();
    const std::string name = "Raise " + rules::name_of(view.game.tables(), stat);
    if (button(price, {width_left(), enabled_if(can_pay), 1.35F, name})) {
        view.run("raise", game::id_of(stat));
    }
}

void show_stat(const View& view, rules::Stat stat, std::string_view meaning = {}) {
    show_stat_value(view, stat, meaning);
    if (const auto cost = rules::cost_of_raising(view.game.tables(), view.game.sheet(), stat)) {
        constexpr std::uint32_t million = 1'000'000;
        const std::string price =
            *cost < million ? grouped(*cost)
                            : fmt::format("{:.1f}M", static_cast<double>(*cost) / million);
        raise_button(view, stat, "+1 for " + price,
                     *cost <= view.game.sheet().unspent_experience());
        tooltip(fmt::format("One more point takes {} experience.", grouped(*cost)));
    }
}

void show_skills(const View& view, protocol::Training training, std::string_view heading) {
    const rules::Tables& tables = view.game.tables();
    auto skills = rules::skills_by_name(tables);
    std::erase_if(skills, [&](const auto& entry) {
        return view.game.sheet().training_in(entry.second) != training;
    });
    if (!skills.empty()) {
        label(heading, colour::dim, Face::small);
    }
    for (const auto& [skill, id] : skills) {
        if (training != protocol::Training::untrained) {
            show_stat(view, rules::skill(id), skill->description);
            continue;
        }
        const std::int64_t credits = rules::cost_of(tables, 0, id, protocol::Training::trained);
        show_stat_value(view, rules::skill(id), skill->description);
        raise_button(view, rules::skill(id), fmt::format("Train for {}", credits),
                     credits <= view.game.sheet().number(protocol::property::int_skill_credits));
        tooltip(fmt::format("Training takes {} skill credits.", credits));
    }
}

void show_sheet(const View& view) {
    const rules::Sheet& sheet = view.game.sheet();
    std::size_t& tab = view.panels.tab("character");
    value_row("Experience to spend", grouped(sheet.unspent_experience()), colour::gold);
    if (tab == attributes_tab) {
        value_row("Experience in all", grouped(sheet.total_experience()));
    } else {
        value_row("Skill credits", grouped(sheet.number(protocol::property::int_skill_credits)));
    }
    tabs(sheet_tab_names, tab);

    const ScrollArea list{"figures", 0};
    if (tab == attributes_tab) {
        for (const rules::Stat stat : rules::attributes) {
            show_stat(view, stat);
        }
        separator();
        for (const rules::Stat stat : rules::vitals) {
            show_stat(view, stat);
        }
    } else {
        show_skills(view, protocol::Training::specialised, "Specialised");
        show_skills(view, protocol::Training::trained, "Trained");
        show_skills(view, protocol::Training::untrained, "Untrained");
    }
}

} // namespace

Panel make_character_panel() {
    return {.name = "character",
            .title = "Character",
            .placement = {.anchor = {0, 0}, .shift = below_vitals, .size = {21, 25.6F}},
            .show = show_sheet};
}

} // namespace acdream::ui
