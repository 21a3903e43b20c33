// Messages of combat with weapons. The server swings, repeats and judges; a client names the
// target.
#pragma once

#include "acdream/core/ids.hpp"

#include <optional>
#include <string>

namespace acdream::protocol {

enum class CombatMode : std::uint32_t { peace = 1, melee = 2, missile = 4, magic = 8 };
enum class AttackHeight : std::uint32_t { high = 1, medium = 2, low = 3 };

namespace damage_type {
inline constexpr std::uint32_t slashing = 0x1;
inline constexpr std::uint32_t piercing = 0x2;
inline constexpr std::uint32_t bludgeoning = 0x4;
} // namespace damage_type

/// Client: answered by a change of stance, and of property::int_combat_mode.
/// ACE: GameActionChangeCombatMode.
struct SetCombatMode {
    CombatMode mode = CombatMode::peace;
};

/// Client: the server walks the player up, and swings. During an attack it sets the next swing.
/// ACE: GameActionTargetedMeleeAttack.
struct Attack {
    ObjectId target;
    AttackHeight height = AttackHeight::medium;
    float power = 0; ///< From 0 to 1. It takes as many seconds to gather.
};

/// Client: the same with a bow or a thrown weapon. The server turns the player, but never walks it.
/// ACE: GameActionTargetedMissileAttack.
struct Shoot {
    Attack attack; ///< Its power is the accuracy.
};

/// The code of the Notice for a target that a missile or a spell cannot reach.
inline constexpr std::uint32_t out_of_range_notice = 0x0550;

/// ACE: GameActionCancelAttack.
struct CancelAttack {};

/// Client: answered by Health, now and whenever it changes. No object ends that.
/// ACE: GameActionQueryHealth.
struct WatchHealth {
    ObjectId id;
};

/// Client: the character dies.
/// ACE: GameActionDie.
struct GiveUpLife {};

/// Client: the character goes back to its lifestone.
/// ACE: GameActionTeleToLifestone.
struct RecallToLifestone {};

/// ACE: GameEventUpdateHealth.
struct Health {
    ObjectId id;
    float share = 1;
};

/// Server: a swing is over. With no error another follows; ACE ends a run with `action_cancelled`.
/// ACE: GameEventAttackDone.
struct AttackDone {
    std::uint32_t error = 0;
};

/// Server: a repeated swing starts.
/// ACE: GameEventCombatCommenceAttack.
struct AttackRepeats {};

/// Server: a blow has landed, the player's or on the player.
/// ACE: GameEventAttackerNotification, GameEventDefenderNotification.
struct Blow {
    std::string opponent;
    std::uint32_t damage_type = 0;
    double share_of_health = 0;
    std::uint32_t damage = 0;
    std::optional<std::uint32_t> body_part; ///< Set if it is the player who was hit.
    bool is_critical = false;
    std::uint64_t conditions = 0;
};

/// Server: a blow has missed.
/// ACE: GameEventEvasionAttackerNotification, GameEventEvasionDefenderNotification.
struct Evasion {
    std::string opponent;
    bool is_players = false; ///< It was the player who evaded.
};

/// Server: the player has killed, or been killed.
/// ACE: GameEventKillerNotification, GameEventVictimNotification.
struct Kill {
    std::string text;
    bool is_players_death = false;
};

/// Server: a player nearby has died.
/// ACE: GameMessagePlayerKilled.
struct PlayerDied {
    std::string text;
    ObjectId victim;
    ObjectId killer;
};

} // namespace acdream::protocol
