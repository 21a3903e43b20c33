#include "mesh_pass.hpp"

#include <algorithm>
#include <cstddef>

namespace acdream::render {
namespace {

/// As in mesh.frag. A room's weaker lamps are left out.
constexpr std::size_t most_lamps = 6;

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

void set_placement(Program& program, const scene::Instance& instance) {
    const glm::vec3 scale = instance.part->scale * instance.scale;
    glm::mat4 model{1};
    glm::mat3 normal_matrix{1};
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 direction = instance.frame.rotation * normal_matrix[axis];
        model[axis] = {direction * scale[axis], 0};
        normal_matrix[axis] = direction * (scale[(axis + 1) % 3] * scale[(axis + 2) % 3]);
    }
    model[3] = {instance.frame.origin, 1};
    program.set("model", model);
    program.set("normal_matrix", normal_matrix);
}

void set_lamps(Program& program, const scene::Instance& instance) {
    const std::vector<world::Light>& lights = instance.lit_by->lights;
    const std::size_t count = std::min(lights.size(), most_lamps);
    std::array<glm::vec4, most_lamps> places{};
    std::array<glm::vec4, most_lamps> colours{};
    for (std::size_t i = 0; i < count; ++i) {
        places[i] = {lights[i].position + instance.lights_origin, lights[i].range_m};
        colours[i] = {lights[i].colour, lights[i].intensity};
    }
    program.set("lamp_count", static_cast<int>(count));
    program.set("lamp_place", places);
    program.set("lamp_colour", colours);
}

} // namespace

MeshPass::MeshPass()
    : wrapping_{make_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR)},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR)} {
    // A shader that can discard loses the early depth test, so only surfaces with holes get one.
    for (const std::string_view defines :
         {"", "#define HOLES", "#define INDOORS", "#define INDOORS\n#define HOLES"}) {
        programs_.emplace_back("mesh.vert", "mesh.frag", defines);
    }
}

Program& MeshPass::program_for(bool indoors, bool has_holes) {
    return programs_[(indoors ? 2 : 0) + (has_holes ? 1 : 0)];
}

void MeshPass::begin_frame(const scene::Scene& scene) {
    meshes_.drop_unused();
    textures_.drop_unused();
    const world::Light& light = scene.player_light;
    for (Program& program : programs_) {
        program.begin_frame(scene);
        program.set("indoor_ambient", scene.indoor_ambient);
        program.set("player_light_place",
                    std::array{glm::vec4{light.position, std::max(light.range_m, epsilon_m)}});
        program.set("player_light_intensity", light.intensity);
    }
}

void MeshPass::use_material(Program& program, const world::Material& material, bool wraps,
                            float opacity) {
    const bool is_additive = material.blending == world::Blending::additive;
    glBlendFunc(GL_SRC_ALPHA, is_additive ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
    glBindTexture(GL_TEXTURE_2D, textures_.get(material, upload_material).name());
    glBindSampler(0, (wraps ? wrapping_ : clamping_).name());
    program.set("opacity", material.opacity * opacity);
    program.set("luminosity", material.luminosity);
    program.set("diffuse", material.diffuse);
    program.set("least_alpha",
                material.uses_palette ? least_alpha_paletted : least_alpha_otherwise);
    program.set("fog_glow", is_additive ? 0.0F : 1.0F);
}

void MeshPass::draw(const scene::Instance& instance, Surfaces surfaces, FrameCounts& counts) {
    const world::Mesh& mesh = *instance.part->mesh;
    const Program* in_use = nullptr;
    for (const world::Batch& batch : mesh.batches) {
        const world::Material* material = material_of(instance, batch);
        if (material == nullptr || kind_of(*material) != surfaces) {
            continue;
        }
        const bool indoors = instance.lit_by != nullptr;
        Program& program = program_for(indoors, material->blending == world::Blending::clipped);
        if (std::exchange(in_use, &program) != &program) {
            program.use();
            set_placement(program, instance);
            if (indoors) {
                set_lamps(program, instance);
            }
        }
        use_material(program, *material, batch.wraps, instance.opacity);
        meshes_.get(mesh, upload_mesh).draw_indexed(batch.first_index, batch.index_count, counts);
    }
}

bool MeshPass::has_blended_surfaces(const scene::Instance& instance) {
    const std::vector<world::Batch>& batches = instance.part->mesh->batches;
    return std::any_of(batches.begin(), batches.end(), [&instance](const world::Batch& batch) {
        const world::Material* material = material_of(instance, batch);
        return material != nullptr && kind_of(*material) == Surfaces::blended;
    });
}

} // namespace acdream::render
