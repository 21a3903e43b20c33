// Items as things to click and drag. Nothing moves here: a drag ends in a command, and the item
// stays where it is until the server says otherwise.
#pragma once

#include "icons.hpp"
#include "world_marks.hpp"

namespace acdream::ui {

inline constexpr float cell_side = 2.75F;

class ItemHand {
public:
    /// A square that holds an item or is empty. Returns whether it was clicked.
    bool cell(const View& view, const game::Object* item, std::string_view empty_name = {});

    /// The item that has just been let go within a box of the current panel, if any. It is given
    /// only once.
    const game::Object* dropped_in(const View& view, const Box& box);

    /// The item being dragged. Null if none.
    [[nodiscard]] const game::Object* carried(const View& view) const;

    /// After all the panels: the dragged icon, a drop on the world, and the menu of an item.
    void finish(const View& view, const Pointed& pointed);

    /// For Escape. Returns whether there was anything to call off.
    bool cancel();

private:
    /// Parting with an item, which waits for a yes.
    struct Parting {
        ObjectId item;
        ObjectId recipient; ///< None for the ground.
    };

    void take_clicks(const View& view, const game::Object& item);
    void drop_on_world(const View& view, const game::Object& item, const Pointed& pointed);
    void show_menu(const View& view);
    void show_own_item_choices(const View& view, const game::Object& item);
    void choice(const View& view, std::string_view text, const game::Command& command);
    void confirm_parting(const View& view);

    Icons icons_;
    ObjectId held_;
    glm::vec2 pressed_at_{0};
    bool is_lifted_ = false;
    ObjectId menu_item_;
    bool opens_menu_ = false;
    int split_amount_ = 1;
    std::optional<Parting> parting_;
};

// In item_panels.cpp.

/// `pack` is the one being looked into; none is the main pack.
void show_inventory(const View& view, ItemHand& hand, ObjectId& pack, bool& is_open);
void show_loot(const View& view, ItemHand& hand);

} // namespace acdream::ui
