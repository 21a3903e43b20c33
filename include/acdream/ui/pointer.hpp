// The mouse, as the interface sees it in one frame.
#pragma once

#include <glm/ext/vector_float2.hpp>

namespace acdream::ui {

struct Pointer {
    glm::vec2 position{-1}; ///< In pixels from the top left.
    bool is_down = false;   ///< The left button.
    float wheel_notches = 0;
    bool is_drawn = false; ///< It is a gamepad's, which the system does not show.
};

} // namespace acdream::ui
