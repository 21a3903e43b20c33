// The menu that a right click opens, on an item in a panel or on anything in the world.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

class ObjectMenu {
public:
    /// `shortcut` is the slot of the hot bars on which it was clicked.
    void open(const game::Object& object, std::optional<std::size_t> shortcut = {});
    void show(const View& view);

private:
    void show_uses(const View& view, const game::Object& item) const;
    void show_amount_choices(const View& view, const game::Object& item);
    void show_own_item_choices(const View& view, const game::Object& item);

    ObjectId object_;
    std::optional<std::size_t> shortcut_;
    bool opens_ = false;
    int amount_ = 1;
};

} // namespace acdream::ui
