#include "dat/strings.hpp"

#include "layout.hpp"

#include "acdream/core/log.hpp"

#include <filesystem>

namespace acdream::dat {

void fields(auto& io, RecordOf<EnumMapper> auto& mapper) {
    io(mapper.base, mapper.bucket_size_index);
    each(io, mapper.keys, compact_count(io, mapper.keys.size()), [&io](auto& entry) {
        io(entry.key);
        compact_text(io, entry.value);
    });
}

void fields(auto& io, RecordOf<StringEntry> auto& entry) {
    io(entry.source);
    each(io, entry.parts, stored<std::uint32_t>(io, entry.parts.size()),
         [&io](auto& part) { compact_list(io, part); });
    io.list(entry.variables, count32);
    io(entry.has_variable_names);
}

void fields(auto& io, RecordOf<StringTable> auto& table) {
    io(table.language, table.bucket_size_index);
    each(io, table.entries, compact_count(io, table.entries.size()),
         [&io](auto& entry) { io(entry.key, entry.value); });
}

ACDREAM_DAT_CODEC(EnumMapper);
ACDREAM_DAT_CODEC(StringTable);

namespace {

/// A path is the standard library's one converter from UTF-16 that is not deprecated. It throws
/// for half a surrogate pair.
std::string utf8_from_utf16(const std::vector<char16_t>& text) {
    const std::u8string utf8 = std::filesystem::path{text.begin(), text.end()}.u8string();
    return {utf8.begin(), utf8.end()};
}

} // namespace

std::uint32_t string_hash(std::string_view key) {
    constexpr std::uint32_t top_digit = 0xF0000000;
    std::uint32_t hash = 0;
    for (const char letter : key) {
        hash = (hash << 4) + static_cast<unsigned char>(letter);
        hash = (hash ^ (hash & top_digit) >> 24) & ~top_digit;
    }
    return hash;
}

std::map<std::uint32_t, std::string> names_by_number(const Library& library, DataId mapper,
                                                     DataId table) {
    std::map<std::uint32_t, std::string> names;
    try {
        const EnumMapper numbers = library.find<EnumMapper>(mapper).value_or(EnumMapper{});
        const StringTable words = library.find<StringTable>(table).value_or(StringTable{});
        for (const auto& [number, key] : numbers.keys) {
            const StringEntry* entry = lookup(words.entries, string_hash(key));
            if (entry != nullptr && !entry->parts.empty()) {
                names[number] = utf8_from_utf16(entry->parts.front());
            }
        }
    } catch (const std::runtime_error& error) {
        log::warn_once("the names in records {} and {} cannot be read: {}", mapper, table,
                       error.what());
        return {};
    }
    return names;
}

} // namespace acdream::dat
