// The records that give words for numbers. A mapper has a key for each number, and a table in the
// language file has the words for each key's hash.
#pragma once

#include "acdream/dat/library.hpp"

namespace acdream::dat {

struct EnumMapper {
    static constexpr RecordType type = portal_type("EnumMapper", 0x22);

    DataId base; ///< Another mapper, which this one adds to.
    std::uint8_t bucket_size_index = 0;
    Table<std::uint32_t, std::string> keys;
};

struct StringEntry {
    DataId source;
    std::vector<std::vector<char16_t>> parts; ///< In UTF-16. Variables go between them.
    std::vector<std::uint32_t> variables;
    std::uint8_t has_variable_names = 0;
};

struct StringTable {
    static constexpr RecordType type{"StringTable", FileKind::language, 0x23000000, 0x24FFFFFF};

    std::uint32_t language = 1;
    std::uint8_t bucket_size_index = 0;
    Table<std::uint32_t, StringEntry> entries; ///< By `string_hash` of their keys.
};

inline constexpr DataId title_keys_id{0x22000041};
inline constexpr DataId title_names_id{0x2300000E};

/// The ELF hash. Keys are ASCII.
std::uint32_t string_hash(std::string_view key);

/// The words for each number, in UTF-8. It is empty if the files lack either record, or if one is
/// damaged, which is logged.
std::map<std::uint32_t, std::string> names_by_number(const Library& library, DataId mapper,
                                                     DataId table);

} // namespace acdream::dat
