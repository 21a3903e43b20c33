#include "protocol/status.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<AskAge> auto& ask) {
    io("name", ask.name);
}

void fields(auto& io, RecordOf<Age> auto& age) {
    io("name", age.name);
    io("time", age.time);
}

void fields(auto& io, RecordOf<AskBirth> auto& ask) {
    io("name", ask.name);
}

void fields(auto& io, RecordOf<SetAway> auto& set) {
    io("is_away", set.is_away);
}

void fields(auto& io, RecordOf<SetAwayText> auto& set) {
    io("text", set.text);
}

void fields(auto& io, RecordOf<PermitLooting> auto& permit) {
    io("name", permit.name);
}

void fields(auto& /*io*/, RecordOf<AskLootPermits> auto& /*ask*/) {}

void fields(auto& io, RecordOf<DropLootPermit> auto& drop) {
    io("name", drop.name);
}

int form_of(const PermitLooting& permit) {
    return permit.is_withdrawn ? 1 : 0;
}

int form_of(const AskLootPermits& ask) {
    return ask.clears_them ? 1 : 0;
}

void add_status_messages(MessageTable& table) {
    table.add(game_event(0x01C3, "QueryAgeResponse"), "Age", Age{});
    table.add(game_action(0x01C2, "QueryAge"), "AskAge", AskAge{});
    table.add(game_action(0x01C4, "QueryBirth"), "AskBirth", AskBirth{});
    table.add(game_action(0x000F, "SetAfkMode"), "SetAway", SetAway{});
    table.add(game_action(0x0010, "SetAfkMessage"), "SetAwayText", SetAwayText{});
    table.add(game_action(0x0216, "ClearPlayerConsentList"), "AskLootPermits",
              AskLootPermits{true});
    table.add(game_action(0x0217, "DisplayPlayerConsentList"), "AskLootPermits", AskLootPermits{});
    table.add(game_action(0x0218, "RemoveFromPlayerConsentList"), "DropLootPermit",
              DropLootPermit{});
    table.add(game_action(0x0219, "AddPlayerPermission"), "PermitLooting", PermitLooting{});
    table.add(game_action(0x021A, "RemovePlayerPermission"), "PermitLooting",
              PermitLooting{.is_withdrawn = true});
    table.add(game_action(0x01E9, "PingRequest"), "Ping", Ping{});
    table.add(game_event(0x01EA, "PingResponse"), "Pong", Pong{});
    table.add(client_message(0xF7CC, "GetServerVersion", Queue::actions), "AskServerVersion",
              AskServerVersion{});
    table.add(game_action(0x028F, "EnterPkLite"), "EnterPkLite", EnterPkLite{});
}

} // namespace acdream::protocol
