#include "ui/hud/world_interface.hpp"

#include "ui/canvas.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/style_offer.hpp"
#include "ui/hud/targeting.hpp"

#include <utility>

namespace acdream::ui {
namespace {

constexpr double announcement_s = 3;

/// The oldest of the questions that has no answer yet.
void show_prompt(const View& view) {
    if (view.game.prompts().empty()) {
        return;
    }
    const Reply reply = confirm("A question", view.game.prompts().front().text, "Yes", "No");
    if (reply != Reply::none) {
        view.run("answer", reply == Reply::yes);
    }
}

} // namespace

void WorldInterface::show(const HudFrame& frame, ChatBox& chat, profile::Preferences& preferences,
                          HudRequests& requests) {
    const View view{frame, frame.client.game(), preferences, requests, panels, items_};
    if (frame.input.stroke && frame.input.stroke->opens_chat) {
        chat.begin_typing();
    }
    if (frame.input.has(EditKey::escape) && !Canvas::current().was_keyboard_captured()) {
        on_escape(view);
    }
    panels.follow_game(view);
    const WorldHover hover = find_world_hover(view);
    act_on_clicks(view, hover);
    if (is_hidden && !chat.draft() && view.game.prompts().empty()) {
        return;
    }
    show_names(view, hover);
    show_death(view);
    show_announcement(frame.now);
    show_jump_power(view);
    show_radar(view);
    show_chat_log(view, chat, ChatInput::box());
    chat_input_.show(view, chat);
    show_vitals(view);
    show_target(view);
    show_combat_bar(view);
    show_toolbar(view);
    offers_style = offers_style && show_style_offer(view, chat);
    panels.show(view);
    items_.finish(view, hover);
    show_prompt(view);
}

/// Each press undoes one thing, and with nothing left to undo it opens the menu.
void WorldInterface::on_escape(const View& view) {
    if (std::exchange(is_hidden, false) || items_.cancel() || choose_as_target(view, {}) ||
        panels.close_for_escape() || std::exchange(offers_style, false)) {
        return;
    }
    if (view.find(view.game.selection().object) != nullptr) {
        view.run("select");
    } else {
        panels.open("menu");
    }
}

void WorldInterface::announce(std::string text, double now) {
    announcement_ = std::move(text);
    announced_at_ = now;
}

/// It drifts upwards, and fades in its last second.
void WorldInterface::show_announcement(double now) const {
    const auto left_s = static_cast<float>(announced_at_ + announcement_s - now);
    if (left_s > 0 && !announcement_.empty()) {
        const glm::vec2 place = whole_screen().at({0.5F, 0.24F}) + glm::vec2{0, left_s * em() / 2};
        paint_caption(background_layer(), place, announcement_,
                      {faded(colour::gold, left_s), Face::heading, centred});
    }
}

} // namespace acdream::ui
