// The character's journal of quests, one of which can be tracked on the screen.
#pragma once

#include "dat/catalogues.hpp"
#include "game/features.hpp"
#include "protocol/contracts.hpp"

#include "acdream/world/loader.hpp"

namespace acdream::game {

using protocol::ContractId;

struct HeldContract {
    protocol::ContractTracker tracker; ///< Its times count down.
    dat::Contract words;               ///< Only a name, if the DAT files lack it.

    /// Such as "Under way", or "Done, and can be repeated in 3 h".
    [[nodiscard]] std::string progress() const;

    /// Where to go at this stage, as "42.1N, 33.6E". None if that is indoors, or is not given.
    [[nodiscard]] std::optional<std::string> coordinates() const;
};

class Contracts {
public:
    Contracts(const world::Loader& loader, Outbox& outbox) : loader_{loader}, outbox_{outbox} {}

    void on_list(const protocol::ContractList& list);
    void on_update(const protocol::ContractUpdate& update);
    void count_down(const Ticked& tick);

    [[nodiscard]] const std::map<ContractId, HeldContract>& held() const { return held_; }

    /// Null if none is.
    [[nodiscard]] const HeldContract* tracked() const;
    void track(ContractId id) { tracked_ = id; }

private:
    void keep(const protocol::ContractTracker& tracker);

    const world::Loader& loader_;
    Outbox& outbox_;
    std::optional<dat::ContractTable> table_; ///< Read when it is first needed.
    std::map<ContractId, HeldContract> held_;
    ContractId tracked_;
};

} // namespace acdream::game
