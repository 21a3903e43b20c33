// What all of the outdoors shares: heights, ground textures, scenery lists, the calendar and sky.
#pragma once

#include "acdream/dat/landblock.hpp"
#include "acdream/dat/region.hpp"
#include "acdream/world/model.hpp"

#include <map>

namespace acdream::world {

/// The look of one type of terrain.
struct TerrainLook {
    std::shared_ptr<const Material> material; ///< Types may share one.
    float repeats_per_cell = 1;
};

/// Where one texture covers another in a land cell: wherever the mask's alpha is 0.
struct BlendMask {
    std::uint32_t corners = 0; ///< Those that it covers: SW, SE, NE and NW are 1, 2, 4 and 8.
    dat::Pixels pixels;        ///< North is up.
    std::optional<PictureSource> source; ///< As a Material's.
};

struct Region {
    dat::LandRules land;
    std::map<std::uint32_t, TerrainLook> terrain_looks; ///< By terrain type, the road's included.
    std::vector<BlendMask> corner_masks;
    std::vector<BlendMask> side_masks;
    std::vector<BlendMask> road_masks;

    std::vector<dat::TerrainType> terrain_types;
    std::vector<dat::SceneType> scene_types;

    dat::Calendar calendar;
    dat::Sky sky;
    std::map<DataId, std::shared_ptr<const Model>> sky_models;

    /// A fine grain that is laid over shells and over rooms. Each may have no material.
    TerrainLook shell_grain;
    TerrainLook room_grain;

    std::vector<dat::Ambience> ambiences;

    /// The scenes that may stand round a vertex with that cover.
    [[nodiscard]] std::span<const DataId> scenes_for(dat::Terrain cover) const;

    /// What is heard there, as an index into `ambiences`.
    [[nodiscard]] std::optional<std::size_t> ambience_for(dat::Terrain cover) const;
};

} // namespace acdream::world
