// The health, stamina and mana of the others in the fellowship. A click selects one, to heal it.
#include "game/fellowship/fellowship.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/panel.hpp"

namespace acdream::ui {
namespace {

bool has_fellows(const View& view) {
    const protocol::FellowshipState* state = view.game.feature<game::Fellowship>().state();
    return state != nullptr && state->fellows.size() > 1;
}

float share_of_vital(const protocol::Fellow& fellow, std::size_t vital) {
    return static_cast<float>(fellow.vitals.at(vital)) /
           static_cast<float>(std::max(fellow.max_vitals.at(vital), 1U));
}

void paint_fellow(const Box& box, const protocol::Fellow& fellow, bool is_in_sight) {
    const Box health{box.corner, box.size * glm::vec2{1, 0.78F}};
    const glm::vec2 small_size = box.size * glm::vec2{0.5F, 0.22F};
    paint_bar(window_layer(), health, share_of_vital(fellow, 0), colour::health);
    paint_bar(window_layer(), {health.at({0, 1}), small_size}, share_of_vital(fellow, 1),
              colour::stamina);
    paint_bar(window_layer(), {health.at({0.5F, 1}), small_size}, share_of_vital(fellow, 2),
              colour::mana);
    window_layer().PushClipRect(px(health.corner), px(health.end()), true);
    paint_text(window_layer(), health.at({0.04F, 0.5F}), fellow.name,
               {faded(colour::ink, is_in_sight ? 1 : 0.55F), Face::small, {0, 0.5F}});
    window_layer().PopClipRect();
}

void show_fellow(const View& view, ObjectId id, const protocol::Fellow& fellow) {
    const IdScope row{id.value};
    const game::Object* seen = view.find(id);
    // On a low screen eight of them must fit above the combat bar.
    const float height = whole_screen().size.y / em() < 42 ? 1.0F : 1.35F;
    const bool is_clicked = click_area("Fellow " + fellow.name, {width_left(), height});
    paint_fellow(last_box(), fellow, seen != nullptr);
    if (id == view.game.selection().object) {
        paint_outline(window_layer(), last_box(), colour::white);
    }
    if (seen != nullptr && is_clicked && !view.items.take_click_for_target(view, id)) {
        view.run("select", id);
    } else if (seen != nullptr && ImGui::IsItemHovered() && view.frame.input.is_right_click) {
        view.items.menu().open(*seen);
    }
    if (is_tooltip_due()) {
        tooltip(fmt::format("{}, level {}{}. Health {} of {}, stamina {} of {}, mana {} of {}.",
                            fellow.name, fellow.level, seen != nullptr ? "" : ", out of sight",
                            fellow.vitals[0], fellow.max_vitals[0], fellow.vitals[1],
                            fellow.max_vitals[1], fellow.vitals[2], fellow.max_vitals[2]));
    }
}

void show_fellows(const View& view) {
    // As many as retail allows. The People panel lists any more.
    int rows_left = 8;
    for (const auto& [id, fellow] : view.game.feature<game::Fellowship>().state()->fellows) {
        if (id != view.game.player_id().value && rows_left > 0) {
            show_fellow(view, ObjectId{id}, fellow);
            --rows_left;
        }
    }
}

} // namespace

Panel make_fellows_panel() {
    return {.name = "fellows",
            .title = "Fellows",
            .kind = Panel::Kind::fixture,
            .trim = Trim::thin_frame,
            .place = layout::fellows,
            .is_needed = has_fellows,
            .show = show_fellows};
}

} // namespace acdream::ui
