#include "acdream/app/keyboard.hpp"

#include <SDL.h>

namespace acdream::app {
namespace {

using ui::EditKey;

/// Either of these swings the camera while it is held.
constexpr Uint32 look_buttons = SDL_BUTTON_MMASK | SDL_BUTTON_RMASK;

/// For keyboards with no keypad, these work the camera while F2 or the keypad's slash is held.
const KeyBindings& camera_bindings() {
    static const KeyBindings bindings{
        {SDL_SCANCODE_LEFT, "camera-left"}, {SDL_SCANCODE_RIGHT, "camera-right"},
        {SDL_SCANCODE_UP, "camera-up"},     {SDL_SCANCODE_DOWN, "camera-down"},
        {SDL_SCANCODE_MINUS, "zoom-in"},    {SDL_SCANCODE_EQUALS, "zoom-out"},
        {SDL_SCANCODE_0, "camera-reset"},   {SDL_SCANCODE_PERIOD, "first-person"},
        {SDL_SCANCODE_5, "look-down"},      {SDL_SCANCODE_M, "map-view"},
        {SDL_SCANCODE_8, "rigid-camera"},
    };
    return bindings;
}

bool is_camera_key_held() {
    const std::span held{SDL_GetKeyboardState(nullptr), SDL_NUM_SCANCODES};
    return held[SDL_SCANCODE_F2] != 0 || held[SDL_SCANCODE_KP_DIVIDE] != 0;
}

/// Null if the key is not bound.
const std::string* bound_action(const KeyBindings& bindings, const SDL_Keysym& key) {
    const auto found = bindings.find(key.scancode);
    return found != bindings.end() ? &found->second : nullptr;
}

struct EditBinding {
    SDL_Keycode key = 0;
    EditKey edit{};
    bool needs_control = false;
};

/// These go by the symbol on the key, as in other programs, and not by its place.
constexpr std::array<EditBinding, 19> edit_bindings{{
    {SDLK_TAB, EditKey::tab},
    {SDLK_LEFT, EditKey::left},
    {SDLK_RIGHT, EditKey::right},
    {SDLK_UP, EditKey::up},
    {SDLK_DOWN, EditKey::down},
    {SDLK_PAGEUP, EditKey::page_up},
    {SDLK_PAGEDOWN, EditKey::page_down},
    {SDLK_HOME, EditKey::home},
    {SDLK_END, EditKey::end},
    {SDLK_DELETE, EditKey::erase_next},
    {SDLK_BACKSPACE, EditKey::erase_previous},
    {SDLK_RETURN, EditKey::enter},
    {SDLK_KP_ENTER, EditKey::enter},
    {SDLK_ESCAPE, EditKey::escape},
    {SDLK_a, EditKey::select_all, true},
    {SDLK_c, EditKey::copy, true},
    {SDLK_v, EditKey::paste, true},
    {SDLK_x, EditKey::cut, true},
    {SDLK_z, EditKey::undo, true},
}};

ui::KeyStroke stroke_of(const SDL_Keysym& key) {
    ui::KeyStroke stroke{.name = SDL_GetScancodeName(key.scancode),
                         .with_control = (key.mod & KMOD_CTRL) != 0,
                         .with_shift = (key.mod & KMOD_SHIFT) != 0};
    for (const EditBinding& binding : edit_bindings) {
        if (binding.key == key.sym && (stroke.with_control || !binding.needs_control)) {
            stroke.edit = binding.edit;
        }
    }
    return stroke;
}

bool ends_typing(const ui::KeyStroke& stroke) {
    return stroke.edit == EditKey::enter || stroke.edit == EditKey::escape;
}

/// Sends each of one frame's events to where it belongs.
struct EventRouter {
    Controls& controls;
    InputRouting& routing;
    Input input;
    glm::vec2 look_px{0};

    [[nodiscard]] bool is_pointer_for_world() const {
        return routing.is_in_world && !routing.is_pointer_taken;
    }

    [[nodiscard]] bool is_keyboard_for_world() const {
        return routing.is_in_world && !routing.is_keyboard_taken && !routing.is_chatting;
    }

    [[nodiscard]] bool opens_chat(const SDL_Keysym& key) const {
        return key.sym == SDLK_RETURN ||
               (key.sym == SDLK_SLASH && bound_action(routing.keys, key) == nullptr);
    }

    void press_action(const SDL_Keysym& key) const {
        const std::string* action = bound_action(camera_bindings(), key);
        if (action == nullptr || !is_camera_key_held()) {
            action = bound_action(routing.keys, key);
        }
        if (action != nullptr) {
            controls.press(*action);
        }
    }

    /// It releases both of the key's actions, because F2 may have changed since the press.
    void on_key_up(const SDL_Keysym& key) const {
        for (const KeyBindings* bindings : {&routing.keys, &camera_bindings()}) {
            if (const std::string* action = bound_action(*bindings, key)) {
                controls.release(*action);
            }
        }
    }

    void on_key_down(const SDL_Keysym& key) const {
        const ui::KeyStroke stroke = stroke_of(key);
        if (is_keyboard_for_world() && opens_chat(key)) {
            controls.release_all();
            routing.is_chatting = true;
            routing.send_to_interface(ui::KeyStroke{.name = stroke.name, .opens_chat = true});
            return;
        }
        // The interface gets the world's keys too: a click that is still in its queue may be about
        // to give a field the focus.
        routing.send_to_interface(stroke);
        if (is_keyboard_for_world()) {
            press_action(key);
        } else if (ends_typing(stroke)) {
            routing.is_chatting = false;
        }
    }

    /// Only editing repeats. A held arrow that moves the player would flood the interface's queue.
    void on_key_repeat(const SDL_Keysym& key) const {
        const ui::KeyStroke stroke = stroke_of(key);
        if (!is_keyboard_for_world() && !ends_typing(stroke)) {
            routing.send_to_interface(stroke);
        }
    }

    void on_button(const SDL_MouseButtonEvent& button) {
        const bool is_down = button.state == SDL_PRESSED;
        const bool is_left = button.button == SDL_BUTTON_LEFT;
        const bool is_double_click = is_left && is_down && button.clicks == 2;
        routing.send_to_interface(ui::PointerMove{{button.x, button.y}});
        routing.send_to_interface(ui::ButtonChange{is_left, is_down, is_double_click});
        if (is_left) {
            input.pointer.is_down |= is_down; // Even if it is up again by the end of the frame.
            input.is_double_click |= is_double_click && is_pointer_for_world();
        } else {
            const bool is_looking =
                is_pointer_for_world() && (SDL_GetMouseState(nullptr, nullptr) & look_buttons) != 0;
            SDL_SetRelativeMouseMode(is_looking ? SDL_TRUE : SDL_FALSE);
        }
    }

    void on_motion(const SDL_MouseMotionEvent& motion) {
        if (is_pointer_for_world() && (motion.state & look_buttons) != 0) {
            look_px += glm::vec2{motion.xrel, motion.yrel};
        } else {
            routing.send_to_interface(ui::PointerMove{{motion.x, motion.y}});
        }
    }

    /// During chat the wheel scrolls the log, and so must not zoom.
    void on_wheel(float notches) {
        routing.send_to_interface(ui::WheelTurn{notches});
        input.pointer.wheel_notches += routing.is_chatting ? 0 : notches;
    }

    void on_event(const SDL_Event& event) {
        if (event.type == SDL_QUIT) {
            input.quits = true;
        } else if (event.type == SDL_KEYUP) {
            on_key_up(event.key.keysym);
        } else if (event.type == SDL_KEYDOWN && event.key.repeat != 0) {
            on_key_repeat(event.key.keysym);
        } else if (event.type == SDL_KEYDOWN) {
            on_key_down(event.key.keysym);
        } else if (event.type == SDL_TEXTINPUT) {
            routing.send_to_interface(ui::TypedText{static_cast<const char*>(event.text.text)});
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            on_button(event.button);
        } else if (event.type == SDL_MOUSEWHEEL) {
            on_wheel(static_cast<float>(event.wheel.y));
        } else if (event.type == SDL_MOUSEMOTION) {
            on_motion(event.motion);
        }
    }
};

} // namespace

KeyBindings bindings_of(const profile::Keys& keys) {
    KeyBindings bindings;
    for (const auto& [action, key_names] : keys) {
        for (const std::string& name : key_names) {
            if (spell_key(name)) {
                bindings.emplace(SDL_GetScancodeFromName(name.c_str()), action);
            }
        }
    }
    return bindings;
}

std::optional<std::string> spell_key(const std::string& name) {
    const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
    return key != SDL_SCANCODE_UNKNOWN ? std::optional{SDL_GetScancodeName(key)} : std::nullopt;
}

Input route_input(Controls& controls, InputRouting& routing, double now) {
    EventRouter router{controls, routing};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        router.on_event(event);
    }
    Input& input = router.input;
    if (!routing.is_in_world) {
        return {input.quits};
    }
    glm::ivec2 position{0};
    input.pointer.is_down |= (SDL_GetMouseState(&position.x, &position.y) & SDL_BUTTON_LMASK) != 0;
    input.pointer.position = position;

    // One sample a frame, so that the filter does the same whatever the mouse's own rate.
    if (router.look_px != glm::vec2{0}) {
        controls.look(router.look_px, now);
    }
    controls.zoom(routing.is_pointer_taken ? 0 : input.pointer.wheel_notches);
    return input;
}

} // namespace acdream::app
