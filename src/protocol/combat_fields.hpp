// The layouts of the messages in combat.hpp. Where a message has two forms, its type has already
// decided which.
#pragma once

#include "wire.hpp"

#include "acdream/protocol/combat.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<SetCombatMode> auto& change) {
    io("mode", change.mode);
}

void fields(auto& io, RecordOf<Attack> auto& attack) {
    io("target", attack.target);
    io("height", attack.height);
    io("power", attack.power);
}

void fields(auto& io, RecordOf<WatchHealth> auto& watch) {
    io("id", watch.id);
}

void fields(auto& io, RecordOf<Health> auto& health) {
    io("id", health.id);
    io("share", health.share);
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

void fields(auto& io, RecordOf<Kill> auto& kill) {
    io("text", kill.text);
}

void fields(auto& io, RecordOf<PlayerDied> auto& death) {
    io("text", death.text);
    io("victim", death.victim);
    io("killer", death.killer);
}

} // namespace acdream::protocol
