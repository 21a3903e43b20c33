#pragma once

#include <cstddef>

namespace acdream::ui {

// The tabs of the panel for magic.
inline constexpr std::size_t spells_tab = 0;
inline constexpr std::size_t active_spells_tab = 1;

} // namespace acdream::ui
