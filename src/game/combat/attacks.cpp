#include "game/combat/attacks.hpp"

#include <algorithm>

namespace acdream::game {

bool Attacks::has_target() const {
    const Object* target = selector_.selected();
    return target != nullptr && target != objects_.player() && target->can_be_attacked();
}

bool Attacks::can_fight_with_held_weapon() {
    constexpr std::uint32_t ranged = protocol::slot::missile_weapon | protocol::slot::wand;
    const bool holds_ranged = std::ranges::any_of(inventory_.worn(), [](const Object* item) {
        return (item->description.game.wielded_slots.value_or(0) & ranged) != 0;
    });
    if (holds_ranged) {
        outbox_.tell("acdream fights in melee only. Put away your bow or wand first.");
    }
    return !holds_ranged;
}

void Attacks::attack(std::optional<protocol::AttackHeight> height) {
    chosen_foe_ = {};
    if (!has_target()) {
        selector_.select_next(Among::foes);
    }
    if (!has_target()) {
        outbox_.tell("There is nothing near to attack.");
    } else if (can_fight_with_held_weapon()) {
        chosen_foe_ = selector_.selection().object;
        combat_.attack(chosen_foe_, height.value_or(combat_.height()), outbox_);
    }
}

void Attacks::attack(ObjectId target, std::optional<protocol::AttackHeight> height) {
    selector_.select(target);
    attack(height);
}

void Attacks::set_stance(bool is_for_combat) {
    if (!is_for_combat) {
        chosen_foe_ = {};
    }
    if (!is_for_combat || can_fight_with_held_weapon()) {
        combat_.set_stance(is_for_combat, outbox_);
    }
}

} // namespace acdream::game
