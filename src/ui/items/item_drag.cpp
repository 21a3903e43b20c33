#include "ui/items/item_drag.hpp"

#include "game/inventory/item_locks.hpp"
#include "ui/items/targeting.hpp"
#include "ui/questions.hpp"

#include <glm/geometric.hpp>

#include <utility>

namespace acdream::ui {
namespace {

/// A shaky click must not start a drag.
constexpr float min_drag = 0.4F;

void paint_padlock(const Box& cell) {
    const Box body{cell.at({1, 0}) + glm::vec2{-0.68F, 0.38F} * em(),
                   glm::vec2{0.56F, 0.42F} * em()};
    const ImVec2 top = px(body.at({0.5F, 0}));
    window_layer().AddCircle(top, 0.2F * em(), colour::black, 10, 0.2F * em());
    paint_gradient(window_layer(), body.grown(glm::vec2{1}), colour::black, colour::black);
    window_layer().AddCircle(top, 0.2F * em(), colour::gold, 10, 0.08F * em());
    paint_gradient(window_layer(), body, colour::gold, colour::brass);
}

void paint_worn_mark(const Box& cell) {
    paint_outline(window_layer(), cell, colour::gold);
    paint_diamond(window_layer(), cell.at({0.16F, 0.84F}), 0.28F * em(), colour::black);
    paint_diamond(window_layer(), cell.at({0.16F, 0.84F}), 0.2F * em(), colour::gold);
}

void drop_on_world(const View& view, const game::Object& item, const WorldHover& hover) {
    const game::Object* other = view.find(hover.pick.seen.value_or(ObjectId{}));
    const bool can_be_worn = item.description.game.valid_slots.value_or(0) != 0;
    const bool is_on_creature = other != nullptr && other->is_creature();
    if (hover.is_player && can_be_worn && !is_on_creature) {
        view.run("equip", item.id());
    } else if (other != nullptr && other->id() == view.game.inventory().open_container()) {
        move_or_ask(view, item, other->id());
    } else if (other != nullptr && !other->is_creature() && item.needs_target()) {
        view.run("apply", item.id(), other->id());
    } else if (other != nullptr && other->is_creature() && !other->is_foe()) {
        ask_to_give(view, item, *other);
    } else {
        ask_to_drop(view, item);
    }
}

} // namespace

void ItemDrag::paint_item(const View& view, const game::Object& item, const CellRole& role) {
    const bool is_in_transit = view.game.inventory().is_moving(item.id()) || &item == dragged(view);
    icons_.paint(window_layer(), view, item, last_box().grown(glm::vec2{-em() / 16}),
                 is_in_transit ? 0.35F : 1, role.count);
    if (view.game.feature<game::ItemLocks>().is_locked(item.id())) {
        paint_padlock(last_box());
    }
    if (item.description.game.wielder && !role.is_on_body) {
        paint_worn_mark(last_box());
    }
}

bool ItemDrag::cell(const View& view, const game::Object* item, const CellRole& role) {
    const bool is_clicked = click_area(
        role.name.empty() && item != nullptr ? item->name() : role.name, glm::vec2{cell_side});
    if (!ImGui::IsItemVisible()) {
        return false;
    }
    const Box box = last_box();
    const bool is_hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    paint_gradient(window_layer(), box, colour::well, rgb(0x3A2C1C, 0xC8));
    const bool is_selected = item != nullptr && item->id() == view.game.selection().object;
    paint_outline(window_layer(), box,
                  is_selected ? colour::gold : faded(colour::brass, is_hovered ? 1 : 0.4F));
    if (item == nullptr) {
        return is_clicked;
    }
    paint_item(view, *item, role);
    if (is_tooltip_due()) {
        tooltip_.show(view, *item);
    }
    if (ImGui::IsItemHovered()) {
        take_clicks(view, *item, role);
    }
    return is_clicked && !is_lifted_;
}

bool ItemDrag::take_click_for_target(const View& view, ObjectId target) {
    if (std::exchange(has_just_chosen_target_, false) && view.frame.input.is_double_click) {
        return true;
    }
    has_just_chosen_target_ = choose_as_target(view, target);
    return has_just_chosen_target_;
}

void ItemDrag::take_clicks(const View& view, const game::Object& item, const CellRole& role) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        menu_.open(item, role.shortcut);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
               take_click_for_target(view, item.id())) {
        held_ = {};
    } else if (view.frame.input.is_double_click) {
        // On a hot bar, its first click has used the item already.
        if (!role.shortcut) {
            view.run("activate", item.id());
        }
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        held_ = item.id();
        held_shortcut_ = role.shortcut;
        pressed_at_ = view.frame.input.pointer.position;
    } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && held_ == item.id() &&
               dragged(view) == nullptr) {
        view.run(role.shortcut ? cmd::Call{"shortcut", {*role.shortcut + 1}}
                               : cmd::Call{"select", {item.id()}});
    }
}

const game::Object* ItemDrag::dragged(const View& view) const {
    const bool has_moved =
        glm::distance(view.frame.input.pointer.position, pressed_at_) > min_drag * em();
    return is_lifted_ || has_moved ? view.find(held_) : nullptr;
}

const game::Object* ItemDrag::dropped_in(const View& view, const Box& box, Accepts accepts) {
    const Pointer& pointer = view.frame.input.pointer;
    if (!held_ || pointer.is_down || !box.holds(pointer.position) ||
        (held_shortcut_ && accepts == Accepts::items)) {
        return nullptr;
    }
    const game::Object* item = dragged(view);
    const bool is_over_panel = ImGui::IsWindowHovered(
        ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (item == nullptr || !is_over_panel) {
        return nullptr;
    }
    held_ = {};
    return item;
}

void ItemDrag::finish(const View& view, const WorldHover& hover) {
    const Pointer& pointer = view.frame.input.pointer;
    const game::Object* item = dragged(view);
    is_lifted_ = item != nullptr && pointer.is_down;
    if (is_lifted_) {
        const Box box = Box{pointer.position}.grown(glm::vec2{cell_side * em() / 2});
        icons_.paint(*ImGui::GetForegroundDrawList(), view, *item, box, 0.9F);
    } else if (item != nullptr && held_shortcut_) {
        if (!view.character.layout.is_locked) {
            view.run("set-shortcut", *held_shortcut_ + 1);
        }
    } else if (item != nullptr && hover.is_world && view.game.inventory().owns(*item)) {
        drop_on_world(view, *item, hover);
    }
    if (!pointer.is_down) {
        held_ = {};
    }
    show_targeting_cursor(view, icons_);
    menu_.show(view);
}

bool ItemDrag::cancel() {
    return static_cast<bool>(std::exchange(held_, {}));
}

} // namespace acdream::ui
