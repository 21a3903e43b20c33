// Typed ids, so that a cell, a record and an object cannot be mistaken for each other.
#pragma once

#include <fmt/core.h>

#include <compare>
#include <cstdint>
#include <string>

namespace acdream {

/// A 32-bit id of the kind that `Tag` names. Zero means "none".
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    explicit constexpr operator bool() const { return value != 0; }
    constexpr auto operator<=>(const Id&) const = default;
};

/// A record in a DAT file. In the portal file its top byte is the record's type.
using DataId = Id<struct DataTag>;

/// An object of the server's: a player, a door, an item.
using ObjectId = Id<struct ObjectTag>;

/// A cell, 0xXXYYcccc: the landblock, then 1 to 64 for land or 0x100 and up for an interior.
using CellId = Id<struct CellTag>;

/// One 192 m square of the map, counted east and north.
struct LandblockId {
    std::uint8_t x = 0;
    std::uint8_t y = 0;

    constexpr auto operator<=>(const LandblockId&) const = default;
};

inline constexpr std::uint16_t first_indoor_cell = 0x0100;

constexpr LandblockId landblock_of(CellId cell) {
    return {static_cast<std::uint8_t>(cell.value >> 24),
            static_cast<std::uint8_t>(cell.value >> 16)};
}

/// The low half of a cell's id, which is how records name cells of their own landblock.
constexpr std::uint16_t cell_number(CellId cell) {
    return static_cast<std::uint16_t>(cell.value);
}

constexpr CellId cell_in(LandblockId block, std::uint16_t number) {
    return {std::uint32_t{block.x} << 24 | std::uint32_t{block.y} << 16 | number};
}

constexpr bool is_indoors(CellId cell) {
    return cell_number(cell) >= first_indoor_cell;
}

/// The form that AC's tools print: "0xA9B40171".
template <class Tag>
std::string to_string(Id<Tag> id) {
    return fmt::format("0x{:08X}", id.value);
}

} // namespace acdream

template <class Tag>
struct fmt::formatter<acdream::Id<Tag>> {
    constexpr auto parse(fmt::format_parse_context& context) { return context.begin(); }

    // Calling fmt::format_to here would compile all of fmt's formatting into each user.
    auto format(acdream::Id<Tag> id, fmt::format_context& context) const {
        auto out = context.out();
        for (const char letter : acdream::to_string(id)) {
            *out++ = letter;
        }
        return out;
    }
};
