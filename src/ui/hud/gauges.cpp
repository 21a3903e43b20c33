// The vitals, the target, the combat and jump bars, and the notice of death.
#include "ui/hud/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace acdream::ui {
namespace {

constexpr float vitals_width = 14;

struct AttackButton {
    protocol::AttackHeight height;
    const char* name;
    const char* command;
};

constexpr std::array<AttackButton, 3> attack_buttons{{
    {protocol::AttackHeight::low, "Low", "attack-low"},
    {protocol::AttackHeight::medium, "Medium", "attack-medium"},
    {protocol::AttackHeight::high, "High", "attack-high"},
}};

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

void show_objective(const View& view, float top_px) {
    if (view.frame.objective.empty()) {
        return;
    }
    const glm::vec2 corner{(screen_margin + 0.35F) * em(), top_px};
    paint_caption(background_layer(), corner, view.frame.objective,
                  {.colour = colour::gold, .wrap_px = (vitals_width - 0.7F) * em()});
}

/// Words for what a double click would do.
std::string_view verb_for(const game::Object& object) {
    if (object.is_foe()) {
        return "Attack";
    }
    if (object.can_be_taken()) {
        return "Pick up";
    }
    if (!object.is_usable() || object.has_flag(protocol::description_flag::player)) {
        return "";
    }
    if (object.is_creature()) {
        return "Talk";
    }
    return object.is_container() ? "Open" : "Use";
}

} // namespace

void show_vitals(const View& view) {
    const rules::Sheet& sheet = view.game.sheet();
    const FramedWindow window{"#vitals", {{0, 0}, glm::vec2{screen_margin}, {vitals_width, 0}}};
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
    show_experience(view);
    show_objective(view, last_box().end().y + 1.5F * em());
}

void show_target(const View& view) {
    const game::Object* target = view.find(view.game.selection().object);
    if (target == nullptr || !target->figure) {
        return;
    }
    const FramedWindow window{"#target", {{0.5F, 0}, {0, screen_margin}, {15, 0}}};
    centred_label(title_of(*target), colour_of(*target), Face::bold);
    if (const std::optional<float> health = view.game.selection().health;
        health && target->can_be_attacked()) {
        bar("", fmt::format("{:.0f}%", 100 * *health), *health, colour::health);
    }
    const std::string_view verb = verb_for(*target);
    const float width = equal_width(verb.empty() ? 1 : 2);
    if (!verb.empty()) {
        if (button(verb, {width})) {
            view.run("activate", target->id());
        }
        view.tooltip_with_key(verb, target->is_foe()
                                        ? "attack-medium"
                                        : (target->can_be_taken() ? "pick-up" : "use"));
        same_line();
    }
    if (button("Examine", {width})) {
        view.run("appraise", target->id());
    }
    view.tooltip_with_key("Examine", "examine");
}

void show_combat_bar(const View& view) {
    const game::Combat& combat = view.game.combat();
    if (!combat.is_in_stance()) {
        return;
    }
    const FramedWindow window{"#combat",
                              {{1, 1}, {-screen_margin, -above_toolbar}, {toolbar_width, 0}}};
    click_area("Power", {width_left(), 1.2F});
    const Box track = last_box();
    if (ImGui::IsItemActive()) {
        const float share = (ImGui::GetMousePos().x - track.corner.x) / track.size.x;
        view.run("power", 100 * std::clamp(share, 0.0F, 1.0F));
    }
    tooltip("A stronger blow takes longer to gather.");
    paint_bar(window_layer(), track, combat.gathered(), colour::stamina);
    paint_text(window_layer(), track.at({0.02F, 0.5F}), "Speed",
               {colour::ink, Face::small, {0, 0.5F}});
    paint_text(window_layer(), track.at({0.98F, 0.5F}), "Power",
               {colour::ink, Face::small, {1, 0.5F}});
    paint_diamond(window_layer(), track.at({combat.power(), 0.5F}), 0.72F * em(),
                  colour::dark_wood);
    paint_diamond(window_layer(), track.at({combat.power(), 0.5F}), 0.56F * em(), colour::gold);

    const float width = equal_width(4);
    for (const auto& [height, name, command] : attack_buttons) {
        if (button(name, {width, lit_if(combat.is_attacking() && combat.height() == height)})) {
            view.run(command);
        }
        view.tooltip_with_key("Attack at this height", command);
        same_line();
    }
    if (button("Repeat", {width, lit_if(combat.repeats())})) {
        view.run("repeat-attacks", !combat.repeats());
    }
    tooltip(combat.repeats() ? "On: you keep swinging until you move."
                             : "Off: one swing for each press.");
}

void show_jump_power(const View& view) {
    if (const std::optional<float> power = view.game.driver().jump_power()) {
        const Box box = Box{whole_screen().at({0.5F, 0.28F})}.grown(glm::vec2{5, 0.55F} * em());
        paint_bar(background_layer(), box, *power, colour::stamina);
        paint_text(background_layer(), box.middle(), "Jump", {colour::ink, Face::small, centred});
    }
}

void show_death(const View& view) {
    if (view.game.is_dead()) {
        paint_gradient(background_layer(), whole_screen(), rgb(0x300000, 0x70),
                       rgb(0x100000, 0xC0));
        const glm::vec2 place = whole_screen().at({0.5F, 0.33F});
        paint_text(background_layer(), place, "You have died",
                   {colour::warning, Face::heading, {0.5F, 1}});
        paint_text(background_layer(), place, "Your lifestone is calling you back.",
                   {.anchor = {0.5F, -0.3F}});
    }
}

} // namespace acdream::ui
