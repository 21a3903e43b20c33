#include "dat/mappers.hpp"

#include "layout.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::dat {

void fields(auto& io, RecordOf<NumberedTable<DataId>> auto& table) {
    io(table.bucket_size_index);
    compact_list(io, table.entries);
}

void fields(auto& io, RecordOf<NumberedTable<std::string>> auto& table) {
    io(table.bucket_size_index);
    each(io, table.entries, compact_count(io, table.entries.size()), [&io](auto& entry) {
        io(entry.key);
        compact_text(io, entry.value);
    });
}

void fields(auto& io, std::derived_from<MapperTables> auto& mapper) {
    io(mapper.ids, mapper.names, mapper.internal_ids, mapper.internal_names);
}

ACDREAM_DAT_CODEC(DidMapper);
ACDREAM_DAT_CODEC(DualDidMapper);

namespace {

template <class Mapper>
Mapper mapper_or_empty(const Library& library, DataId id) {
    try {
        return library.find<Mapper>(id).value_or(Mapper{});
    } catch (const DecodeError& error) {
        log::write_once(error.what());
        return {};
    }
}

} // namespace

Table<std::uint32_t, DataId> ids_by_number(const Library& library, DataId mapper) {
    return mapper_or_empty<DidMapper>(library, mapper).ids.entries;
}

std::map<std::uint32_t, std::string> material_names(const Library& library) {
    auto mapper = mapper_or_empty<DualDidMapper>(library, materials_id);
    std::map<std::uint32_t, std::string> names;
    for (auto& [number, name] : mapper.names.entries) {
        std::replace(name.begin(), name.end(), '_', ' ');
        names[number] = utf8_from_windows_1252(name);
    }
    return names;
}

} // namespace acdream::dat
