// Gamepads, through SDL's game controller API. They may be plugged in and out at any time. Each
// works the world, or else a pointer for the panels.
#pragma once

#include "acdream/app/keyboard.hpp"

#include <SDL_events.h>

#include <utility>

namespace acdream::app {

/// A stick's push from 0 at the edge of a round dead zone to 1 at full travel, in its direction.
glm::vec2 past_dead_zone(glm::vec2 stick, float dead_zone);

class Gamepad {
public:
    /// If SDL has no game controllers, that is logged and this does nothing. It must be destroyed
    /// before SDL is shut down.
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    /// Call it before each frame's events. The pointer comes when a panel opens, and goes with it.
    void begin_frame(glm::vec2 screen_px, bool is_panel_open);

    void on_event(const SDL_Event& event, Controls& controls, const InputRouting& routing);
    void finish_frame(Controls& controls, const InputRouting& routing, double now);

    /// A line for the player, after one has been plugged in or out.
    std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

private:
    void open(int device_index);
    void close(SDL_JoystickID id, Controls& controls, const InputRouting& routing);
    void on_axis(const SDL_ControllerAxisEvent& axis, Controls& controls,
                 const InputRouting& routing);
    void on_button(int button, bool is_down, Controls& controls, const InputRouting& routing);
    void press_for_pointer(int button, const InputRouting& routing);
    void release(int button, Controls& controls, const InputRouting& routing);
    void move_pointer(const Controls::Sticks& sticks, const InputRouting& routing, float seconds);

    std::vector<SDL_GameController*> pads_;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
    std::map<int, bool> held_; ///< Each button that is down, and whether it is for the pointer.
    std::optional<std::string> notice_;
    glm::vec2 screen_px_{0};
    std::optional<glm::vec2> pointer_px_;
    bool is_pointing_ = false;
    bool is_pointer_shown_ = false;
    bool was_panel_open_ = false;
    bool is_in_use_ = false; ///< It has been touched since it was plugged in.
    bool waits_for_centre_ =
        false; ///< The stick that walked up to a panel must not move the pointer.
    double now_ = 0;
    double clicked_at_ = -1;
};

} // namespace acdream::app
