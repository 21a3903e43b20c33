// Messages that carry text. It is UTF-8 here. On the wire a server's is Windows-1252 and a
// client's is ASCII, so characters outside those are sent as "?".
#pragma once

#include "acdream/core/ids.hpp"

#include <optional>
#include <string>

namespace acdream::protocol {

/// Chooses a line's colour and filter. Servers use more values than are named here.
enum class ChatType : std::uint32_t {
    broadcast = 0x00,
    speech = 0x02,
    tell = 0x03,
    outgoing_tell = 0x04,
    system = 0x05,
    combat = 0x06,
    magic = 0x07,
    staff_channel = 0x08,
    social = 0x0A, ///< Between a patron and vassals.
    emote = 0x0C,
    advancement = 0x0D,
    help = 0x0F,
    spellcasting = 0x11,
    allegiance = 0x12,
    fellowship = 0x13,
    world_broadcast = 0x14,
    blow_taken = 0x15,
    blow_dealt = 0x16,
    recall = 0x17,
    general = 0x1B, ///< No server sends these five: they are for the rooms of global chat.
    trade = 0x1C,
    looking_for_group = 0x1D,
    roleplay = 0x1E,
    society = 0x20,
};

/// Client: speaks to those nearby. Text that starts with "@" is a command for the server.
/// ACE: GameActionTalk.
struct Talk {
    std::string text;
};

/// Client: speaks to one player, anywhere.
/// ACE: GameActionTell.
struct Tell {
    std::string text;
    std::string recipient;
};

/// Client: speaks to one creature nearby. Some NPCs answer to it.
/// ACE: GameActionTalkDirect.
struct TellCreature {
    std::string text;
    ObjectId recipient;
};

/// Client: acts, in words that follow the player's name.
/// ACE: GameActionEmote, GameActionSoulEmote.
struct Act {
    std::string text;
    bool is_pose = false; ///< It goes with a gesture.
};

/// Server: someone nearby spoke. Players hear themselves too.
/// ACE: GameMessageHearSpeech, GameMessageHearRangedSpeech.
struct Speech {
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    ChatType type = ChatType::speech;
    std::optional<float> range_m; ///< Set for a shout that carries its own distance.
};

/// Server: someone nearby acted. The text follows the name: "Ann" "waves".
/// ACE: GameMessageEmoteText, GameMessageSoulEmote.
struct Emote {
    ObjectId actor;
    std::string actor_name;
    std::string text;
    bool is_pose = false; ///< It comes with an animation, and the game wrote the text.
};

/// Server: a player or a creature spoke to this player alone.
/// ACE: GameEventTell.
struct HeardTell {
    std::string text;
    std::string speaker_name;
    ObjectId speaker;
    ObjectId recipient;
    ChatType type = ChatType::tell;
};

/// Server: a line for the chat window.
/// ACE: GameMessageSystemChat.
struct SystemText {
    std::string text;
    ChatType type = ChatType::broadcast;
};

/// Server: a line to show briefly over the world.
/// ACE: GameEventCommunicationTransientString.
struct FlashText {
    std::string text;
};

/// Server: text to show in a box until it is dismissed.
/// ACE: GameEventPopupString.
struct PopupText {
    std::string text;
};

/// Tells one question from another.
struct PromptId {
    std::uint32_t kind = 0;
    std::uint32_t number = 0;

    bool operator==(const PromptId&) const = default;
};

/// Server: a question to answer with yes or no.
/// ACE: GameEventConfirmationRequest.
struct Prompt {
    PromptId id;
    std::string text;
};

/// Server: the time to answer is up. ACE asks no more of some kinds until it has had an Answer.
/// ACE: GameEventConfirmationDone.
struct PromptEnded {
    PromptId id;
};

/// Client.
/// ACE: GameActionConfirmationResponse.
struct Answer {
    PromptId id;
    bool is_yes = false;
};

namespace notice_code {
inline constexpr std::uint32_t too_busy = 0x001D;
inline constexpr std::uint32_t stuck = 0x0029;
inline constexpr std::uint32_t too_encumbered = 0x002A;
inline constexpr std::uint32_t action_cancelled = 0x0036;
inline constexpr std::uint32_t object_gone = 0x0037;
inline constexpr std::uint32_t cannot_get_there = 0x0039;
inline constexpr std::uint32_t teleported = 0x003C; ///< Ends a walk to a portal; not shown.
inline constexpr std::uint32_t no_room = 0x03F2;
inline constexpr std::uint32_t slot_taken = 0x03F3;
inline constexpr std::uint32_t trade_closed = 0x0451;
inline constexpr std::uint32_t unwanted_gift = 0x046A; ///< The argument names who refused.
inline constexpr std::uint32_t teleported_too_recently = 0x04A7;
inline constexpr std::uint32_t entered_channel = 0x051B; ///< The argument names the channel.
inline constexpr std::uint32_t left_channel = 0x051C;
inline constexpr std::uint32_t global_chat_enabled = 0x051D;
inline constexpr std::uint32_t trade_done = 0x0529;
inline constexpr std::uint32_t character_not_available = 0x052B;
} // namespace notice_code

/// Server: an error or a notice by number. The client supplies the words.
/// ACE: GameEventWeenieError, GameEventWeenieErrorWithString.
struct Notice {
    std::uint32_t code = 0;
    std::optional<std::string> argument;
};

/// A SystemText that begins so goes on to repeat the command, as far as its first space.
inline constexpr std::string_view unknown_command_preamble = "Unknown command: ";

} // namespace acdream::protocol
