#include "protocol/fellowship.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Fellow> auto& fellow) {
    io.constant(std::uint64_t{0}); // Experience and luminance that are yet to be shared.
    io("level", fellow.level);
    io("max_vitals", fellow.max_vitals);
    io("vitals", fellow.vitals);
    io("shares_loot", fellow.shares_loot);
    io("name", fellow.name);
}

void fields(auto& io, RecordOf<FellowshipState> auto& state) {
    io("fellows", state.fellows);
    io("name", state.name);
    io("leader", state.leader);
    io("shares_experience", state.shares_experience);
    io("shares_evenly", state.shares_evenly);
    io("is_open", state.is_open);
    io("is_locked", state.is_locked);
    io.rest("rest", state.rest);
}

void fields(auto& io, RecordOf<FellowUpdate> auto& update) {
    io("id", update.id);
    io("fellow", update.fellow);
    io("reason", update.reason);
}

void fields(auto& io, RecordOf<FellowLeft> auto& left) {
    io("id", left.id);
}

void fields(auto& io, RecordOf<CreateFellowship> auto& create) {
    io("name", create.name);
    io("shares_experience", create.shares_experience);
}

void fields(auto& io, RecordOf<QuitFellowship> auto& quit) {
    io("disbands", quit.disbands);
}

void fields(auto& io, RecordOf<FellowRequest> auto& request) {
    io("id", request.id);
}

void fields(auto& io, RecordOf<OpenFellowship> auto& open) {
    io("is_open", open.is_open);
}

void fields(auto& io, RecordOf<WatchFellows> auto& watch) {
    io("is_on", watch.is_on);
}

int form_of(const FellowLeft& left) {
    return left.was_dismissed ? 1 : 0;
}

int form_of(const FellowRequest& request) {
    return static_cast<int>(request.kind);
}

void add_fellowship_messages(MessageTable& table) {
    using enum FellowRequest::Kind;
    table.add(game_event(0x02BE, "FellowshipFullUpdate"), "FellowshipState", FellowshipState{});
    table.add(game_event(0x02C0, "FellowshipUpdateFellow"), "FellowUpdate", FellowUpdate{});
    table.add(game_event(0x01C9, "FellowshipFellowUpdateDone"), "FellowUpdatesDone",
              FellowUpdatesDone{});
    table.add(game_event(0x00A3, "FellowshipQuit"), "FellowLeft", FellowLeft{});
    table.add(game_event(0x00A4, "FellowshipDismiss"), "FellowLeft",
              FellowLeft{.was_dismissed = true});
    table.add(game_event(0x02BF, "FellowshipDisband"), "FellowshipDisbanded",
              FellowshipDisbanded{});
    table.add(game_action(0x00A2, "FellowshipCreate"), "CreateFellowship", CreateFellowship{});
    table.add(game_action(0x00A3, "FellowshipQuit"), "QuitFellowship", QuitFellowship{});
    table.add(game_action(0x00A4, "FellowshipDismiss"), "FellowRequest", FellowRequest{dismiss});
    table.add(game_action(0x00A5, "FellowshipRecruit"), "FellowRequest", FellowRequest{recruit});
    table.add(game_action(0x00A6, "FellowshipUpdateRequest"), "WatchFellows", WatchFellows{});
    table.add(game_action(0x0290, "FellowshipAssignNewLeader"), "FellowRequest",
              FellowRequest{make_leader});
    table.add(game_action(0x0291, "FellowshipChangeOpenness"), "OpenFellowship", OpenFellowship{});
}

} // namespace acdream::protocol
