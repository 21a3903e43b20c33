// Asks a server for the changed landblocks and rooms round the player, nearest first.
#pragma once

#include "dat/overlay.hpp"
#include "protocol/patching.hpp"

#include <deque>

namespace acdream::client {

class CellFetcher {
public:
    /// The overlay must outlive this.
    explicit CellFetcher(dat::Overlay& overlay) : overlay_{overlay} {}

    /// Call it each frame in the world, and send what it returns.
    std::vector<protocol::AskForCellRecord> requests_due(CellId player, int radius, double now);

    /// What is damaged or cannot be saved is logged, and done without until the next login.
    void on_record(const protocol::PatchRecord& record, double now);
    void do_without(DataId record);

    /// Whether some landblock has become whole since the last call.
    bool take_arrival();

    /// From 0 to 1, while the player's own landblock is awaited.
    [[nodiscard]] std::optional<float> progress() const;

private:
    void plan(LandblockId centre, int radius);
    void note_settled(DataId record);

    dat::Overlay& overlay_;
    std::optional<std::pair<LandblockId, int>> planned_; ///< For that centre and radius.
    std::deque<DataId> unasked_;
    std::set<DataId> asked_;
    std::size_t own_records_ = 0; ///< That the player's landblock lacked at first.
    std::size_t own_records_settled_ = 0;
    std::size_t fetched_bytes_ = 0;
    double answered_at_ = 0;
    bool has_arrival_ = false;
};

} // namespace acdream::client
