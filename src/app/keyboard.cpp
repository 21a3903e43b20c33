#include "acdream/app/keyboard.hpp"

#include "acdream/app/window.hpp"

#include <SDL.h>

#include <algorithm>

namespace acdream::app {
namespace {

using ui::EditKey;
using CaretMove = ui::ChatBox::CaretMove;

/// While F2 or the keypad's slash is held. These stand in for a keypad.
constexpr std::array<std::pair<SDL_Scancode, ViewAction>, 11> camera_keys{{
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

constexpr std::array<std::pair<SDL_Keycode, EditKey>, 15> edit_keys{{
    {SDLK_TAB, EditKey::tab},
    {SDLK_LEFT, EditKey::left},
    {SDLK_RIGHT, EditKey::right},
    {SDLK_HOME, EditKey::home},
    {SDLK_END, EditKey::end},
    {SDLK_DELETE, EditKey::erase_next},
    {SDLK_BACKSPACE, EditKey::erase_previous},
    {SDLK_RETURN, EditKey::enter},
    {SDLK_KP_ENTER, EditKey::enter},
    {SDLK_ESCAPE, EditKey::escape},
    {SDLK_a, EditKey::select_all},
    {SDLK_c, EditKey::copy},
    {SDLK_v, EditKey::paste},
    {SDLK_x, EditKey::cut},
    {SDLK_z, EditKey::undo},
}};

constexpr std::array<std::pair<EditKey, CaretMove>, 4> caret_keys{{
    {EditKey::left, CaretMove::left},
    {EditKey::right, CaretMove::right},
    {EditKey::home, CaretMove::start},
    {EditKey::end, CaretMove::end},
}};

constexpr Uint32 look_buttons = SDL_BUTTON_MMASK | SDL_BUTTON_RMASK;
constexpr int chat_lines_per_page = 8;

template <class Table>
auto value_for(const Table& table, const auto& key) {
    const auto found =
        std::ranges::find_if(table, [&key](const auto& entry) { return entry.first == key; });
    return found != table.end() ? std::optional{found->second} : std::nullopt;
}

bool is_camera_key_held() {
    const std::span held{SDL_GetKeyboardState(nullptr), SDL_NUM_SCANCODES};
    return held[SDL_SCANCODE_F2] != 0 || held[SDL_SCANCODE_KP_DIVIDE] != 0;
}

ui::KeyStroke stroke_of(const SDL_Keysym& key) {
    ui::KeyStroke stroke{SDL_GetScancodeName(key.scancode), value_for(edit_keys, key.sym),
                         (key.mod & KMOD_CTRL) != 0, (key.mod & KMOD_SHIFT) != 0};
    if (stroke.edit >= EditKey::select_all && !stroke.with_control) {
        stroke.edit.reset();
    }
    return stroke;
}

/// One frame's events.
struct Dispatch {
    Controls& controls;
    const Listeners& to;
    Input input;
    glm::vec2 dragged{0};

    [[nodiscard]] bool is_chatting() const { return to.chat != nullptr && to.chat->draft(); }
    [[nodiscard]] bool is_for_world() const { return to.chat != nullptr && !to.is_pointer_taken; }

    void pass_on(ui::InputEvent event) const {
        if (to.interface != nullptr) {
            to.interface->push(std::move(event));
        }
    }

    void edit_chat(const SDL_KeyboardEvent& key) const {
        ui::ChatBox& chat = *to.chat;
        const SDL_Keycode code = key.keysym.sym;
        const std::optional<EditKey> edit = stroke_of(key.keysym).edit;
        if (const std::optional<CaretMove> move = value_for(caret_keys, edit)) {
            chat.move_caret(*move);
        } else if (edit == EditKey::erase_previous) {
            chat.erase_last_character();
        } else if (edit == EditKey::erase_next) {
            chat.erase_next_character();
        } else if (edit == EditKey::paste) {
            chat.type(Window::clipboard());
        } else if (edit == EditKey::escape) {
            chat.cancel_typing();
        } else if (code == SDLK_UP || code == SDLK_DOWN) {
            chat.recall(code == SDLK_UP ? 1 : -1);
        } else if (code == SDLK_PAGEUP || code == SDLK_PAGEDOWN) {
            chat.scroll(code == SDLK_PAGEUP ? chat_lines_per_page : -chat_lines_per_page);
        } else if (edit == EditKey::enter && key.repeat == 0) {
            if (const std::optional<game::Say> line = chat.send()) {
                controls.send(*line);
            }
        }
    }

    void press(const SDL_KeyboardEvent& key) const {
        const std::optional<Action> bound = value_for(to.keys, key.keysym.scancode);
        const std::optional<ViewAction> of_camera = value_for(camera_keys, key.keysym.scancode);
        if (key.keysym.sym == SDLK_RETURN || (key.keysym.sym == SDLK_SLASH && !bound)) {
            controls.release_all();
            to.chat->begin_typing();
        } else if (of_camera && is_camera_key_held()) {
            controls.press(*of_camera);
        } else if (bound) {
            controls.press(*bound);
        }
    }

    void on_key(const SDL_KeyboardEvent& key) const {
        if (key.state == SDL_RELEASED) {
            // Both, because F2 may have gone up or down since the press.
            if (const std::optional<Action> bound = value_for(to.keys, key.keysym.scancode)) {
                controls.release(*bound);
            }
            if (const std::optional<ViewAction> of_camera =
                    value_for(camera_keys, key.keysym.scancode)) {
                controls.release(*of_camera);
            }
        } else if (is_chatting()) {
            edit_chat(key);
        } else {
            // The interface always hears it: a click that it has yet to see may be asking for it.
            const ui::KeyStroke stroke = stroke_of(key.keysym);
            if (key.repeat == 0 ||
                (stroke.edit != EditKey::enter && stroke.edit != EditKey::escape)) {
                pass_on(stroke);
            }
            if (key.repeat == 0 && to.chat != nullptr && !to.is_keyboard_taken) {
                press(key);
            }
        }
    }

    void on_text(const char* text) const {
        if (is_chatting()) {
            to.chat->type(text);
        } else {
            pass_on(ui::TypedText{text});
        }
    }

    void on_button(const SDL_MouseButtonEvent& button) {
        const bool is_down = button.state == SDL_PRESSED;
        const bool is_left = button.button == SDL_BUTTON_LEFT;
        const bool is_double_click = is_left && is_down && button.clicks == 2;
        pass_on(ui::PointerMove{{button.x, button.y}});
        pass_on(ui::ButtonChange{is_left, is_down, is_double_click});
        if (is_left) {
            input.pointer.is_down |= is_down; // Even if it is up again by the end of the frame.
            input.is_double_click |= is_double_click && is_for_world();
        } else {
            const bool is_looking =
                is_for_world() && (SDL_GetMouseState(nullptr, nullptr) & look_buttons) != 0;
            SDL_SetRelativeMouseMode(is_looking ? SDL_TRUE : SDL_FALSE);
        }
    }

    void on_wheel(int notches) {
        if (is_chatting()) {
            to.chat->scroll(notches);
        } else {
            input.pointer.wheel_notches += static_cast<float>(notches);
            pass_on(ui::WheelTurn{static_cast<float>(notches)});
        }
    }

    void on_event(const SDL_Event& event) {
        if (event.type == SDL_QUIT) {
            input.quits = true;
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            on_key(event.key);
        } else if (event.type == SDL_TEXTINPUT) {
            on_text(static_cast<const char*>(event.text.text));
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            on_button(event.button);
        } else if (event.type == SDL_MOUSEWHEEL) {
            on_wheel(event.wheel.y);
        } else if (event.type == SDL_MOUSEMOTION && is_for_world() &&
                   (event.motion.state & look_buttons) != 0) {
            dragged += glm::vec2{event.motion.xrel, event.motion.yrel};
        } else if (event.type == SDL_MOUSEMOTION) {
            pass_on(ui::PointerMove{{event.motion.x, event.motion.y}});
        }
    }
};

} // namespace

KeyMap key_map_of(const profile::Keys& keys) {
    KeyMap map;
    for (const auto& [action_name, key_names] : keys) {
        const std::optional<Action> action = action_named(action_name);
        for (const std::string& name : key_names) {
            if (action && spell_key(name)) {
                map.emplace(SDL_GetScancodeFromName(name.c_str()), *action);
            }
        }
    }
    return map;
}

std::optional<std::string> spell_key(const std::string& name) {
    const SDL_Scancode key = SDL_GetScancodeFromName(name.c_str());
    return key != SDL_SCANCODE_UNKNOWN ? std::optional{SDL_GetScancodeName(key)} : std::nullopt;
}

Input poll_input(Controls& controls, const Listeners& listeners, double now) {
    Dispatch dispatch{controls, listeners};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        dispatch.on_event(event);
    }
    Input& input = dispatch.input;
    if (listeners.chat == nullptr) {
        return {input.quits};
    }
    glm::ivec2 position{0};
    input.pointer.is_down |= (SDL_GetMouseState(&position.x, &position.y) & SDL_BUTTON_LMASK) != 0;
    input.pointer.position = position;

    // One sample a frame, so that the filter does the same whatever the mouse's own rate.
    if (dispatch.dragged != glm::vec2{0}) {
        controls.look(dispatch.dragged, now);
    }
    controls.zoom(listeners.is_pointer_taken ? 0 : input.pointer.wheel_notches);
    return input;
}

Input poll_input(Controls& controls, ui::ChatBox* chat, bool is_pointer_taken, double now) {
    const KeyMap keys = key_map_of(profile::usual_keys());
    return poll_input(controls, {.keys = keys, .chat = chat, .is_pointer_taken = is_pointer_taken},
                      now);
}

} // namespace acdream::app
