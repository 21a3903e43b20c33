#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/dat/character.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/dat/pixels.hpp"
#include "acdream/dat/region.hpp"
#include "acdream/demogen/demo_world.hpp"

#include <algorithm>
#include <set>

namespace acdream::demogen {
namespace {

using namespace dat;

using test::demo;

const Library& library() {
    return test::demo_assets().library();
}

template <class Record>
Record get(DataId id) {
    std::optional<Record> record = library().find<Record>(id);
    INFO(Record::type.name << " " << to_string(id));
    REQUIRE(record);
    return std::move(*record);
}

template <class Record>
std::map<DataId, Record> all() {
    std::map<DataId, Record> records;
    for (const DirectoryEntry& entry : library().archive(Record::type.file)->entries()) {
        if (find_codec(Record::type.file, entry.id)->type.name == Record::type.name) {
            records.emplace(entry.id, get<Record>(entry.id));
        }
    }
    REQUIRE_FALSE(records.empty());
    return records;
}

/// A cell with its shape.
struct Cell {
    EnvCell record;
    const CellShape& shape;

    explicit Cell(CellId id) : record{get<EnvCell>(env_cell_id(id))}, shape{shape_of(record)} {}

    static const CellShape& shape_of(const EnvCell& record) {
        static const std::map<DataId, Environment> environments = all<Environment>();
        return *lookup(environments.at(record.environment).shapes, record.shape);
    }

    [[nodiscard]] bool contains(glm::vec3 point) const {
        return std::ranges::all_of(shape.cell_bsp.nodes, [&](const BspNode& node) {
            return node.plane.distance(to_local(record.frame, point)) >= 0;
        });
    }
};

std::vector<glm::vec3> corners_of(const Mesh& mesh, std::uint16_t polygon, const Frame& frame) {
    std::vector<glm::vec3> corners;
    for (const std::uint16_t vertex : mesh.polygons.at(polygon).vertices) {
        corners.push_back(to_parent(frame, mesh.vertices[vertex].position));
    }
    return corners;
}

/// A point just off a portal, on the side where its flags say that its owner is.
glm::vec3 owner_side(const std::vector<glm::vec3>& corners, std::uint16_t flags) {
    const float side = (flags & portal_flags::owner_on_positive_side) != 0 ? 1 : -1;
    return centre_of(corners) + 0.05F * side * plane_of(corners)->normal;
}

bool are_alike(const std::vector<glm::vec3>& a, const std::vector<glm::vec3>& b) {
    return std::ranges::equal(a, b,
                              [](glm::vec3 p, glm::vec3 q) { return glm::distance(p, q) < 1e-4F; });
}

const Inhabitant& inhabitant(Inhabitant::Kind kind) {
    const auto found = std::ranges::find(demo().inhabitants, kind, &Inhabitant::kind);
    REQUIRE(found != demo().inhabitants.end());
    return *found;
}

TEST_CASE("the demo world is the same every time, and every record decodes", "[demo]") {
    CHECK((make_demo_world().files == demo().files));
    for (const FileKind kind : all_file_kinds) {
        const Archive& archive = *library().archive(kind);
        for (const DirectoryEntry& entry : archive.entries()) {
            const Codec* codec = find_codec(kind, entry.id);
            REQUIRE(codec != nullptr);
            CHECK_NOTHROW(codec->check(entry.id, archive.read(entry), archive.name()));
        }
    }
}

TEST_CASE("every model and picture that the demo world names is in it", "[demo]") {
    const auto is_model = [](const StaticObject& object) {
        return library().find_raw(FileKind::portal, object.model).has_value();
    };
    for (const auto& [id, info] : all<LandblockInfo>()) {
        CHECK(std::ranges::all_of(info.statics, is_model));
    }
    for (const auto& [id, cell] : all<EnvCell>()) {
        CHECK(std::ranges::all_of(cell.statics, is_model));
    }
    const auto surfaces = all<Surface>();
    for (const auto& [id, setup] : all<Setup>()) {
        for (const DataId part : setup.parts) {
            CHECK(std::ranges::all_of(get<GfxObj>(part).surfaces,
                                      [&](DataId surface) { return surfaces.contains(surface); }));
        }
    }
    for (const auto& [id, texture] : all<Texture>()) {
        CHECK(world::read_texture(library(), id).pixels.width > 0);
    }
}

TEST_CASE("the demo's landblocks meet without seams, and all their ground has textures", "[demo]") {
    const auto textures = get<Region>(region_id).terrain_textures.by_type;
    CHECK(lookup(textures, road_terrain_type) != nullptr);
    const auto blocks = all<Landblock>();
    CHECK(std::ranges::count_if(blocks, [](const auto& block) {
              return !std::ranges::all_of(block.second.terrain, world::is_water);
          }) >= 64);
    for (const auto& [id, block] : blocks) {
        CHECK(std::ranges::all_of(block.terrain, [&](Terrain terrain) {
            return lookup(textures, terrain.type()) != nullptr;
        }));
        const LandblockId here = landblock_of(CellId{id.value});
        const auto east = blocks.find(landblock_id(*neighbour(here, 1, 0)));
        const auto north = blocks.find(landblock_id(*neighbour(here, 0, 1)));
        for (std::size_t i = 0; i < terrain_vertices_per_side; ++i) {
            if (east != blocks.end()) {
                CHECK(block.heights[terrain_index(8, i)] ==
                      east->second.heights[terrain_index(0, i)]);
            }
            if (north != blocks.end()) {
                CHECK(block.heights[terrain_index(i, 8)] ==
                      north->second.heights[terrain_index(i, 0)]);
            }
        }
    }
}

TEST_CASE("each portal is invisible, on the right side and matched", "[demo]") {
    for (const auto& [id, record] : all<EnvCell>()) {
        const std::uint16_t number = cell_number(CellId{id.value});
        const Cell cell{CellId{id.value}};
        for (const CellPortal& portal : record.portals) {
            INFO(to_string(id) << " to " << portal.other_cell);
            const auto corners = corners_of(cell.shape.mesh, portal.polygon, record.frame);
            CHECK(cell.contains(owner_side(corners, portal.flags)));
            const Polygon& polygon = cell.shape.mesh.polygons.at(portal.polygon);
            CHECK_FALSE(get<Surface>(record.surfaces.at(polygon.front_surface)).is_textured());
            CHECK((portal.other_cell == outside_cell) ==
                  ((portal.flags & portal_flags::leads_outside) != 0));
            if (!portal.leads_outside()) {
                const Cell other{cell_in(landblock_of(CellId{id.value}), portal.other_cell)};
                const CellPortal& back = other.record.portals.at(portal.other_portal);
                CHECK(back.other_cell == number);
                CHECK(are_alike(corners_of(other.shape.mesh, back.polygon, other.record.frame),
                                corners));
                CHECK(std::ranges::count(record.visible_cells, portal.other_cell) == 1);
            }
        }
    }
}

TEST_CASE("each shell matches its cells' exits, and has a land cell to itself", "[demo]") {
    std::set<CellId> built_on;
    for (const auto& [id, info] : all<LandblockInfo>()) {
        const LandblockId block = landblock_of(CellId{id.value});
        for (const Building& building : info.buildings) {
            CHECK(built_on.insert(land_cell_at(block, building.frame.origin).value()).second);
            const Mesh shell = get<GfxObj>(building.model).mesh;
            std::size_t portal_count = 0;
            for (const BspNode& node : shell.drawing_bsp.nodes) {
                for (const BspPortal& named : node.portals) {
                    const BuildingPortal& portal = building.portals.at(named.portal_index);
                    const Cell cell{cell_in(block, portal.other_cell)};
                    const CellPortal& exit = cell.record.portals.at(portal.other_portal);
                    const auto corners = corners_of(shell, named.polygon, building.frame);
                    CHECK(exit.leads_outside());
                    CHECK(are_alike(corners_of(cell.shape.mesh, exit.polygon, cell.record.frame),
                                    corners));
                    CHECK_FALSE(cell.contains(owner_side(corners, portal.flags)));
                    CHECK(std::ranges::count(portal.visible_cells, portal.other_cell) == 1);
                    ++portal_count;
                }
            }
            CHECK(portal_count == building.portals.size());
        }
    }
    CHECK(built_on.size() >= 12);
}

TEST_CASE("the village's portals are as awkward as retail's", "[demo]") {
    std::set<std::string> found;
    const auto note = [&found](bool is_so, const char* what) {
        if (is_so) {
            found.insert(what);
        }
    };
    for (const auto& [id, record] : all<EnvCell>()) {
        const Cell cell{CellId{id.value}};
        const bool is_cellar = (record.flags & EnvCell::seen_outside) == 0;
        if (landblock_of(CellId{id.value}) != landblock_of(demo().landmarks.start.cell)) {
            continue;
        }
        for (const CellPortal& portal : record.portals) {
            const auto corners = corners_of(cell.shape.mesh, portal.polygon, record.frame);
            const float tilt = std::abs(plane_of(corners)->normal.z);
            const bool is_positive = (portal.flags & portal_flags::owner_on_positive_side) != 0;
            note(portal.leads_outside(), is_positive ? "exit, positive" : "exit, negative");
            note(tilt > 0.01F, tilt > 0.99F ? "horizontal" : "slanted");
            note(corners.size() == 7, "seven-sided");
            note(std::ranges::count(record.portals, portal.other_cell, &CellPortal::other_cell) ==
                     2,
                 "two to one cell");
        }
        for (const Vertex& vertex : cell.shape.mesh.vertices) {
            note(is_cellar && to_parent(record.frame, vertex.position).x > landblock_size_m,
                 "cellar past the landblock");
        }
        note(!cell.contains(record.frame.origin), "origin outside");
    }
    CHECK(found == std::set<std::string>{"exit, positive", "exit, negative", "horizontal",
                                         "slanted", "seven-sided", "two to one cell",
                                         "cellar past the landblock", "origin outside"});
}

TEST_CASE("the demo world uses every pixel format", "[demo]") {
    std::set<PixelFormat> formats;
    for (const auto& [id, image] : all<Image>()) {
        formats.insert(image.format);
    }
    CHECK(formats.size() == 13);
    CHECK(library().iteration(FileKind::high_res) == 497);
}

TEST_CASE("the demo's human moves at AC's speeds by root motion alone", "[demo]") {
    const auto table = get<MotionTable>(DataId{0x09000001});
    const auto [command, velocity] = GENERATE(Catch::Generators::table<MotionCommand, glm::vec3>({
        {0x41000003, {0, 0, 0}},
        {0x45000005, {0, 2.6F, 0}},
        {0x44000007, {0, 4, 0}},
        {0x6500000F, {1.25F, 0, 0}},
        {0x6500000D, {0, 0, 0}},
        {0x40000015, {0, 0, 0}},
    }));
    const Motion* cycle = lookup(table.cycles, motion_key(0x8000003D, command));
    REQUIRE(cycle != nullptr);
    CHECK_FALSE(cycle->velocity);
    const auto animation = get<Animation>(cycle->clips.at(0).animation);
    glm::vec3 travel{0};
    for (const Frame& step : animation.root_motion) {
        travel += step.origin;
    }
    const float seconds = static_cast<float>(animation.poses.size()) / cycle->clips[0].frames_per_s;
    CHECK(glm::distance(travel / seconds, velocity) < 1e-4F);
    CHECK(animation.part_count == get<Setup>(DataId{0x02000001}).parts.size());
    CHECK(animation.part_count ==
          get<Setup>(inhabitant(Inhabitant::Kind::villager).setup).parts.size());
}

TEST_CASE("the demo's door turns ethereal as it opens and solid as it shuts", "[demo]") {
    const Inhabitant& door = inhabitant(Inhabitant::Kind::door);
    CHECK_FALSE(get<GfxObj>(get<Setup>(door.setup).parts.at(0)).mesh.physics_bsp.nodes.empty());
    const auto table = get<MotionTable>(door.motion_table);
    const Motion& opening = *lookup(*lookup(table.links, 0x003D000C), 0x4000000B);
    const Motion& closing = *lookup(*lookup(table.links, 0x003D000B), 0x4000000C);
    CHECK(closing.clips.at(0).frames_per_s == -opening.clips.at(0).frames_per_s);

    std::map<HookDirection, std::uint32_t> ethereal;
    for (const Pose& pose : get<Animation>(opening.clips[0].animation).poses) {
        for (const Hook& hook : pose.hooks) {
            if (hook.type == HookType::ethereal) {
                ethereal[hook.direction] = std::get<SwitchHook>(hook.payload).on;
            }
        }
    }
    CHECK(ethereal ==
          decltype(ethereal){{HookDirection::forward, 1}, {HookDirection::backward, 0}});
}

} // namespace
} // namespace acdream::demogen
