// The layouts and opcodes of the messages for using an object.
#include "protocol/message_table.hpp"

#include "acdream/protocol/objects.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Use> auto& use) {
    io("id", use.id);
}

void fields(auto& io, RecordOf<UseWithTarget> auto& use) {
    io("item", use.item);
    io("target", use.target);
}

void fields(auto& io, RecordOf<UseDone> auto& done) {
    io("error", done.error);
}

void add_use_messages(MessageTable& table) {
    table.add(game_event(0x01C7, "UseDone"), "UseDone", UseDone{});
    table.add(game_action(0x0036, "Use"), "Use", Use{});
    table.add(game_action(0x0035, "UseWithTarget"), "UseWithTarget", UseWithTarget{});
}

} // namespace acdream::protocol
