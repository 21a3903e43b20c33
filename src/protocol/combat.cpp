// The layouts and opcodes of the messages for combat with weapons.
#include "acdream/protocol/combat.hpp"

#include "protocol/message_table.hpp"

#include "acdream/protocol/player.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<SetCombatMode> auto& change) {
    io("mode", change.mode);
}

void fields(auto& io, RecordOf<Attack> auto& attack) {
    io("target", attack.target);
    io("height", attack.height);
    io("power", attack.power);
}

void fields(auto& io, RecordOf<Shoot> auto& shot) {
    fields(io, shot.attack);
}

void fields(auto& io, RecordOf<AttackDone> auto& done) {
    io("error", done.error);
}

void fields(auto& io, RecordOf<Blow> auto& blow) {
    io("opponent", blow.opponent);
    io("damage_type", blow.damage_type);
    io("share_of_health", blow.share_of_health);
    io("damage", blow.damage);
    if (blow.body_part) {
        io("body_part", *blow.body_part);
    }
    io("is_critical", blow.is_critical);
    io("conditions", blow.conditions);
}

void fields(auto& io, RecordOf<Evasion> auto& evasion) {
    io("opponent", evasion.opponent);
}

void fields(auto& io, RecordOf<SetOption> auto& change) {
    io("option", change.option);
    io("is_on", change.is_on);
}

void fields(auto& io, RecordOf<SaveOptions> auto& save) {
    io("sections", save.sections);
    io("options", save.options);
    io.rest("rest", save.rest);
}

int form_of(const Blow& blow) {
    return blow.body_part ? 1 : 0;
}

int form_of(const Evasion& evasion) {
    return evasion.is_players ? 1 : 0;
}

void add_combat_messages(MessageTable& table) {
    table.add(game_event(0x01A7, "AttackDone"), "AttackDone", AttackDone{});
    table.add(game_event(0x01B8, "CombatCommenceAttack"), "AttackRepeats", AttackRepeats{});
    table.add(game_event(0x01B1, "AttackerNotification"), "Blow", Blow{});
    table.add(game_event(0x01B2, "DefenderNotification"), "Blow", Blow{.body_part = 0});
    table.add(game_event(0x01B3, "EvasionAttackerNotification"), "Evasion", Evasion{});
    table.add(game_event(0x01B4, "EvasionDefenderNotification"), "Evasion",
              Evasion{.is_players = true});
    table.add(game_action(0x0005, "SetSingleCharacterOption"), "SetOption", SetOption{});
    table.add(game_action(0x01A1, "SetCharacterOptions"), "SaveOptions", SaveOptions{},
              "only retail's client sends it, and we read it in recordings");
    table.add(game_action(0x0053, "ChangeCombatMode"), "SetCombatMode", SetCombatMode{});
    table.add(game_action(0x0008, "TargetedMeleeAttack"), "Attack", Attack{});
    table.add(game_action(0x000A, "TargetedMissileAttack"), "Shoot", Shoot{});
    table.add(game_action(0x01B7, "CancelAttack"), "CancelAttack", CancelAttack{});
}

} // namespace acdream::protocol
