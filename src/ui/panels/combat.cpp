// The power of a blow, and the buttons that attack.
#include "game/combat/attacks.hpp"
#include "ui/panel.hpp"

#include <algorithm>
#include <array>

namespace acdream::ui {
namespace {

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

void show_power(const View& view, const game::Combat& combat) {
    constexpr float power_width = 7.4F;
    click_area("Power", {power_width, line_height});
    const Box track = last_box();
    if (ImGui::IsItemActive()) {
        const float share = (ImGui::GetMousePos().x - track.corner.x) / track.size.x;
        view.run("power", 100 * std::clamp(share, 0.0F, 1.0F));
    }
    const bool shoots = combat.mode() == protocol::CombatMode::missile;
    tooltip(shoots ? "A more accurate shot takes longer to aim."
                   : "A stronger blow takes longer to gather.");
    paint_bar(window_layer(), track, combat.gathered(), colour::stamina);
    paint_text(window_layer(), track.at({0.03F, 0.5F}), "Speed",
               {colour::ink, Face::small, {0, 0.5F}});
    paint_text(window_layer(), track.at({0.97F, 0.5F}), shoots ? "Accuracy" : "Power",
               {colour::ink, Face::small, {1, 0.5F}});
    const glm::vec2 mark = track.grown({-0.3F * em(), 0}).at({combat.power(), 1});
    paint_arrow(window_layer(), mark, {0, -1}, 0.42F * em(), colour::gold);
}

void show_combat_bar(const View& view) {
    const game::Combat& combat = view.game.combat();
    const auto small_button = [](std::string_view text, bool is_lit) {
        same_line();
        const float width = text_size(text, Face::small).x / em() + 0.85F;
        return button(text, {.width = width, .look = lit_if(is_lit), .face = Face::small});
    };
    show_power(view, combat);
    for (const auto& [height, name, command] : attack_buttons) {
        if (small_button(name, combat.is_attacking() && combat.height() == height)) {
            view.run(command);
        }
        view.tooltip_with_key("Attack at this height", command);
    }
    same_line();
    if (button(combat.repeats() ? "Repeat" : "Once", {.width = width_left(),
                                                      .look = lit_if(combat.repeats()),
                                                      .name = "Repeat",
                                                      .face = Face::small})) {
        view.run("repeat-attacks", !combat.repeats());
    }
    tooltip(combat.repeats() ? "You keep attacking until you move." : "One attack for each press.");
    if (combat.mode() == protocol::CombatMode::missile) {
        const game::Object* ammunition = view.game.feature<game::Attacks>().ammunition();
        paint_caption(background_layer(), window_box().at({0.5F, 0}) - glm::vec2{0, 0.3F * em()},
                      ammunition != nullptr
                          ? fmt::format("{}: {} left", ammunition->full_name(), ammunition->count())
                          : "No ammunition",
                      {colour::ink, Face::small, {0.5F, 1}});
    }
}

} // namespace

Panel make_combat_panel() {
    return {.name = "combat",
            .title = "Combat bar",
            .kind = Panel::Kind::fixture,
            .trim = Trim::thin_frame,
            .place = layout::combat_bar,
            .is_needed =
                [](const View& view) {
                    const game::Combat& combat = view.game.combat();
                    return combat.is_in_stance() && combat.mode() != protocol::CombatMode::magic;
                },
            .show = show_combat_bar};
}

} // namespace acdream::ui
