// Clicking and dragging items, within panels and between them. A drag only gives a command: the
// item stays where it is until the server has moved it.
#pragma once

#include "ui/hud/icons.hpp"
#include "ui/hud/world_marks.hpp"

namespace acdream::ui {

inline constexpr float cell_side = 2.75F;

class ItemDrag {
public:
    /// A square that holds an item or is empty. Returns whether it was clicked.
    bool cell(const View& view, const game::Object* item, std::string_view empty_name = {});

    /// The item that has just been let go within a box of the current panel, if any. It is given
    /// only once.
    const game::Object* dropped_in(const View& view, const Box& box);

    /// The item being dragged. Null if none.
    [[nodiscard]] const game::Object* dragged(const View& view) const;

    /// Call it after all the panels. It draws the dragged icon and an item's menu, and handles a
    /// drop on the world.
    void finish(const View& view, const WorldHover& hover);

    /// Call it on a click. Returns whether that chose a target, or made a double click of one that
    /// did, and so must do nothing else.
    bool take_click_for_target(const View& view, ObjectId target);

    [[nodiscard]] Icons& icons() { return icons_; }

    /// For Escape. Returns whether there was a drag, a menu or a question to cancel.
    bool cancel();

private:
    /// Giving or dropping an item by a drag, until the player has confirmed it.
    struct PendingDrop {
        ObjectId item;
        ObjectId recipient; ///< None for the ground.
    };

    void take_clicks(const View& view, const game::Object& item);
    void drop_on_world(const View& view, const game::Object& item, const WorldHover& hover);
    void show_menu(const View& view);
    void show_own_item_choices(const View& view, const game::Object& item);
    void menu_choice(const View& view, std::string_view text, const cmd::Call& call);
    void confirm_drop(const View& view);

    Icons icons_;
    ObjectId held_;
    glm::vec2 pressed_at_{0};
    bool is_lifted_ = false;
    bool has_just_chosen_target_ = false;
    ObjectId menu_item_;
    bool opens_menu_ = false;
    int split_amount_ = 1;
    std::optional<PendingDrop> pending_drop_;
};

} // namespace acdream::ui
