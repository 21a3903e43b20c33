#include "game/combat/attacks.hpp"

#include <utility>

namespace acdream::game {

bool Attacks::has_target() const {
    const Object* target = selector_.selected();
    return target != nullptr && target != objects_.player() && target->can_be_attacked();
}

const Object* Attacks::held_in(std::uint32_t slot) const {
    for (const auto& [id, object] : objects_.all()) {
        const protocol::GameData& data = object.description.game;
        if (data.wielder == objects_.player_id() && data.wielded_slots == slot) {
            return &object;
        }
    }
    return nullptr;
}

protocol::CombatMode Attacks::weapon_mode() const {
    if (held_in(protocol::slot::wand) != nullptr) {
        return protocol::CombatMode::magic;
    }
    return held_in(protocol::slot::missile_weapon) != nullptr ? protocol::CombatMode::missile
                                                              : protocol::CombatMode::melee;
}

const Object* Attacks::ammunition() const {
    const Object* weapon = held_in(protocol::slot::missile_weapon);
    if (weapon == nullptr || weapon->description.game.ammo_type.value_or(0) == 0) {
        return weapon;
    }
    const Object* loaded = held_in(protocol::slot::ammunition);
    const bool fits = loaded != nullptr &&
                      loaded->description.game.ammo_type == weapon->description.game.ammo_type;
    return fits ? loaded : nullptr;
}

bool Attacks::replace_thrown_stack(const std::function<void()>& then) {
    const Object* weapon = held_in(protocol::slot::missile_weapon);
    const bool throws = weapon != nullptr && weapon == ammunition();
    const ObjectId last_stack = std::exchange(thrown_stack_, throws ? weapon->id() : ObjectId{});
    thrown_class_ = throws ? weapon->description.game.class_id : thrown_class_;
    const bool is_armed = std::ranges::any_of(inventory_.worn(), [](const Object* item) {
        return (item->description.game.wielded_slots.value_or(0) & protocol::slot::any_weapon) != 0;
    });
    if (is_armed || !last_stack || objects_.find(last_stack) != nullptr) {
        return false;
    }
    for (const Object* item : inventory_.possessions()) {
        if (item->description.game.class_id == thrown_class_) {
            inventory_.ask(Equip{item->id()}, outbox_);
            once_loaded_ = [this, then] {
                load_and(then);
            };
            return true;
        }
    }
    outbox_.tell("You have nothing left to throw.");
    chosen_foe_ = {};
    return true;
}

void Attacks::load_and(std::function<void()> then) {
    if (replace_thrown_stack(then)) {
        return;
    }
    combat_.arm_for(weapon_mode());
    if (weapon_mode() != protocol::CombatMode::missile || ammunition() != nullptr) {
        then();
        return;
    }
    const Object& bow = *held_in(protocol::slot::missile_weapon);
    for (const Object* item : inventory_.possessions()) {
        const protocol::GameData& data = item->description.game;
        if (data.valid_slots == protocol::slot::ammunition &&
            data.ammo_type == bow.description.game.ammo_type) {
            inventory_.ask(Equip{item->id()}, outbox_);
            once_loaded_ = std::move(then);
            return;
        }
    }
    outbox_.tell(fmt::format("You have nothing to shoot from your {}.", bow.full_name()));
    chosen_foe_ = {};
}

void Attacks::on_move(const MoveFinished& move) {
    if (move.item == next_weapon_ && next_weapon_) {
        next_weapon_ = {};
        ticks_until_resumed_ = ticks_per_second; // The server first changes the stance.
    }
}

void Attacks::go_on(const Ticked& /*tick*/) {
    if (ticks_until_resumed_ > 0) {
        --ticks_until_resumed_;
        const Object* foe = objects_.find(chosen_foe_);
        if (ticks_until_resumed_ == 0 && foe != nullptr && foe->can_be_attacked() &&
            weapon_mode() != protocol::CombatMode::magic) {
            attack(chosen_foe_, std::nullopt);
        }
    }
    if (once_loaded_ && !inventory_.is_busy()) {
        const std::function<void()> then = std::exchange(once_loaded_, nullptr);
        if (ammunition() != nullptr) {
            then();
        } else {
            chosen_foe_ = {};
        }
    }
}

/// The server never walks an archer into range, so to try again would be of no use.
void Attacks::on_notice(const protocol::Notice& notice) {
    if (notice.code == protocol::out_of_range_notice) {
        chosen_foe_ = {};
    }
}

void Attacks::attack(std::optional<protocol::AttackHeight> height) {
    chosen_foe_ = {};
    if (weapon_mode() == protocol::CombatMode::magic) {
        const bool is_low = height == protocol::AttackHeight::low;
        const bool is_high = height == protocol::AttackHeight::high;
        outbox_.notify(CombatKeyWithWand{is_low ? CombatKey::low
                                                : (is_high ? CombatKey::high : CombatKey::medium)});
        return;
    }
    if (!has_target()) {
        selector_.select_next(Among::foes);
    }
    if (!has_target()) {
        outbox_.tell("There is nothing near to attack.");
        return;
    }
    chosen_foe_ = selector_.selection().object;
    load_and([this, height] {
        if (chosen_foe_) {
            combat_.attack(chosen_foe_, height.value_or(combat_.height()), outbox_);
        }
    });
}

void Attacks::attack(ObjectId target, std::optional<protocol::AttackHeight> height) {
    selector_.select(target);
    attack(height);
}

void Attacks::set_stance(bool is_for_combat) {
    if (is_for_combat) {
        load_and([this] { combat_.set_stance(true, outbox_); });
    } else {
        chosen_foe_ = {};
        once_loaded_ = nullptr;
        combat_.set_stance(false, outbox_);
    }
}

} // namespace acdream::game
