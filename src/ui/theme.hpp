// The one look of the interface: dark wood, brass and parchment.
#pragma once

#include <glm/ext/vector_float2.hpp>
#include <imgui.h>

#include <cmath>
#include <cstdint>

namespace acdream::ui {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t red_green_blue, std::uint32_t opacity = 0xFF) {
    return opacity << 24 | (red_green_blue & 0xFF) << 16 | (red_green_blue & 0xFF00) |
           red_green_blue >> 16;
}

/// With its opacity scaled.
Colour faded(Colour colour, float share);

/// From `from` at 0 to `to` at 1.
Colour mixed(Colour from, Colour to, float share);

namespace colour {
inline constexpr Colour ink = rgb(0xF4EBD5);
inline constexpr Colour dim = rgb(0xB3A587);
inline constexpr Colour gold = rgb(0xF2CC72);
inline constexpr Colour brass = rgb(0x9A7A3E);
inline constexpr Colour wood = rgb(0x33261A);
inline constexpr Colour dark_wood = rgb(0x1B140E);
inline constexpr Colour well = rgb(0x0E0A07, 0xC8);  ///< Behind fields, lists and bars.
inline constexpr Colour shade = rgb(0x0E0A07, 0xA0); ///< Behind text that lies over the world.
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour warning = rgb(0xFF9478);
inline constexpr Colour good = rgb(0xB4E8A4);
inline constexpr Colour fellow = rgb(0x70F090);
inline constexpr Colour health = rgb(0xC23A30);
inline constexpr Colour stamina = rgb(0xC9962A);
inline constexpr Colour mana = rgb(0x3A6FC4);
inline constexpr Colour experience = rgb(0x5E9E4C);
} // namespace colour

enum class Face { plain, bold, small, heading, title, tiny };

/// Replaces the current context's fonts and style, for text of that height.
void apply_theme(float em_px);

ImFont* font(Face face);
float font_height_px(Face face);

/// The height of plain text, in pixels. Every size is a multiple of it, and every layout fits
/// `min_screen_em`.
float em();
inline constexpr glm::vec2 min_screen_em{50, 36};

/// To the nearest pixel, which keeps text and edges sharp.
inline ImVec2 px(glm::vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

inline glm::vec2 vec(ImVec2 point) {
    return {point.x, point.y};
}

} // namespace acdream::ui
