// Our records, spelt the way that the dat-conformance set's expected.json does.
#pragma once

#include "acdream/dat/codec.hpp"

#include <nlohmann/json.hpp>

namespace acdream::dat {

struct Decoded {
    nlohmann::json fields;
    Bytes encoded_again;
};

/// `type` is a name as that file has it. Throws DecodeError.
Decoded decode_as(std::string_view type, DataId id, ByteView bytes);

} // namespace acdream::dat
