// What shows beside the pointer while it rests on an item.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

class ItemTooltip {
public:
    /// After a moment it asks the server about equipment, and then compares it with what is worn.
    void show(const View& view, const game::Object& item);

private:
    ObjectId item_;
    double first_shown_at_ = 0;
    double last_shown_at_ = 0;
    bool has_asked_ = false;
};

} // namespace acdream::ui
