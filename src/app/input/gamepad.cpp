#include "app/input/gamepad.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"

#include <SDL.h>
#include <glm/common.hpp>

#include <algorithm>

namespace acdream::app {
namespace {

// The triggers count as two more buttons.
constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
constexpr int right_trigger = left_trigger + 1;

// Between the two, a trembling finger changes nothing.
constexpr float trigger_presses_at = 0.5F;
constexpr float trigger_releases_at = 0.3F;

constexpr float pointer_screens_s = 1.1F; ///< Of the window's height.
constexpr float scroll_notches_s = 12;
constexpr double double_click_within_s = 0.4;
constexpr float longest_frame_s = 0.1F;

/// B and Back are not here, as they do the same in both modes. ui/settings_form.cpp lists them all.
constexpr auto pad_actions = std::to_array<std::pair<int, std::string_view>>({
    {SDL_CONTROLLER_BUTTON_A, "use"},
    {SDL_CONTROLLER_BUTTON_X, "pick-up"},
    {SDL_CONTROLLER_BUTTON_Y, "jump"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "select-next"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "select-foe"},
    {left_trigger, "toggle-combat"},
    {right_trigger, "attack-medium"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "zoom-in"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "zoom-out"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "power-down"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "power-up"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "examine"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "camera-reset"},
    {SDL_CONTROLLER_BUTTON_START, "inventory"},
});

std::optional<std::string_view> pad_action_of(int button) {
    const auto* found =
        std::ranges::find(pad_actions, button, &std::pair<int, std::string_view>::first);
    return found != pad_actions.end() ? std::optional{found->second} : std::nullopt;
}

bool is_pointers_button(int button) {
    return button == SDL_CONTROLLER_BUTTON_A || button == SDL_CONTROLLER_BUTTON_X;
}

} // namespace

glm::vec2 past_dead_zone(glm::vec2 stick, float dead_zone) {
    const float push = glm::length(stick);
    if (push <= dead_zone) {
        return glm::vec2{0};
    }
    return stick / push * std::min((push - dead_zone) / (1 - dead_zone), 1.0F);
}

Gamepad::Gamepad() {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        log::warn("gamepads cannot be used: {}", SDL_GetError());
    }
}

Gamepad::~Gamepad() {
    std::ranges::for_each(pads_, SDL_GameControllerClose);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::open(int device_index) {
    SDL_GameController* const pad = SDL_GameControllerOpen(device_index);
    if (pad == nullptr) {
        log::warn("a gamepad cannot be opened: {}", SDL_GetError());
        return;
    }
    pads_.push_back(pad);
    const char* const name = SDL_GameControllerName(pad);
    notice_ = fmt::format("{} is connected. Settings has its buttons, under Gamepad.",
                          name != nullptr ? printable(name) : "A gamepad");
}

/// Whatever it held is let go, so that the player does not run on.
void Gamepad::close(SDL_JoystickID id, Controls& controls, const InputRouting& routing) {
    SDL_GameController* const pad = SDL_GameControllerFromInstanceID(id);
    if (std::erase(pads_, pad) == 0) {
        return;
    }
    SDL_GameControllerClose(pad);
    while (!held_.empty()) {
        release(held_.begin()->first, controls, routing);
    }
    axes_ = {};
    is_in_use_ = false;
    notice_ = "The gamepad is disconnected.";
}

void Gamepad::begin_frame(glm::vec2 screen_px, bool is_panel_open) {
    screen_px_ = screen_px;
    if (std::exchange(was_panel_open_, is_panel_open) != is_panel_open) {
        is_pointing_ = is_panel_open;
        waits_for_centre_ = true;
    }
}

void Gamepad::press_for_pointer(int button, const InputRouting& routing) {
    const bool is_left = button == SDL_CONTROLLER_BUTTON_A;
    const bool is_double = is_left && now_ - clicked_at_ < double_click_within_s;
    clicked_at_ = is_left && !is_double ? now_ : -1;
    routing.send_to_interface(ui::PointerMove{pointer_px_.value_or(screen_px_ / 2.0F), true});
    routing.send_to_interface(ui::ButtonChange{is_left, true, is_double});
}

void Gamepad::release(int button, Controls& controls, const InputRouting& routing) {
    const auto held = held_.extract(button);
    if (held && held.mapped()) {
        routing.send_to_interface(ui::ButtonChange{button == SDL_CONTROLLER_BUTTON_A, false});
    } else if (const auto action = pad_action_of(button); held && action) {
        controls.release(*action);
    }
}

void Gamepad::on_button(int button, bool is_down, Controls& controls, const InputRouting& routing) {
    if (!is_down) {
        release(button, controls, routing);
        return;
    }
    const bool is_for_pointer = is_pointing_ && is_pointers_button(button);
    if (!held_.emplace(button, is_for_pointer).second) {
        return;
    }
    is_in_use_ = true;
    if (is_for_pointer) {
        press_for_pointer(button, routing);
    } else if (button == SDL_CONTROLLER_BUTTON_B) {
        routing.send_to_interface(ui::KeyStroke{.name = "Escape", .edit = ui::EditKey::escape});
    } else if (button == SDL_CONTROLLER_BUTTON_BACK) {
        is_pointing_ = !is_pointing_ || !routing.is_in_world;
    } else if (const auto action = pad_action_of(button); action && routing.is_in_world) {
        controls.press(*action);
    }
}

void Gamepad::on_axis(const SDL_ControllerAxisEvent& axis, Controls& controls,
                      const InputRouting& routing) {
    if (axis.axis >= axes_.size()) {
        return;
    }
    const float value = static_cast<float>(axis.value) / SDL_JOYSTICK_AXIS_MAX;
    axes_[axis.axis] = value;
    const bool is_left = axis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const bool is_trigger = is_left || axis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    if (is_trigger && (value > trigger_presses_at || value < trigger_releases_at)) {
        on_button(is_left ? left_trigger : right_trigger, value > trigger_presses_at, controls,
                  routing);
    }
}

void Gamepad::on_event(const SDL_Event& event, Controls& controls, const InputRouting& routing) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        close(event.cdevice.which, controls, routing);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        on_axis(event.caxis, controls, routing);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        on_button(event.cbutton.button, event.cbutton.state == SDL_PRESSED, controls, routing);
    }
}

/// Until its stick moves it leaves the mouse's pointer alone, but for showing once where it is.
void Gamepad::move_pointer(const Controls::Sticks& sticks, const InputRouting& routing,
                           float seconds) {
    const glm::vec2 push = waits_for_centre_ ? glm::vec2{0} : sticks.move;
    const glm::vec2 move_px = glm::vec2{push.x, -push.y} * glm::length(push) *
                              (pointer_screens_s * screen_px_.y * seconds);
    pointer_px_ = glm::clamp(pointer_px_.value_or(screen_px_ / 2.0F) + move_px, glm::vec2{0},
                             glm::max(screen_px_ - 1.0F, 0.0F));
    if (!std::exchange(is_pointer_shown_, true) || push != glm::vec2{0}) {
        routing.send_to_interface(ui::PointerMove{*pointer_px_, true});
    }
    if (sticks.look.y != 0) {
        routing.send_to_interface(ui::WheelTurn{sticks.look.y * scroll_notches_s * seconds});
    }
}

void Gamepad::finish_frame(Controls& controls, const InputRouting& routing, double now) {
    const float seconds =
        std::min(static_cast<float>(now - std::exchange(now_, now)), longest_frame_s);
    const auto stick = [&](SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
        return past_dead_zone({axes_[across], -axes_[down]},
                              controls.view_settings.camera.stick_dead_zone);
    };
    const Controls::Sticks sticks{stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY),
                                  stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY)};
    is_in_use_ |= sticks.move != glm::vec2{0} || sticks.look != glm::vec2{0};
    waits_for_centre_ &= sticks.move != glm::vec2{0};

    const bool is_for_world = routing.is_in_world && !is_pointing_ && !waits_for_centre_;
    controls.set_sticks(is_for_world ? sticks : Controls::Sticks{});
    if (is_pointing_ && is_in_use_) {
        move_pointer(sticks, routing, seconds);
    } else if (std::exchange(is_pointer_shown_, false)) {
        routing.send_to_interface(ui::PointerMove{glm::vec2{-1}});
    }
}

} // namespace acdream::app
