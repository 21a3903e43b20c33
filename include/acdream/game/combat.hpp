// The player's side of a fight: its stance, its next attack, and the power that it gathers.
#pragma once

#include "acdream/game/events.hpp"

namespace acdream::game {

class Combat {
public:
    static void add_handlers(Handlers& handlers);

    /// The mode that suits what the player holds, which the next stance and attack are in.
    void arm_for(protocol::CombatMode mode) { armed_for_ = mode; }

    void set_stance(bool is_for_combat, Outbox& outbox);

    /// Takes the stance if need be, gathers power, and then has the server swing.
    void attack(ObjectId target, protocol::AttackHeight height, Outbox& outbox);
    void stop(Outbox& outbox);

    /// From 0 to 1. A stronger blow takes longer to gather.
    void set_power(float power, Outbox& outbox);
    void set_repeating(bool repeats, Outbox& outbox);

    /// Whether `advance` will send an attack.
    [[nodiscard]] bool has_attack_to_send() const;

    /// Call it once a tick.
    void advance(Outbox& outbox);

    [[nodiscard]] protocol::CombatMode mode() const { return mode_; }

    /// Whether it is in that mode, and has had the time to take its stance.
    [[nodiscard]] bool has_settled_in(protocol::CombatMode mode) const;
    [[nodiscard]] bool is_in_stance() const { return mode_ != protocol::CombatMode::peace; }
    [[nodiscard]] bool is_attacking() const { return step_ != Step::idle; }
    [[nodiscard]] protocol::AttackHeight height() const { return attack_.height; }
    [[nodiscard]] float power() const { return attack_.power; }
    [[nodiscard]] bool repeats() const { return repeats_; }

    /// How much of the power has been gathered, from 0 up to `power`.
    [[nodiscard]] float gathered() const;

    // For a fight that is kept outside a Game.
    void receive(const protocol::ServerMessage& message, Output& output);
    void set_stance(bool is_for_combat, Output& output);
    void attack(ObjectId target, protocol::AttackHeight height, Output& output);
    void stop(Output& output);
    void set_power(float power, Output& output);
    void set_repeating(bool repeats, Output& output);
    void advance(Output& output);

private:
    enum class Step { idle, taking_stance, gathering, swinging, between_swings };

    void on(const protocol::IntUpdate& update, Outbox& outbox);
    void on(const protocol::PlayerDescription& player);
    void on(const protocol::AttackDone& done);
    void on(const protocol::AttackRepeats& repeat);

    void begin(Step step);
    void reset_ignored_stance(Outbox& outbox);
    void send_attack(Outbox& outbox) const;
    [[nodiscard]] bool is_server_swinging() const;

    protocol::CombatMode mode_ = protocol::CombatMode::peace;
    protocol::CombatMode armed_for_ = protocol::CombatMode::melee;
    protocol::Attack attack_{.power = 0.5F};
    Step step_ = Step::idle;
    int ticks_in_step_ = 0;
    int ticks_in_mode_ = 0;
    int ticks_until_cancelled_ = 0; ///< ACE ignores an attack until it has ended the last.
    int ticks_until_stance_reset_ = 0;
    bool is_resetting_stance_ = false; ///< Peace has been asked for, on the way to a stance.
    bool repeats_ = true;
};

/// Words for a protocol::damage_type, such as "slashing".
std::string_view damage_name(std::uint32_t damage_type);

/// The line that a message of combat shows in chat, if it is one.
std::optional<ChatLine> combat_line_of(const protocol::ServerMessage& message, ObjectId player);

} // namespace acdream::game
