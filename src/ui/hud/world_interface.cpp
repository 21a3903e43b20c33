#include "ui/hud/world_interface.hpp"

#include "ui/canvas.hpp"
#include "ui/hud/style_offer.hpp"
#include "ui/items/targeting.hpp"
#include "ui/map/floor_plan.hpp"

#include <utility>

namespace acdream::ui {
namespace {

constexpr double announcement_s = 3;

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

} // namespace

void WorldInterface::show(const HudFrame& frame, profile::Preferences& preferences,
                          HudRequests& requests) {
    const View view{frame,  frame.client.game(), preferences, requests,         panels,
                    items_, questions_,          chat_,       files.settings(), destination};
    files.restore_locks(view);
    note_seen_rooms(view);
    if (frame.input.stroke && frame.input.stroke->opens_chat) {
        chat_.begin_typing();
    }
    if (frame.input.has(EditKey::escape) && !Canvas::current().was_keyboard_captured()) {
        on_escape(view);
    }
    panels.follow_game(view);
    const WorldHover hover = find_world_hover(view);
    act_on_clicks(view, hover);
    if (is_hidden && !chat_.draft() && view.game.prompts().empty()) {
        return;
    }
    show_names(view, hover);
    show_death(view);
    show_announcement(frame.now);
    show_jump_power(view);
    if (shows_frame_rate) {
        paint_caption(*ImGui::GetForegroundDrawList(), whole_screen().at({0.75F, 0.01F}),
                      fmt::format("{:.0f} fps", ImGui::GetIO().Framerate), {.face = Face::small});
    }
    questions_.show(view); // Before the panels, so that Enter is its own.
    panels.show(view);
    if (offers_style && !panels.is_any_open()) {
        offers_style = show_style_offer(view, chat_);
    }
    items_.finish(view, hover);
}

/// Each press undoes one thing, and with nothing left to undo it opens the menu.
void WorldInterface::on_escape(const View& view) {
    const bool has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); // It closes itself.
    if (std::exchange(is_hidden, false) || has_popup || questions_.cancel() || items_.cancel() ||
        choose_as_target(view, {}) || panels.close_for_escape() ||
        std::exchange(offers_style, false)) {
        return;
    }
    if (!view.game.prompts().empty()) {
        view.run("answer", false);
    } else if (view.find(view.game.selection().object) != nullptr) {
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
