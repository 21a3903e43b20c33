// poll_input, as an adapter over route_input that edits the chat line without ImGui.
#include "acdream/app/keyboard.hpp"

#include "acdream/app/window.hpp"

namespace acdream::app {
namespace {

void press_in_chat(ui::EditKey key, ui::ChatBox& chat, Controls& controls) {
    using ui::EditKey;
    using CaretMove = ui::ChatBox::CaretMove;
    constexpr int lines_per_page = 8;
    if (key == EditKey::left || key == EditKey::right) {
        chat.move_caret(key == EditKey::left ? CaretMove::left : CaretMove::right);
    } else if (key == EditKey::home || key == EditKey::end) {
        chat.move_caret(key == EditKey::home ? CaretMove::start : CaretMove::end);
    } else if (key == EditKey::up || key == EditKey::down) {
        chat.recall(key == EditKey::up ? 1 : -1);
    } else if (key == EditKey::page_up || key == EditKey::page_down) {
        chat.scroll(key == EditKey::page_up ? lines_per_page : -lines_per_page);
    } else if (key == EditKey::erase_previous) {
        chat.erase_last_character();
    } else if (key == EditKey::erase_next) {
        chat.erase_next_character();
    } else if (key == EditKey::paste) {
        chat.type(Window::clipboard());
    } else if (key == EditKey::escape) {
        chat.cancel_typing();
    } else if (key == EditKey::enter) {
        if (const std::optional<game::Say> line = chat.send()) {
            controls.send(*line);
        }
    }
}

/// Returns whether the event was for the chat line.
bool offer_to_chat(const ui::InputEvent& event, ui::ChatBox& chat, Controls& controls) {
    const auto* stroke = std::get_if<ui::KeyStroke>(&event);
    if (stroke != nullptr && stroke->opens_chat) {
        chat.begin_typing();
        return true;
    }
    if (!chat.draft()) {
        return false;
    }
    if (const auto* typed = std::get_if<ui::TypedText>(&event)) {
        chat.type(typed->text);
        return true;
    }
    if (const auto* wheel = std::get_if<ui::WheelTurn>(&event)) {
        chat.scroll(static_cast<int>(wheel->notches));
        return true;
    }
    if (stroke != nullptr && stroke->edit) {
        press_in_chat(*stroke->edit, chat, controls);
    }
    return stroke != nullptr;
}

KeyBindings bindings_by_name(const KeyMap& keys) {
    KeyBindings bindings;
    for (const profile::Bindable& bindable : profile::bindables()) {
        const std::optional<Action> named = action_named(bindable.action);
        for (const auto& [scancode, action] : keys) {
            if (action == named) {
                bindings.emplace(scancode, bindable.action);
            }
        }
    }
    return bindings;
}

} // namespace

KeyMap key_map_of(const profile::Keys& keys) {
    KeyMap map;
    for (const auto& [scancode, name] : bindings_of(keys)) {
        if (const std::optional<Action> action = action_named(name)) {
            map.emplace(scancode, *action);
        }
    }
    return map;
}

Input poll_input(Controls& controls, const Listeners& listeners, double now) {
    ui::ChatBox* const chat = listeners.chat;
    const auto deliver = [&](ui::InputEvent event) {
        const bool was_for_chat = chat != nullptr && offer_to_chat(event, *chat, controls);
        if (!was_for_chat && listeners.interface != nullptr) {
            listeners.interface->push(std::move(event));
        }
    };
    const KeyBindings keys = bindings_by_name(listeners.keys);
    InputRouting routing{.keys = keys,
                         .send_to_interface = deliver,
                         .is_in_world = chat != nullptr,
                         .is_pointer_taken = listeners.is_pointer_taken,
                         .is_keyboard_taken = listeners.is_keyboard_taken,
                         .is_chatting = chat != nullptr && chat->draft()};
    return route_input(controls, routing, now);
}

Input poll_input(Controls& controls, ui::ChatBox* chat, bool is_pointer_taken, double now) {
    const KeyMap keys = key_map_of(profile::usual_keys());
    return poll_input(controls, {.keys = keys, .chat = chat, .is_pointer_taken = is_pointer_taken},
                      now);
}

} // namespace acdream::app
