// Reading records that ought to be there.
#pragma once

#include "acdream/core/log.hpp"
#include "acdream/dat/library.hpp"

namespace acdream::world {

/// Throws DecodeError if the record is missing or damaged.
template <class Record>
Record require(const dat::Library& library, DataId id) {
    std::optional<Record> record = library.find<Record>(id);
    if (!record) {
        throw DecodeError{fmt::format("{} has no {} record {}", dat::file_name(Record::type.file),
                                      Record::type.name, id)};
    }
    return std::move(*record);
}

/// What `read` returns; or, if it meets a bad record, a line in the log and what `fall_back` does.
template <class Read, class FallBack>
auto read_or(const Read& read, const FallBack& fall_back) -> decltype(read()) {
    try {
        return read();
    } catch (const DecodeError& error) {
        log::write_once(error.what());
        return fall_back();
    }
}

} // namespace acdream::world
