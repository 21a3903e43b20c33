#include "acdream/app/keyboard.hpp"

#include <SDL.h>

#include <algorithm>

namespace acdream::app {
namespace {

struct Binding {
    SDL_Scancode key;
    Action action;
};

/// By the keys' places, so that they lie the same on any layout.
constexpr std::array<Binding, 30> bindings{{
    {SDL_SCANCODE_W, game::Control::forward},
    {SDL_SCANCODE_UP, game::Control::forward},
    {SDL_SCANCODE_X, game::Control::back},
    {SDL_SCANCODE_DOWN, game::Control::back},
    {SDL_SCANCODE_A, game::Control::turn_left},
    {SDL_SCANCODE_LEFT, game::Control::turn_left},
    {SDL_SCANCODE_D, game::Control::turn_right},
    {SDL_SCANCODE_RIGHT, game::Control::turn_right},
    {SDL_SCANCODE_Z, game::Control::strafe_left},
    {SDL_SCANCODE_C, game::Control::strafe_right},
    {SDL_SCANCODE_LSHIFT, game::Control::walk},
    {SDL_SCANCODE_RSHIFT, game::Control::walk},
    {SDL_SCANCODE_SPACE, game::Control::jump},
    {SDL_SCANCODE_Q, game::Control::autorun},
    {SDL_SCANCODE_S, game::Control::stop},
    {SDL_SCANCODE_R, ViewAction::use_nearest},
    {SDL_SCANCODE_KP_4, ViewAction::orbit_left},
    {SDL_SCANCODE_KP_6, ViewAction::orbit_right},
    {SDL_SCANCODE_KP_8, ViewAction::raise_camera},
    {SDL_SCANCODE_KP_2, ViewAction::lower_camera},
    {SDL_SCANCODE_KP_MINUS, ViewAction::zoom_in},
    {SDL_SCANCODE_KP_PLUS, ViewAction::zoom_out},
    {SDL_SCANCODE_KP_0, ViewAction::reset_camera},
    {SDL_SCANCODE_KP_PERIOD, ViewAction::first_person},
    {SDL_SCANCODE_KP_5, ViewAction::look_down},
    {SDL_SCANCODE_KP_ENTER, ViewAction::map_view},
    {SDL_SCANCODE_KP_MULTIPLY, ViewAction::rigid_camera},
    {SDL_SCANCODE_F3, ViewAction::debug_overlay},
    {SDL_SCANCODE_F4, ViewAction::copy_view},
    {SDL_SCANCODE_F6, ViewAction::freeze_view},
}};

/// While F2 or the keypad's slash is held. These stand in for a keypad.
constexpr std::array<Binding, 11> camera_bindings{{
    {SDL_SCANCODE_LEFT, ViewAction::orbit_left},
    {SDL_SCANCODE_RIGHT, ViewAction::orbit_right},
    {SDL_SCANCODE_UP, ViewAction::raise_camera},
    {SDL_SCANCODE_DOWN, ViewAction::lower_camera},
    {SDL_SCANCODE_MINUS, ViewAction::zoom_in},
    {SDL_SCANCODE_EQUALS, ViewAction::zoom_out},
    {SDL_SCANCODE_0, ViewAction::reset_camera},
    {SDL_SCANCODE_PERIOD, ViewAction::first_person},
    {SDL_SCANCODE_5, ViewAction::look_down},
    {SDL_SCANCODE_M, ViewAction::map_view},
    {SDL_SCANCODE_8, ViewAction::rigid_camera},
}};

constexpr Uint32 look_buttons = SDL_BUTTON_MMASK | SDL_BUTTON_RMASK;

std::optional<Action> bound_to(SDL_Scancode key, std::span<const Binding> among) {
    const auto found = std::ranges::find(among, key, &Binding::key);
    return found != among.end() ? std::optional{found->action} : std::nullopt;
}

bool is_camera_key_held() {
    const std::span held{SDL_GetKeyboardState(nullptr), SDL_NUM_SCANCODES};
    return held[SDL_SCANCODE_F2] != 0 || held[SDL_SCANCODE_KP_DIVIDE] != 0;
}

void edit_chat(const SDL_KeyboardEvent& key, Controls& controls, ui::ChatBox& chat) {
    const SDL_Keycode code = key.keysym.sym;
    if (code == SDLK_BACKSPACE) {
        chat.erase_last_character();
    } else if (code == SDLK_ESCAPE) {
        chat.cancel_typing();
    } else if ((code == SDLK_RETURN || code == SDLK_KP_ENTER) && key.repeat == 0) {
        if (const std::optional<game::Say> line = chat.send()) {
            controls.send(*line);
        }
    }
}

void handle_key(const SDL_KeyboardEvent& key, Controls& controls, ui::ChatBox& chat) {
    const bool is_down = key.state == SDL_PRESSED;
    if (chat.draft()) {
        if (is_down) {
            edit_chat(key, controls, chat);
        }
        return;
    }
    if (key.repeat != 0) {
        return;
    }
    if (is_down && key.keysym.sym == SDLK_RETURN) {
        controls.release_all(); // Their releases will go to the chat box.
        chat.begin_typing();
    }
    const std::optional<Action> usual = bound_to(key.keysym.scancode, bindings);
    const std::optional<Action> of_camera = bound_to(key.keysym.scancode, camera_bindings);
    if (!is_down) {
        // F2 may have gone up or down since the press.
        for (const std::optional<Action>& action : {usual, of_camera}) {
            if (action) {
                controls.release(*action);
            }
        }
    } else if (of_camera && is_camera_key_held()) {
        controls.press(*of_camera);
    } else if (usual) {
        controls.press(*usual);
    }
}

void handle_event(const SDL_Event& event, Controls& controls, ui::ChatBox& chat) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(event.key, controls, chat);
        break;
    case SDL_TEXTINPUT:
        chat.type(static_cast<const char*>(event.text.text));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const bool is_looking = (SDL_GetMouseState(nullptr, nullptr) & look_buttons) != 0;
        SDL_SetRelativeMouseMode(is_looking ? SDL_TRUE : SDL_FALSE);
        break;
    }

    default:
        break;
    }
}

} // namespace

Input poll_input(Controls& controls, ui::ChatBox* chat, bool is_pointer_taken, double now) {
    Input input;
    glm::vec2 dragged{0};
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        input.quits |= event.type == SDL_QUIT;
        if (chat == nullptr) {
            continue;
        }
        handle_event(event, controls, *chat);
        if (event.type == SDL_MOUSEMOTION && (event.motion.state & look_buttons) != 0) {
            dragged += glm::vec2{event.motion.xrel, event.motion.yrel};
        } else if (event.type == SDL_MOUSEWHEEL) {
            input.pointer.wheel_notches += static_cast<float>(event.wheel.y);
        } else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
            input.pointer.is_down = true; // Even if it is up again by the end of the frame.
            input.is_double_click = !is_pointer_taken && event.button.clicks == 2;
        }
    }
    if (chat != nullptr) {
        glm::ivec2 position{0};
        input.pointer.is_down |=
            (SDL_GetMouseState(&position.x, &position.y) & SDL_BUTTON_LMASK) != 0;
        input.pointer.position = position;
    }

    // One sample a frame, so that the filter does the same whatever the mouse's own rate.
    if (dragged != glm::vec2{0}) {
        controls.look(dragged, now);
    }
    controls.zoom(is_pointer_taken ? 0 : input.pointer.wheel_notches);
    return input;
}

} // namespace acdream::app
