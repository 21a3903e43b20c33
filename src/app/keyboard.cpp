#include "acdream/app/keyboard.hpp"

#include "app/input/chords.hpp"
#include "app/input/gamepad.hpp"
#include "app/input/mouse.hpp"

#include <SDL.h>

#include <algorithm>

namespace acdream::app {
namespace {

using ui::EditKey;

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
    return action_of(bindings, chord_of(key.scancode, key.mod));
}

bool is_modifier(const SDL_Keysym& key) {
    return key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
}

MouseDrag drag_from_sdl() {
    glm::ivec2 place{0};
    const Uint32 down = SDL_GetMouseState(&place.x, &place.y);
    return {.began_at_px = place,
            .is_middle_down = (down & SDL_BUTTON_MMASK) != 0,
            .is_right_down = (down & SDL_BUTTON_RMASK) != 0,
            .is_grabbed = SDL_GetRelativeMouseMode() == SDL_TRUE};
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
    // A modifier may be the start of a chord, so it is offered for binding only when it is let go.
    stroke.chord = is_modifier(key) ? "" : chord_of(key.scancode, key.mod).name();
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
    MouseRouter mouse;
    bool quits = false;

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
        release_actions_of(routing.keys, key.scancode, controls);
        release_actions_of(camera_bindings(), key.scancode, controls);
        if (is_modifier(key)) {
            routing.send_to_interface(ui::KeyStroke{.chord = Chord{key.scancode}.name()});
        }
    }

    void on_key_down(const SDL_Keysym& key) const {
        const ui::KeyStroke stroke = stroke_of(key);
        if (is_keyboard_for_world() && std::ranges::count(routing.claimed_keys, stroke.edit) > 0) {
            routing.send_to_interface(stroke);
            return;
        }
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

    void on_event(const SDL_Event& event) {
        if (event.type == SDL_QUIT) {
            quits = true;
        } else if (event.type == SDL_KEYUP) {
            on_key_up(event.key.keysym);
        } else if (event.type == SDL_KEYDOWN && event.key.repeat != 0) {
            on_key_repeat(event.key.keysym);
        } else if (event.type == SDL_KEYDOWN) {
            on_key_down(event.key.keysym);
        } else if (event.type == SDL_TEXTINPUT) {
            routing.send_to_interface(ui::TypedText{static_cast<const char*>(event.text.text)});
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            mouse.on_button(event.button);
        } else if (event.type == SDL_MOUSEWHEEL) {
            mouse.on_wheel(event.wheel.y);
        } else if (event.type == SDL_MOUSEMOTION) {
            mouse.on_motion(event.motion);
        } else if (routing.gamepad != nullptr) {
            routing.gamepad->on_event(event, controls, routing);
        }
    }
};

} // namespace

Input route_input(Controls& controls, InputRouting& routing, double now) {
    const bool asks_sdl = routing.drag == nullptr && !routing.is_pointer_taken;
    MouseDrag unkept = asks_sdl ? drag_from_sdl() : MouseDrag{};
    EventRouter router{
        controls, routing, {controls, routing, routing.drag != nullptr ? *routing.drag : unkept}};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        router.on_event(event);
    }
    if (routing.gamepad != nullptr) {
        routing.gamepad->finish_frame(controls, routing, now);
    }
    Input input = router.mouse.finish(now);
    input.quits = router.quits;
    return input;
}

} // namespace acdream::app
