// The patch that a server sends at login. Each iteration is saved once all of it has come and has
// been checked, so an interruption loses only the rest.
#pragma once

#include "protocol/patching.hpp"

#include "acdream/dat/library.hpp"

#include <deque>
#include <functional>
#include <set>

namespace acdream::client {

inline constexpr std::size_t max_patched_record_bytes = std::size_t{32} << 20;

/// Inflates a record, and sees that it decodes if we know its type. Throws DecodeError.
Bytes unpack(dat::FileKind kind, const protocol::PatchRecord& record);

class PatchDownload {
public:
    /// Takes whole iterations, as dat::Overlay::store does.
    using Store = std::function<void(dat::FileKind kind, std::uint32_t first, std::uint32_t last,
                                     std::map<DataId, Bytes> records)>;

    /// `held` is the iteration that each file has. This and `add` throw DecodeError for what is
    /// damaged or too large.
    PatchDownload(const protocol::PatchOffer& offer,
                  const std::map<dat::FileKind, std::uint32_t>& held, Store store);

    void add(const protocol::PatchRecord& record);

    [[nodiscard]] bool is_complete() const { return records_come_ == records_listed_; }

    /// From 0 to 1.
    [[nodiscard]] float progress() const;

private:
    struct Iteration {
        std::uint32_t number = 0;
        std::set<DataId> missing{};
        std::map<DataId, Bytes> records{};
    };

    void list(dat::FileKind kind, const protocol::PatchIteration& listed);
    void store_whole_iterations();
    void store_whole_iterations(dat::FileKind kind);

    Store store_;
    std::map<dat::FileKind, std::deque<Iteration>> unsaved_; ///< In order.
    std::size_t records_listed_ = 0;
    std::size_t records_come_ = 0;
    std::uint64_t bytes_come_ = 0;
    std::size_t bytes_unsaved_ = 0;
};

} // namespace acdream::client
