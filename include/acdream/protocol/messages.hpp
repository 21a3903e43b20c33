// Every message that we know, and its conversion to and from bytes. On the wire many travel
// inside a "game action" (from the client) or a "game event" (from the server); here those are
// alternatives like any other.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/protocol/chat.hpp"
#include "acdream/protocol/combat.hpp"
#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/login.hpp"
#include "acdream/protocol/movement.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/protocol/player.hpp"

#include <variant>

namespace acdream::protocol {

/// What a message's first bytes say that it is.
struct MessageKind {
    std::uint32_t opcode = 0;
    std::optional<std::uint32_t> subtype; ///< Of a game action or event.

    bool operator==(const MessageKind&) const = default;
};

/// A message that we have no layout for. It cannot be encoded.
struct Unknown {
    MessageKind kind;
};

using ServerMessage =
    std::variant<Unknown, DatQuery, DatCheckDone, CharacterList, WorldInfo, CharacterCreated,
                 ReadyToEnter, LoggedOff, LoginError, Booted, Banned, YouAre, PlayerDescription,
                 CreateObject, RebuildObject, AppearanceUpdate, StateUpdate, DeleteObject, PickedUp,
                 Attached, PlaySound, PlayEffect, PlayScript, UseDone, MotionUpdate, PositionUpdate,
                 VectorUpdate, Teleport, Speech, Emote, HeardTell, SystemText, FlashText, PopupText,
                 Notice, Prompt, PromptEnded, CharacterDeleted, IntUpdate, LongUpdate,
                 ObjectIdUpdate, AttributeUpdate, VitalUpdate, SkillUpdate, VitalLevel, Enchantment,
                 EnchantmentEnded, EnchantmentsEnded, EnchantmentsPurged, Contained, Wielded,
                 Dropped, MoveRefused, ItemGone, StackSize, Contents, ContainerClosed, Appraisal,
                 Health, AttackDone, AttackRepeats, Blow, Evasion, Kill, PlayerDied>;

using ClientMessage =
    std::variant<Unknown, DatVersions, DatCheckDone, CreateCharacter, RequestEntry, EnterWorld,
                 FinishedLoading, LogOff, Use, MoveToState, AutonomousPosition, Jump, Talk, Tell,
                 Act, Answer, DeleteCharacter, RestoreCharacter, Raise, TrainSkill, SetOption,
                 SaveOptions, PutInContainer, Wield, Drop, Give, MergeStacks, SplitStack,
                 CloseContainer, Examine, SetCombatMode, Attack, CancelAttack, WatchHealth,
                 GiveUpLife, RecallToLifestone>;

/// A message's bytes, and the queue that its fragments name.
struct EncodedMessage {
    Bytes bytes;
    std::uint16_t queue = 0;
};

/// Numbers the game actions of one connection.
struct ActionStream {
    std::uint32_t sent = 0;
};

/// Addresses and numbers the game events of one stay in the world.
struct EventStream {
    ObjectId player;
    std::uint32_t sent = 0;
};

/// Throws EncodeError for a value that does not fit its field.
EncodedMessage encode(const ClientMessage& message, ActionStream& actions);
EncodedMessage encode(const ServerMessage& message, EventStream& events);

/// Throws DecodeError, naming the message and the field, if the bytes are too few or too many,
/// or hold a number that is not finite.
ClientMessage decode_client_message(ByteView bytes);
ServerMessage decode_server_message(ByteView bytes);

/// Throws DecodeError if the bytes are too few even for that.
MessageKind kind_of(ByteView bytes);

/// As in "0xF745", or "0xF7B0/0x0013" for an action or event.
std::string to_string(const MessageKind& kind);

/// The name of the message's struct.
std::string_view name_of(const ClientMessage& message);
std::string_view name_of(const ServerMessage& message);

/// The message's fields as a JSON object, for tools and logs.
std::string to_json(const ClientMessage& message);
std::string to_json(const ServerMessage& message);

} // namespace acdream::protocol
