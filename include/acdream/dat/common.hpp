// Small pieces that many kinds of record share.
//
// A record is a plain struct that holds what the file stores, without its own id. Text is kept in
// the file's code page: see utf8_from_windows_1252. Each record names its type and the range of
// ids that it may have, which is what Library::find goes by.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/ids.hpp"

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

namespace acdream::dat {

/// The files of a DAT folder.
enum class FileKind { portal, cell, language, high_res };

/// What a type of record is called and where it is kept.
struct RecordType {
    std::string_view name; ///< As AC's other tools call it.
    FileKind file = FileKind::portal;
    std::uint32_t first_id = 0; ///< In the cell file, only the low 16 bits of an id count.
    std::uint32_t last_id = 0;

    [[nodiscard]] constexpr bool holds(DataId id) const {
        const std::uint32_t number = file == FileKind::cell ? id.value & 0xFFFF : id.value;
        return number >= first_id && number <= last_id;
    }
};

/// The type of the portal file's records whose ids start with `top_byte`.
constexpr RecordType portal_type(std::string_view name, std::uint32_t top_byte) {
    return {name, FileKind::portal, top_byte << 24, top_byte << 24 | 0xFFFFFF};
}

/// A colour, with its channels in the order in which they are stored.
struct Colour {
    std::uint8_t blue = 0;
    std::uint8_t green = 0;
    std::uint8_t red = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

/// From 0xAARRGGBB.
constexpr Colour colour_from_argb(std::uint32_t argb) {
    return {static_cast<std::uint8_t>(argb), static_cast<std::uint8_t>(argb >> 8),
            static_cast<std::uint8_t>(argb >> 16), static_cast<std::uint8_t>(argb >> 24)};
}

/// Red, green and blue, each from 0 to 1.
inline glm::vec3 to_rgb(Colour colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.0F;
}

template <class Key, class Value>
struct Entry {
    Key key{};
    Value value{};
};

/// A table with keys, in the order of the file.
template <class Key, class Value>
using Table = std::vector<Entry<Key, Value>>;

/// A table that also stores how the retail client should size it, which we only pass through.
template <class Key, class Value>
struct HashTable {
    Table<Key, Value> entries;
    std::uint16_t buckets = 8;
};

/// The value under `key`, or null. It searches from the start.
template <class Key, class Value>
const Value* lookup(const Table<Key, Value>& table, std::type_identity_t<Key> key) {
    for (const Entry<Key, Value>& entry : table) {
        if (entry.key == key) {
            return &entry.value;
        }
    }
    return nullptr;
}

} // namespace acdream::dat
