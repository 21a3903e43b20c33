#include "panels.hpp"

#include <utility>

namespace acdream::ui {
namespace {

constexpr double announcement_s = 3;

void show_prompt(const View& view) {
    if (view.game.prompts().empty()) {
        return;
    }
    const Reply reply = ask("A question", view.game.prompts().front().text, "Yes", "No");
    if (reply != Reply::none) {
        view.send(game::Answer{reply == Reply::yes});
    }
}

} // namespace

void Hud::Panels::toggle(HudPart part) {
    is_hidden_ = part == HudPart::everything && !is_hidden_;
    if (part == HudPart::inventory) {
        is_inventory_open_ = !is_inventory_open_;
    } else if (part == HudPart::settings) {
        is_settings_open_ = !is_settings_open_;
    } else if (part != HudPart::everything) {
        const SheetTab tab = part == HudPart::skills ? skills_tab : attributes_tab;
        is_sheet_open_ = std::exchange(sheet_tab_, tab) != tab || !is_sheet_open_;
    }
}

void Hud::Panels::announce(std::string text, double now) {
    announcement_ = std::move(text);
    announced_at_ = now;
}

void Hud::Panels::show(const View& view, ChatBox& chat, profile::Preferences& preferences) {
    if (view.frame.input.has(EditKey::escape) && !is_awaiting_key()) {
        escape(view);
    }
    const Pointed pointed = pointed_at(view);
    act_on_clicks(view, pointed);
    if (is_hidden_ && !chat.draft() && view.game.prompts().empty()) {
        return;
    }
    show_names(view, pointed);
    show_death(view);
    show_announcement(view);
    show_jump_power(view);
    show_radar(view);
    show_chat(view, chat);
    show_vitals(view);
    show_target(view);
    show_combat_bar(view);
    show_toolbar(view);

    if (is_inventory_open_) {
        show_inventory(view, hand_, pack_, is_inventory_open_);
    }
    if (is_sheet_open_) {
        show_sheet(view, sheet_tab_, is_sheet_open_);
    }
    show_loot(view, hand_);
    show_appraisal(view);
    hand_.finish(view, pointed);
    if (is_settings_open_) {
        settings_.show(preferences, view.frame.input, is_settings_open_);
    } else if (is_menu_open_) {
        show_menu(view);
    }
    show_prompt(view);
}

/// Each press undoes one thing, and with nothing left it opens the menu.
void Hud::Panels::escape(const View& view) {
    if (std::exchange(is_hidden_, false) || hand_.cancel() ||
        std::exchange(is_settings_open_, false) || std::exchange(is_menu_open_, false)) {
        return;
    }
    if (view.game.appraisal()) {
        view.send(game::Examine{});
    } else if (view.game.inventory().open_container()) {
        view.send(game::CloseContainer{});
    } else if (is_inventory_open_ || is_sheet_open_) {
        is_inventory_open_ = is_sheet_open_ = false;
    } else if (view.find(view.game.selection().object) != nullptr) {
        view.send(game::Select{});
    } else {
        is_menu_open_ = true;
    }
}

void Hud::Panels::show_toolbar(const View& view) {
    const Panel panel{"#toolbar",
                      {{1, 1}, glm::vec2{-screen_margin}, {toolbar_width, toolbar_height}}};
    const float width = share_of_line(4);
    const bool is_in_stance = view.game.combat().is_in_stance();
    if (button("Combat", {width, lit_if(is_in_stance)})) {
        view.send(game::SetStance{!is_in_stance});
    }
    tip(view.with_key(is_in_stance ? "Stand at ease" : "Get ready to fight", "toggle-combat"));
    beside();
    is_inventory_open_ ^= button("Inventory", {width, lit_if(is_inventory_open_)});
    tip(view.with_key("What you wear and carry", "inventory"));
    beside();
    is_sheet_open_ ^= button("Character", {width, lit_if(is_sheet_open_)});
    tip(view.with_key("Spend your experience", "attributes"));
    beside();
    is_menu_open_ ^= button("Menu", {width, lit_if(is_menu_open_)});
    tip("Settings, and leaving (Escape)");
}

void Hud::Panels::show_menu(const View& view) {
    const Panel panel{"Menu", {.size = {14, 0}}, &is_menu_open_};
    const ButtonStyle wide{.width = room_left(), .height = 1.9F};
    is_menu_open_ &= !button("Back to the game", wide);
    if (button("Settings", wide)) {
        is_settings_open_ = true;
        is_menu_open_ = false;
    }
    view.requests.leaves_world = button("Log off", wide);
    view.requests.quits = button("Quit", wide);
    is_menu_open_ &= !view.requests.leaves_world;
}

void Hud::Panels::show_announcement(const View& view) const {
    const auto left_s = static_cast<float>(announced_at_ + announcement_s - view.frame.now);
    if (left_s > 0 && !announcement_.empty()) {
        const glm::vec2 place = whole_screen().at({0.5F, 0.24F}) + glm::vec2{0, left_s * em() / 2};
        paint_caption(backdrop(), place, announcement_,
                      {faded(colour::gold, left_s), Face::heading, centred});
    }
}

} // namespace acdream::ui
