// What is selected in the world, its health, and what can be done with it.
#include "ui/items/item_drag.hpp"
#include "ui/panel.hpp"
#include "ui/people/player_menu.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

bool has_target(const View& view) {
    const game::Object* target = view.find(view.game.selection().object);
    return target != nullptr && target->figure;
}

void show_target(const View& view) {
    const game::Object* target = view.find(view.game.selection().object);
    centred_label(title_of(*target), colour_of(*target), Face::bold);
    if (const std::optional<float> health = view.game.selection().health;
        health && target->can_be_attacked()) {
        bar("", fmt::format("{:.0f}%", 100 * *health), *health, colour::health);
    }
    const std::string_view verb = verb_for(*target);
    const bool is_player = is_other_player(view, *target);
    const float width = equal_width(verb.empty() && !is_player ? 1 : 2);
    if (is_player) {
        if (button("More...", {width})) {
            view.items.menu().open(*target);
        }
        tooltip("Tell, trade, invite and the like");
        same_line();
    } else if (!verb.empty()) {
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

} // namespace

Panel make_target_panel() {
    return {.name = "target",
            .title = "Target",
            .kind = Panel::Kind::fixture,
            .place = layout::target,
            .is_needed = has_target,
            .show = show_target};
}

} // namespace acdream::ui
