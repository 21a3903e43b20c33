// Sends the mouse's events to the controls or to the interface.
#pragma once

#include "acdream/app/keyboard.hpp"

#include <SDL_events.h>

namespace acdream::app {

/// It lasts for one frame.
class MouseRouter {
public:
    MouseRouter(Controls& controls, InputRouting& routing, MouseDrag& drag)
        : controls_{controls}, routing_{routing}, drag_{drag} {}

    void on_button(const SDL_MouseButtonEvent& button);
    void on_motion(const SDL_MouseMotionEvent& motion);
    void on_wheel(int notches);

    /// Gives the controls the frame's looking and zooming.
    Input finish(double now);

private:
    [[nodiscard]] bool is_for_world() const;
    [[nodiscard]] bool is_looking() const;
    [[nodiscard]] const std::string* action_for(int code) const;
    void offer_for_binding(int code) const;
    void on_press(const SDL_MouseButtonEvent& button, int code);
    void on_release(const SDL_MouseButtonEvent& button, int code);
    void click(glm::vec2 place, const ui::ButtonChange& change);
    void grab_or_free_pointer();

    Controls& controls_;
    InputRouting& routing_;
    MouseDrag& drag_;
    Input input_;
    glm::vec2 look_px_{0};
};

} // namespace acdream::app
