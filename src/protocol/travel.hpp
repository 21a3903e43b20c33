// Messages for the recalls other than the lifestone's, and for portal storms.
#pragma once

#include "acdream/core/position.hpp"

namespace acdream::protocol {

enum class RecallPlace { marketplace, house, mansion, hometown, pk_arena, pk_lite_arena };

/// Client: the server plays a motion, and then teleports the player unless it has moved away.
/// ACE: GameActionTeleToMarketPlace, TeleToHouse, TeleToMansion and so on.
struct Recall {
    RecallPlace place = RecallPlace::marketplace;
};

/// Server: a place is too crowded, and some of those in it are to be sent away.
/// ACE: GameEventPortalStormBrewing, PortalStormImminent, PortalStorm and PortalStormSubsided.
struct PortalStorm {
    enum class Stage { brewing, imminent, struck, subsided };

    Stage stage = Stage::brewing;
    float extent = 0; ///< Only of the first two.
};

/// Client: a member of staff goes to a place outdoors. The server finds its height.
/// ACE: GameActionAdvocateTeleport.
struct StaffTeleport {
    std::string name; ///< Of who is to go. ACE always takes the sender.
    Position position;
};

} // namespace acdream::protocol
