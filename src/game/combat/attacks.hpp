// Choosing whom to attack, and with what.
#pragma once

#include "game/movement/movement.hpp"
#include "game/selection/selector.hpp"

#include "acdream/game/combat.hpp"

namespace acdream::game {

/// What `power-up` adds to the power, which runs from 0 to 1.
inline constexpr float power_per_press = 0.25F;

enum class CombatKey { low, medium, high, less_power, more_power };

/// An event: one of those keys was pressed by a player who holds a wand, and so has no use for it.
struct CombatKeyWithWand {
    CombatKey key = CombatKey::medium;
};

class Attacks {
public:
    Attacks(Combat& combat, Selector& selector, Inventory& inventory, const Objects& objects,
            Outbox& outbox)
        : combat_{combat}, selector_{selector}, inventory_{inventory}, objects_{objects},
          outbox_{outbox} {}

    /// Attacks the selected creature, or else the nearest foe. No height is the same as last time.
    void attack(std::optional<protocol::AttackHeight> height);

    /// Selects the creature first.
    void attack(ObjectId target, std::optional<protocol::AttackHeight> height);

    /// A change of weapon ends an attack. This takes it up again once that weapon is in hand.
    void go_on_with(ObjectId weapon) {
        next_weapon_ = combat_.is_attacking() ? weapon : ObjectId{};
    }

    void set_stance(bool is_for_combat);
    void on_moved_off(const MovedOff& /*event*/) { chosen_foe_ = {}; }
    void on_notice(const protocol::Notice& notice);
    void on_done(const protocol::AttackDone& done) { on_notice({done.error}); }
    void on_move(const MoveFinished& move);

    /// With an attack that was waiting for arrows, or for a weapon.
    void go_on(const Ticked& tick);

    /// The mode that suits what the player holds.
    [[nodiscard]] protocol::CombatMode weapon_mode() const;

    /// What is shot or thrown next. Null if there is none.
    [[nodiscard]] const Object* ammunition() const;

    /// Whom the player last attacked, unless it has moved off or left the stance since.
    [[nodiscard]] ObjectId chosen_foe() const { return chosen_foe_; }

private:
    [[nodiscard]] bool has_target() const;

    [[nodiscard]] const Object* held_in(std::uint32_t slot) const;

    /// If the bow has no arrows, it wields some from the packs, and calls `then` once it has.
    void load_and(std::function<void()> then);

    /// Returns false unless the last attack used up its stack, and the hand is still empty.
    bool replace_thrown_stack(const std::function<void()>& then);

    Combat& combat_;
    Selector& selector_;
    Inventory& inventory_;
    const Objects& objects_;
    Outbox& outbox_;
    ObjectId chosen_foe_;
    ObjectId next_weapon_;
    ObjectId thrown_stack_; ///< Of the last attack, if it was with thrown weapons.
    std::uint32_t thrown_class_ = 0;
    int ticks_until_resumed_ = 0;
    std::function<void()> once_loaded_;
};

/// Turns blows and evasions into chat lines.
void add_combat_line_handlers(Handlers& handlers);

} // namespace acdream::game
