// The keyboard and mouse, as the interface sees them.
#pragma once

#include "acdream/ui/pointer.hpp"

#include <deque>
#include <optional>
#include <string>
#include <variant>

namespace acdream::ui {

/// The keys that edit text and work dialogs. Those from `select_all` to `undo` come with Ctrl.
enum class EditKey {
    tab,
    left,
    right,
    home,
    end,
    erase_next,
    erase_previous,
    enter,
    escape,
    select_all,
    copy,
    paste,
    cut,
    undo,
    up,
    down,
    page_up,
    page_down
};

struct KeyStroke {
    std::string name; ///< SDL's name for the scancode, as key bindings have it.
    std::optional<EditKey> edit;
    bool with_control = false;
    bool with_shift = false;
    bool opens_chat = false;

    /// What it would be bound as, if not as `name`: "Ctrl+J", or "" for nothing yet. The mouse's
    /// buttons and wheel come with only this.
    std::optional<std::string> chord;
};

struct TypedText {
    std::string text;
};

struct PointerMove {
    glm::vec2 position{0};
    bool is_drawn = false; ///< As Pointer's.
};

struct ButtonChange {
    bool is_left = true;
    bool is_down = false;
    bool is_double_click = false;
    bool ends_look = false; ///< The button was let go after it had swung the camera.
};

struct WheelTurn {
    float notches = 0;
};

using InputEvent = std::variant<KeyStroke, TypedText, PointerMove, ButtonChange, WheelTurn>;

/// The input of one frame.
struct Input {
    Pointer pointer;
    bool is_right_down = false;
    bool is_double_click = false;
    std::optional<KeyStroke> stroke;
    std::string text;
    bool is_right_click = false; ///< The right button has been let go, and swung no camera.

    [[nodiscard]] bool has(EditKey key) const { return stroke && stroke->edit == key; }
};

/// Spreads events over frames, with at most one click or editing key in each. A whole click or drag
/// that happens during one slow frame is then still seen, in order.
class InputQueue {
public:
    void push(InputEvent event);
    [[nodiscard]] bool is_empty() const { return events_.empty(); }

    Input take_frame();

private:
    std::deque<InputEvent> events_;
    Pointer pointer_;
    int frames_to_wait_ = 0;
    bool is_right_down_ = false;
};

} // namespace acdream::ui
