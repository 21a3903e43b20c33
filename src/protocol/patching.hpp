// The messages with which a server patches a client's DAT files.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/core/ids.hpp"

namespace acdream::protocol {

/// Which DAT file.
struct PatchedFile {
    std::uint32_t type = 0;
    std::uint32_t id = 1;

    bool operator==(const PatchedFile&) const = default;
};

namespace patched_file {
inline constexpr PatchedFile portal{0, 1};
inline constexpr PatchedFile cell{1, 2};
inline constexpr PatchedFile language{1, 3};
} // namespace patched_file

struct PatchIteration {
    PatchedFile file;
    std::uint32_t number = 0;
    std::vector<DataId> coming;
    std::vector<DataId> deleted; ///< The cell file's changed records are here, and are not sent.
};

/// Server: the iterations that the client lacks. It sends DatCheckDone when it has them all.
/// ACE: GameMessageDDDBeginDDD.
struct PatchOffer {
    std::uint32_t bytes = 0;
    std::vector<PatchIteration> iterations;
};

/// ACE: GameMessageDDDDataMessage.
struct PatchRecord {
    PatchedFile file;
    std::uint32_t record_type = 0;
    DataId id;
    std::uint32_t iteration = 0;
    std::uint8_t is_compressed = 0; ///< If so, the bytes are the full size and a zlib stream.
    Bytes bytes;
};

enum class CellRecordType : std::uint32_t { landblock = 1, landblock_info, room };

/// Client: only from within the world. ACE: DDD_RequestDataMessage.
struct AskForCellRecord {
    CellRecordType type = CellRecordType::room;
    DataId id;
};

/// ACE: GameMessageDDDErrorMessage.
struct CellRecordRefused {
    CellRecordType type = CellRecordType::room;
    DataId id;
};

} // namespace acdream::protocol
