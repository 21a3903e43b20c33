// Shapes and text, put straight into a draw list. Text is never read as a format or a label.
#pragma once

#include "ui/theme.hpp"

#include <string_view>

namespace acdream::ui {

/// In pixels from the top left.
struct Box {
    glm::vec2 corner{0};
    glm::vec2 size{0};

    [[nodiscard]] glm::vec2 at(glm::vec2 share) const { return corner + size * share; }
    [[nodiscard]] glm::vec2 middle() const { return at({0.5F, 0.5F}); }
    [[nodiscard]] glm::vec2 end() const { return corner + size; }
    [[nodiscard]] Box grown(glm::vec2 margin) const {
        return {corner - margin, size + margin * 2.0F};
    }
    [[nodiscard]] bool holds(glm::vec2 point) const;
    [[nodiscard]] bool overlaps(const Box& other) const;
};

Box whole_screen();

/// The draw list under every window.
ImDrawList& background_layer();

/// The draw list of the current window.
ImDrawList& window_layer();

struct TextStyle {
    Colour colour = colour::ink;
    Face face = Face::plain;
    glm::vec2 anchor{0}; ///< The share of the text's size that lies left of and above its place.
    float wrap_px = 0;   ///< 0 means no wrapping.
};

inline constexpr glm::vec2 centred{0.5F, 0.5F};

glm::vec2 text_size(std::string_view text, Face face = Face::plain, float wrap_px = 0);

/// With a shadow, so that it can be read over anything.
void paint_text(ImDrawList& list, glm::vec2 place, std::string_view text,
                const TextStyle& style = {});

/// The same on a dark patch, for text over the world. Returns the patch.
Box paint_caption(ImDrawList& list, glm::vec2 place, std::string_view text,
                  const TextStyle& style = {});

void paint_gradient(ImDrawList& list, const Box& box, Colour top, Colour bottom);
void paint_outline(ImDrawList& list, const Box& box, Colour colour);
void paint_diamond(ImDrawList& list, glm::vec2 middle, float radius_px, Colour colour);

/// An arrowhead. `way` is of length 1.
void paint_arrow(ImDrawList& list, glm::vec2 middle, glm::vec2 way, float radius_px, Colour colour);

/// Wood in a brass frame.
void paint_frame(ImDrawList& list, const Box& box);

/// A gauge that is `share` full, from 0 to 1.
void paint_bar(ImDrawList& list, const Box& box, float share, Colour colour);

} // namespace acdream::ui
