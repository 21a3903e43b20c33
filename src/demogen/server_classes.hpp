// The classes of object, or "weenies", that both the DAT files and a server's database must name.
#pragma once

#include <cstdint>

namespace acdream::demogen::server_class {

inline constexpr std::uint32_t human = 1; ///< ACEmulator makes each player from this one.
inline constexpr std::uint32_t boots = 115;
inline constexpr std::uint32_t trousers = 127;
inline constexpr std::uint32_t shirt = 130;

} // namespace acdream::demogen::server_class
