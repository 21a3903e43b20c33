// The layouts of the region and its scenes.
#include "layout.hpp"

#include "acdream/dat/region.hpp"

namespace acdream::dat {

void fields(auto& io, RecordOf<LandRules> auto& land) {
    io(land.blocks_east, land.blocks_north, land.cell_size_m, land.cells_per_block,
       land.vertices_per_cell, land.max_object_height_m, land.sky_height_m, land.road_width_m,
       land.heights_m);
}

void fields(auto& io, RecordOf<TimeOfDay> auto& time) {
    io(time.start, time.is_night);
    padded_text(io, time.name);
}

void fields(auto& io, RecordOf<Season> auto& season) {
    io(season.first_day);
    padded_text(io, season.name);
}

void fields(auto& io, RecordOf<Calendar> auto& calendar) {
    io(calendar.time_at_zero_s, calendar.year_at_zero, calendar.day_length_s,
       calendar.days_per_year);
    padded_text(io, calendar.era);
    io.list(calendar.times_of_day, count32);
    const std::size_t weekday_count = stored<std::uint32_t>(io, calendar.weekdays.size());
    each(io, calendar.weekdays, weekday_count, [&](auto& name) { padded_text(io, name); });
    io.list(calendar.seasons, count32);
}

void fields(auto& io, RecordOf<SkyObject> auto& object) {
    io(object.begin_time, object.end_time, object.begin_angle_deg, object.end_angle_deg,
       object.uv_per_s, object.model, object.script, object.properties);
}

void fields(auto& io, RecordOf<SkyObjectChange> auto& change) {
    io(change.object, change.model, change.rotation_deg, change.transparency, change.luminosity,
       change.max_brightness);
}

void fields(auto& io, RecordOf<SkyKey> auto& key) {
    io(key.time, key.sun_brightness, key.sun_heading_deg, key.sun_pitch_deg, key.sun_colour);
    io(key.ambient_brightness, key.ambient_colour);
    io(key.fog_start_m, key.fog_end_m, key.fog_colour, key.has_fog);
    io.list(key.changes, count32);
}

void fields(auto& io, RecordOf<DayGroup> auto& day) {
    io(day.chance);
    padded_text(io, day.name);
    io.list(day.objects, count32);
    io.list(day.keys, count32);
}

void fields(auto& io, RecordOf<Sky> auto& sky) {
    io(sky.tick_s, sky.light_tick_s);
    io.list(sky.days, count32);
}

void fields(auto& io, RecordOf<AmbientSound> auto& sound) {
    io(sound.sound, sound.volume, sound.chance, sound.min_interval_s, sound.max_interval_s);
}

void fields(auto& io, RecordOf<Ambience> auto& ambience) {
    io(ambience.sound_table);
    io.list(ambience.sounds, count32);
}

void fields(auto& io, RecordOf<SceneType> auto& type) {
    io(type.ambience);
    io.list(type.scenes, count32);
}

void fields(auto& io, RecordOf<TerrainType> auto& type) {
    padded_text(io, type.name);
    io(type.map_colour);
    io.list(type.scene_types, count32);
}

void fields(auto& io, RecordOf<BlendMask> auto& mask) {
    io(mask.corners, mask.texture);
}

void fields(auto& io, RecordOf<TerrainTexture> auto& texture) {
    io(texture.texture, texture.tiling, texture.max_brightness, texture.min_brightness,
       texture.max_saturation, texture.min_saturation, texture.max_hue, texture.min_hue,
       texture.detail_tiling, texture.detail_texture);
}

void fields(auto& io, RecordOf<TerrainTextures> auto& textures) {
    // The other method, which shifts palettes, is in no file of the final game.
    constexpr std::uint32_t blended_textures = 0;
    constant(io, blended_textures, "the terrain texturing method");
    io(textures.blended_size_px);
    io.list(textures.corner_masks, count32);
    io.list(textures.side_masks, count32);
    io.list(textures.road_masks, count32);
    io.list(textures.by_type, count32);
}

void fields(auto& io, RecordOf<RegionExtras> auto& extras) {
    io(extras.version, extras.map_image, extras.test_map_image, extras.test_map_size,
       extras.clear_cell, extras.clear_monster);
}

void fields(auto& io, RecordOf<Region> auto& region) {
    io(region.number, region.version);
    padded_text(io, region.name);
    io(region.land, region.calendar, region.flags);
    if ((region.flags & Region::has_sky) != 0) {
        io(region.sky);
    }
    list_if(io, (region.flags & Region::has_ambiences) != 0, region.ambiences);
    list_if(io, (region.flags & Region::has_scene_types) != 0, region.scene_types);
    io.list(region.terrain_types, count32);
    io(region.terrain_textures);
    if ((region.flags & Region::has_extras) != 0) {
        io(region.extras);
    }
}

void fields(auto& io, RecordOf<SceneObject> auto& object) {
    io(object.model, object.base, object.frequency, object.max_shift_m, object.min_scale,
       object.max_scale, object.max_rotation_deg, object.min_normal_z, object.max_normal_z,
       object.faces_downhill, object.orient, object.weenie);
}

void fields(auto& io, RecordOf<Scene> auto& scene) {
    io.list(scene.objects, count32);
}

ACDREAM_DAT_CODEC(Region);
ACDREAM_DAT_CODEC(Scene);

} // namespace acdream::dat
