// The marks for objects on the radar and the map. Each kind has its own shape as well as its
// colour.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

/// Gathers one frame's marks, and lets the pointer pick the nearest.
class Blips {
public:
    explicit Blips(const View& view) : view_{view} {}

    [[nodiscard]] bool has_mark(const game::Object& object) const;

    /// One that is well above or below the player gets an arrowhead that says which.
    void paint(const game::Object& object, glm::vec2 place, float above_m);

    /// Names the one under the pointer. A click selects it, and a right click opens its menu.
    void take_pointer() const;

private:
    const View& view_;
    const game::Object* nearest_ = nullptr;
    float nearest_px_ = INFINITY;
    float nearest_above_m_ = 0;
};

} // namespace acdream::ui
