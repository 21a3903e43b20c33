#include "protocol/contracts.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<ContractTracker> auto& tracker) {
    io("version", tracker.version);
    io("id", tracker.id);
    io("stage", tracker.stage);
    io("ends_in_s", tracker.ends_in_s);
    io("repeats_in_s", tracker.repeats_in_s);
}

void fields(auto& io, RecordOf<ContractList> auto& list) {
    io("trackers", list.trackers);
}

void fields(auto& io, RecordOf<ContractUpdate> auto& update) {
    io("tracker", update.tracker);
    io("is_gone", update.is_gone);
    io("is_to_be_shown", update.is_to_be_shown);
}

void fields(auto& io, RecordOf<AbandonContract> auto& abandon) {
    io("id", abandon.id);
}

void add_contracts_messages(MessageTable& table) {
    table.add(game_event(0x0314, "SendClientContractTrackerTable"), "ContractList", ContractList{});
    table.add(game_event(0x0315, "SendClientContractTracker"), "ContractUpdate", ContractUpdate{});
    table.add(game_action(0x0316, "AbandonContract"), "AbandonContract", AbandonContract{});
}

} // namespace acdream::protocol
