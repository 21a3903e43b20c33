// The region: what all of the outdoors shares, from the height table to the sky.
#pragma once

#include "acdream/dat/common.hpp"

#include <array>
#include <optional>
#include <string>

namespace acdream::dat {

struct LandRules {
    std::int32_t blocks_east = 255;
    std::int32_t blocks_north = 255;
    float cell_size_m = 24;
    std::int32_t cells_per_block = 8;
    std::int32_t vertices_per_cell = 1;
    float max_object_height_m = 200;
    float sky_height_m = 1000;
    float road_width_m = 5;
    std::array<float, 256> heights_m{}; ///< By a landblock's height byte.
};

struct TimeOfDay {
    float start = 0; ///< Like every time of day here, a fraction of the day.
    std::uint32_t is_night = 0;
    std::string name;
};

struct Season {
    std::uint32_t first_day = 0;
    std::string name;
};

struct Calendar {
    double time_at_zero_s = 0;
    std::uint32_t year_at_zero = 0;
    float day_length_s = 0;
    std::uint32_t days_per_year = 0;
    std::string era;
    std::vector<TimeOfDay> times_of_day;
    std::vector<std::string> weekdays;
    std::vector<Season> seasons;
};

/// The sun, a moon or a layer of cloud. If it begins and ends together, it is always up.
struct SkyObject {
    float begin_time = 0;
    float end_time = 0;
    float begin_angle_deg = 0;
    float end_angle_deg = 0;
    glm::vec2 uv_per_s{0};
    DataId model;
    DataId script;
    std::uint32_t properties = 0;
};

struct SkyObjectChange {
    std::uint32_t object = 0; ///< An index into the day's objects.
    DataId model;             ///< None leaves it as it is.
    float rotation_deg = 0;
    float transparency = -1; ///< -1 leaves it as it is.
    float luminosity = 0;
    float max_brightness = 0;
};

/// Light and fog at one time of day.
struct SkyKey {
    float time = 0;
    float sun_brightness = 0;
    float sun_heading_deg = 0;
    float sun_pitch_deg = 0;
    Colour sun_colour;
    float ambient_brightness = 0;
    Colour ambient_colour;
    float fog_start_m = 0;
    float fog_end_m = 0;
    Colour fog_colour;
    std::uint32_t has_fog = 0;
    std::vector<SkyObjectChange> changes;
};

/// One kind of day, such as a rainy one.
struct DayGroup {
    float chance = 0;
    std::string name;
    std::vector<SkyObject> objects;
    std::vector<SkyKey> keys;
};

struct Sky {
    double tick_s = 0;
    double light_tick_s = 0;
    std::vector<DayGroup> days;
};

struct AmbientSound {
    std::uint32_t sound = 0; ///< A key of the sound table.
    float volume = 0;
    float chance = 0;
    float min_interval_s = 0;
    float max_interval_s = 0;
};

struct Ambience {
    DataId sound_table;
    std::vector<AmbientSound> sounds;
};

struct SceneType {
    std::uint32_t ambience = 0; ///< An index into Region::ambiences.
    std::vector<DataId> scenes;
};

struct TerrainType {
    std::string name;
    Colour map_colour;
    std::vector<std::uint32_t> scene_types; ///< Indices into Region::scene_types.
};

/// A mask that blends two terrain textures.
struct BlendMask {
    std::uint32_t corners = 0; ///< SW, SE, NE and NW are 1, 2, 4 and 8.
    DataId texture;
};

struct TerrainTexture {
    DataId texture;
    std::uint32_t tiling = 1; ///< Repeats across one land cell.
    std::uint32_t max_brightness = 0;
    std::uint32_t min_brightness = 0;
    std::uint32_t max_saturation = 0;
    std::uint32_t min_saturation = 0;
    std::uint32_t max_hue = 0;
    std::uint32_t min_hue = 0;
    std::uint32_t detail_tiling = 1;
    DataId detail_texture;
};

/// The key of the road among TerrainTextures::by_type.
inline constexpr std::uint32_t road_terrain_type = 32;

/// What other tools call the "tex merge" table.
struct TerrainTextures {
    std::uint32_t blended_size_px = 0;
    std::vector<BlendMask> corner_masks;
    std::vector<BlendMask> side_masks;
    std::vector<BlendMask> road_masks;
    Table<std::uint32_t, TerrainTexture> by_type;
};

struct RegionExtras {
    std::uint32_t version = 0;
    DataId map_image;
    DataId test_map_image;
    std::uint32_t test_map_size = 0;
    DataId clear_cell;
    DataId clear_monster;
};

struct Region {
    static constexpr RecordType type = portal_type("Region", 0x13);
    static constexpr std::uint32_t has_ambiences = 0x1;
    static constexpr std::uint32_t has_scene_types = 0x2;
    static constexpr std::uint32_t has_sky = 0x10;
    static constexpr std::uint32_t has_extras = 0x200;

    std::uint32_t number = 1;
    std::uint32_t version = 0;
    std::string name;
    LandRules land;
    Calendar calendar;
    std::uint32_t flags = 0;
    Sky sky;
    std::vector<Ambience> ambiences;
    std::vector<SceneType> scene_types;
    std::vector<TerrainType> terrain_types;
    TerrainTextures terrain_textures;
    RegionExtras extras;
};

/// The only region that the game uses.
inline constexpr DataId region_id{0x13000000};

/// A tree, bush or rock, and the rules for scattering it.
struct SceneObject {
    DataId model;
    Frame base;
    float frequency = 0;
    glm::vec2 max_shift_m{0};
    float min_scale = 1;
    float max_scale = 1;
    float max_rotation_deg = 0;
    float min_normal_z = 0;
    float max_normal_z = 1;
    std::int32_t faces_downhill = 0;
    std::int32_t orient = 0;
    std::uint32_t weenie = 0; ///< If not zero, the client leaves it out.
};

/// The scenery round one terrain vertex.
struct Scene {
    static constexpr RecordType type = portal_type("Scene", 0x12);

    std::vector<SceneObject> objects;
};

} // namespace acdream::dat
