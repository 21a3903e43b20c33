#include "support/conformance.hpp"

#include "support/hex.hpp"

#include "acdream/dat/appearance.hpp"
#include "acdream/dat/effect.hpp"
#include "acdream/dat/iteration.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/dat/region.hpp"
#include "acdream/dat/sound.hpp"
#include "acdream/dat/surface.hpp"

#include <map>

namespace acdream::dat {
namespace {

using nlohmann::json;
using test::hex;

/// Anything that can be described. Being made from it is what describes it.
struct Value {
    json text;

    Value(json done) : text(std::move(done)) {}
    template <class T>
    Value(const T& value);
};

/// A JSON object.
Value fields_of(std::initializer_list<std::pair<const char*, Value>> members) {
    json object = json::object();
    for (const auto& [name, value] : members) {
        object[name] = value.text;
    }
    return object;
}

Value numbers(std::initializer_list<float> values) {
    return json(std::vector<float>{values});
}

/// Each item as `describe_item` has it.
Value each(const auto& items, const auto& describe_item) {
    json array = json::array();
    for (const auto& item : items) {
        array.push_back(Value{describe_item(item)}.text);
    }
    return array;
}

Value keyed(Value key, Value value) {
    return fields_of({{"key", std::move(key)}, {"value", std::move(value)}});
}

/// A table whose values are each an object with one list in it.
Value wrapped_lists(const auto& table, const char* name) {
    return each(table, [name](const auto& entry) {
        return keyed(entry.key, fields_of({{name, entry.value}}));
    });
}

/// A list as a table whose keys count from 0.
Value numbered(const auto& items) {
    std::size_t index = 0;
    return each(items, [&index](const auto& item) { return keyed(index++, item); });
}

void add_if(bool is_present, Value& object, const char* name, const Value& value) {
    if (is_present) {
        object.text[name] = value.text;
    }
}

Value describe(const glm::vec2& it) {
    return fields_of({{"u", it.x}, {"v", it.y}});
}

Value describe(const glm::vec3& it) {
    return numbers({it.x, it.y, it.z});
}

Value describe(const glm::quat& it) {
    return numbers({it.w, it.x, it.y, it.z});
}

Value describe(const Plane& it) {
    return numbers({it.normal.x, it.normal.y, it.normal.z, it.d});
}

Value describe(const Colour& it) {
    return std::bit_cast<std::uint32_t>(it);
}

Value describe(const Terrain& it) {
    return it.bits;
}

Value describe(const Sphere& it) {
    return fields_of({{"origin", it.centre}, {"radius", it.radius}});
}

Value describe(const Frame& it) {
    return fields_of({{"origin", it.origin}, {"rotation_wxyz", it.rotation}});
}

template <class Tag>
Value describe(const Id<Tag>& it) {
    return it.value;
}

template <class Key, class Item>
Value describe(const Entry<Key, Item>& it) {
    return keyed(it.key, it.value);
}

Value describe(const Vertex& it) {
    return fields_of({{"origin", it.position}, {"normal", it.normal}, {"uvs", it.uvs}});
}

Value describe(const BspPortal& it) {
    return fields_of({{"poly_id", it.polygon}, {"portal_index", it.portal_index}});
}

Value describe(const Polygon& it) {
    Value polygon = fields_of({{"stippling", it.flags},
                               {"sides_type", it.sides},
                               {"pos_surface", it.front_surface},
                               {"neg_surface", it.back_surface},
                               {"vertex_ids", it.vertices}});
    add_if(!it.front_uvs.empty(), polygon, "pos_uv_indices", it.front_uvs);
    add_if(!it.back_uvs.empty(), polygon, "neg_uv_indices", it.back_uvs);
    return polygon;
}

Value describe_tree(const BspTree& tree, BspKind kind, std::int32_t index = 0) {
    const BspNode& it = tree.nodes.at(index);
    const auto letters = std::bit_cast<std::array<char, 4>>(it.tag);
    const bool is_leaf = it.tag == BspTag::leaf;
    const bool lists_polygons = kind == (is_leaf ? BspKind::physics : BspKind::drawing);
    Value node = fields_of({{"tag", std::string{letters.rbegin(), letters.rend()}}});
    add_if(is_leaf, node, "leaf_index", it.leaf_index);
    add_if(!is_leaf, node, "splitting_plane", it.plane);
    add_if(is_leaf && kind == BspKind::physics, node, "solid", it.solid);
    add_if(lists_polygons || kind == BspKind::physics, node, "bounding_sphere", it.bounds);
    add_if(lists_polygons, node, "polygons", it.polygons);
    add_if(it.tag == BspTag::portal, node, "portals", it.portals);
    if (it.positive != no_node) {
        node.text["pos_node"] = describe_tree(tree, kind, it.positive).text;
    }
    if (it.negative != no_node) {
        node.text["neg_node"] = describe_tree(tree, kind, it.negative).text;
    }
    return node;
}

Value describe(const Mesh& it) {
    Value mesh = fields_of(
        {{"vertex_array", fields_of({{"vertex_type", 1}, {"vertices", numbered(it.vertices)}})},
         {"polygons", numbered(it.polygons)}});
    if (!it.drawing_bsp.nodes.empty()) {
        mesh.text["drawing_bsp"] = describe_tree(it.drawing_bsp, BspKind::drawing).text;
    }
    if (!it.physics_bsp.nodes.empty()) {
        mesh.text["physics_bsp"] = describe_tree(it.physics_bsp, BspKind::physics).text;
        mesh.text["physics_polygons"] = numbered(it.physics_polygons).text;
    }
    return mesh;
}

Value merged(Value object, const Value& more) {
    object.text.update(more.text);
    return object;
}

Value describe(const GfxObj& it) {
    const int flags = (it.mesh.physics_bsp.nodes.empty() ? 0 : 1) |
                      (it.mesh.drawing_bsp.nodes.empty() ? 0 : 2) | (it.detail_levels ? 8 : 0);
    Value model =
        fields_of({{"flags", flags}, {"surfaces", it.surfaces}, {"sort_center", it.sort_centre}});
    add_if(it.detail_levels.has_value(), model, "degrade_id", it.detail_levels.value_or(DataId{}));
    return merged(model, it.mesh);
}

Value describe(const CellShape& it) {
    return merged(it.mesh, fields_of({{"portals", it.portal_polygons},
                                      {"cell_bsp", describe_tree(it.cell_bsp, BspKind::cell)}}));
}

Value describe(const Environment& it) {
    return fields_of({{"cells", it.shapes}});
}

Value describe(const std::monostate& /*it*/) {
    return fields_of({});
}

Value describe(const SoundHook& it) {
    return fields_of({{"id", it.wave}});
}

Value describe(const TableSoundHook& it) {
    return fields_of({{"sound_type", it.sound}});
}

Value describe(const AttackHook& it) {
    return fields_of({{"attack_cone", fields_of({{"part_index", it.part},
                                                 {"left_x", it.left.x},
                                                 {"left_y", it.left.y},
                                                 {"right_x", it.right.x},
                                                 {"right_y", it.right.y},
                                                 {"radius", it.radius},
                                                 {"height", it.height}})}});
}

Value describe(const ReplacePartHook& it) {
    return fields_of({{"part_index", it.part}, {"part_id", it.model}});
}

Value describe(const SwitchHook& it) {
    return fields_of({{"on", it.on}});
}

Value describe(const RampHook& it) {
    return fields_of({{"start", it.start}, {"end", it.end}, {"time", it.seconds}});
}

Value describe(const PartRampHook& it) {
    return merged(it.ramp, fields_of({{"part_index", it.part}}));
}

Value describe(const ScaleHook& it) {
    return fields_of({{"end", it.end}, {"time", it.seconds}});
}

Value describe(const CreateParticlesHook& it) {
    return fields_of({{"emitter_info_id", it.emitter},
                      {"part_index", it.part},
                      {"offset", it.offset},
                      {"emitter_id", it.handle}});
}

Value describe(const EmitterHook& it) {
    return fields_of({{"emitter_id", it.handle}});
}

Value describe(const PartHook& it) {
    return fields_of({{"part_index", it.part}});
}

Value describe(const CallScriptHook& it) {
    return fields_of({{"pes", it.script}, {"pause", it.pause_s}});
}

Value describe(const TweakedSoundHook& it) {
    return fields_of({{"sound_id", it.wave},
                      {"first_float", it.probability},
                      {"second_float", it.priority},
                      {"volume", it.volume}});
}

Value describe(const SpinHook& it) {
    return fields_of({{"axis", it.angular_velocity}});
}

Value describe(const TextureVelocityHook& it) {
    return fields_of({{"u_speed", it.uv_per_s.x}, {"v_speed", it.uv_per_s.y}});
}

Value describe(const PartTextureVelocityHook& it) {
    return fields_of(
        {{"part_index", it.part}, {"u_speed", it.uv_per_s.x}, {"v_speed", it.uv_per_s.y}});
}

Value describe(const Hook& it) {
    static const std::map<HookType, const char*> switch_names{{HookType::ethereal, "ethereal"},
                                                              {HookType::no_draw, "no_draw"},
                                                              {HookType::lights, "lights_on"}};
    const Value hook = fields_of({{"hook_type", it.type}, {"direction", it.direction}});
    if (const auto* payload = std::get_if<SwitchHook>(&it.payload)) {
        return merged(hook, fields_of({{switch_names.at(it.type), payload->on}}));
    }
    return merged(hook, std::visit([](const auto& payload) { return Value{payload}; }, it.payload));
}

Value describe(const Pose& it) {
    return fields_of({{"frames", it.parts}, {"hooks", it.hooks}});
}

Value describe(const Attachment& it) {
    return fields_of({{"part_id", it.part}, {"frame", it.frame}});
}

Value describe(const Cylinder& it) {
    return fields_of({{"origin", it.base}, {"radius", it.radius}, {"height", it.height}});
}

Value describe(const Light& it) {
    return fields_of({{"view_space_location", it.frame},
                      {"color", it.colour},
                      {"intensity", it.intensity},
                      {"falloff", it.falloff_m},
                      {"cone_angle", it.cone_angle}});
}

Value describe(const Setup& it) {
    Value setup = fields_of({{"flags", it.flags},
                             {"num_parts", it.parts.size()},
                             {"parts", it.parts},
                             {"holding_locations", it.holding_points},
                             {"connection_points", it.connection_points},
                             {"placement_frames", it.placements},
                             {"cyl_spheres", it.cylinders},
                             {"spheres", it.spheres},
                             {"height", it.height},
                             {"radius", it.radius},
                             {"step_up_height", it.step_up_m},
                             {"step_down_height", it.step_down_m},
                             {"sorting_sphere", it.sorting_sphere},
                             {"selection_sphere", it.selection_sphere},
                             {"lights", it.lights},
                             {"default_animation", it.default_animation},
                             {"default_script", it.default_script},
                             {"default_motion_table", it.default_motion_table},
                             {"default_sound_table", it.default_sound_table},
                             {"default_script_table", it.default_script_table}});
    add_if(!it.parents.empty(), setup, "parent_index",
           std::vector<std::uint32_t>{it.parents.begin(), it.parents.end()});
    add_if(!it.scales.empty(), setup, "default_scale", it.scales);
    return setup;
}

Value describe(const Animation& it) {
    Value animation =
        fields_of({{"flags", it.flags}, {"num_parts", it.part_count}, {"part_frames", it.poses}});
    add_if(!it.root_motion.empty(), animation, "pos_frames", it.root_motion);
    return animation;
}

Value describe(const AnimationClip& it) {
    return fields_of({{"anim_id", it.animation},
                      {"low_frame", it.first_frame},
                      {"high_frame", it.last_frame},
                      {"framerate", it.frames_per_s}});
}

Value describe(const Motion& it) {
    Value motion = fields_of({{"bitfield", it.flags},
                              {"flags", (it.velocity ? 1 : 0) | (it.angular_velocity ? 2 : 0)},
                              {"anims", it.clips}});
    add_if(it.velocity.has_value(), motion, "velocity", it.velocity.value_or(glm::vec3{0}));
    add_if(it.angular_velocity.has_value(), motion, "omega",
           it.angular_velocity.value_or(glm::vec3{0}));
    return motion;
}

Value describe(const MotionTable& it) {
    return fields_of({{"default_style", it.default_stance},
                      {"style_defaults", it.default_motions},
                      {"cycles", it.cycles},
                      {"modifiers", it.modifiers},
                      {"links", it.links}});
}

Value describe(const DetailLevel& it) {
    return fields_of({{"id", it.model},
                      {"degrade_mode", it.mode},
                      {"min_dist", it.min_distance_m},
                      {"ideal_dist", it.ideal_distance_m},
                      {"max_dist", it.max_distance_m}});
}

Value describe(const DetailLevels& it) {
    return fields_of({{"degrades", it.levels}});
}

Value describe(const Palette& it) {
    return fields_of({{"colors", it.colours}});
}

Value describe(const PaletteSet& it) {
    return fields_of({{"palettes", it.palettes}});
}

Value describe(const Texture& it) {
    return fields_of({{"data_category", it.category}, {"type", it.kind}, {"textures", it.images}});
}

Value describe(const Image& it) {
    Value image = fields_of({{"data_category", it.category},
                             {"width", it.width},
                             {"height", it.height},
                             {"format", it.format},
                             {"source_data", hex(it.data)}});
    add_if(it.is_indexed(), image, "default_palette_id", it.palette);
    return image;
}

Value describe(const Surface& it) {
    Value surface = fields_of({{"type", it.flags},
                               {"translucency", it.translucency},
                               {"luminosity", it.luminosity},
                               {"diffuse", it.diffuse}});
    add_if(it.is_textured(), surface, "orig_texture_id", it.texture);
    add_if(it.is_textured(), surface, "orig_palette_id", it.palette);
    add_if(!it.is_textured(), surface, "color_value", it.colour);
    return surface;
}

Value describe(const Wave& it) {
    const WaveFormat& format = it.format;
    Writer header;
    header(format.encoding, format.channels, format.samples_per_s, format.bytes_per_s,
           format.block_size, format.bits_per_sample, format.extra_size);
    return fields_of({{"header", hex(header.bytes()) + hex(format.extra)}, {"data", hex(it.data)}});
}

Value describe(const SoundChoice& it) {
    return fields_of({{"id", it.wave},
                      {"priority", it.priority},
                      {"probability", it.probability},
                      {"volume", it.volume}});
}

Value describe(const SoundTable& it) {
    const auto root_choice = [](const SoundChoice& choice) {
        return keyed(choice.wave, fields_of({{"priority", choice.priority},
                                             {"probability", choice.probability},
                                             {"volume", choice.volume}}));
    };
    const auto sound = [](const auto& entry) {
        return keyed(entry.key, fields_of({{"entries", entry.value}, {"unknown", 0}}));
    };
    return fields_of({{"hash_key", it.root_key},
                      {"hashes", each(it.root_choices, root_choice)},
                      {"sounds", each(it.sounds, sound)}});
}

Value describe(const ClothedPart& it) {
    const auto change = [](const auto& entry) {
        return fields_of({{"old_texture", entry.key}, {"new_texture", entry.value}});
    };
    return fields_of({{"index", it.part},
                      {"model_id", it.model},
                      {"clo_texture_effects", each(it.textures, change)}});
}

Value describe(const ColourRange& it) {
    return fields_of({{"offset", it.offset}, {"num_colors", it.count}});
}

Value describe(const DyedRanges& it) {
    return fields_of({{"ranges", it.ranges}, {"palette_set", it.palette_set}});
}

Value describe(const Dye& it) {
    return fields_of({{"icon", it.icon}, {"clo_sub_palettes", it.palettes}});
}

Value describe(const ClothingTable& it) {
    return fields_of(
        {{"clothing_base_effects", wrapped_lists(it.parts_by_setup.entries, "clo_object_effects")},
         {"clothing_sub_pal_effects", it.dyes.entries}});
}

Value describe(const SceneObject& it) {
    return fields_of({{"object_id", it.model},
                      {"base_loc", it.base},
                      {"frequency", it.frequency},
                      {"displace_x", it.max_shift_m.x},
                      {"displace_y", it.max_shift_m.y},
                      {"min_scale", it.min_scale},
                      {"max_scale", it.max_scale},
                      {"max_rotation", it.max_rotation_deg},
                      {"min_slope", it.min_normal_z},
                      {"max_slope", it.max_normal_z},
                      {"align", it.faces_downhill},
                      {"orient", it.orient},
                      {"weenie_obj", it.weenie}});
}

Value describe(const Scene& it) {
    return fields_of({{"objects", it.objects}});
}

Value describe(const LandRules& it) {
    return fields_of({{"num_block_length", it.blocks_east},
                      {"num_block_width", it.blocks_north},
                      {"square_length", it.cell_size_m},
                      {"lblock_length", it.cells_per_block},
                      {"vertex_per_cell", it.vertices_per_cell},
                      {"max_obj_height", it.max_object_height_m},
                      {"sky_height", it.sky_height_m},
                      {"road_width", it.road_width_m},
                      {"land_height_table", it.heights_m}});
}

Value describe(const TimeOfDay& it) {
    return fields_of({{"start", it.start}, {"is_night", it.is_night}, {"name", it.name}});
}

Value describe(const Season& it) {
    return fields_of({{"start", it.first_day}, {"name", it.name}});
}

Value describe(const Calendar& it) {
    return fields_of({{"zero_time_of_year", it.time_at_zero_s},
                      {"zero_year", it.year_at_zero},
                      {"day_length", it.day_length_s},
                      {"days_per_year", it.days_per_year},
                      {"year_spec", it.era},
                      {"times_of_day", it.times_of_day},
                      {"days_of_week", it.weekdays},
                      {"seasons", it.seasons}});
}

Value describe(const SkyObject& it) {
    return fields_of({{"begin_time", it.begin_time},
                      {"end_time", it.end_time},
                      {"begin_angle", it.begin_angle_deg},
                      {"end_angle", it.end_angle_deg},
                      {"tex_velocity_x", it.uv_per_s.x},
                      {"tex_velocity_y", it.uv_per_s.y},
                      {"default_gfx_object_id", it.model},
                      {"default_pes_object_id", it.script},
                      {"properties", it.properties}});
}

Value describe(const SkyObjectChange& it) {
    return fields_of({{"object_index", it.object},
                      {"gfx_obj_id", it.model},
                      {"rotate", it.rotation_deg},
                      {"transparent", it.transparency},
                      {"luminosity", it.luminosity},
                      {"max_bright", it.max_brightness}});
}

Value describe(const SkyKey& it) {
    return fields_of({{"begin", it.time},
                      {"dir_bright", it.sun_brightness},
                      {"dir_heading", it.sun_heading_deg},
                      {"dir_pitch", it.sun_pitch_deg},
                      {"dir_color", it.sun_colour},
                      {"amb_bright", it.ambient_brightness},
                      {"amb_color", it.ambient_colour},
                      {"min_world_fog", it.fog_start_m},
                      {"max_world_fog", it.fog_end_m},
                      {"world_fog_color", it.fog_colour},
                      {"world_fog", it.has_fog},
                      {"sky_obj_replace", it.changes}});
}

Value describe(const DayGroup& it) {
    return fields_of({{"chance_of_occur", it.chance},
                      {"day_name", it.name},
                      {"sky_objects", it.objects},
                      {"sky_time", it.keys}});
}

Value describe(const Sky& it) {
    return fields_of(
        {{"tick_size", it.tick_s}, {"light_tick_size", it.light_tick_s}, {"day_groups", it.days}});
}

Value describe(const AmbientSound& it) {
    return fields_of({{"s_type", it.sound},
                      {"volume", it.volume},
                      {"base_chance", it.chance},
                      {"min_rate", it.min_interval_s},
                      {"max_rate", it.max_interval_s}});
}

Value describe(const Ambience& it) {
    return fields_of({{"stb_id", it.sound_table}, {"ambient_sounds", it.sounds}});
}

Value describe(const SceneType& it) {
    return fields_of({{"stb_index", it.ambience}, {"scenes", it.scenes}});
}

Value describe(const TerrainType& it) {
    return fields_of({{"terrain_name", it.name},
                      {"terrain_color", it.map_colour},
                      {"scene_types", it.scene_types}});
}

Value describe(const TerrainTexture& it) {
    return fields_of({{"texture_id", it.texture},
                      {"tex_tiling", it.tiling},
                      {"max_vert_bright", it.max_brightness},
                      {"min_vert_bright", it.min_brightness},
                      {"max_vert_saturate", it.max_saturation},
                      {"min_vert_saturate", it.min_saturation},
                      {"max_vert_hue", it.max_hue},
                      {"min_vert_hue", it.min_hue},
                      {"detail_tex_tiling", it.detail_tiling},
                      {"detail_texture_id", it.detail_texture}});
}

Value describe(const TerrainTextures& it) {
    const auto masks = [](const std::vector<BlendMask>& list, const char* code_name) {
        return each(list, [code_name](const BlendMask& mask) {
            return fields_of({{code_name, mask.corners}, {"texture_id", mask.texture}});
        });
    };
    const auto texture = [](const auto& entry) {
        return fields_of({{"terrain_type", entry.key}, {"terrain_tex", entry.value}});
    };
    const Value merge = fields_of({{"base_tex_size", it.blended_size_px},
                                   {"corner_terrain_maps", masks(it.corner_masks, "t_code")},
                                   {"side_terrain_maps", masks(it.side_masks, "t_code")},
                                   {"road_maps", masks(it.road_masks, "r_code")},
                                   {"terrain_desc", each(it.by_type, texture)}});
    return fields_of({{"type", 0}, {"tex_merge", merge}});
}

Value describe(const RegionExtras& it) {
    return fields_of({{"version", it.version},
                      {"game_map_id", it.map_image},
                      {"autotest_map_id", it.test_map_image},
                      {"autotest_map_size", it.test_map_size},
                      {"clear_cell_id", it.clear_cell},
                      {"clear_monster_id", it.clear_monster}});
}

Value describe(const Region& it) {
    Value region =
        fields_of({{"region_number", it.number},
                   {"version", it.version},
                   {"region_name", it.name},
                   {"land_defs", it.land},
                   {"game_time", it.calendar},
                   {"parts_mask", it.flags},
                   {"terrain_info", fields_of({{"terrain_types", it.terrain_types},
                                               {"land_surfaces", it.terrain_textures}})}});
    add_if((it.flags & Region::has_sky) != 0, region, "sky_info", it.sky);
    add_if((it.flags & Region::has_ambiences) != 0, region, "sound_info",
           fields_of({{"stb_desc", it.ambiences}}));
    add_if((it.flags & Region::has_scene_types) != 0, region, "scene_info",
           fields_of({{"scene_types", it.scene_types}}));
    add_if((it.flags & Region::has_extras) != 0, region, "region_misc", it.extras);
    return region;
}

Value describe(const ParticleEmitter& it) {
    return fields_of({{"unknown", it.reserved},
                      {"emitter_type", it.kind},
                      {"particle_type", it.motion},
                      {"gfx_obj_id", it.software_model},
                      {"hw_gfx_obj_id", it.model},
                      {"birthrate", it.birth_interval},
                      {"max_particles", it.max_particles},
                      {"initial_particles", it.initial_particles},
                      {"total_particles", it.total_particles},
                      {"total_seconds", it.total_s},
                      {"lifespan", it.lifespan_s},
                      {"lifespan_rand", it.lifespan_spread_s},
                      {"offset_dir", it.offset.direction},
                      {"min_offset", it.offset.min},
                      {"max_offset", it.offset.max},
                      {"a", it.a.direction},
                      {"min_a", it.a.min},
                      {"max_a", it.a.max},
                      {"b", it.b.direction},
                      {"min_b", it.b.min},
                      {"max_b", it.b.max},
                      {"c", it.c.direction},
                      {"min_c", it.c.min},
                      {"max_c", it.c.max},
                      {"start_scale", it.scale.start},
                      {"final_scale", it.scale.end},
                      {"scale_rand", it.scale.spread},
                      {"start_trans", it.translucency.start},
                      {"final_trans", it.translucency.end},
                      {"trans_rand", it.translucency.spread},
                      {"is_parent_local", it.follows_parent}});
}

Value describe(const TimedHook& it) {
    return fields_of({{"start_time", it.time_s}, {"hook", it.hook}});
}

Value describe(const PhysicsScript& it) {
    return fields_of({{"script_data", it.hooks}});
}

Value describe(const ScriptChoice& it) {
    return fields_of({{"mod", it.max_intensity}, {"script_id", it.script}});
}

Value describe(const PhysicsScriptTable& it) {
    return fields_of({{"script_table", wrapped_lists(it.scripts, "scripts")}});
}

Value describe(const IterationRun& it) {
    return fields_of({{"first", it.first}, {"count", it.count}});
}

Value describe(const Iterations& it) {
    return fields_of({{"total", it.total}, {"runs", it.runs}});
}

Value describe(const Landblock& it) {
    return fields_of(
        {{"has_objects", it.has_info}, {"terrain", it.terrain}, {"height", it.heights}});
}

Value describe(const StaticObject& it) {
    return fields_of({{"id", it.model}, {"frame", it.frame}});
}

Value describe(const CellPortal& it) {
    return fields_of({{"flags", it.flags},
                      {"polygon_id", it.polygon},
                      {"other_cell_id", it.other_cell},
                      {"other_portal_id", static_cast<std::uint16_t>(it.other_portal)}});
}

Value describe(const EnvCell& it) {
    Value cell =
        fields_of({{"flags", it.flags},
                   {"surfaces", each(it.surfaces, [](DataId id) { return id.value - 0x08000000; })},
                   {"environment_id", it.environment.value - 0x0D000000},
                   {"cell_structure", it.shape},
                   {"position", it.frame},
                   {"cell_portals", it.portals},
                   {"visible_cells", it.visible_cells}});
    add_if((it.flags & EnvCell::has_statics) != 0, cell, "static_objects", it.statics);
    add_if((it.flags & EnvCell::has_restriction) != 0, cell, "restriction_obj", it.restriction);
    return cell;
}

Value describe(const BuildingPortal& it) {
    return fields_of({{"flags", it.flags},
                      {"other_cell_id", it.other_cell},
                      {"other_portal_id", static_cast<std::uint16_t>(it.other_portal)},
                      {"stab_list", it.visible_cells}});
}

Value describe(const Building& it) {
    return fields_of({{"model_id", it.model},
                      {"frame", it.frame},
                      {"num_leaves", it.leaf_count},
                      {"portals", it.portals}});
}

Value describe(const LandblockInfo& it) {
    Value info = fields_of(
        {{"num_cells", it.cell_count}, {"objects", it.statics}, {"buildings", it.buildings}});
    if (it.restrictions) {
        info.text["restriction_table"] = Value{it.restrictions->entries}.text;
    }
    return info;
}

template <class T>
Value::Value(const T& value) {
    if constexpr (Scalar<T> || std::same_as<T, std::string>) {
        text = value;
    } else if constexpr (std::ranges::range<T>) {
        text = each(value, [](const auto& item) { return Value{item}; }).text;
    } else {
        text = describe(value).text;
    }
}

using Decoder = Decoded (*)(DataId, ByteView);

template <class Record>
Decoded decode_and_encode(DataId id, ByteView bytes) {
    const Record record = decode<Record>(id, bytes);
    return {Value{record}.text, encode(id, record)};
}

template <class... Record>
std::map<std::string_view, Decoder> decoders_of() {
    return {{Record::type.name, decode_and_encode<Record>}...};
}

} // namespace

Decoded decode_as(std::string_view type, DataId id, ByteView bytes) {
    static const auto decoders =
        decoders_of<Iterations, GfxObj, Setup, Animation, Palette, Texture, Image, Surface,
                    MotionTable, Wave, Environment, PaletteSet, ClothingTable, DetailLevels, Scene,
                    Region, SoundTable, ParticleEmitter, PhysicsScript, PhysicsScriptTable,
                    Landblock, LandblockInfo, EnvCell>();
    return decoders.at(type)(id, bytes);
}

} // namespace acdream::dat
