#include "acdream/ui/input.hpp"

namespace acdream::ui {
namespace {

/// ImGui takes this long to give a field the focus, and drops text that is typed meanwhile.
constexpr int frames_to_move_focus = 2;

} // namespace

void InputQueue::push(InputEvent event) {
    // Not every ImGui erases a word at a time, but all can select one.
    auto* stroke = std::get_if<KeyStroke>(&event);
    if (stroke != nullptr && stroke->with_control &&
        (stroke->edit == EditKey::erase_previous || stroke->edit == EditKey::erase_next)) {
        const EditKey erase = *stroke->edit;
        stroke->edit = erase == EditKey::erase_next ? EditKey::right : EditKey::left;
        stroke->with_shift = true;
        events_.push_back(event);
        event = KeyStroke{.edit = erase, .chord = ""};
    }
    events_.push_back(std::move(event));
}

Input InputQueue::take_frame() {
    Input input;
    pointer_.wheel_notches = 0;
    const bool waits = frames_to_wait_ > 0;
    frames_to_wait_ -= waits ? 1 : 0;
    for (bool is_full = waits; !is_full && !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        if (const auto* move = std::get_if<PointerMove>(&event)) {
            pointer_.position = move->position;
            pointer_.is_drawn = move->is_drawn;
        } else if (const auto* wheel = std::get_if<WheelTurn>(&event)) {
            pointer_.wheel_notches += wheel->notches;
        } else if (const auto* typed = std::get_if<TypedText>(&event)) {
            input.text += typed->text;
        } else if (const auto* stroke = std::get_if<KeyStroke>(&event)) {
            if (stroke->edit && !input.text.empty()) {
                break; // The key acts on the text, so the text must go in first.
            }
            // Of "Ctrl+J" and the release of Ctrl in one slow frame, the first is what was meant.
            if (!stroke->name.empty() || !input.stroke || input.stroke->chord == "") {
                input.stroke = *stroke;
            }
            is_full = stroke->edit || stroke->opens_chat;
            const bool moves_focus = stroke->edit == EditKey::tab || stroke->opens_chat;
            frames_to_wait_ = moves_focus ? frames_to_move_focus : 0;
        } else if (input.text.empty()) {
            const auto& change = std::get<ButtonChange>(event);
            input.is_right_click =
                !change.is_left && !change.is_down && is_right_down_ && !change.ends_look;
            (change.is_left ? pointer_.is_down : is_right_down_) = change.is_down;
            input.is_double_click = change.is_double_click;
            is_full = true;
        } else {
            break;
        }
    }
    input.pointer = pointer_;
    input.is_right_down = is_right_down_;
    return input;
}

} // namespace acdream::ui
