// Choosing whom to attack, and with what.
#pragma once

#include "game/movement/movement.hpp"
#include "game/selection/selector.hpp"

#include "acdream/game/combat.hpp"

namespace acdream::game {

/// What `power-up` adds to the power, which runs from 0 to 1.
inline constexpr float power_per_press = 0.25F;

class Attacks {
public:
    Attacks(Combat& combat, Selector& selector, const Inventory& inventory, const Objects& objects,
            Outbox& outbox)
        : combat_{combat}, selector_{selector}, inventory_{inventory}, objects_{objects},
          outbox_{outbox} {}

    /// Attacks the selected creature, or else the nearest foe. No height is the same as last time.
    void attack(std::optional<protocol::AttackHeight> height);

    /// Selects the creature first.
    void attack(ObjectId target, std::optional<protocol::AttackHeight> height);

    void set_stance(bool is_for_combat);
    void on_moved_off(const MovedOff& /*event*/) { chosen_foe_ = {}; }

    /// Whom the player last attacked, unless it has moved off or left the stance since.
    [[nodiscard]] ObjectId chosen_foe() const { return chosen_foe_; }

private:
    [[nodiscard]] bool has_target() const;

    /// Tells the player if not.
    bool can_fight_with_held_weapon();

    Combat& combat_;
    Selector& selector_;
    const Inventory& inventory_;
    const Objects& objects_;
    Outbox& outbox_;
    ObjectId chosen_foe_;
};

/// Turns blows and evasions into chat lines.
void add_combat_line_handlers(Handlers& handlers);

} // namespace acdream::game
