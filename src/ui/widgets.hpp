// The controls that every screen is made of. Sizes are in em.
#pragma once

#include "paint.hpp"

#include <span>
#include <string>

namespace acdream::ui {

/// A framed window. Controls go into it for as long as this lives.
class Panel {
public:
    struct Place {
        glm::vec2 anchor = centred; ///< The same share of the screen and of the panel meet.
        glm::vec2 shift{0};
        glm::vec2 size{0}; ///< A height of 0 fits the content.
    };

    /// With `is_open` it has a button that closes it, and can be dragged. A name that starts with
    /// "#" is not shown.
    Panel(const char* name, const Place& place, bool* is_open = nullptr);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

/// A part of a panel that scrolls. It takes all the height that is left but `reserved_below`.
class Scroller {
public:
    Scroller(const char* name, float reserved_below, float width = 0);
    ~Scroller();
    Scroller(const Scroller&) = delete;
    Scroller& operator=(const Scroller&) = delete;
};

/// Keeps controls that have the same name apart, for as long as this lives.
class Scope {
public:
    explicit Scope(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
    ~Scope() { ImGui::PopID(); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
};

/// What is left of the line.
float room_left();

/// The width of each of so many controls that share what is left of the line.
float share_of_line(int count);

/// The next control goes beside the last; or there, so far from the panel's left.
void beside(float from_left = 0);
void gap(float height = 0.3F);
void rule();

Box last_box();

/// Lists a control for Surroundings::report_controls.
void name_control(std::string_view name, const Box& box);

/// Takes up room, and returns whether it was clicked. The caller paints it.
bool click_area(std::string_view name, glm::vec2 size);

/// Lines break at the panel's edge.
void label(std::string_view text, Colour colour = colour::ink, Face face = Face::plain);
void centred_label(std::string_view text, Colour colour = colour::ink, Face face = Face::plain);

/// A line with text at each end.
void entry(std::string_view left, std::string_view right, Colour right_colour = colour::ink);

/// Shown while the pointer is over the last control.
void tip(std::string_view text);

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
};

bool button(std::string_view text, const ButtonStyle& style = {});

/// One line of a list. Returns whether it was clicked.
bool list_row(std::string_view text, bool is_chosen, std::string_view aside = {});

void tabs(std::span<const std::string_view> names, std::size_t& chosen);

void bar(std::string_view left, std::string_view right, float share, Colour colour,
         float height = 1.1F);

// These have their name at the left, and the control to its right.

enum class Secrecy { shown, hidden };
void text_field(std::string_view name, std::string& text, Secrecy secrecy = Secrecy::shown);
bool tick_box(std::string_view name, bool& is_on);
bool slider(std::string_view name, float& value, float least, float most);
bool slider(std::string_view name, int& value, int least, int most);

/// Arrows on each side of a value. Returns the index, of `count`, that they have moved to.
std::size_t stepper(std::string_view name, std::string_view value, std::size_t index,
                    std::size_t count);

enum class Reply { none, yes, no };

/// A question in the middle of the screen, over all else.
Reply ask(const char* title, std::string_view question, std::string_view yes, std::string_view no);

/// With a capital and a full stop, for lines that were written for a terminal.
std::string as_sentence(std::string_view line);

/// With commas between the thousands.
std::string grouped(std::int64_t number);

} // namespace acdream::ui
