// The records that give an id and a name for each of some numbers, such as the materials.
#pragma once

#include "acdream/dat/library.hpp"

namespace acdream::dat {

template <class Value>
struct NumberedTable {
    std::uint8_t bucket_size_index = 0;
    Table<std::uint32_t, Value> entries;
};

/// What both types of mapper hold. A client has no use for the second pair of tables.
struct MapperTables {
    NumberedTable<DataId> ids;
    NumberedTable<std::string> names;
    NumberedTable<DataId> internal_ids;
    NumberedTable<std::string> internal_names;
};

/// Its ids are those of other records.
struct DidMapper : MapperTables {
    static constexpr RecordType type = portal_type("DidMapper", 0x25);
};

/// Its ids are classes of object, such as a material's salvage.
struct DualDidMapper : MapperTables {
    static constexpr RecordType type = portal_type("DualDidMapper", 0x27);
};

inline constexpr DataId icon_backgrounds_id{0x25000008};
inline constexpr DataId icon_effect_tiles_id{0x25000009};
inline constexpr DataId materials_id{0x27000000};

// Each of these is empty if the files lack the record, or if it is damaged, which is logged.

/// The ids of a DidMapper.
Table<std::uint32_t, DataId> ids_by_number(const Library& library, DataId mapper);

/// Such as "Black Opal", in UTF-8, by the number that an object's description has.
std::map<std::uint32_t, std::string> material_names(const Library& library);

} // namespace acdream::dat
