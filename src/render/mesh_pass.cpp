#include "mesh_pass.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cstddef>

namespace acdream::render {
namespace {

// As in mesh.vert.
constexpr GLuint first_copy_input = 3;
constexpr GLuint first_lamp_input = 8;

constexpr GLint grain_unit = 7; ///< No other pass uses it.

/// For outdoors, indoors and the sky, each whole and with holes.
constexpr std::size_t programs_per_set = 6;

// Retail's alpha tests.
constexpr float min_alpha_paletted = 100.0F / 255;
constexpr float min_alpha_otherwise = 200.0F / 255;

Geometry upload_mesh(const world::Mesh& mesh) {
    using Vertex = world::MeshVertex;
    Geometry geometry{sizeof(Vertex),
                      {{3, offsetof(Vertex, position)},
                       {3, offsetof(Vertex, normal)},
                       {2, offsetof(Vertex, uv)}}};
    geometry.set_vertices(mesh.vertices, GL_STATIC_DRAW);
    geometry.set_indices(mesh.indices);
    return geometry;
}

Texture upload_material(const world::Material& material) {
    return make_texture(material.pixels);
}

/// The batch's material, unless the batch is not to be drawn at all.
const world::Material* material_of(const scene::Instance& instance, const world::Batch& batch) {
    const auto& materials = instance.part->materials;
    if (batch.surface >= materials.size()) {
        return nullptr;
    }
    const world::Material& material = *materials[batch.surface];
    const bool is_portal = instance.is_structure && !material.textured;
    return is_portal || material.opacity <= 0 ? nullptr : &material;
}

Surfaces kind_of(const world::Material& material) {
    const bool hides = material.blending == world::Blending::opaque ||
                       material.blending == world::Blending::clipped;
    return hides ? Surfaces::solid : Surfaces::blended;
}

/// One over the mean of the factor that mesh.frag takes from the grain. Retail's is about 1.
glm::vec3 gain_for(const world::TerrainLook& grain) {
    constexpr float full_level = 255;
    if (!grain.material) {
        return glm::vec3{1};
    }
    const std::vector<std::uint8_t>& rgba = grain.material->pixels.rgba;
    glm::vec3 sum{0};
    float count = 0;
    for (std::size_t at = 0; at < rgba.size(); at += 4) {
        const glm::vec4 texel =
            glm::vec4{rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]} / full_level;
        sum += glm::vec3{texel} + (1 - texel.a);
        ++count;
    }
    return count / glm::max(sum, 1 / full_level);
}

template <class Item>
void stream(const GlObject<GlKind::buffer>& buffer, const PooledVector<Item>& items) {
    if (!items.empty()) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{items}.size_bytes()),
                     items.data(), GL_STREAM_DRAW);
    }
}

} // namespace

MeshPass::MeshPass(UploadBudget& budget)
    : budget_{budget}, wrapping_{make_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR)},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR)} {
    add_programs("");
}

void MeshPass::add_programs(std::string_view more_defines) {
    // A shader that can discard is slower, so only surfaces with holes get one.
    for (const std::string_view place : {"OUTDOORS", "INDOORS", "SKY"}) {
        for (const std::string_view cover : {"WHOLE", "HOLES"}) {
            const std::string defines =
                fmt::format("#define {}\n#define {}\n{}", place, cover, more_defines);
            programs_.emplace_back("mesh.vert", "mesh.frag", defines);
        }
    }
}

void MeshPass::use_region(const world::Region& region) {
    shell_grain_ = {region.shell_grain, gain_for(region.shell_grain)};
    room_grain_ = {region.room_grain, gain_for(region.room_grain)};
    const bool has_grain = region.shell_grain.material || region.room_grain.material;
    if (has_grain && programs_.size() == programs_per_set) {
        add_programs("#define GRAIN");
    }
}

void MeshPass::begin_frame(const scene::Scene& scene) {
    scene_ = &scene;
    meshes_.drop_unused();
    textures_.drop_unused();
    lamps_.clear();
    for (Program& program : programs_) {
        program.begin_frame(scene);
        program.set("indoor_ambient", scene.indoor_ambient);
        program.set("player_light", moving_lamp(scene.player_light));
    }
}

Program& MeshPass::use_program(const scene::Instance& instance, const world::Material& material,
                               Surfaces surfaces) {
    // Fully luminous surfaces skip lighting: it cannot brighten them, and flames overlap a lot.
    const bool is_saturated = !instance.luminosity && material.luminosity >= 1;
    const bool needs_lamps = instance.lit_by != nullptr && !is_saturated;
    const std::size_t place = surfaces == Surfaces::sky ? 2 : (needs_lamps ? 1 : 0);
    const Grain& grain = instance.lit_by != nullptr ? room_grain_ : shell_grain_;
    const bool has_grain = instance.is_structure && grain.look.material && !is_saturated;
    const bool has_holes = material.blending == world::Blending::clipped;
    Program& program =
        programs_[(has_grain ? programs_per_set : 0) + 2 * place + (has_holes ? 1 : 0)];
    program.use();
    if (has_grain) {
        use_grain(program, grain);
    }
    return program;
}

void MeshPass::use_grain(Program& program, const Grain& grain) {
    glActiveTexture(GL_TEXTURE0 + grain_unit);
    glBindTexture(GL_TEXTURE_2D, textures_.get(*grain.look.material, upload_material).name());
    glBindSampler(grain_unit, wrapping_.name());
    glActiveTexture(GL_TEXTURE0);
    program.set("grain", grain_unit);
    program.set("grain_repeats", grain.look.repeats_per_cell);
    program.set("grain_gain", grain.gain);
}

void MeshPass::use_material(Program& program, const world::Material& material, bool wraps) {
    glBindTexture(GL_TEXTURE_2D, textures_.get(material, upload_material).name());
    glBindSampler(0, (wraps ? wrapping_ : clamping_).name());
    program.set("surface", glm::vec3{material.opacity, material.luminosity, material.diffuse});
    program.set("min_alpha", material.uses_palette ? min_alpha_paletted : min_alpha_otherwise);
    program.set("hides", material.blending == world::Blending::additive ? 0.0F : 1.0F);
}

void MeshPass::upload_copies(Instances instances) {
    constexpr float surfaces_own = -1;
    PooledVector<Copy> copies;
    PooledVector<Lamps> lamps;
    copies.reserve(instances.size());
    for (const scene::Instance* instance : instances) {
        Copy copy{.look = {instance->opacity, instance->luminosity.value_or(surfaces_own),
                           instance->diffuse.value_or(surfaces_own), 0},
                  .uv_shift = {instance->uv_shift, 0, 0}};
        const glm::mat3 axes = glm::mat3_cast(instance->frame.rotation);
        for (int row = 0; row < 3; ++row) {
            const glm::vec3 across{axes[0][row], axes[1][row], axes[2][row]};
            copy.placement[row] = {across * instance->scale, instance->frame.origin[row]};
        }
        copies.push_back(copy);
        if (const world::Room* room = instance->lit_by) {
            const auto [entry, is_new] = lamps_.try_emplace(room);
            if (is_new) {
                entry->second = lamps_of(*scene_, *room);
            }
            lamps.push_back(entry->second);
        }
    }
    stream(copy_buffer_, copies);
    stream(lamp_buffer_, lamps);
}

/// Uploads all of a part or none of it, so that a house never stands without its roof.
bool MeshPass::is_uploaded_in_time(const scene::Instance& instance) {
    const world::Mesh& mesh = *instance.part->mesh;
    std::size_t bytes = meshes_.has(mesh) ? 0 : std::span{mesh.vertices}.size_bytes();
    for (const world::Batch& batch : mesh.batches) {
        const world::Material* material = material_of(instance, batch);
        bytes += material == nullptr || textures_.has(*material) ? 0 : material->pixels.rgba.size();
    }
    return bytes == 0 || budget_.allows(bytes, instance.distance_m);
}

void MeshPass::draw_run(const Run& run, Surfaces surfaces, FrameCounts& counts) {
    const scene::Instance& nearest = *run.nearest;
    const world::Mesh& mesh = *nearest.part->mesh;
    const Geometry& geometry = meshes_.get(mesh, upload_mesh);
    glBindBuffer(GL_ARRAY_BUFFER, copy_buffer_.name());
    geometry.read_copies(first_copy_input, sizeof(Copy) / sizeof(glm::vec4), GL_FLOAT,
                         run.first_copy);
    if (nearest.lit_by != nullptr) {
        glBindBuffer(GL_ARRAY_BUFFER, lamp_buffer_.name());
        geometry.read_copies(first_lamp_input, std::tuple_size_v<Lamps>, GL_UNSIGNED_INT,
                             run.first_lamps);
    }
    for (const world::Batch& batch : mesh.batches) {
        const world::Material* material = material_of(nearest, batch);
        if (material != nullptr && (surfaces == Surfaces::sky || kind_of(*material) == surfaces)) {
            use_material(use_program(nearest, *material, surfaces), *material, batch.wraps);
            geometry.draw_copies(batch, run.count, counts);
        }
    }
}

void MeshPass::draw(Instances instances, Surfaces surfaces, FrameCounts& counts) {
    upload_copies(instances);
    Run run;
    while (run.first_copy < instances.size()) {
        run.nearest = instances[run.first_copy];
        for (const scene::Instance* copy : instances.subspan(run.first_copy)) {
            if (draw_kind_of(*copy) != draw_kind_of(*run.nearest)) {
                break;
            }
            run.nearest = copy->distance_m < run.nearest->distance_m ? copy : run.nearest;
            ++run.count;
        }
        if (is_uploaded_in_time(*run.nearest)) {
            draw_run(run, surfaces, counts);
        }
        run = {.first_copy = run.first_copy + run.count,
               .first_lamps = run.first_lamps + (run.nearest->lit_by != nullptr ? run.count : 0)};
    }
}

bool MeshPass::has(const scene::Instance& instance, Surfaces surfaces) {
    const std::vector<world::Batch>& batches = instance.part->mesh->batches;
    return std::any_of(batches.begin(), batches.end(), [&](const world::Batch& batch) {
        const world::Material* material = material_of(instance, batch);
        return material != nullptr && kind_of(*material) == surfaces;
    });
}

} // namespace acdream::render
