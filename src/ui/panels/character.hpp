// The character sheet's tabs, which have keys of their own.
#pragma once

#include <cstddef>

namespace acdream::ui {

enum SheetTab : std::size_t { attributes_tab, skills_tab, options_tab };

} // namespace acdream::ui
