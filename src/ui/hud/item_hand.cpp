#include "item_hand.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <utility>

namespace acdream::ui {
namespace {

/// A shaky click must not start a drag.
constexpr float least_drag = 0.4F;

constexpr float menu_width = 12;
constexpr const char* menu_id = "item menu";

} // namespace

bool ItemHand::cell(const View& view, const game::Object* item, std::string_view empty_name) {
    const bool is_clicked =
        click_area(item != nullptr ? item->name() : empty_name, glm::vec2{cell_side});
    const Box box = last_box();
    const bool is_hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    paint_gradient(page(), box, colour::well, rgb(0x3A2C1C, 0xC8));
    const bool is_selected = item != nullptr && item->id() == view.game.selection().object;
    paint_outline(page(), box,
                  is_selected ? colour::gold : faded(colour::brass, is_hovered ? 1 : 0.4F));
    if (item == nullptr) {
        return is_clicked;
    }
    const bool is_away = view.game.inventory().is_moving(item->id()) || item == carried(view);
    icons_.paint(page(), view, *item, box.grown(glm::vec2{-0.18F * em()}), is_away ? 0.35F : 1);
    tip(title_of(*item));
    if (ImGui::IsItemHovered()) {
        take_clicks(view, *item);
    }
    return is_clicked && !is_lifted_;
}

void ItemHand::take_clicks(const View& view, const game::Object& item) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        menu_item_ = item.id();
        opens_menu_ = true;
        split_amount_ = static_cast<int>(item.count() / 2);
    } else if (view.frame.input.is_double_click) {
        view.send(game::Activate{item.id()});
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        held_ = item.id();
        pressed_at_ = view.frame.input.pointer.position;
    } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && held_ == item.id() && !is_lifted_) {
        view.send(game::Select{item.id()});
    }
}

const game::Object* ItemHand::carried(const View& view) const {
    const bool has_moved =
        glm::distance(view.frame.input.pointer.position, pressed_at_) > least_drag * em();
    return is_lifted_ || has_moved ? view.find(held_) : nullptr;
}

const game::Object* ItemHand::dropped_in(const View& view, const Box& box) {
    const game::Object* item = carried(view);
    const Pointer& pointer = view.frame.input.pointer;
    const bool is_over_panel = ImGui::IsWindowHovered(
        ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (item == nullptr || pointer.is_down || !is_over_panel || !box.holds(pointer.position)) {
        return nullptr;
    }
    held_ = {};
    return item;
}

void ItemHand::finish(const View& view, const Pointed& pointed) {
    const Pointer& pointer = view.frame.input.pointer;
    const game::Object* item = carried(view);
    is_lifted_ = item != nullptr && pointer.is_down;
    if (is_lifted_) {
        const Box box = Box{pointer.position}.grown(glm::vec2{cell_side * em() / 2});
        icons_.paint(*ImGui::GetForegroundDrawList(), view, *item, box, 0.9F);
    } else if (item != nullptr && pointed.is_world && view.game.inventory().owns(*item)) {
        drop_on_world(view, *item, pointed);
    }
    if (!pointer.is_down) {
        held_ = {};
    }
    show_menu(view);
    confirm_parting(view);
}

void ItemHand::drop_on_world(const View& view, const game::Object& item, const Pointed& pointed) {
    const game::Object* other = view.find(pointed.pick.seen.value_or(ObjectId{}));
    const bool can_be_worn = item.description.game.valid_slots.value_or(0) != 0;
    if (pointed.is_player && can_be_worn) {
        view.send(game::Equip{item.id()});
    } else if (other != nullptr && other->id() == view.game.inventory().open_container()) {
        view.send(game::MoveItem{item.id(), other->id()});
    } else {
        const bool can_receive = other != nullptr && other->is_creature() && !other->is_foe();
        parting_ = {item.id(), can_receive ? other->id() : ObjectId{}};
    }
}

void ItemHand::confirm_parting(const View& view) {
    const game::Object* item = parting_ ? view.find(parting_->item) : nullptr;
    const game::Object* recipient = parting_ ? view.find(parting_->recipient) : nullptr;
    if (item == nullptr || (parting_->recipient && recipient == nullptr)) {
        parting_.reset();
        return;
    }
    const Reply reply =
        recipient != nullptr
            ? ask("Give", fmt::format("Give {} to {}?", title_of(*item), recipient->name()),
                  "Give it", "Keep it")
            : ask("Drop",
                  fmt::format("Leave {} on the ground? It will not lie there for ever.",
                              title_of(*item)),
                  "Drop it", "Keep it");
    if (reply == Reply::yes) {
        view.send(recipient != nullptr ? game::Command{game::Give{item->id(), recipient->id()}}
                                       : game::Drop{item->id()});
    }
    if (reply != Reply::none) {
        parting_.reset();
    }
}

bool ItemHand::cancel() {
    const bool had_something = held_ || menu_item_ || parting_;
    held_ = menu_item_ = {};
    parting_.reset();
    return had_something;
}

void ItemHand::choice(const View& view, std::string_view text, const game::Command& command) {
    if (list_row(text, false)) {
        view.send(command);
        menu_item_ = {};
    }
}

void ItemHand::show_own_item_choices(const View& view, const game::Object& item) {
    if (item.description.game.wielder == view.game.player_id()) {
        choice(view, "Take off", game::MoveItem{item.id()});
    } else if (item.description.game.valid_slots.value_or(0) != 0) {
        choice(view, "Equip", game::Equip{item.id()});
    } else if (item.is_usable() && !item.is_container()) {
        choice(view, "Use", game::Use{item.id()});
    }
    const game::Object* selected = view.find(view.game.selection().object);
    if (selected != nullptr && selected->is_creature() && !selected->is_foe()) {
        choice(view, "Give to " + selected->name(), game::Give{item.id(), selected->id()});
    }
    if (item.count() > 1) {
        slider("Amount", split_amount_, 1, static_cast<int>(item.count()) - 1);
        choice(view, "Split the stack",
               game::SplitStack{item.id(), static_cast<std::uint32_t>(split_amount_)});
    }
    choice(view, "Drop", game::Drop{item.id()});
}

void ItemHand::show_menu(const View& view) {
    if (std::exchange(opens_menu_, false)) {
        ImGui::OpenPopup(menu_id);
    }
    ImGui::SetNextWindowSize(px({menu_width * em(), 0}));
    if (!ImGui::BeginPopup(menu_id)) {
        menu_item_ = {};
        return;
    }
    if (const game::Object* item = view.find(menu_item_)) {
        centred_label(title_of(*item), colour::gold, Face::bold);
        choice(view, "Examine", game::Examine{item->id()});
        if (view.game.inventory().owns(*item)) {
            show_own_item_choices(view, *item);
        } else {
            choice(view, "Take", game::MoveItem{item->id()});
        }
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace acdream::ui
