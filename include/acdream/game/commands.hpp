// What a player can ask of the game. Keys, scripts and bots all come in through these.
#pragma once

#include "acdream/core/position.hpp"

#include <string>
#include <variant>

namespace acdream::game {

/// The controls that are held down.
enum class Control {
    forward,
    back,
    turn_left,
    turn_right,
    strafe_left,
    strafe_right,
    walk,
    jump,    ///< Charges while it is held.
    autorun, ///< Each press starts or stops it.
    stop,
};

inline constexpr std::size_t control_count = static_cast<std::size_t>(Control::stop) + 1;

struct Press {
    Control control{};
};

struct Release {
    Control control{};
};

/// Turns on the spot to exactly that heading, clockwise from north.
struct Face {
    float heading_deg = 0;
};

/// Turns, then runs straight to a point of the player's present landblock.
struct GoTo {
    glm::vec2 point{0};
};

/// A line as typed into chat, slash commands included.
struct Say {
    std::string text;
};

struct Use {
    ObjectId object;
};

using Command = std::variant<Press, Release, Face, GoTo, Say, Use>;

} // namespace acdream::game
