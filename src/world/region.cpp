#include "building.hpp"
#include "recolouring.hpp"
#include "records.hpp"

namespace acdream::world {
namespace {

Material texture_or_placeholder(const Assets& assets, DataId id) {
    if (assets.looks() == Looks::dropped) {
        return placeholder_material();
    }
    return read_or([&] { return assets.read_surface(surface_showing(id)); }, placeholder_material);
}

std::map<std::uint32_t, TerrainLook> read_looks(const Assets& assets,
                                                const dat::TerrainTextures& textures) {
    std::map<DataId, std::shared_ptr<const Material>> materials;
    std::map<std::uint32_t, TerrainLook> looks;
    for (const auto& [type, entry] : textures.by_type) {
        std::shared_ptr<const Material>& material = materials[entry.texture];
        if (!material) {
            material = std::make_shared<Material>(texture_or_placeholder(assets, entry.texture));
        }
        looks[type] = {material, static_cast<float>(std::max(entry.tiling, 1U))};
    }
    return looks;
}

/// These rows of the terrain's table lend their detail textures to shells and rooms.
constexpr std::size_t shell_grain_row = 1;
constexpr std::size_t room_grain_row = 2;

TerrainLook read_grain(const Assets& assets, const dat::TerrainTextures& textures,
                       std::size_t row) {
    if (row >= textures.by_type.size() || assets.looks() == Looks::dropped ||
        !textures.by_type[row].value.detail_texture) {
        return {};
    }
    const dat::TerrainTexture& entry = textures.by_type[row].value;
    const auto read = [&] {
        return TerrainLook{
            std::make_shared<Material>(read_texture(assets.library(), entry.detail_texture)),
            static_cast<float>(entry.detail_tiling)};
    };
    return read_or(read, [] { return TerrainLook{}; });
}

std::vector<BlendMask> read_masks(const Assets& assets,
                                  const std::vector<dat::BlendMask>& records) {
    std::vector<BlendMask> masks;
    masks.reserve(records.size());
    for (const dat::BlendMask& record : records) {
        const Material mask = texture_or_placeholder(assets, record.texture);
        masks.push_back({record.corners, mask.pixels, mask.source});
    }
    return masks;
}

void load_sky_models(Assets& assets, Region& region) {
    const auto load = [&](DataId id) {
        if (id) {
            region.sky_models[id] = assets.model(id);
        }
    };
    for (const dat::DayGroup& day : region.sky.days) {
        for (const dat::SkyObject& object : day.objects) {
            load(object.model);
        }
        for (const dat::SkyKey& key : day.keys) {
            for (const dat::SkyObjectChange& change : key.changes) {
                load(change.model);
            }
        }
    }
}

const dat::SceneType* scene_type_of(const Region& region, dat::Terrain cover) {
    if (cover.type() >= region.terrain_types.size()) {
        return nullptr;
    }
    const std::vector<std::uint32_t>& choices = region.terrain_types[cover.type()].scene_types;
    if (cover.scenery() >= choices.size() ||
        choices[cover.scenery()] >= region.scene_types.size()) {
        return nullptr;
    }
    return &region.scene_types[choices[cover.scenery()]];
}

} // namespace

std::span<const DataId> Region::scenes_for(dat::Terrain cover) const {
    const dat::SceneType* type = scene_type_of(*this, cover);
    return type != nullptr ? type->scenes : std::span<const DataId>{};
}

std::optional<std::size_t> Region::ambience_for(dat::Terrain cover) const {
    const dat::SceneType* type = scene_type_of(*this, cover);
    if (type == nullptr || type->ambience >= ambiences.size()) {
        return std::nullopt;
    }
    return type->ambience;
}

Region make_region(Assets& assets) {
    auto record = require<dat::Region>(assets.library(), dat::region_id);
    const dat::TerrainTextures& textures = record.terrain_textures;
    Region region{.land = record.land,
                  .terrain_looks = read_looks(assets, textures),
                  .corner_masks = read_masks(assets, textures.corner_masks),
                  .side_masks = read_masks(assets, textures.side_masks),
                  .road_masks = read_masks(assets, textures.road_masks),
                  .terrain_types = std::move(record.terrain_types),
                  .scene_types = std::move(record.scene_types),
                  .calendar = std::move(record.calendar),
                  .sky = std::move(record.sky),
                  .shell_grain = read_grain(assets, textures, shell_grain_row),
                  .room_grain = read_grain(assets, textures, room_grain_row),
                  .ambiences = std::move(record.ambiences)};
    load_sky_models(assets, region);
    return region;
}

} // namespace acdream::world
