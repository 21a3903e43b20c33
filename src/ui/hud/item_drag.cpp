#include "ui/hud/item_drag.hpp"

#include "ui/hud/targeting.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <utility>

namespace acdream::ui {
namespace {

/// A shaky click must not start a drag.
constexpr float min_drag = 0.4F;

constexpr float item_menu_width = 12;
constexpr const char* item_menu_id = "item menu";

} // namespace

bool ItemDrag::cell(const View& view, const game::Object* item, std::string_view empty_name) {
    const bool is_clicked =
        click_area(item != nullptr ? item->name() : empty_name, glm::vec2{cell_side});
    const Box box = last_box();
    const bool is_hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    paint_gradient(window_layer(), box, colour::well, rgb(0x3A2C1C, 0xC8));
    const bool is_selected = item != nullptr && item->id() == view.game.selection().object;
    paint_outline(window_layer(), box,
                  is_selected ? colour::gold : faded(colour::brass, is_hovered ? 1 : 0.4F));
    if (item == nullptr) {
        return is_clicked;
    }
    const bool is_in_transit = view.game.inventory().is_moving(item->id()) || item == dragged(view);
    icons_.paint(window_layer(), view, *item, box.grown(glm::vec2{-0.18F * em()}),
                 is_in_transit ? 0.35F : 1);
    tooltip(title_of(*item));
    if (ImGui::IsItemHovered()) {
        take_clicks(view, *item);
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

void ItemDrag::take_clicks(const View& view, const game::Object& item) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        menu_item_ = item.id();
        opens_menu_ = true;
        split_amount_ = static_cast<int>(item.count() / 2);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
               take_click_for_target(view, item.id())) {
        held_ = {};
    } else if (view.frame.input.is_double_click) {
        view.run("activate", item.id());
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        held_ = item.id();
        pressed_at_ = view.frame.input.pointer.position;
    } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && held_ == item.id() && !is_lifted_) {
        view.run("select", item.id());
    }
}

const game::Object* ItemDrag::dragged(const View& view) const {
    const bool has_moved =
        glm::distance(view.frame.input.pointer.position, pressed_at_) > min_drag * em();
    return is_lifted_ || has_moved ? view.find(held_) : nullptr;
}

const game::Object* ItemDrag::dropped_in(const View& view, const Box& box) {
    const game::Object* item = dragged(view);
    const Pointer& pointer = view.frame.input.pointer;
    const bool is_over_panel = ImGui::IsWindowHovered(
        ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (item == nullptr || pointer.is_down || !is_over_panel || !box.holds(pointer.position)) {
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
    } else if (item != nullptr && hover.is_world && view.game.inventory().owns(*item)) {
        drop_on_world(view, *item, hover);
    }
    if (!pointer.is_down) {
        held_ = {};
    }
    show_targeting_cursor(view, icons_);
    show_menu(view);
    confirm_drop(view);
}

void ItemDrag::drop_on_world(const View& view, const game::Object& item, const WorldHover& hover) {
    const game::Object* other = view.find(hover.pick.seen.value_or(ObjectId{}));
    const bool can_be_worn = item.description.game.valid_slots.value_or(0) != 0;
    if (hover.is_player && can_be_worn) {
        view.run("equip", item.id());
    } else if (other != nullptr && other->id() == view.game.inventory().open_container()) {
        view.run("move", item.id(), other->id());
    } else if (other != nullptr && !other->is_creature() && item.needs_target()) {
        view.run("apply", item.id(), other->id());
    } else {
        const bool can_receive = other != nullptr && other->is_creature() && !other->is_foe();
        pending_drop_ = {item.id(), can_receive ? other->id() : ObjectId{}};
    }
}

void ItemDrag::confirm_drop(const View& view) {
    const game::Object* item = pending_drop_ ? view.find(pending_drop_->item) : nullptr;
    const game::Object* recipient = pending_drop_ ? view.find(pending_drop_->recipient) : nullptr;
    if (item == nullptr || (pending_drop_->recipient && recipient == nullptr)) {
        pending_drop_.reset();
        return;
    }
    const Reply reply =
        recipient != nullptr
            ? confirm("Give", fmt::format("Give {} to {}?", title_of(*item), recipient->name()),
                      "Give it", "Keep it")
            : confirm("Drop",
                      fmt::format("Leave {} on the ground? It will not lie there for ever.",
                                  title_of(*item)),
                      "Drop it", "Keep it");
    if (reply == Reply::yes) {
        view.run(recipient != nullptr ? cmd::Call{"give", {item->id(), recipient->id()}}
                                      : cmd::Call{"drop", {item->id()}});
    }
    if (reply != Reply::none) {
        pending_drop_.reset();
    }
}

bool ItemDrag::cancel() {
    const bool had_something = held_ || menu_item_ || pending_drop_;
    held_ = menu_item_ = {};
    pending_drop_.reset();
    return had_something;
}

void ItemDrag::menu_choice(const View& view, std::string_view text, const cmd::Call& call) {
    if (list_row(text, false)) {
        view.run(call);
        menu_item_ = {};
    }
}

void ItemDrag::show_own_item_choices(const View& view, const game::Object& item) {
    if (item.description.game.wielder == view.game.player_id()) {
        menu_choice(view, "Take off", {"unequip", {item.id()}});
    } else if (item.description.game.valid_slots.value_or(0) != 0) {
        menu_choice(view, "Equip", {"equip", {item.id()}});
        if (item.fits_left_hand()) {
            menu_choice(view, "Wield in the left hand", {"equip-left", {item.id()}});
        }
    } else if (item.is_usable() && !item.is_container()) {
        menu_choice(view, item.needs_target() ? "Use on..." : "Use", {"use", {item.id()}});
    }
    const game::Object* selected = view.find(view.game.selection().object);
    const bool has_recipient =
        selected != nullptr && selected->is_creature() && !selected->is_foe();
    if (has_recipient) {
        menu_choice(view, "Give to " + selected->name(), {"give", {item.id(), selected->id()}});
    }
    if (item.needs_target() &&
        (item.description.game.target_type.value_or(0) & protocol::item_type::creature) != 0) {
        menu_choice(view, "Use on yourself", {"apply", {item.id(), view.game.player_id()}});
    }
    if (item.count() > 1) {
        slider("Amount", split_amount_, 1, static_cast<int>(item.count()) - 1);
        menu_choice(view, "Split the stack", {"split", {item.id(), split_amount_}});
        if (has_recipient) {
            menu_choice(view, fmt::format("Give {} to {}", split_amount_, selected->name()),
                        {"give", {item.id(), selected->id(), split_amount_}});
        }
    }
    menu_choice(view, "Drop", {"drop", {item.id()}});
}

void ItemDrag::show_menu(const View& view) {
    if (std::exchange(opens_menu_, false)) {
        ImGui::OpenPopup(item_menu_id);
    }
    ImGui::SetNextWindowSize(px({item_menu_width * em(), 0}));
    if (!ImGui::BeginPopup(item_menu_id)) {
        menu_item_ = {};
        return;
    }
    if (const game::Object* item = view.find(menu_item_)) {
        centred_label(title_of(*item), colour::gold, Face::bold);
        menu_choice(view, "Examine", {"appraise", {item->id()}});
        if (view.game.inventory().owns(*item)) {
            show_own_item_choices(view, *item);
        } else {
            menu_choice(view, "Take", {"take", {item->id()}});
        }
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace acdream::ui
