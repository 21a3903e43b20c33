// acdream-tool land: the ground and the scenery of a landblock as the game works them out, for
// comparing with other programs.
#include "dat_folder.hpp"

#include "acdream/world/assets.hpp"

#include <nlohmann/json.hpp>

namespace acdream::tool {
namespace {

using Json = nlohmann::ordered_json;

/// Each triangle gets several samples, and none lies on a diagonal.
Json sample_ground(const world::Terrain& terrain) {
    constexpr int samples_per_side = 24;
    constexpr glm::vec2 first_sample{2, 5};
    Json points = Json::array();
    for (int east = 0; east < samples_per_side; ++east) {
        for (int north = 0; north < samples_per_side; ++north) {
            const glm::vec2 point =
                first_sample + glm::vec2{east, north} * (landblock_size_m / samples_per_side);
            points.push_back({point.x, point.y, world::height_on(terrain.plane_at(point), point)});
        }
    }
    return points;
}

} // namespace

int land(const Arguments& arguments) {
    const LandblockId id = landblock_operand(arguments.operands.front());
    world::Assets assets{open_dat_folder(arguments)};
    const std::shared_ptr<const world::Landblock> block = require_landblock(assets, id);
    Json scenery = Json::array();
    for (const world::StaticObject& object : block->statics) {
        if (object.is_scenery) {
            const glm::vec3 origin = object.frame.origin;
            scenery.push_back({{"model", to_string(object.model_id)},
                               {"pos", {origin.x, origin.y, origin.z}},
                               {"heading", heading_of(object.frame.rotation)},
                               {"scale", object.scale}});
        }
    }
    fmt::print("{}\n",
               Json{{"ground", sample_ground(block->terrain)}, {"scenery", scenery}}.dump());
    return 0;
}

} // namespace acdream::tool
