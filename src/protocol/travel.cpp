#include "protocol/travel.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& /*io*/, RecordOf<Recall> auto& /*recall*/) {}

void fields(auto& io, RecordOf<PortalStorm> auto& storm) {
    if (storm.stage <= PortalStorm::Stage::imminent) {
        io("extent", storm.extent);
    }
}

void fields(auto& io, RecordOf<StaffTeleport> auto& teleport) {
    io("name", teleport.name);
    io("position", teleport.position);
}

int form_of(const Recall& recall) {
    return static_cast<int>(recall.place);
}

int form_of(const PortalStorm& storm) {
    return static_cast<int>(storm.stage);
}

void add_travel_messages(MessageTable& table) {
    using enum RecallPlace;
    using enum PortalStorm::Stage;
    table.add(game_action(0x028D, "TeleToMarketPlace"), "Recall", Recall{marketplace});
    table.add(game_action(0x0262, "TeleToHouse"), "Recall", Recall{house});
    table.add(game_action(0x0278, "TeleToMansion"), "Recall", Recall{mansion});
    table.add(game_action(0x02AB, "RecallAllegianceHometown"), "Recall", Recall{hometown});
    table.add(game_action(0x0027, "TeleToPkArena"), "Recall", Recall{pk_arena});
    table.add(game_action(0x0026, "TeleToPklArena"), "Recall", Recall{pk_lite_arena});
    table.add(game_action(0x00D6, "AdvocateTeleport"), "StaffTeleport", StaffTeleport{});
    table.add(game_event(0x02C9, "MiscPortalStormBrewing"), "PortalStorm", PortalStorm{brewing});
    table.add(game_event(0x02CA, "MiscPortalStormImminent"), "PortalStorm", PortalStorm{imminent});
    table.add(game_event(0x02CB, "MiscPortalStorm"), "PortalStorm", PortalStorm{struck});
    table.add(game_event(0x02CC, "MiscPortalstormSubsided"), "PortalStorm", PortalStorm{subsided});
}

} // namespace acdream::protocol
