// Clicking and dragging items, within panels and between them. A drag only gives a command: the
// item stays where it is until the server has moved it.
#pragma once

#include "ui/hud/world_marks.hpp"
#include "ui/items/icons.hpp"
#include "ui/items/item_tooltip.hpp"
#include "ui/items/object_menu.hpp"

namespace acdream::ui {

/// With the smallest text, an icon's 32 pixels fit it exactly.
inline constexpr float cell_side = 2.125F;

/// From one cell to the next.
inline constexpr float cell_pitch = 2.25F;

struct CellRole {
    std::string_view name; ///< The item's own, if this is empty.

    /// On a hot bar a click uses the item, and a drag moves only the shortcut.
    std::optional<std::size_t> shortcut;
    std::optional<std::uint32_t> count; ///< In place of the stack's.
    bool is_on_body = false;            ///< Anywhere else, an item that is worn has a mark.
};

class ItemDrag {
public:
    /// A square that holds an item or is empty. Returns whether it was clicked.
    bool cell(const View& view, const game::Object* item, const CellRole& role = {});

    enum class Accepts { items, shortcuts_too };

    /// The item that has just been let go within a box of the current panel, if any. It is given
    /// only once.
    const game::Object* dropped_in(const View& view, const Box& box,
                                   Accepts accepts = Accepts::items);

    /// The item being dragged. Null if none.
    [[nodiscard]] const game::Object* dragged(const View& view) const;

    /// Call it after all the panels. It draws the dragged icon and an object's menu, and handles a
    /// drop on the world.
    void finish(const View& view, const WorldHover& hover);

    /// Call it on a click. Returns whether that chose a target, or made a double click of one that
    /// did, and so must do nothing else.
    bool take_click_for_target(const View& view, ObjectId target);

    [[nodiscard]] Icons& icons() { return icons_; }
    [[nodiscard]] ObjectMenu& menu() { return menu_; }

    /// For Escape. Returns whether there was a drag to cancel.
    bool cancel();

private:
    void paint_item(const View& view, const game::Object& item, const CellRole& role);
    void take_clicks(const View& view, const game::Object& item, const CellRole& role);

    Icons icons_;
    ObjectMenu menu_;
    ItemTooltip tooltip_;
    ObjectId held_;
    std::optional<std::size_t> held_shortcut_;
    glm::vec2 pressed_at_{0};
    bool is_lifted_ = false;
    bool has_just_chosen_target_ = false;
};

} // namespace acdream::ui
