#include "app/input/mouse.hpp"

#include "app/input/chords.hpp"

#include <SDL.h>

#include <utility>

namespace acdream::app {
namespace {

/// A press of the left button that moves further than this is a look, and no click.
constexpr float max_click_travel_px = 5;

} // namespace

bool MouseRouter::is_for_world() const {
    return routing_.is_in_world && !routing_.is_pointer_taken;
}

bool MouseRouter::is_looking() const {
    return drag_.is_right_down || drag_.is_middle_down ||
           (drag_.is_left_down && drag_.travel_px > max_click_travel_px);
}

/// Null unless it is bound, and the world's to take. The side buttons work over panels too.
const std::string* MouseRouter::action_for(int code) const {
    const bool is_side_button = code == mouse_4 || code == mouse_5;
    const bool counts = routing_.is_in_world && !routing_.is_keyboard_taken &&
                        (is_side_button || !routing_.is_pointer_taken);
    return counts ? action_of(routing_.keys, chord_of(code, SDL_GetModState())) : nullptr;
}

/// Only the settings take notice, while they wait for a key.
void MouseRouter::offer_for_binding(int code) const {
    if (std::string name = chord_of(code, SDL_GetModState()).name(); !name.empty()) {
        routing_.send_to_interface(ui::KeyStroke{.chord = std::move(name)});
    }
}

void MouseRouter::click(glm::vec2 place, const ui::ButtonChange& change) {
    routing_.send_to_interface(ui::PointerMove{place});
    routing_.send_to_interface(change);
    if (change.is_left) {
        input_.pointer.is_down |= change.is_down; // Even if it is up again by the end of the frame.
        input_.is_double_click |= change.is_double_click && is_for_world();
    }
}

void MouseRouter::on_press(const SDL_MouseButtonEvent& button, int code) {
    offer_for_binding(code);
    if (const std::string* action = action_for(code)) {
        controls_.press(*action);
        return;
    }
    const glm::vec2 place{button.x, button.y};
    if (!drag_.is_left_down && !is_looking()) {
        drag_ = {.began_at_px = place};
    }
    if (code == mouse_left && is_for_world() && controls_.view_settings.camera.steers_by_view) {
        drag_.is_left_down = true; // Whether it is a click shows only later.
    } else if (code <= mouse_right) {
        click(place, {code == mouse_left, true, code == mouse_left && button.clicks == 2});
        drag_.is_right_down |= code == mouse_right && is_for_world();
        drag_.is_middle_down |= code == mouse_middle && is_for_world();
    }
    if (drag_.is_left_down && is_looking()) {
        drag_.travel_px = INFINITY; // With a second button down it can be no click.
    }
}

void MouseRouter::on_release(const SDL_MouseButtonEvent& button, int code) {
    release_actions_of(routing_.keys, code, controls_);
    glm::vec2 place{button.x, button.y};
    place = drag_.is_grabbed ? drag_.began_at_px : place;
    const bool is_left = code == mouse_left;
    if (is_left && std::exchange(drag_.is_left_down, false) &&
        drag_.travel_px <= max_click_travel_px) {
        click(drag_.began_at_px, {true, true, button.clicks == 2});
    }
    if (code <= mouse_right) {
        const bool has_looked = drag_.is_right_down && drag_.travel_px > max_click_travel_px;
        click(place, {.is_left = is_left, .ends_look = has_looked});
    }
    drag_.is_right_down &= code != mouse_right;
    drag_.is_middle_down &= code != mouse_middle;
}

void MouseRouter::on_button(const SDL_MouseButtonEvent& button) {
    const int code = mouse_left + button.button - SDL_BUTTON_LEFT;
    if (code < mouse_left || code > mouse_5) {
        return;
    }
    if (button.state == SDL_PRESSED) {
        on_press(button, code);
    } else {
        on_release(button, code);
    }
    grab_or_free_pointer();
}

/// After a look the pointer is where it was before.
void MouseRouter::grab_or_free_pointer() {
    if (std::exchange(drag_.is_grabbed, is_looking()) == is_looking()) {
        return;
    }
    SDL_SetRelativeMouseMode(drag_.is_grabbed ? SDL_TRUE : SDL_FALSE);
    if (!drag_.is_grabbed) {
        const glm::ivec2 place = drag_.began_at_px;
        SDL_WarpMouseInWindow(nullptr, place.x, place.y);
    }
}

void MouseRouter::on_motion(const SDL_MouseMotionEvent& motion) {
    const glm::vec2 move_px{motion.xrel, motion.yrel};
    drag_.travel_px += drag_.is_left_down || drag_.is_right_down ? glm::length(move_px) : 0;
    if (is_looking()) {
        look_px_ += move_px;
        grab_or_free_pointer();
    } else {
        routing_.send_to_interface(ui::PointerMove{{motion.x, motion.y}});
    }
}

/// During chat the wheel scrolls the log, and so must not zoom.
void MouseRouter::on_wheel(int notches) {
    if (notches == 0) {
        return;
    }
    const int code = notches > 0 ? wheel_up : wheel_down;
    offer_for_binding(code);
    routing_.send_to_interface(ui::WheelTurn{static_cast<float>(notches)});
    if (routing_.is_chatting) {
        return;
    }
    if (const std::string* action = action_for(code)) {
        controls_.tap(*action);
    } else {
        input_.pointer.wheel_notches += static_cast<float>(notches);
    }
}

Input MouseRouter::finish(double now) {
    if (!routing_.is_in_world) {
        drag_ = {.began_at_px = drag_.began_at_px, .is_grabbed = drag_.is_grabbed};
        grab_or_free_pointer();
        controls_.set_mouse_grip({});
        return {};
    }
    glm::ivec2 position{0};
    input_.pointer.is_down |= (SDL_GetMouseState(&position.x, &position.y) & SDL_BUTTON_LMASK) != 0;
    input_.pointer.position = position;

    // One sample a frame, so that the filter does the same whatever the mouse's own rate.
    const bool steers_by_view = controls_.view_settings.camera.steers_by_view;
    controls_.set_mouse_grip(
        {steers_by_view && is_looking() && (drag_.is_left_down || !drag_.is_right_down),
         steers_by_view && drag_.is_right_down});
    if (look_px_ != glm::vec2{0}) {
        controls_.look(look_px_, now);
    }
    controls_.zoom(routing_.is_pointer_taken ? 0 : input_.pointer.wheel_notches);
    return input_;
}

} // namespace acdream::app
