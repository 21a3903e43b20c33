// Lua's search for a pattern cannot be interrupted, and can take years on a chat line. So we first
// make the same search ourselves, counting its steps.
#pragma once

#include <string_view>

namespace acdream::plugins {

/// string.find with its fourth argument, and then find, match, gmatch and gsub.
enum class Search { plain, find, match, each, replace };

/// Whether it ends within about 50 ms. `start` counts from 0.
bool is_quick_search(Search kind, std::string_view pattern, std::string_view subject,
                     std::size_t start);

} // namespace acdream::plugins
