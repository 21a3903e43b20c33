#include "acdream/world/assets.hpp"

#include "building.hpp"
#include "recolouring.hpp"
#include "records.hpp"
#include "seams.hpp"

#include <algorithm>

namespace acdream::world {
namespace {

/// A static light reaches this many times its stored falloff.
constexpr float light_range_per_falloff = 1.3F;

/// Detail levels count their distances from this far out.
constexpr float full_detail_within_m = 50;

// Limits far above what retail uses. The last bounds the total, which the others multiply.
constexpr std::size_t max_parts = 1024;
constexpr std::size_t max_surfaces = 512;
constexpr std::size_t max_detail_levels = 32;
constexpr std::size_t max_materials = 16'384;

void check_limit(DataId record, std::string_view what, std::size_t count, std::size_t limit) {
    if (count > limit) {
        throw DecodeError{fmt::format("{} {}: it has {} {}, and the limit is {}",
                                      dat::file_name(dat::FileKind::portal), record, count, what,
                                      limit)};
    }
}

Facing facing_of(const dat::DetailLevel& level) {
    const auto facing = static_cast<Facing>(level.mode);
    return facing >= Facing::freely && facing <= Facing::about_z ? facing : Facing::fixed;
}

/// Retail uses a level's greatest distance on any machine that keeps up. One of 0 is never drawn,
/// which is how designers hid their markers.
float drawn_until_m(const dat::DetailLevel& level) {
    return level.max_distance_m > 0 ? full_detail_within_m + level.max_distance_m : 0;
}

Mesh read_mesh(const dat::Library& library, DataId id, Looks looks) {
    auto record = require<dat::GfxObj>(library, id);
    check_limit(id, "surfaces", record.surfaces.size(), max_surfaces);
    if (looks == Looks::dropped) {
        record.mesh.polygons.clear();
    }
    Mesh mesh = make_mesh(record.mesh);
    // Only something as large as a building has edges long enough for cracks to be noticed.
    constexpr float sealed_from_radius_m = 3;
    if (mesh.bounds.radius > sealed_from_radius_m) {
        seal_seams(mesh);
    }
    mesh.vertices.shrink_to_fit();
    mesh.indices.shrink_to_fit();
    mesh.surfaces = std::move(record.surfaces);
    mesh.detail_levels = record.detail_levels.value_or(DataId{});
    return mesh;
}

/// A lone mesh counts as a setup of one part. So does a bad setup, whose part is a placeholder.
dat::Setup read_setup(const dat::Library& library, DataId id) {
    if (!id || dat::GfxObj::type.holds(id)) {
        return {.parts = {id}};
    }
    const auto read = [&] {
        auto setup = require<dat::Setup>(library, id);
        check_limit(id, "parts", setup.parts.size(), max_parts);
        return setup;
    };
    return read_or(read, [] { return dat::Setup{.parts = {DataId{}}}; });
}

std::vector<dat::DetailLevel> read_detail_levels(const dat::Library& library, DataId id) {
    const auto read = [&] {
        auto record = require<dat::DetailLevels>(library, id);
        check_limit(id, "detail levels", record.levels.size(), max_detail_levels);
        return record;
    };
    return read_or(read, [] { return dat::DetailLevels{}; }).levels;
}

std::vector<Frame> rest_pose_of(const dat::Setup& setup) {
    const dat::Pose* pose = dat::lookup(setup.placements, dat::resting_placement);
    if (pose == nullptr) {
        pose = dat::lookup(setup.placements, dat::default_placement);
    }
    std::vector<Frame> frames = pose != nullptr ? pose->parts : std::vector<Frame>{};
    frames.resize(setup.parts.size());
    return frames;
}

std::vector<std::uint32_t> key_of(DataId id, const dat::Appearance& appearance) {
    std::vector<std::uint32_t> key{id.value, appearance.base_palette.value,
                                   static_cast<std::uint32_t>(appearance.palettes.size()),
                                   static_cast<std::uint32_t>(appearance.textures.size())};
    for (const dat::PaletteChange& change : appearance.palettes) {
        key.insert(key.end(), {change.palette.value, change.offset, change.length});
    }
    for (const dat::TextureChange& change : appearance.textures) {
        key.insert(key.end(), {change.part, change.old_texture.value, change.new_texture.value});
    }
    for (const dat::PartChange& change : appearance.parts) {
        key.insert(key.end(), {change.part, change.model.value});
    }
    return key;
}

/// Its pixels count towards the total of recoloured bytes until it is destroyed.
std::shared_ptr<const Material> counted(Material material,
                                        const std::shared_ptr<std::atomic<std::size_t>>& total) {
    const std::size_t bytes = sizeof material + material.pixels.rgba.size();
    *total += bytes;
    return {new Material{std::move(material)}, [total, bytes](const Material* dead) {
                *total -= bytes;
                delete dead;
            }};
}

/// What is lively may give off particles, which have distances of their own.
float drawn_within_m(const Model& model) {
    float farthest_m = model.is_lively() ? INFINITY : 0;
    for (const Part& part : model.parts) {
        farthest_m = std::max(farthest_m, part.drawn_within_m() * std::abs(part.scale.z));
    }
    return farthest_m;
}

std::size_t material_count_of(const Part& part) {
    std::size_t count = part.materials.size();
    for (const DetailLevel& level : part.levels) {
        count += level.look ? level.look->materials.size() : 0;
    }
    return count;
}

} // namespace

Assets::Assets(dat::Library library, Looks looks)
    : library_{std::make_shared<dat::Library>(std::move(library))}, looks_{looks} {
    try {
        region_ = make_region(*this);
    } catch (const DecodeError& error) {
        throw dat::OpenError{error.what()};
    }
}

template <class Key, class Value, class Make>
std::shared_ptr<const Value> Assets::cached(Cache<Key, Value>& cache, const Key& key,
                                            const Make& make) {
    std::unique_lock lock{mutex_};
    if (std::shared_ptr<const Value> held = cache.entries[key].lock()) {
        return held;
    }
    lock.unlock(); // Making one thing asks for others.
    std::shared_ptr<const Value> made = make();
    lock.lock();
    cache.entries[key] = made;
    if (cache.entries.size() >= cache.size_to_sweep_at) {
        std::erase_if(cache.entries, [](const auto& entry) { return entry.second.expired(); });
        cache.size_to_sweep_at = 2 * cache.entries.size();
    }
    return made;
}

Material Assets::read_surface(const dat::Surface& surface, const dat::Appearance& changes) const {
    return looks_ == Looks::thumbnails ? read_thumbnail(library_, surface, changes)
                                       : read_worn_material(*library_, surface, changes);
}

std::shared_ptr<const Material> Assets::material(DataId surface) {
    if (looks_ == Looks::dropped) {
        surface = {};
    }
    return cached(materials_, surface, [&] {
        const auto read = [&] {
            return surface ? read_surface(require<dat::Surface>(*library_, surface))
                           : placeholder_material();
        };
        return std::make_shared<Material>(read_or(read, placeholder_material));
    });
}

std::shared_ptr<const Mesh> Assets::mesh(DataId id) {
    return cached(meshes_, id, [&] {
        const auto read = [&] {
            return id ? read_mesh(*library_, id, looks_) : placeholder_mesh();
        };
        return std::make_shared<Mesh>(read_or(read, placeholder_mesh));
    });
}

std::shared_ptr<const Material> Assets::worn_material(DataId surface, dat::Appearance changes) {
    std::shared_ptr<const Material> plain = material(surface);
    if (!plain->uses_palette && changes.textures.empty()) {
        changes.palettes.clear();
    }
    if (!surface || (changes.palettes.empty() && changes.textures.empty())) {
        return plain;
    }
    return cached(
        worn_materials_, key_of(surface, changes), [&]() -> std::shared_ptr<const Material> {
            if (*worn_bytes_ >= max_worn_bytes) {
                log::warn_once("recoloured textures fill {} MB, so further objects are left plain",
                               max_worn_bytes >> 20);
                return plain;
            }
            const auto read = [&] {
                return counted(read_surface(require<dat::Surface>(*library_, surface), changes),
                               worn_bytes_);
            };
            return read_or(read, [&plain] { return plain; });
        });
}

/// A part is recoloured as a whole, or not at all: its first paletted surface decides.
bool Assets::takes_palette_changes(const Mesh& part_mesh, const dat::Appearance& changes) {
    for (const DataId surface : part_mesh.surfaces) {
        const auto read = [&] {
            return changes.textures.empty() ? material(surface)->palette
                                            : palette_of(*library_, surface, changes);
        };
        if (const DataId palette = read_or(read, [] { return DataId{}; })) {
            return palette == changes.base_palette;
        }
    }
    return false;
}

Part Assets::dressed(DataId mesh_id, const dat::Appearance& appearance, std::size_t index) {
    Part made{.mesh = mesh(mesh_id)};
    // Holding the plain materials keeps them from being decoded more than once.
    for (const DataId surface : made.mesh->surfaces) {
        made.materials.push_back(material(surface));
    }
    if (looks_ == Looks::dropped) {
        return made;
    }
    dat::Appearance changes = changes_to_part(appearance, index);
    if (!changes.palettes.empty() && !takes_palette_changes(*made.mesh, changes)) {
        changes.palettes.clear();
    }
    for (std::size_t i = 0; i < made.materials.size(); ++i) {
        made.materials[i] = worn_material(made.mesh->surfaces[i], changes);
    }
    return made;
}

Part Assets::part(DataId mesh_id, const dat::Appearance& appearance, std::size_t index) {
    for (const dat::PartChange& change : appearance.parts) {
        if (change.part == index) {
            mesh_id = change.model;
        }
    }
    Part made = dressed(mesh_id, appearance, index);
    if (!made.mesh->detail_levels) {
        return made;
    }
    const auto own_look = std::make_shared<Part>(made);
    for (const dat::DetailLevel& level : read_detail_levels(*library_, made.mesh->detail_levels)) {
        std::shared_ptr<const Part> look = level.model == mesh_id ? own_look : nullptr;
        if (level.model && !look) {
            look = std::make_shared<Part>(dressed(level.model, appearance, index));
        }
        made.levels.push_back({look, drawn_until_m(level), facing_of(level)});
    }
    return made;
}

std::shared_ptr<const Model> Assets::make_model(DataId id, const dat::Appearance& appearance) {
    const dat::Setup setup = read_setup(*library_, id);
    Model made{.rest_pose = rest_pose_of(setup),
               .cylinders = setup.cylinders,
               .spheres = setup.spheres,
               .radius_m = setup.radius,
               .height_m = setup.height,
               .step_up_m = setup.step_up_m,
               .step_down_m = setup.step_down_m,
               .holding_points = setup.holding_points,
               .placements = setup.placements,
               .default_motion_table = setup.default_motion_table,
               .default_animation = setup.default_animation,
               .default_script = setup.default_script,
               .default_script_table = setup.default_script_table,
               .sorting_sphere = setup.sorting_sphere,
               .default_sound_table = setup.default_sound_table};
    std::size_t material_count = 0;
    for (std::size_t i = 0; i < setup.parts.size(); ++i) {
        Part& added = made.parts.emplace_back(part(setup.parts[i], appearance, i));
        material_count += material_count_of(added);
        if (material_count > max_materials) {
            log::warn_once("model {} is a placeholder: its parts have over {} surfaces in all", id,
                           max_materials);
            return make_model({}, {});
        }
        added.scale = i < setup.scales.size() ? setup.scales[i] : glm::vec3{1};
        made.collides_by_parts |= !added.mesh->collision.faces().empty();
    }
    for (const auto& [number, light] : setup.lights) {
        made.lights.push_back({light.frame.origin, dat::to_rgb(light.colour), light.intensity,
                               light.falloff_m * light_range_per_falloff});
    }
    made.bounds = bounds_in_pose(made, made.rest_pose);
    made.solid_box = solid_box_of(made);
    made.is_leafy = looks_leafy(made);
    made.drawn_within_m = drawn_within_m(made);
    if (dat::GfxObj::type.holds(id)) {
        made.sorting_sphere = made.bounds;
    }
    return std::make_shared<Model>(std::move(made));
}

std::shared_ptr<const Model> Assets::model(DataId id) {
    return cached(models_, id, [&] { return make_model(id, {}); });
}

std::shared_ptr<const Model> Assets::model(DataId id, const dat::Appearance& appearance) {
    const bool is_plain =
        appearance.parts.empty() && appearance.textures.empty() && appearance.palettes.empty();
    return is_plain ? model(id) : cached(dressed_models_, key_of(id, appearance), [&] {
        return make_model(id, appearance);
    });
}

std::shared_ptr<const Environment> Assets::environment(DataId id) {
    const auto read = [&] {
        return std::make_shared<Environment>(
            make_environment(require<dat::Environment>(*library_, id)));
    };
    return cached(environments_, id, [&] { return read_or(read, [] { return nullptr; }); });
}

std::shared_ptr<const Landblock> Assets::landblock(LandblockId id) {
    return landblock(id, Rooms::all);
}

std::shared_ptr<const Landblock> Assets::landblock(LandblockId id, Rooms rooms) {
    if (rooms != Rooms::all) {
        const std::scoped_lock lock{mutex_};
        const auto whole = landblocks_.entries.find({id, Rooms::all});
        if (auto held = whole != landblocks_.entries.end() ? whole->second.lock() : nullptr) {
            return held;
        }
    }
    const auto read = [&] {
        return make_landblock(*this, id, rooms);
    };
    return cached(landblocks_, std::pair{id, rooms},
                  [&] { return read_or(read, [] { return nullptr; }); });
}

std::shared_ptr<const dat::PhysicsScript> Assets::script(DataId id) {
    const auto read = [&] {
        auto record = require<dat::PhysicsScript>(*library_, id);
        std::stable_sort(record.hooks.begin(), record.hooks.end(),
                         [](const auto& a, const auto& b) { return a.time_s < b.time_s; });
        return std::make_shared<dat::PhysicsScript>(std::move(record));
    };
    return cached(scripts_, id, [&] { return read_or(read, [] { return nullptr; }); });
}

std::shared_ptr<const ParticleKind> Assets::particle_kind(DataId emitter) {
    const auto read = [&] {
        const auto rules = require<dat::ParticleEmitter>(*library_, emitter);
        const DataId mesh_id = rules.model ? rules.model : rules.software_model;
        return std::make_shared<ParticleKind>(ParticleKind{rules, part(mesh_id, {}, 0)});
    };
    return cached(particle_kinds_, emitter, [&] { return read_or(read, [] { return nullptr; }); });
}

std::shared_ptr<const dat::PhysicsScript> Assets::effect(DataId table, std::uint32_t kind,
                                                         float intensity) {
    const auto record = read_or([&] { return require<dat::PhysicsScriptTable>(*library_, table); },
                                [] { return dat::PhysicsScriptTable{}; });
    if (const auto* choices = dat::lookup(record.scripts, kind)) {
        for (const dat::ScriptChoice& choice : *choices) {
            if (intensity <= choice.max_intensity) {
                return script(choice.script);
            }
        }
    }
    return nullptr;
}

} // namespace acdream::world
