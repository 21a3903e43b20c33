#include "acdream/game/combat.hpp"

#include "game/character/belongings.hpp"
#include "game/handlers.hpp"
#include "game/outbox.hpp"

#include "acdream/game/figure.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {
namespace {

using protocol::CombatMode;

/// Drawing a weapon takes about this long, and a swing sent sooner cuts it short.
constexpr int ticks_to_take_stance = ticks_per_second / 2;

/// A server ends a cancelled attack when its swing is over.
constexpr int max_ticks_to_cancel = 3 * ticks_per_second;

/// A server puts off a change of stance until its last animation has ended.
constexpr int max_ticks_to_answer_stance = 3 * ticks_per_second;

/// A server that has said nothing of an attack for this long has forgotten it.
constexpr int max_ticks_in_step = 20 * ticks_per_second;

} // namespace

void Combat::begin(Step step) {
    step_ = step;
    ticks_in_step_ = 0;
}

void Combat::send_attack(Outbox& outbox) const {
    if (mode_ == CombatMode::missile) {
        outbox.send(protocol::Shoot{attack_});
    } else {
        outbox.send(attack_);
    }
}

bool Combat::has_settled_in(CombatMode mode) const {
    return mode_ == mode && ticks_in_mode_ == ticks_to_take_stance;
}

bool Combat::is_server_swinging() const {
    return step_ == Step::swinging || step_ == Step::between_swings;
}

void Combat::add_handlers(Handlers& handlers) {
    handlers.on<protocol::IntUpdate>(&Combat::on);
    handlers.on<protocol::PlayerDescription>(&Combat::on);
    handlers.on<protocol::AttackDone>(&Combat::on);
    handlers.on<protocol::AttackRepeats>(&Combat::on);
}

void Combat::on(const protocol::IntUpdate& update, Outbox& outbox) {
    if (update.object || update.key != protocol::property::int_combat_mode) {
        return;
    }
    mode_ = update.value > 1 ? static_cast<CombatMode>(update.value) : CombatMode::peace;
    ticks_in_mode_ = 0;
    ticks_until_stance_reset_ = 0;
    if (mode_ == CombatMode::peace && std::exchange(is_resetting_stance_, false)) {
        outbox.send(protocol::SetCombatMode{armed_for_});
        begin(is_attacking() ? Step::taking_stance : Step::idle);
    } else if (mode_ != armed_for_) {
        begin(Step::idle);
    }
}

void Combat::on(const protocol::PlayerDescription& player) {
    if (const auto belongings = readable_belongings(player)) {
        const std::uint32_t options = belongings->options;
        repeats_ = (options & protocol::option_bit::repeat_attacks) != 0;
    }
}

void Combat::on(const protocol::AttackDone& done) {
    ticks_until_cancelled_ = 0;
    if (is_server_swinging()) {
        begin(done.error == 0 && repeats_ ? Step::between_swings : Step::idle);
    }
}

void Combat::on(const protocol::AttackRepeats& /*repeat*/) {
    if (is_server_swinging()) {
        begin(Step::swinging);
    }
}

void Combat::set_stance(bool is_for_combat, Outbox& outbox) {
    if (!is_for_combat) {
        stop(outbox);
    }
    outbox.send(protocol::SetCombatMode{is_for_combat ? armed_for_ : CombatMode::peace});
    is_resetting_stance_ = false;
    if (!is_for_combat || is_in_stance()) {
        ticks_until_stance_reset_ = 0;
    } else if (ticks_until_stance_reset_ == 0) {
        ticks_until_stance_reset_ = max_ticks_to_answer_stance;
    }
}

/// After a quick change of weapons, ACE can be at peace and yet hold a fighting pose. It then
/// ignores each request for that stance, until it has been asked for peace.
void Combat::reset_ignored_stance(Outbox& outbox) {
    const bool is_due = ticks_until_stance_reset_ == 1;
    ticks_until_stance_reset_ = std::max(ticks_until_stance_reset_ - 1, 0);
    if (is_due) {
        outbox.send(protocol::SetCombatMode{CombatMode::peace});
        is_resetting_stance_ = true;
    }
}

void Combat::attack(ObjectId target, protocol::AttackHeight height, Outbox& outbox) {
    if (is_attacking() && target != attack_.target) {
        stop(outbox);
    }
    attack_.target = target;
    attack_.height = height;
    if (is_server_swinging()) {
        send_attack(outbox);
    } else if (step_ == Step::idle && mode_ == armed_for_) {
        begin(Step::gathering);
    } else if (step_ == Step::idle) {
        set_stance(true, outbox);
        begin(Step::taking_stance);
    }
}

void Combat::stop(Outbox& outbox) {
    if (is_server_swinging()) {
        outbox.send(protocol::CancelAttack{});
        ticks_until_cancelled_ = max_ticks_to_cancel;
    } else if (step_ == Step::taking_stance) {
        ticks_until_stance_reset_ = 0;
        is_resetting_stance_ = false;
    }
    begin(Step::idle);
}

void Combat::set_power(float power, Outbox& outbox) {
    if (!std::isfinite(power)) {
        return;
    }
    attack_.power = std::clamp(power, 0.0F, 1.0F);
    if (step_ == Step::between_swings || (step_ == Step::swinging && repeats_)) {
        send_attack(outbox);
    }
}

void Combat::set_repeating(bool repeats, Outbox& outbox) {
    repeats_ = repeats;
    outbox.send(protocol::SetOption{protocol::CharacterOption::repeat_attacks, repeats});
}

float Combat::gathered() const {
    const bool gathers = step_ == Step::gathering || step_ == Step::between_swings;
    return gathers ? std::min(static_cast<float>(ticks_in_step_) * tick_s, attack_.power) : 0;
}

bool Combat::has_attack_to_send() const {
    return step_ == Step::gathering && gathered() >= attack_.power && ticks_until_cancelled_ == 0;
}

void Combat::advance(Outbox& outbox) {
    reset_ignored_stance(outbox);
    ticks_in_mode_ = std::min(ticks_in_mode_ + 1, ticks_to_take_stance);
    if (has_attack_to_send()) {
        send_attack(outbox);
        begin(Step::swinging);
    } else if (step_ == Step::taking_stance && has_settled_in(armed_for_)) {
        begin(Step::gathering);
    } else if (is_attacking() && ++ticks_in_step_ > max_ticks_in_step) {
        stop(outbox);
    }
    ticks_until_cancelled_ = std::max(ticks_until_cancelled_ - 1, 0);
}

} // namespace acdream::game
