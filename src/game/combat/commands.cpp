#include "game/combat/attacks.hpp"
#include "game/objects/nearby.hpp"

namespace acdream::game {
namespace {

using protocol::AttackHeight;

constexpr double fight_timeout_s = 300;
constexpr double attack_retry_s = 1;

/// Attacks again whenever the attack has ended, until the foe is dead.
class Fight {
public:
    Fight(Attacks& attacks, const Combat& combat, const Objects& objects, TickQueue& next_tick,
          const Object& foe, std::optional<AttackHeight> height)
        : attacks_{&attacks}, combat_{&combat}, objects_{&objects}, next_tick_{&next_tick},
          foe_{foe.id()}, name_{foe.name()}, height_{height} {}

    bool operator()(cmd::Elapsed elapsed) {
        const Object* foe = objects_->find(foe_);
        if (foe == nullptr || foe->is_dead()) {
            return true;
        }
        if (objects_->is_player_dead()) {
            cmd::fail(fmt::format("\"{}\" won the fight", name_));
        }
        if (attacked_at_ && next_tick_->is_empty() && attacks_->chosen_foe() != foe_) {
            cmd::fail(fmt::format("the fight with \"{}\" was broken off", name_));
        }
        const bool is_due = !attacked_at_ || elapsed.seconds - *attacked_at_ >= attack_retry_s;
        if (!elapsed.is_first_poll && !combat_->is_attacking() && is_due) {
            next_tick_->add([attacks = attacks_, target = foe_, height = height_] {
                attacks->attack(target, height);
            });
            attacked_at_ = elapsed.seconds;
        }
        return false;
    }

private:
    Attacks* attacks_;
    const Combat* combat_;
    const Objects* objects_;
    TickQueue* next_tick_;
    ObjectId foe_;
    std::string name_;
    std::optional<AttackHeight> height_;
    std::optional<double> attacked_at_;
};

cmd::Task attack_selection(Attacks& attacks, TickQueue& next_tick, const Movement& movement,
                           std::optional<AttackHeight> height) {
    next_tick.add([&attacks, height] { attacks.attack(height); });
    return movement.until_idle();
}

cmd::Task fight(Attacks& attacks, const Combat& combat, const Objects& objects,
                TickQueue& next_tick, const Movement& movement, std::optional<ObjectId> target,
                std::optional<AttackHeight> height) {
    if (!target) {
        return attack_selection(attacks, next_tick, movement, height);
    }
    const Object* foe = objects.find(*target);
    if (foe == nullptr || !foe->can_be_attacked()) {
        cmd::fail(fmt::format("\"{}\" cannot be attacked", name_of(objects, *target)));
    }
    if (attacks.weapon_mode() == protocol::CombatMode::magic) {
        cmd::fail("you hold a wand: cast a spell, or take up a weapon");
    }
    return cmd::Task::until(Fight{attacks, combat, objects, next_tick, *foe, height},
                            {"the fight did not end", fight_timeout_s});
}

cmd::Task change_stance(Attacks& attacks, const Combat& combat, TickQueue& next_tick,
                        const Movement& movement, std::optional<bool> is_for_combat) {
    next_tick.add([&attacks, &combat, is_for_combat] {
        attacks.set_stance(is_for_combat.value_or(!combat.is_in_stance()));
    });
    return movement.until_idle();
}

cmd::Task set_power(Combat& combat, Outbox& outbox, TickQueue& next_tick, const Movement& movement,
                    double percent) {
    const auto power = static_cast<float>(percent / 100);
    next_tick.add([&combat, &outbox, power] { combat.set_power(power, outbox); });
    return movement.until_idle();
}

cmd::Task step_power(Combat& combat, Outbox& outbox, TickQueue& next_tick, const Movement& movement,
                     float step) {
    if (combat.mode() == protocol::CombatMode::magic) {
        outbox.notify(CombatKeyWithWand{step > 0 ? CombatKey::more_power : CombatKey::less_power});
        return cmd::Task::done();
    }
    next_tick.add([&combat, &outbox, step] { combat.set_power(combat.power() + step, outbox); });
    return movement.until_idle();
}

cmd::Task set_repeating(Combat& combat, Outbox& outbox, TickQueue& next_tick,
                        const Movement& movement, bool repeats) {
    next_tick.add([&combat, &outbox, repeats] { combat.set_repeating(repeats, outbox); });
    return movement.until_idle();
}

void send_due_attack(const Ticked& /*tick*/, Combat& combat, Movement& movement, Outbox& outbox) {
    if (combat.has_attack_to_send()) {
        movement.report_position();
    }
    combat.advance(outbox);
}

template <class Event>
void stop_attacking(const Event& /*event*/, Combat& combat, Outbox& outbox) {
    combat.stop(outbox);
}

void stop_after_teleport(const Arrived& arrival, Combat& combat, Outbox& outbox) {
    if (!arrival.is_correction) {
        combat.stop(outbox);
    }
}

void add_attack_commands(cmd::Table& table) {
    const std::vector<cmd::Choice> heights{
        {"low", AttackHeight::low}, {"medium", AttackHeight::medium}, {"high", AttackHeight::high}};
    table.add({.name = "attack",
               .help = "Fights it until it is dead, and fails if the player dies or breaks off. "
                       "With no name, it begins to attack the selection or the nearest foe.",
               .arguments = {cmd::optional(object_in_sight("NAME")),
                             cmd::optional(cmd::choice(heights))}},
              fight);
    for (const cmd::Choice& height : heights) {
        table.add({.name = "attack-" + height.word,
                   .help = fmt::format("Attacks the selection or the nearest foe, aiming {}.",
                                       height.word),
                   .fixed_values = {height.value}},
                  attack_selection);
    }
}

} // namespace

void add_combat_feature(Features& features) {
    features.keep<Combat>();
    features.keep<Attacks, Combat, Selector, Inventory, Objects, Outbox>();
    Combat::add_handlers(features.handlers);
    add_combat_line_handlers(features.handlers);
    features.handlers.on(&Attacks::on_moved_off);
    features.handlers.on(&Attacks::on_notice);
    features.handlers.on(&Attacks::on_done);
    features.handlers.on(&Attacks::on_move);
    features.handlers.on(&Attacks::go_on);
    features.handlers.on(send_due_attack);
    features.handlers.on(stop_attacking<MovedOff>);
    features.handlers.on(stop_attacking<WalkBlocked>);
    features.handlers.on(stop_after_teleport);

    cmd::Table& table = features.commands;
    table.begin_topic("Combat");
    add_attack_commands(table);
    const cmd::Argument on_or_off = cmd::choice({{"on", true}, {"off", false}});
    table.add({.name = "toggle-combat",
               .help = "Takes the combat stance, or leaves it.",
               .arguments = {cmd::optional(on_or_off)}},
              change_stance);
    table.add(
        {.name = "power",
         .help = "Sets the power of the next blows, or the accuracy of shots. More takes longer.",
         .arguments = {cmd::number("PERCENT", 0, 100)}},
        set_power);
    table.add({.name = "power-up",
               .help = "Raises the power by a quarter.",
               .fixed_values = {power_per_press}},
              step_power);
    table.add({.name = "power-down",
               .help = "Lowers the power by a quarter.",
               .fixed_values = {-power_per_press}},
              step_power);
    table.add({.name = "repeat-attacks",
               .help = "Whether an attack goes on by itself. The server keeps this choice.",
               .arguments = {on_or_off}},
              set_repeating);
}

} // namespace acdream::game
