// The layouts and opcodes of the messages for dying and returning to the lifestone.
#include "protocol/message_table.hpp"

#include "acdream/protocol/combat.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Kill> auto& kill) {
    io("text", kill.text);
}

void fields(auto& io, RecordOf<PlayerDied> auto& death) {
    io("text", death.text);
    io("victim", death.victim);
    io("killer", death.killer);
}

int form_of(const Kill& kill) {
    return kill.is_players_death ? 1 : 0;
}

void add_death_messages(MessageTable& table) {
    table.add(game_event(0x01AD, "KillerNotification"), "Kill", Kill{});
    table.add(game_event(0x01AC, "VictimNotification"), "Kill", Kill{.is_players_death = true});
    table.add(server_message(0x019E, "PlayerKilled", Queue::ui), "PlayerDied", PlayerDied{});
    table.add(game_action(0x0279, "Suicide"), "GiveUpLife", GiveUpLife{});
    table.add(game_action(0x0063, "TeleToLifestone"), "RecallToLifestone", RecallToLifestone{});
}

} // namespace acdream::protocol
