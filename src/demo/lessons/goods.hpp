// What the mage, the bowyer and the smith deal in.
#pragma once

#include "acdream/rules/content.hpp"

namespace acdream::demogen {

/// Their classes. Those below 61,000 are AC's own numbers, which ACE looks for.
namespace item {
inline constexpr std::uint32_t tin_scarab = 691;
inline constexpr std::uint32_t bronze_scarab = 689;
inline constexpr std::uint32_t prismatic_taper = 20631;
inline constexpr std::uint32_t salvage_tool = 20646;
inline constexpr std::uint32_t iron_salvage = 20986;
inline constexpr std::uint32_t wand = 61020;
inline constexpr std::uint32_t larkwort = 61021;
inline constexpr std::uint32_t ash_talisman = 61022;
inline constexpr std::uint32_t willow_talisman = 61023;
inline constexpr std::uint32_t oak_talisman = 61024;
inline constexpr std::uint32_t elder_talisman = 61025;
inline constexpr std::uint32_t rowan_talisman = 61026;
inline constexpr std::uint32_t hare_gem = 61027;
inline constexpr std::uint32_t bow = 61030;
inline constexpr std::uint32_t arrow = 61031;
inline constexpr std::uint32_t throwing_knife = 61032;
inline constexpr std::uint32_t greatsword = 61033;
inline constexpr std::uint32_t arrowheads = 61034;
inline constexpr std::uint32_t arrow_shafts = 61035;
inline constexpr std::uint32_t horseshoe = 61036;
inline constexpr std::uint32_t practice_blade = 61037;
inline constexpr std::uint32_t ember_bolt = 61040; ///< What spells throw. Nobody can hold these.
inline constexpr std::uint32_t rime_bolt = 61041;
inline constexpr std::uint32_t spark_bolt = 61042;
inline constexpr std::uint32_t gloom_bolt = 61043;
inline constexpr std::uint32_t slow_ember = 61044;
inline constexpr std::uint32_t slow_rime = 61045;
inline constexpr std::uint32_t first_scroll = 61100; ///< Then one for each spell, in their order.
} // namespace item

/// They have no records yet, but for a scroll's icon, which is its spell's.
std::vector<rules::ItemClass> lesson_goods();

std::vector<rules::Recipe> recipes();

} // namespace acdream::demogen
