// The held controls, and the requests that a player can make of its items. The other structs, and
// the Command variant, are the first release's form of cmd::Call, and take no more commands.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/protocol/combat.hpp"
#include "acdream/rules/sheet.hpp"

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

/// What a double click does: attacks a foe, takes a loose item, puts on or takes off a
/// possession, and uses or examines anything else.
struct Activate {
    ObjectId object;
};

/// No object clears the selection.
struct Select {
    ObjectId object;
};

enum class Among { everything, foes, items, players, corpses };

/// Selects the nearest, and each time after that the next nearest.
struct SelectNext {
    Among among = Among::everything;
};

/// No object ends the examination.
struct Examine {
    ObjectId object;
};

/// To the oldest prompt.
struct Answer {
    bool is_yes = false;
};

/// Picks up, takes off or moves an item.
struct MoveItem {
    ObjectId item;
    ObjectId to; ///< A container, a stack to join, or none for wherever the player has room.
    std::uint32_t place = 0;
};

/// Whatever is in the way is taken off first.
struct Equip {
    ObjectId item;
    bool is_for_left_hand = false;     ///< A one-handed melee weapon then takes the shield's place.
    std::uint32_t preferred_slots = 0; ///< For a ring or a bracelet, which has two to choose from.
    std::optional<std::uint32_t> amount; ///< Part of a stack, such as of arrows.
};

struct Drop {
    ObjectId item;
    std::optional<std::uint32_t> amount; ///< Part of a stack.
};

struct Give {
    ObjectId item;
    ObjectId recipient;
    std::optional<std::uint32_t> amount; ///< None for the whole stack.
};

/// Makes a new stack of so many, beside the old one.
struct SplitStack {
    ObjectId item;
    std::uint32_t amount = 1;
};

/// From the chest or corpse that is open.
struct TakeAll {};

struct CloseContainer {};

struct SetStance {
    bool is_for_combat = false;
};

/// Attacks the selected creature, or else the nearest foe.
struct Attack {
    std::optional<protocol::AttackHeight> height; ///< None is the same as last time.
};

struct SetPower {
    float power = 0; ///< From 0 to 1.
};

struct SetRepeating {
    bool repeats = true;
};

/// Spends experience on one more point, or skill credits on a skill that is not yet trained.
struct Raise {
    rules::Stat stat;
};

using Command = std::variant<Press, Release, Face, GoTo, Say, Use, Activate, Select, SelectNext,
                             Examine, Answer, MoveItem, Equip, Drop, Give, SplitStack, TakeAll,
                             CloseContainer, SetStance, Attack, SetPower, SetRepeating, Raise>;

} // namespace acdream::game
