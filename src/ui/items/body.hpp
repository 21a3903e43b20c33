// The inventory's upper half: every place on the body, round a doll.
#pragma once

#include "ui/items/item_grid.hpp"

namespace acdream::ui {

class Body {
public:
    static constexpr glm::vec2 size{9.4F * cell_pitch, 4 * cell_pitch};

    void show(const View& view);

private:
    void show_doll(const View& view, glm::vec2 size_em);

    float turn_deg_ = -15;
};

} // namespace acdream::ui
