// The layouts and opcodes of the messages for watching the selected creature's health.
#include "protocol/message_table.hpp"

#include "acdream/protocol/combat.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<WatchHealth> auto& watch) {
    io("id", watch.id);
}

void fields(auto& io, RecordOf<Health> auto& health) {
    io("id", health.id);
    io("share", health.share);
}

void add_selection_messages(MessageTable& table) {
    table.add(game_event(0x01C0, "UpdateHealth"), "Health", Health{});
    table.add(game_action(0x01BF, "QueryHealth"), "WatchHealth", WatchHealth{});
}

} // namespace acdream::protocol
