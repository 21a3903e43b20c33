// The controls that every screen is made of. Sizes are in em, the height of plain text.
#pragma once

#include "ui/paint.hpp"

#include <span>
#include <string>

namespace acdream::ui {

/// Where a window first appears.
struct Placement {
    /// The point of the screen and the point of the window that meet: {0, 0} is the top left of
    /// both, and {1, 1} the bottom right.
    glm::vec2 anchor = centred;
    glm::vec2 shift{0};
    glm::vec2 size{0}; ///< A height of 0 fits the content.
};

/// How much there is round a window's controls.
enum class Trim { frame, thin_frame, none };

struct WindowStyle {
    Trim trim = Trim::frame;
    bool* is_open = nullptr; ///< With this it has a button that closes it.

    /// Or else it stays where its placement says, in every frame.
    bool can_be_dragged = false;
};

/// A window of wood and brass. Controls go into it for as long as this lives.
class FramedWindow {
public:
    /// A title that starts with "#" is not shown, and its window stays behind the others.
    FramedWindow(const char* title, const Placement& placement, const WindowStyle& style = {});
    ~FramedWindow();
    FramedWindow(const FramedWindow&) = delete;
    FramedWindow& operator=(const FramedWindow&) = delete;
};

/// A menu at the pointer, which Escape or a click elsewhere closes. Controls go into it if it is
/// open.
class Popup {
public:
    Popup(const char* id, bool opens, float width);
    ~Popup();
    Popup(const Popup&) = delete;
    Popup& operator=(const Popup&) = delete;

    [[nodiscard]] bool is_open() const { return is_open_; }

private:
    bool is_open_ = false;
};

/// A part of a panel that scrolls. It takes all the height that is left but `reserved_below`.
class ScrollArea {
public:
    ScrollArea(const char* name, float reserved_below, float width = 0);
    ~ScrollArea();
    ScrollArea(const ScrollArea&) = delete;
    ScrollArea& operator=(const ScrollArea&) = delete;
};

/// Lets ImGui tell controls of the same name apart, for as long as this lives.
class IdScope {
public:
    explicit IdScope(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

/// The width that is left on the current line.
float width_left();

float height_left();

/// The width of each of `count` controls that share the rest of the line.
float equal_width(int count);

/// Puts the next control on the same line: after the last one, or `from_left` of the window's edge.
void same_line(float from_left = 0);
void gap(float height = 0.3F);
void separator();

inline constexpr float line_height = 1.5F;

/// Takes room for something that the caller paints.
Box reserve(glm::vec2 size_px);

/// The rectangle of the last control.
Box last_box();
Box window_box();
bool is_pointer_over_window();

/// Lists a control for Surroundings::report_controls.
void name_control(std::string_view name, const Box& box);

/// An invisible button, which the caller paints. Returns whether it was clicked.
bool click_area(std::string_view name, glm::vec2 size);

/// Lines break at the panel's edge.
void label(std::string_view text, Colour colour = colour::ink, Face face = Face::plain);
void centred_label(std::string_view text, Colour colour = colour::ink, Face face = Face::plain);

/// A line with text at each end.
void value_row(std::string_view left, std::string_view right, Colour right_colour = colour::ink);

/// Shown while the pointer is over the last control.
void tooltip(std::string_view text);

struct TooltipLine {
    std::string text;
    Colour colour = colour::ink;
};

/// Beside the pointer, wherever that is.
void paint_tooltip(std::span<const TooltipLine> lines);

/// Whether `tooltip` would show anything, so that its text need not be made in every frame.
bool is_tooltip_due();

enum class Look { plain, lit, disabled };

constexpr Look lit_if(bool is_lit) {
    return is_lit ? Look::lit : Look::plain;
}
constexpr Look enabled_if(bool is_enabled, Look look = Look::plain) {
    return is_enabled ? look : Look::disabled;
}

struct ButtonStyle {
    float width = 0; ///< 0 fits the text.
    Look look = Look::plain;
    float height = 1.5F;
    std::string_view name; ///< If the text does not say which button it is.
    Face face = Face::bold;
};

bool button(std::string_view text, const ButtonStyle& style = {});

/// One line of a list. Returns whether it was clicked.
bool list_row(std::string_view text, bool is_chosen, std::string_view aside = {});

struct IconRow {
    bool is_clicked = false;
    Box icon; ///< For the caller to paint.
};

/// The same, after an icon that can be clicked and dragged like the rest of it.
IconRow icon_row(std::string_view text, bool is_chosen, std::string_view aside);

/// One line of a Popup, which a click closes.
bool menu_row(std::string_view text);

void tabs(std::span<const std::string_view> names, std::size_t& chosen);

void bar(std::string_view left, std::string_view right, float share, Colour colour,
         float height = 1.1F);

/// A box to tick, with its text to the right. Returns whether it was changed.
bool tick_box(std::string_view text, bool& is_on);

/// A field of that width, which shows the hint while it is empty.
void search_field(std::string_view name, const char* hint, std::string& text, float width);

/// A field for a whole number. Returns whether it was changed.
bool number_field(std::string_view name, int& value, int min, int max, float width);

// These have their name at the left, and the control to its right.

enum class FieldKind { text, password };
void text_field(std::string_view name, std::string& text, FieldKind kind = FieldKind::text);
bool checkbox(std::string_view name, bool& is_on);
bool slider(std::string_view name, float& value, float min, float max);
bool slider(std::string_view name, int& value, int min, int max);

/// Arrows on each side of a value. Returns the index, of `count`, that they have moved to.
std::size_t stepper(std::string_view name, std::string_view value, std::size_t index,
                    std::size_t count);

/// Several lines of text to edit. It takes all the height that is left but `reserved_below`.
void text_area(std::string_view name, std::string& text, float reserved_below);

enum class Reply { none, yes, no };

/// A question in the middle of the screen, in front of every other window. The answer that Enter
/// gives is lit.
Reply confirm(const char* title, std::string_view question, std::string_view yes,
              std::string_view no, Reply on_enter = Reply::yes);

/// A lit button, which Enter also presses.
bool default_button(std::string_view text, ButtonStyle style);

/// Adds a capital and a full stop, for error messages that were written for a terminal.
std::string as_sentence(std::string_view line);

/// The number with commas between the thousands.
std::string grouped(std::int64_t number);

} // namespace acdream::ui
