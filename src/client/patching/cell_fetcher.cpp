#include "client/patching/cell_fetcher.hpp"

#include "client/patching/patch_download.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/position.hpp"
#include "acdream/dat/landblock.hpp"

#include <algorithm>
#include <utility>

namespace acdream::client {
namespace {

/// ACE answers 17 a second at most. With few outstanding, a teleport need not wait for far ones.
constexpr std::size_t max_outstanding = 24;

/// A server says nothing of a record that it lacks.
constexpr double max_unanswered_s = 60;

/// In one session. All of retail's cell file has a third of this.
constexpr std::size_t max_fetched_bytes = std::size_t{1} << 30;

protocol::CellRecordType type_of(DataId record) {
    if (dat::Landblock::type.holds(record)) {
        return protocol::CellRecordType::landblock;
    }
    return dat::LandblockInfo::type.holds(record) ? protocol::CellRecordType::landblock_info
                                                  : protocol::CellRecordType::room;
}

} // namespace

void CellFetcher::plan(LandblockId centre, int radius) {
    planned_ = {centre, radius};
    std::multimap<int, LandblockId> by_distance;
    for (int east = -radius; east <= radius; ++east) {
        for (int north = -radius; north <= radius; ++north) {
            const std::optional<LandblockId> block = neighbour(centre, east, north);
            if (block && overlay_.awaits(*block)) {
                by_distance.emplace(east * east + north * north, *block);
            }
        }
    }
    unasked_.clear();
    for (const auto& [distance, block] : by_distance) {
        std::ranges::copy(overlay_.awaited_in(block), std::back_inserter(unasked_));
    }
    own_records_ = overlay_.awaited_in(centre).size();
    own_records_settled_ = 0;
}

std::vector<protocol::AskForCellRecord> CellFetcher::requests_due(CellId player, int radius,
                                                                  double now) {
    const std::pair wanted{landblock_of(player), is_indoors(player) ? 0 : radius};
    if (planned_ != wanted) {
        plan(wanted.first, wanted.second);
    }
    if (asked_.empty()) {
        answered_at_ = now;
    } else if (now - answered_at_ > max_unanswered_s) {
        log::warn("the server did not send the changed record {}", *asked_.begin());
        unasked_.insert(unasked_.end(), asked_.begin(), asked_.end());
        std::ranges::for_each(std::exchange(unasked_, {}), [this](DataId id) { do_without(id); });
    }
    std::vector<protocol::AskForCellRecord> requests;
    for (; !unasked_.empty() && asked_.size() < max_outstanding; unasked_.pop_front()) {
        const DataId record = unasked_.front();
        if (overlay_.awaits(record) && asked_.insert(record).second) {
            requests.push_back({type_of(record), record});
        }
    }
    return requests;
}

void CellFetcher::on_record(const protocol::PatchRecord& record, double now) {
    if (record.file != protocol::patched_file::cell || !overlay_.awaits(record.id)) {
        return;
    }
    answered_at_ = now;
    try {
        const Bytes bytes = unpack(dat::FileKind::cell, record);
        fetched_bytes_ += bytes.size();
        if (fetched_bytes_ > max_fetched_bytes) {
            throw DecodeError{
                fmt::format("it is over the limit of {} MB", max_fetched_bytes >> 20)};
        }
        overlay_.store_awaited(record.id, bytes);
        note_settled(record.id);
    } catch (const std::runtime_error& error) {
        log::warn_once("part of the server's patch is left out: {}", error.what());
        do_without(record.id);
    }
}

void CellFetcher::do_without(DataId record) {
    if (overlay_.awaits(record)) {
        overlay_.give_up_on(record);
        note_settled(record);
    }
}

void CellFetcher::note_settled(DataId record) {
    const LandblockId block = landblock_of(CellId{record.value});
    asked_.erase(record);
    own_records_settled_ += planned_ && planned_->first == block ? 1 : 0;
    has_arrival_ |= !overlay_.awaits(block);
}

bool CellFetcher::take_arrival() {
    return std::exchange(has_arrival_, false);
}

std::optional<float> CellFetcher::progress() const {
    if (own_records_settled_ >= own_records_) {
        return std::nullopt;
    }
    return static_cast<float>(own_records_settled_) / static_cast<float>(own_records_);
}

} // namespace acdream::client
