#include "support/catch.hpp"

#include "acdream/dat/character.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/dat/pixels.hpp"
#include "acdream/dat/region.hpp"
#include "acdream/demogen/demo_world.hpp"
#include "acdream/physics/body.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

using namespace dat;

const DemoWorld& demo() {
    static const DemoWorld world = make_demo_world();
    return world;
}

const Library& library() {
    static const Library files{demo().files};
    return files;
}

LandblockId home() {
    return landblock_of(demo().landmarks.start.cell);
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
    CellShape shape;

    explicit Cell(std::uint16_t number)
        : record{get<EnvCell>(env_cell_id(cell_in(home(), number)))},
          shape{*lookup(get<Environment>(record.environment).shapes, record.shape)} {}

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
    return (corners[0] + corners[2]) / 2.0F + 0.05F * side * plane_of(corners)->normal;
}

const Inhabitant& inhabitant(Inhabitant::Kind kind) {
    const auto found = std::ranges::find(demo().inhabitants, kind, &Inhabitant::kind);
    REQUIRE(found != demo().inhabitants.end());
    return *found;
}

/// The player's body in the demo world, with none of the inhabitants.
class Walker {
public:
    explicit Walker(const Position& start) {
        world_.keep_around(landblock_of(start.cell), 1, loader_);
        body_.shape = physics::shape_of(*assets_.model(DataId{0x02000001}), 1);
        REQUIRE(physics::place({world_}, body_, start));
    }

    /// Runs straight at the goal, and says whether it got there without leaving the ground.
    bool run_to(glm::vec3 goal) {
        constexpr float tick_s = 1.0F / 30;
        constexpr float stride_m = 4 * tick_s;
        for (int tick = 0; tick < 3000 && body_.is_grounded(); ++tick) {
            const glm::vec3 ahead = goal - origin_in(home(), body_.position);
            const glm::vec3 level{ahead.x, ahead.y, 0};
            if (glm::length(level) < stride_m) {
                return std::abs(ahead.z) < 0.05F;
            }
            physics::advance({world_}, body_, stride_m * glm::normalize(level), tick_s);
        }
        return false;
    }

    [[nodiscard]] const Position& position() const { return body_.position; }

private:
    world::Assets assets_{library()};
    world::Loader loader_{assets_, world::Loading::at_once};
    world::World world_;
    physics::Body body_;
};

TEST_CASE("the demo world is the same every time, and every record decodes", "[demogen]") {
    CHECK((make_demo_world().files == demo().files));
    for (const FileKind kind : {FileKind::portal, FileKind::cell, FileKind::language}) {
        const Archive& archive = *library().archive(kind);
        for (const DirectoryEntry& entry : archive.entries()) {
            const Codec* codec = find_codec(kind, entry.id);
            REQUIRE(codec != nullptr);
            CHECK_NOTHROW(codec->check(entry.id, archive.read(entry), archive.name()));
        }
    }
}

TEST_CASE("every model and picture that the demo world names is in it", "[demogen]") {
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
        CHECK(decode_pixels(id, get<Image>(texture.images.at(0))).width > 0);
    }
}

TEST_CASE("the demo's landblocks meet without seams, and all their ground has textures",
          "[demogen]") {
    const auto textures = get<Region>(region_id).terrain_textures.by_type;
    CHECK(lookup(textures, road_terrain_type) != nullptr);
    const auto blocks = all<Landblock>();
    CHECK(blocks.size() == 49);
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

TEST_CASE("each of the cottage's portals is invisible, on the right side and matched",
          "[demogen]") {
    for (const auto& [id, record] : all<EnvCell>()) {
        const std::uint16_t number = cell_number(CellId{id.value});
        const Cell cell{number};
        for (const CellPortal& portal : record.portals) {
            INFO(to_string(id) << " to " << portal.other_cell);
            const auto corners = corners_of(cell.shape.mesh, portal.polygon, record.frame);
            CHECK(cell.contains(owner_side(corners, portal.flags)));
            const Polygon& polygon = cell.shape.mesh.polygons.at(portal.polygon);
            CHECK_FALSE(get<Surface>(record.surfaces.at(polygon.front_surface)).is_textured());
            CHECK((portal.other_cell == outside_cell) ==
                  ((portal.flags & portal_flags::leads_outside) != 0));
            if (!portal.leads_outside()) {
                const Cell other{portal.other_cell};
                const CellPortal& back = other.record.portals.at(portal.other_portal);
                CHECK(back.other_cell == number);
                CHECK((corners_of(other.shape.mesh, back.polygon, other.record.frame) == corners));
                CHECK(std::ranges::count(record.visible_cells, portal.other_cell) == 1);
            }
        }
    }
}

TEST_CASE("the cottage's shell matches its cells' exits, and keeps to one land cell", "[demogen]") {
    const Building building = get<LandblockInfo>(landblock_info_id(home())).buildings.at(0);
    const Mesh shell = get<GfxObj>(building.model).mesh;
    std::size_t portal_count = 0;
    for (const BspNode& node : shell.drawing_bsp.nodes) {
        for (const BspPortal& named : node.portals) {
            const BuildingPortal& portal = building.portals.at(named.portal_index);
            const Cell cell{portal.other_cell};
            const CellPortal& exit = cell.record.portals.at(portal.other_portal);
            const auto corners = corners_of(shell, named.polygon, building.frame);
            CHECK(exit.leads_outside());
            CHECK((corners_of(cell.shape.mesh, exit.polygon, cell.record.frame) == corners));
            CHECK_FALSE(cell.contains(owner_side(corners, portal.flags)));
            CHECK(std::ranges::count(portal.visible_cells, portal.other_cell) == 1);
            ++portal_count;
        }
    }
    CHECK(portal_count == 5);
    CHECK(building.portals.size() == 5);

    const Sphere bounds = shell.physics_bsp.nodes.at(0).bounds;
    const glm::vec3 centre = to_parent(building.frame, bounds.centre);
    for (const float reach_m : {-bounds.radius - 1, bounds.radius + 1}) {
        CHECK((land_cell_at(home(), centre + reach_m) ==
               land_cell_at(home(), building.frame.origin)));
    }
}

TEST_CASE("a player can run from the start down to the cellar and back", "[demogen]") {
    const Landmarks& at = demo().landmarks;
    Walker walker{at.start};
    for (const Position& next :
         {at.doorstep, at.main_room, at.stair_top, at.stair_foot, at.cellar, at.stair_foot,
          at.stair_top, at.main_room, at.doorstep, at.start}) {
        const bool arrived = walker.run_to(next.frame.origin);
        INFO("at " << format_location(walker.position()) << " for " << format_location(next));
        REQUIRE(arrived);
        CHECK(walker.position().cell == next.cell);
    }
}

TEST_CASE("the cottage's walls and windows stop a player, from inside and out", "[demogen]") {
    const Position& middle = demo().landmarks.main_room;
    const float heading_deg = GENERATE(90.0F, 140.0F, 220.0F, 270.0F, 300.0F);
    const glm::vec3 outwards = rotation_from_heading(heading_deg) * local_forward;
    Position outside = middle;
    outside.frame.origin += 7.0F * outwards;
    outside.cell = *land_cell_at(home(), outside.frame.origin);

    Walker leaving{middle};
    CHECK_FALSE(leaving.run_to(outside.frame.origin));
    CHECK(is_indoors(leaving.position().cell));
    Walker entering{outside};
    CHECK_FALSE(entering.run_to(middle.frame.origin + 3.0F * outwards));
    CHECK_FALSE(is_indoors(entering.position().cell));
}

TEST_CASE("the villager's round is clear, and the portal and the hilltop can be stood at",
          "[demogen]") {
    const Inhabitant& villager = inhabitant(Inhabitant::Kind::villager);
    Walker walker{villager.position};
    for (const glm::vec3 stop : villager.route) {
        CHECK(walker.run_to(stop));
    }
    CHECK(walker.run_to(villager.route.at(0)));

    const Inhabitant& portal = inhabitant(Inhabitant::Kind::portal);
    CHECK(Walker{demo().landmarks.start}.run_to(portal.position.frame.origin));
    for (const Position& spot : {portal.destination.value(), demo().landmarks.hilltop}) {
        const Walker visitor{spot};
        CHECK(visitor.position().cell == spot.cell);
        CHECK(glm::length(offset(visitor.position(), spot)) < 0.05F);
    }
}

TEST_CASE("a new character starts ten metres from the door, facing it", "[demogen]") {
    const auto creation = get<CharacterCreation>(character_creation_id);
    const Position start = creation.start_areas.at(0).positions.at(0);
    const Position& door = inhabitant(Inhabitant::Kind::door).position;
    CHECK((start == demo().landmarks.start));
    CHECK(Cell{cell_number(door.cell)}.contains(door.frame.origin + world_up));
    CHECK(glm::dot(offset(start, door), start.frame.rotation * local_forward) ==
          Approx(10).margin(0.2));
}

TEST_CASE("the demo's human moves at AC's speeds by root motion alone", "[demogen]") {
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

TEST_CASE("the demo's door turns ethereal as it opens and solid as it shuts", "[demogen]") {
    const Inhabitant& door = inhabitant(Inhabitant::Kind::door);
    CHECK_FALSE(get<GfxObj>(get<Setup>(door.setup).parts.at(0)).mesh.physics_bsp.nodes.empty());
    const auto table = get<MotionTable>(door.motion_table);
    const Motion& opening = *lookup(*lookup(table.links, 0x003D000C), 0x4000000B);
    const Motion& closing = *lookup(*lookup(table.links, 0x003D000B), 0x4000000C);
    CHECK(closing.clips.at(0).frames_per_s == -opening.clips.at(0).frames_per_s);

    std::map<HookDirection, std::uint32_t> ethereal;
    for (const Pose& pose : get<Animation>(opening.clips[0].animation).poses) {
        for (const Hook& hook : pose.hooks) {
            ethereal[hook.direction] = std::get<SwitchHook>(hook.payload).on;
        }
    }
    CHECK(ethereal ==
          decltype(ethereal){{HookDirection::forward, 1}, {HookDirection::backward, 0}});
}

} // namespace
} // namespace acdream::demogen
