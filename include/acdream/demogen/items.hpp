// The demo world's kinds of item.
#pragma once

#include "acdream/rules/content.hpp"

namespace acdream::demogen {

/// Their classes. The first four are AC's own numbers.
namespace item {
inline constexpr std::uint32_t boots = 115;
inline constexpr std::uint32_t breeches = 127;
inline constexpr std::uint32_t tunic = 130;
inline constexpr std::uint32_t pyreal = rules::pyreal_class;
inline constexpr std::uint32_t gown = 61001;
inline constexpr std::uint32_t chequered_tunic = 61002;
inline constexpr std::uint32_t straw_hat = 61003;
inline constexpr std::uint32_t helm = 61004;
inline constexpr std::uint32_t sword = 61005;
inline constexpr std::uint32_t coin = 61006;
inline constexpr std::uint32_t sack = 61007;
inline constexpr std::uint32_t bread = 61008;
inline constexpr std::uint32_t note = 61009;
inline constexpr std::uint32_t locket = 61010;
inline constexpr std::uint32_t charm = 61011;
inline constexpr std::uint32_t key = 61012;
inline constexpr std::uint32_t almanac = 61013;
inline constexpr std::uint32_t dagger = 61014;
} // namespace item

/// What the key has in common with its door.
inline constexpr const char* storehouse_lock_code = "storehouse";

/// The ids of their records are fixed, so this needs no files.
const std::vector<rules::ItemClass>& item_classes();

/// Throws std::out_of_range if there is none of that id.
const rules::ItemClass& item_class(std::uint32_t id);

} // namespace acdream::demogen
