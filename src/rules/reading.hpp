#pragma once

#include "acdream/core/log.hpp"
#include "acdream/dat/library.hpp"

namespace acdream::rules {

/// An empty record in place of one that is missing or damaged.
template <class Record>
Record read_or_empty(const dat::Library& library, DataId id, Record fallback = {}) {
    try {
        return library.find<Record>(id).value_or(fallback);
    } catch (const DecodeError& error) {
        log::write_once(error.what());
        return fallback;
    }
}

} // namespace acdream::rules
