#include "mesh_pass.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cstddef>

namespace acdream::render {
namespace {

/// As in mesh.frag, and in retail. Moving lights come first; a room's weakest lamps are left out.
constexpr std::size_t most_lights = 8;

// Retail's alpha tests.
constexpr float least_alpha_paletted = 100.0F / 255;
constexpr float least_alpha_otherwise = 200.0F / 255;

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

void set_lights(Program& program, const scene::Scene& scene, const world::Room& room) {
    std::array<glm::vec4, most_lights> places{};
    std::array<glm::vec4, most_lights> colours{};
    std::size_t count = 0;
    const auto add = [&](const world::Light& light, glm::vec3 origin) {
        if (count < most_lights && light.range_m > 0) {
            places[count] = {light.position + origin, light.range_m};
            colours[count++] = {light.colour, light.intensity};
        }
    };
    for (const scene::MovingLight& moving : scene.moving_lights) {
        if (moving.room == &room) {
            add(moving.light, glm::vec3{0});
        }
    }
    program.set("moving_light_count", static_cast<int>(count));
    for (const world::Light& light : room.lights) {
        add(light, scene.corner_of(landblock_of(room.id)));
    }
    program.set("light_count", static_cast<int>(count));
    program.set("light_place", places);
    program.set("light_colour", colours);
}

bool can_share_a_draw(const scene::Instance& a, const scene::Instance& b) {
    return a.part == b.part && a.lit_by == b.lit_by && a.is_structure == b.is_structure;
}

} // namespace

MeshPass::MeshPass(UploadBudget& budget)
    : budget_{budget}, wrapping_{make_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR)},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR)} {
    // A shader that can discard loses the early depth test, so only surfaces with holes get one.
    for (const std::string_view place : {"OUTDOORS", "INDOORS", "SKY"}) {
        for (const std::string_view cover : {"WHOLE", "HOLES"}) {
            const std::string defines = fmt::format("#define {}\n#define {}", place, cover);
            variants_.push_back({{"mesh.vert", "mesh.frag", defines}});
        }
    }
}

void MeshPass::begin_frame(const scene::Scene& scene) {
    scene_ = &scene;
    meshes_.drop_unused();
    textures_.drop_unused();
    const world::Light& light = scene.player_light;
    for (auto& [program, lamps_of] : variants_) {
        lamps_of = nullptr;
        program.begin_frame(scene);
        program.set("indoor_ambient", scene.indoor_ambient);
        program.set("player_light_place",
                    std::array{glm::vec4{light.position, std::max(light.range_m, epsilon_m)}});
        program.set("player_light_intensity", light.intensity);
    }
}

Program& MeshPass::use_program(const scene::Instance& instance, const world::Material& material,
                               Surfaces surfaces) {
    const bool is_indoors = instance.lit_by != nullptr;
    const std::size_t place = surfaces == Surfaces::sky ? 2 : (is_indoors ? 1 : 0);
    Variant& variant =
        variants_[2 * place + (material.blending == world::Blending::clipped ? 1 : 0)];
    variant.program.use();
    if (is_indoors && std::exchange(variant.lamps_of, instance.lit_by) != instance.lit_by) {
        set_lights(variant.program, *scene_, *instance.lit_by);
    }
    return variant.program;
}

void MeshPass::use_material(Program& program, const world::Material& material, bool wraps) {
    glBindTexture(GL_TEXTURE_2D, textures_.get(material, upload_material).name());
    glBindSampler(0, (wraps ? wrapping_ : clamping_).name());
    program.set("surface", glm::vec3{material.opacity, material.luminosity, material.diffuse});
    program.set("least_alpha",
                material.uses_palette ? least_alpha_paletted : least_alpha_otherwise);
    program.set("hides", material.blending == world::Blending::additive ? 0.0F : 1.0F);
}

void MeshPass::upload_copies(Instances instances) {
    constexpr float surfaces_own = -1;
    copies_.clear();
    for (const scene::Instance* instance : instances) {
        Copy copy{.look = {instance->opacity, instance->luminosity.value_or(surfaces_own),
                           instance->diffuse.value_or(surfaces_own), 0},
                  .uv_shift = {instance->uv_shift, 0, 0}};
        const glm::mat3 axes = glm::mat3_cast(instance->frame.rotation);
        for (int row = 0; row < 3; ++row) {
            const glm::vec3 across{axes[0][row], axes[1][row], axes[2][row]};
            copy.placement[row] = {across * instance->scale, instance->frame.origin[row]};
        }
        copies_.push_back(copy);
    }
    glBindBuffer(GL_ARRAY_BUFFER, copy_buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{copies_}.size_bytes()),
                 copies_.data(), GL_STREAM_DRAW);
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

void MeshPass::draw_run(const scene::Instance& first, std::size_t first_copy, std::size_t copies,
                        Surfaces surfaces, FrameCounts& counts) {
    const world::Mesh& mesh = *first.part->mesh;
    const Geometry& geometry = meshes_.get(mesh, upload_mesh);
    glBindBuffer(GL_ARRAY_BUFFER, copy_buffer_.name());
    for (const world::Batch& batch : mesh.batches) {
        const world::Material* material = material_of(first, batch);
        if (material != nullptr && (surfaces == Surfaces::sky || kind_of(*material) == surfaces)) {
            use_material(use_program(first, *material, surfaces), *material, batch.wraps);
            geometry.draw_copies(batch, first_copy, copies, sizeof(Copy) / sizeof(glm::vec4),
                                 counts);
        }
    }
}

void MeshPass::draw(Instances instances, Surfaces surfaces, FrameCounts& counts) {
    if (instances.empty()) {
        return;
    }
    upload_copies(instances);
    for (std::size_t first = 0, end = 0; first < instances.size(); first = end) {
        const scene::Instance* nearest = instances[first];
        for (; end < instances.size() && can_share_a_draw(*nearest, *instances[end]); ++end) {
            nearest = instances[end]->distance_m < nearest->distance_m ? instances[end] : nearest;
        }
        if (is_uploaded_in_time(*nearest)) {
            draw_run(*nearest, first, end - first, surfaces, counts);
        }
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
