#include "ui/items/object_menu.hpp"

#include "game/inventory/item_locks.hpp"
#include "game/shortcuts/shortcuts.hpp"
#include "game/trade/secure_trade.hpp"
#include "ui/people/player_menu.hpp"
#include "ui/questions.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

void menu_command(const View& view, std::string_view text, const cmd::Call& call) {
    if (menu_row(text)) {
        view.run(call);
    }
}

/// The selection, if it can be given things.
const game::Object* selected_recipient(const View& view) {
    const game::Object* selected = view.find(view.game.selection().object);
    const bool can_receive = selected != nullptr && selected->is_creature() &&
                             !selected->is_foe() && selected->id() != view.game.player_id();
    return can_receive ? selected : nullptr;
}

void show_world_choices(const View& view, const game::Object& object) {
    if (const std::string_view verb = verb_for(object); !verb.empty()) {
        menu_command(view, verb, cmd::Call{"activate", {object.id()}});
    }
    menu_command(view, "Select", cmd::Call{"select", {object.id()}});
    if (is_other_player(view, object)) {
        show_player_choices(view, object.id(), object.name());
    }
}

void offer_free_shortcut(const View& view, const game::Object& item) {
    const auto& shortcuts = view.game.feature<game::Shortcuts>();
    std::optional<std::size_t> free;
    for (std::size_t slot = protocol::shortcut_count; slot-- > 0;) {
        if (shortcuts.item(slot) == &item) {
            return;
        }
        free = shortcuts.item(slot) == nullptr ? slot : free;
    }
    if (free) {
        menu_command(view, "Put on the hot bar", cmd::Call{"set-shortcut", {*free + 1, item.id()}});
    }
}

} // namespace

void ObjectMenu::open(const game::Object& object, std::optional<std::size_t> shortcut) {
    object_ = object.id();
    shortcut_ = shortcut;
    opens_ = true;
    amount_ = static_cast<int>(object.count() / 2);
}

void ObjectMenu::show_uses(const View& view, const game::Object& item) const {
    if (item.description.game.wielder == view.game.player_id()) {
        menu_command(view, "Take off", cmd::Call{"unequip", {object_}});
    } else if (item.description.game.valid_slots.value_or(0) != 0) {
        menu_command(view, "Equip", cmd::Call{"equip", {object_}});
        if (item.fits_left_hand()) {
            menu_command(view, "Wield in the left hand", cmd::Call{"equip-left", {object_}});
        }
    } else if (item.is_usable() && !item.is_container()) {
        menu_command(view, item.needs_target() ? "Use on..." : "Use", cmd::Call{"use", {object_}});
    }
    if (item.needs_target() &&
        (item.description.game.target_type.value_or(0) & protocol::item_type::creature) != 0) {
        menu_command(view, "Use on yourself", cmd::Call{"apply", {object_, view.game.player_id()}});
    }
}

void ObjectMenu::show_amount_choices(const View& view, const game::Object& item) {
    separator();
    const Box name = reserve(glm::vec2{4, line_height} * em());
    paint_text(window_layer(), name.at({0.1F, 0.5F}), "Amount",
               {colour::dim, Face::plain, {0, 0.5F}});
    same_line();
    number_field("Amount", amount_, 1, static_cast<int>(item.count()) - 1, width_left());
    const bool is_entered = ImGui::IsItemDeactivated() && view.frame.input.has(EditKey::enter);
    if (menu_row("Split the stack") || is_entered) {
        view.run("split", object_, amount_);
        ImGui::CloseCurrentPopup();
    }
    if (menu_row(fmt::format("Drop {}", amount_))) {
        ask_to_drop(view, item, amount_);
    }
    const game::Object* recipient = selected_recipient(view);
    if (recipient != nullptr &&
        menu_row(fmt::format("Give {} to {}", amount_, recipient->name()))) {
        ask_to_give(view, item, *recipient, amount_);
    }
}

void ObjectMenu::show_own_item_choices(const View& view, const game::Object& item) {
    if (view.game.feature<game::SecureTrade>().is_open()) {
        menu_command(view, "Offer in the trade", cmd::Call{"offer", {object_}});
    }
    show_uses(view, item);
    if (shortcut_) {
        menu_command(view, "Take off the hot bar", cmd::Call{"set-shortcut", {*shortcut_ + 1}});
        return;
    }
    offer_free_shortcut(view, item);
    if (item.count() > 1) {
        show_amount_choices(view, item);
    }
    separator();
    if (view.game.feature<game::ItemLocks>().is_locked(object_)) {
        menu_command(view, "Unlock", cmd::Call{"unlock-item", {object_}});
        return;
    }
    menu_command(view, "Lock", cmd::Call{"lock-item", {object_}});
    tooltip(
        "It then cannot be dropped, given, sold or destroyed. Food and potions can still be used.");
    const game::Object* recipient = selected_recipient(view);
    if (recipient != nullptr && menu_row("Give to " + recipient->name())) {
        ask_to_give(view, item, *recipient);
    }
    if (menu_row("Drop")) {
        ask_to_drop(view, item);
    }
}

void ObjectMenu::show(const View& view) {
    constexpr float menu_width = 13;
    const Popup popup{"object menu", std::exchange(opens_, false), menu_width};
    if (!popup.is_open()) {
        return;
    }
    const game::Object* object = view.find(object_);
    if (object == nullptr) {
        ImGui::CloseCurrentPopup();
        return;
    }
    centred_label(title_of(*object), colour::gold, Face::bold);
    menu_command(view, "Examine", cmd::Call{"appraise", {object_}});
    if (view.game.inventory().owns(*object)) {
        show_own_item_choices(view, *object);
    } else if (object->figure) {
        show_world_choices(view, *object);
    } else {
        menu_command(view, "Take", cmd::Call{"take", {object_}});
    }
}

} // namespace acdream::ui
