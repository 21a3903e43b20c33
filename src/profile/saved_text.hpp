// Text as editors and file managers leave it.
#pragma once

#include "acdream/core/text.hpp"

#include <string>

namespace acdream::profile {

/// Notepad's "ANSI" is Windows-1252.
inline std::string as_utf8(std::string_view saved) {
    return is_utf8(saved) ? std::string{saved} : utf8_from_windows_1252(saved);
}

/// Explorer's "Copy as path" puts quotes round a path.
inline std::string_view pasted_path(std::string_view typed) {
    return unquoted(trim(typed));
}

} // namespace acdream::profile
