// Each target gives its input to a parser. The parser's own kind of error is a right answer; any
// other exception, and whatever a sanitizer reports, is a fault.
#pragma once

#include "acdream/core/bytes.hpp"

#include <string_view>

namespace acdream::fuzz {

/// Each target defines it.
void try_input(ByteView input);

inline std::string_view as_text(ByteView input) {
    return {reinterpret_cast<const char*>(input.data()), input.size()};
}

template <class Error>
void allowing(const auto& parse) {
    try {
        parse();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refusal is what should happen.
    }
}

} // namespace acdream::fuzz
