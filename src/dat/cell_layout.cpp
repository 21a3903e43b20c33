// The layouts of the cell file's records.
#include "layout.hpp"

#include "acdream/dat/landblock.hpp"
#include "acdream/dat/surface.hpp"

namespace acdream::dat {

void fields(auto& io, RecordOf<StaticObject> auto& object) {
    io(object.model, object.frame);
}

void fields(auto& io, RecordOf<CellPortal> auto& portal) {
    io(portal.flags, portal.polygon, portal.other_cell, portal.other_portal);
}

void record_fields(auto& io, DataId id, RecordOf<EnvCell> auto& cell) {
    constant(io, id.value, "the record's own id");
    io(cell.flags);
    stored<std::uint32_t>(io, id.value); // The id again, which no reader uses.
    const std::size_t surface_count = stored<std::uint8_t>(io, cell.surfaces.size());
    const std::size_t portal_count = stored<std::uint8_t>(io, cell.portals.size());
    const std::size_t visible_count = stored<std::uint16_t>(io, cell.visible_cells.size());
    each(io, cell.surfaces, surface_count,
         [&](auto& surface) { short_id(io, surface, Surface::type); });
    short_id(io, cell.environment, Environment::type);
    io(cell.shape, cell.frame);
    io.items(cell.portals, portal_count);
    io.items(cell.visible_cells, visible_count);
    list_if(io, (cell.flags & EnvCell::has_statics) != 0, cell.statics);
    if ((cell.flags & EnvCell::has_restriction) != 0) {
        io(cell.restriction);
    }
}

void fields(auto& io, RecordOf<Terrain> auto& terrain) {
    io(terrain.bits);
}

void fields(auto& io, RecordOf<Landblock> auto& block) {
    io(block.has_info, block.terrain, block.heights);
    io.align();
}

void fields(auto& io, RecordOf<BuildingPortal> auto& portal) {
    io(portal.flags, portal.other_cell, portal.other_portal);
    io.list(portal.visible_cells, count16);
    io.align();
}

void fields(auto& io, RecordOf<Building> auto& building) {
    io(building.model, building.frame, building.leaf_count);
    io.list(building.portals, count32);
}

void fields(auto& io, RecordOf<LandblockInfo> auto& info) {
    constexpr unsigned has_restrictions = 1;
    io(info.cell_count);
    io.list(info.statics, count32);
    const std::size_t building_count = stored<std::uint16_t>(io, info.buildings.size());
    const unsigned flags = stored<std::uint16_t>(io, info.restrictions ? has_restrictions : 0);
    io.items(info.buildings, building_count);
    optional_if(io, (flags & has_restrictions) != 0, info.restrictions);
}

ACDREAM_DAT_CODEC(EnvCell);
ACDREAM_DAT_CODEC(Landblock);
ACDREAM_DAT_CODEC(LandblockInfo);

} // namespace acdream::dat
