#include "protocol/shortcuts.hpp"

#include "protocol/belongings_fields.hpp"
#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<SetShortcut> auto& set) {
    fields(io, set.shortcut);
}

void fields(auto& io, RecordOf<ClearShortcut> auto& clear) {
    io("slot", clear.slot);
}

void add_shortcuts_messages(MessageTable& table) {
    table.add(game_action(0x019C, "AddShortCut"), "SetShortcut", SetShortcut{});
    table.add(game_action(0x019D, "RemoveShortCut"), "ClearShortcut", ClearShortcut{});
}

} // namespace acdream::protocol
