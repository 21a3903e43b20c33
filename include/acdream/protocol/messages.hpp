// The messages of the first release, as two variants. Their lists are closed: a message that has
// been added since is Unknown here. See codec.hpp for the way that takes every message.
#pragma once

#include "acdream/protocol/chat.hpp"
#include "acdream/protocol/codec.hpp"
#include "acdream/protocol/combat.hpp"
#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/login.hpp"
#include "acdream/protocol/movement.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/protocol/player.hpp"

#include <variant>

namespace acdream::protocol {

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

/// Throws EncodeError for a value that does not fit its field.
EncodedMessage encode(const ClientMessage& message, ActionStream& actions);
EncodedMessage encode(const ServerMessage& message, EventStream& events);

/// Throws DecodeError, naming the message and the field, if the bytes are too few or too many,
/// or hold a number that is not finite.
ClientMessage decode_client_message(ByteView bytes);
ServerMessage decode_server_message(ByteView bytes);

/// The name of the message's struct.
std::string_view name_of(const ClientMessage& message);
std::string_view name_of(const ServerMessage& message);

/// The message's fields as a JSON object, for tools and logs.
std::string to_json(const ClientMessage& message);
std::string to_json(const ServerMessage& message);

} // namespace acdream::protocol
