#include "acdream/game/combat.hpp"

#include "acdream/core/log.hpp"
#include "acdream/game/figure.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using protocol::ChatType;
using protocol::CombatMode;

/// Drawing a weapon takes about this long, and a swing sent sooner cuts it short.
constexpr int ticks_to_take_stance = ticks_per_second / 2;

/// A server ends a cancelled attack when its swing is over.
constexpr int most_ticks_to_cancel = 3 * ticks_per_second;

/// A server that has said nothing of an attack for this long has forgotten it.
constexpr int most_ticks_in_step = 20 * ticks_per_second;

std::string_view body_part_name(std::uint32_t part) {
    constexpr std::array names{"head", "chest",     "abdomen",   "upper arm", "lower arm",
                               "hand", "upper leg", "lower leg", "foot"};
    return part < names.size() ? names.at(part) : "body";
}

ChatLine line_of(const protocol::Blow& blow) {
    const std::string_view start = blow.is_critical ? "Critical hit! " : "";
    const std::string damage =
        fmt::format("{} point{} of {} damage", blow.damage, blow.damage == 1 ? "" : "s",
                    damage_name(blow.damage_type));
    if (blow.body_part) {
        return {fmt::format("{}{} hits your {} for {}.", start, blow.opponent,
                            body_part_name(*blow.body_part), damage),
                ChatType::blow_taken};
    }
    return {fmt::format("{}You hit {} for {}.", start, blow.opponent, damage),
            ChatType::blow_dealt};
}

} // namespace

void Combat::begin(Step step) {
    step_ = step;
    ticks_in_step_ = 0;
}

void Combat::receive(const protocol::ServerMessage& message, Output& /*output*/) {
    const auto* update = std::get_if<protocol::IntUpdate>(&message);
    if (update != nullptr && !update->object &&
        update->key == protocol::property::int_combat_mode) {
        mode_ = update->value > 1 ? static_cast<CombatMode>(update->value) : CombatMode::peace;
        ticks_in_mode_ = 0;
        if (mode_ != CombatMode::melee) {
            begin(Step::idle);
        }
    }
    if (std::holds_alternative<protocol::AttackDone>(message)) {
        ticks_until_cancelled_ = 0;
    }
    const bool is_servers_turn = step_ == Step::swinging || step_ == Step::between_swings;
    if (const auto* done = std::get_if<protocol::AttackDone>(&message); done && is_servers_turn) {
        begin(done->error == 0 && repeats_ ? Step::between_swings : Step::idle);
    } else if (std::holds_alternative<protocol::AttackRepeats>(message) && is_servers_turn) {
        begin(Step::swinging);
    } else if (const auto* player = std::get_if<protocol::PlayerDescription>(&message)) {
        try {
            repeats_ = (protocol::belongings_of(*player).options &
                        protocol::option_bit::repeat_attacks) != 0;
        } catch (const DecodeError& error) {
            log::debug("the character's options are unknown: {}", error.what());
        }
    }
}

void Combat::set_stance(bool is_for_combat, Output& output) {
    if (!is_for_combat) {
        stop(output);
    }
    output.messages.emplace_back(
        protocol::SetCombatMode{is_for_combat ? CombatMode::melee : CombatMode::peace});
}

void Combat::attack(ObjectId target, protocol::AttackHeight height, Output& output) {
    if (is_attacking() && target != attack_.target) {
        stop(output);
    }
    attack_.target = target;
    attack_.height = height;
    if (step_ == Step::swinging || step_ == Step::between_swings) {
        output.messages.emplace_back(attack_);
    } else if (step_ == Step::idle && mode_ == CombatMode::melee) {
        begin(Step::gathering);
    } else if (step_ == Step::idle) {
        set_stance(true, output);
        begin(Step::taking_stance);
    }
}

void Combat::stop(Output& output) {
    if (step_ == Step::swinging || step_ == Step::between_swings) {
        output.messages.emplace_back(protocol::CancelAttack{});
        ticks_until_cancelled_ = most_ticks_to_cancel;
    }
    begin(Step::idle);
}

void Combat::set_power(float power, Output& output) {
    if (!std::isfinite(power)) {
        return;
    }
    attack_.power = std::clamp(power, 0.0F, 1.0F);
    if (step_ == Step::between_swings || (step_ == Step::swinging && repeats_)) {
        output.messages.emplace_back(attack_);
    }
}

void Combat::set_repeating(bool repeats, Output& output) {
    repeats_ = repeats;
    output.messages.emplace_back(
        protocol::SetOption{protocol::CharacterOption::repeat_attacks, repeats});
}

float Combat::gathered() const {
    const bool gathers = step_ == Step::gathering || step_ == Step::between_swings;
    return gathers ? std::min(static_cast<float>(ticks_in_step_) * tick_s, attack_.power) : 0;
}

bool Combat::has_attack_to_send() const {
    return step_ == Step::gathering && gathered() >= attack_.power && ticks_until_cancelled_ == 0;
}

void Combat::advance(Output& output) {
    ticks_in_mode_ = std::min(ticks_in_mode_ + 1, ticks_to_take_stance);
    if (has_attack_to_send()) {
        output.messages.emplace_back(attack_);
        begin(Step::swinging);
    } else if (step_ == Step::taking_stance && mode_ == CombatMode::melee &&
               ticks_in_mode_ == ticks_to_take_stance) {
        begin(Step::gathering);
    } else if (is_attacking() && ++ticks_in_step_ > most_ticks_in_step) {
        stop(output);
    }
    ticks_until_cancelled_ = std::max(ticks_until_cancelled_ - 1, 0);
}

std::string_view damage_name(std::uint32_t damage_type) {
    constexpr std::array names{"slashing", "piercing", "bludgeoning", "cold",
                               "fire",     "acid",     "electric"};
    const auto index = static_cast<std::size_t>(std::countr_zero(damage_type));
    return index < names.size() ? names.at(index) : "unearthly";
}

std::optional<ChatLine> combat_line_of(const protocol::ServerMessage& message, ObjectId player) {
    if (const auto* blow = std::get_if<protocol::Blow>(&message)) {
        return line_of(*blow);
    }
    if (const auto* evasion = std::get_if<protocol::Evasion>(&message)) {
        return evasion->is_players
                   ? ChatLine{fmt::format("You evade {}.", evasion->opponent), ChatType::blow_taken}
                   : ChatLine{fmt::format("{} evades your attack.", evasion->opponent),
                              ChatType::blow_dealt};
    }
    if (const auto* kill = std::get_if<protocol::Kill>(&message)) {
        return ChatLine{kill->text, ChatType::combat};
    }
    const auto* death = std::get_if<protocol::PlayerDied>(&message);
    if (death != nullptr && death->victim != player && death->killer != player) {
        return ChatLine{death->text, ChatType::combat};
    }
    return std::nullopt;
}

} // namespace acdream::game
