// What the game tells whoever presents it.
#pragma once

#include "acdream/protocol/messages.hpp"

#include <string>
#include <variant>

namespace acdream::game {

/// A line for the chat window, ready to show.
struct ChatLine {
    std::string text;
    protocol::ChatType type = protocol::ChatType::broadcast;
    std::string speaker; ///< Another player's name. The text begins so, after any channel's.
};

/// The server has answered a Use.
struct UseFinished {
    std::uint32_t error = 0; ///< A protocol::notice_code, or 0.
};

/// The player has been put somewhere: on entering, by a teleport, or by the server's correction.
struct Arrived {
    bool is_correction = false;
};

/// An item has gone where the player asked, or stays where it was.
struct MoveFinished {
    ObjectId item;
    bool was_refused = false;
};

/// The server has said what the player makes of an object. See Game::appraisal.
struct Appraised {};

/// The server has changed an attribute, a vital's maximum or a skill.
struct StatChanged {};

struct GainedExperience {
    std::int64_t amount = 0;
};

/// Holds one of the structs above, or an event that a feature declares in its own folder.
using AnyEvent = AnyValue;

class Handlers;
class Outbox;

// For programs that were written against the first release. The variant takes no more events.

using Event = std::variant<ChatLine, UseFinished, Arrived, MoveFinished, Appraised, StatChanged,
                           GainedExperience>;

/// What a part of the game that is used alone has for the server and for the player.
struct Output {
    std::vector<protocol::ClientMessage> messages;
    std::vector<Event> events;

    /// Says why something cannot be done.
    void tell(std::string text);
};

} // namespace acdream::game
