// Records to and from their bytes. It works for every struct in dat that has a `type`.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/dat/common.hpp"

namespace acdream::dat {

/// Throws DecodeError unless `bytes` are exactly one record of that id. `source` names them in it.
template <class Record>
Record decode(DataId id, ByteView bytes, std::string_view source = "record");

/// Throws EncodeError if the record contradicts itself or does not fit the format.
template <class Record>
Bytes encode(DataId id, const Record& record);

/// A type of record, for tools that handle them all alike.
struct Codec {
    RecordType type;
    /// Decodes the record and drops it.
    void (*check)(DataId id, ByteView bytes, std::string_view source);
};

/// The codec for that id in that file, or null if we do not know its type.
const Codec* find_codec(FileKind file, DataId id);

} // namespace acdream::dat
