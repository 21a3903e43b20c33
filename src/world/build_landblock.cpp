#include "building.hpp"
#include "records.hpp"

#include "acdream/world/contact.hpp"

#include <algorithm>
#include <set>

namespace acdream::world {
namespace {

constexpr std::uint32_t max_rooms = dat::EnvCell::type.last_id - first_indoor_cell + 1;

Room& room_to_fill(Landblock& block, CellId id) {
    return *block.rooms[cell_number(id) - first_indoor_cell];
}

StaticObject make_static(Assets& assets, DataId model, const Frame& frame) {
    StaticObject object{.model_id = model, .model = assets.model(model), .frame = frame};
    object.bounds = placed(object.model->bounds, frame);
    return object;
}

std::optional<Room> read_room(Assets& assets, CellId id, std::vector<StaticObject>& statics) {
    const auto record = require<dat::EnvCell>(assets.library(), dat::env_cell_id(id));
    Room room = make_room(assets, id, record);
    for (const dat::StaticObject& object : record.statics) {
        statics.push_back(make_static(assets, object.model, object.frame));
        statics.back().room = id;
    }
    return room;
}

CellId room_id(const Landblock& block, std::uint32_t index) {
    return cell_in(block.id, static_cast<std::uint16_t>(first_indoor_cell + index));
}

bool has_record(const dat::Library& library, CellId cell) {
    const auto look = [&] {
        return library.find_raw(dat::FileKind::cell, dat::env_cell_id(cell)).has_value();
    };
    return read_or(look, [] { return false; });
}

/// Some of retail's info records count far fewer cells than there are, so the records decide.
std::uint32_t count_rooms(const dat::Library& library, const Landblock& block,
                          std::uint32_t listed) {
    constexpr std::uint32_t max_missing_in_a_row = 8;
    std::uint32_t count = std::min(listed, max_rooms);
    for (std::uint32_t index = count; index < std::min(count + max_missing_in_a_row, max_rooms);
         ++index) {
        count = has_record(library, room_id(block, index)) ? index + 1 : count;
    }
    return count;
}

void add_room(Assets& assets, Landblock& block, std::uint32_t index) {
    block.rooms[index] =
        read_or([&] { return read_room(assets, room_id(block, index), block.statics); },
                [] { return std::nullopt; });
}

/// Follows the portals inwards from the buildings' doors and windows.
void add_reachable_rooms(Assets& assets, Landblock& block, const dat::LandblockInfo& info) {
    std::vector<std::uint16_t> waiting;
    for (const dat::Building& building : info.buildings) {
        for (const dat::BuildingPortal& portal : building.portals) {
            waiting.push_back(portal.other_cell);
        }
    }
    std::set<std::uint32_t> tried;
    while (!waiting.empty()) {
        const auto index = static_cast<std::uint32_t>(waiting.back() - first_indoor_cell);
        waiting.pop_back();
        if (index >= block.rooms.size() || !tried.insert(index).second) {
            continue;
        }
        add_room(assets, block, index);
        if (const std::optional<Room>& room = block.rooms[index]) {
            for (const Portal& portal : room->portals) {
                waiting.push_back(cell_number(portal.other));
            }
        }
    }
    block.has_all_rooms = tried.size() == block.rooms.size();
}

void link_portal(Portal& portal, const Room* other) {
    portal.is_blocked = !portal.leads_outside() && other == nullptr;
    if (other != nullptr && !other->volume.empty()) {
        portal.threshold = std::ranges::min(other->volume, {}, [&portal](const Plane& side) {
            return glm::dot(side.normal, portal.face.plane.normal);
        });
    }
}

void add_rooms(Assets& assets, Landblock& block, const dat::LandblockInfo& info, Rooms rooms) {
    block.rooms.resize(count_rooms(assets.library(), block, info.cell_count));
    if (rooms == Rooms::all) {
        for (std::uint32_t index = 0; index < block.rooms.size(); ++index) {
            add_room(assets, block, index);
        }
    } else {
        add_reachable_rooms(assets, block, info);
    }
    while (!block.has_all_rooms && !block.rooms.empty() && !block.rooms.back()) {
        block.rooms.pop_back();
    }
    block.rooms.shrink_to_fit();
    for (std::optional<Room>& room : block.rooms) {
        if (!room) {
            continue;
        }
        for (Portal& portal : room->portals) {
            link_portal(portal, block.room(portal.other));
        }
    }
}

void add_buildings(Assets& assets, Landblock& block, const std::vector<dat::Building>& buildings) {
    std::set<CellId> outer_rooms;
    for (const dat::Building& building : buildings) {
        block.statics.push_back(make_static(assets, building.model, building.frame));
        block.statics.back().is_shell = true;
        for (const dat::BuildingPortal& portal : building.portals) {
            outer_rooms.insert(cell_in(block.id, portal.other_cell));
        }
    }
    std::vector<BoxTree::Entry> boxes;
    // The room's side of each opening serves both ways, so the two can never disagree.
    for (const CellId id : outer_rooms) {
        const Room* room = block.room(id);
        for (std::size_t i = 0; room != nullptr && i < room->portals.size(); ++i) {
            if (room->portals[i].leads_outside()) {
                boxes.push_back({box_round(room->portals[i].face.corners()),
                                 static_cast<std::uint32_t>(block.entrances.size())});
                block.entrances.push_back({id, i});
            }
        }
    }
    block.entrance_tree = BoxTree{boxes};
    std::erase_if(boxes, [&block](const BoxTree::Entry& entry) {
        const Entrance& entrance = block.entrances[entry.number];
        return block.room(entrance.room)->portals[entrance.portal].is_solid;
    });
    block.doorway_tree = BoxTree{std::move(boxes)};
}

Contact contact_of(const Landblock& block, const StaticObject& object, const Sphere& reach) {
    const CellId start = object.room ? object.room : cell_in(block.id, 1);
    return cells_touched({&block}, start, {&reach, 1});
}

/// A tree's is round its trunk alone.
Box box_round_solid_of(const StaticObject& object) {
    // Cylinders stay upright however their model is tilted, and so would leave its box.
    if (glm::distance(object.frame.rotation * world_up, world_up) > epsilon_m) {
        return box_round(object.bounds);
    }
    constexpr float margin_m = 0.05F;
    const auto [low, high] = object.model->solid_box;
    std::array<glm::vec3, 4> corners{{low, {low.x, high.y, high.z}, {high.x, low.y, low.z}, high}};
    for (glm::vec3& corner : corners) {
        corner = to_parent(object.frame, corner * object.scale);
    }
    const Box box = box_round(corners);
    return {box.low - margin_m, box.high + margin_m};
}

/// Lists each static in every cell that it reaches. A shell stays outside its own rooms.
void list_statics(Landblock& block) {
    std::vector<BoxTree::Entry> solid;
    for (std::uint32_t index = 0; index < block.statics.size(); ++index) {
        const StaticObject& object = block.statics[index];
        const Contact contact = object.is_shell || object.is_scenery
                                    ? Contact{.outdoors = true}
                                    : contact_of(block, object, object.bounds);
        if (contact.outdoors) {
            block.outdoor_bounds = box_round(block.outdoor_bounds, box_round(object.bounds));
            block.outdoor_statics.push_back(index);
        }
        if (contact.outdoors && object.model->is_solid()) {
            solid.push_back({box_round_solid_of(object), index});
        }
        for (const TouchedRoom& touched : contact.rooms) {
            Room& room = room_to_fill(block, touched.room->id);
            room.statics.push_back(index);
            if (object.model->is_solid()) {
                room.solid_statics.emplace_back(object.bounds, index);
            }
        }
    }
    block.solid_outdoor_statics = BoxTree{std::move(solid)};
}

void spread_lights(Landblock& block) {
    for (const StaticObject& object : block.statics) {
        for (Light light : object.model->lights) {
            light.position = to_parent(object.frame, light.position);
            const Contact lit = contact_of(block, object, {light.position, light.range_m});
            for (const TouchedRoom& touched : lit.rooms) {
                room_to_fill(block, touched.room->id).lights.push_back(light);
            }
        }
    }
}

void put_strongest_lights_first(Room& room) {
    const auto strength = [&room](const Light& light) {
        return light.intensity / (1 + glm::distance(light.position, room.bounds.centre));
    };
    std::stable_sort(room.lights.begin(), room.lights.end(),
                     [&](const Light& a, const Light& b) { return strength(a) > strength(b); });
}

/// Slopes at the border use the next landblock's heights, so that no seam shows in the light.
void add_terrain_normals(Assets& assets, Landblock& block) {
    const auto read_terrain = [&](int east, int north) -> std::optional<Terrain> {
        const std::optional<LandblockId> id = neighbour(block.id, east, north);
        const auto read = [&] {
            return assets.library().find<dat::Landblock>(dat::landblock_id(*id));
        };
        const auto record = id ? read_or(read, [] { return std::nullopt; }) : std::nullopt;
        return record ? std::optional{Terrain{*id, *record, assets.region().land}} : std::nullopt;
    };
    std::map<std::pair<int, int>, std::optional<Terrain>> around;
    for (const auto& [east, north] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        around[{east, north}] = read_terrain(east, north);
    }
    around[{0, 0}] = block.terrain;

    constexpr int last = land_cells_per_side;
    const auto height = [&](int x, int y) {
        const int east = x < 0 ? -1 : x / (last + 1);
        const int north = y < 0 ? -1 : y / (last + 1);
        const std::optional<Terrain>& terrain = around.at({east, north});
        return terrain ? terrain->vertex({x - east * last, y - north * last}).z
                       : block.terrain.vertex({x - east, y - north}).z;
    };
    for (int x = 0; x <= last; ++x) {
        for (int y = 0; y <= last; ++y) {
            block.terrain_normals[dat::terrain_index(x, y)] = glm::normalize(
                glm::vec3{height(x - 1, y) - height(x + 1, y), height(x, y - 1) - height(x, y + 1),
                          2 * land_cell_size_m});
        }
    }
}

} // namespace

std::shared_ptr<const Landblock> make_landblock(Assets& assets, LandblockId id, Rooms rooms) {
    const auto record = assets.library().find<dat::Landblock>(dat::landblock_id(id));
    if (!record) {
        return nullptr;
    }
    const auto block = std::make_shared<Landblock>();
    block->id = id;
    block->terrain = Terrain{id, *record, assets.region().land};
    add_terrain_normals(assets, *block);

    const auto read_info = [&] {
        return assets.library().find<dat::LandblockInfo>(dat::landblock_info_id(id));
    };
    const auto info =
        read_or(read_info, [] { return std::nullopt; }).value_or(dat::LandblockInfo{});
    for (const dat::StaticObject& object : info.statics) {
        block->statics.push_back(make_static(assets, object.model, object.frame));
    }
    if (info.restrictions) {
        for (const auto& [cell, house] : info.restrictions->entries) {
            block->land_guards.emplace_back(cell, house);
        }
    }
    add_rooms(assets, *block, info, rooms);
    add_buildings(assets, *block, info.buildings);
    for (StaticObject& object : make_scenery(assets, id, block->terrain, info.buildings)) {
        block->statics.push_back(std::move(object));
    }
    list_statics(*block);
    spread_lights(*block);
    for (std::optional<Room>& room : block->rooms) {
        if (room) {
            put_strongest_lights_first(*room);
        }
    }
    return block;
}

} // namespace acdream::world
