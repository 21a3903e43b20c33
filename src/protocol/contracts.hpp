// Messages about contracts: the quests that a character's journal lists. Their words are in the DAT
// files.
#pragma once

#include "acdream/core/ids.hpp"

#include <map>

namespace acdream::protocol {

using ContractId = Id<struct ContractTag>;

/// ACE: ContractStage.
namespace contract_stage {
inline constexpr std::uint32_t available = 1;
inline constexpr std::uint32_t under_way = 2;
inline constexpr std::uint32_t done = 3;
inline constexpr std::uint32_t counting = 4; ///< Plus how many of the things to do are done.
} // namespace contract_stage

struct ContractTracker {
    std::uint32_t version = 0;
    ContractId id;
    std::uint32_t stage = contract_stage::available;
    double ends_in_s = 0;
    double repeats_in_s = 0;
};

/// Server: all of them, by id, on entering the world.
/// ACE: GameEventSendClientContractTrackerTable.
struct ContractList {
    std::map<std::uint32_t, ContractTracker> trackers;
};

/// ACE: GameEventSendClientContractTracker.
struct ContractUpdate {
    ContractTracker tracker;
    bool is_gone = false;
    bool is_to_be_shown = false;
};

/// Client: answered by ContractUpdate.
/// ACE: GameActionAbandonContract.
struct AbandonContract {
    ContractId id;
};

} // namespace acdream::protocol
