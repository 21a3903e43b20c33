// Draws instances: rooms, shells, objects, particles and the sky's objects.
#pragma once

#include "lamps.hpp"
#include "program.hpp"

#include <functional>
#include <tuple>

namespace acdream::render {

/// Which of an instance's surfaces a call draws.
enum class Surfaces {
    solid,   ///< Those that hide what is behind them.
    blended, ///< Those that do not.
    sky,     ///< All, at the far plane and with no fog.
};

using Instances = std::span<const scene::Instance* const>;

/// Instances that are equal in this can be drawn in one call.
inline auto draw_kind_of(const scene::Instance& instance) {
    const world::Part& part = *instance.part;
    return std::make_tuple(part.mesh.get(), instance.lit_by != nullptr, instance.is_structure,
                           instance.luminosity.has_value(), std::cref(part.materials));
}

class MeshPass {
public:
    explicit MeshPass(UploadBudget& budget);

    void use_region(const world::Region& region);
    void begin_frame(const scene::Scene& scene);

    /// Neighbours in the list that are of one kind are drawn in one call. Depth, stencil and
    /// whether to blend are the caller's to set; colours come out times their alpha.
    void draw(Instances instances, Surfaces surfaces, FrameCounts& counts);

    [[nodiscard]] static bool has(const scene::Instance& instance, Surfaces surfaces);

private:
    /// What mesh.vert reads for each copy.
    struct Copy {
        std::array<glm::vec4, 3> placement; ///< The rows of its matrix.
        glm::vec4 look;
        glm::vec4 uv_shift;
    };

    /// Copies that share a draw, and where they start in the two buffers.
    struct Run {
        const scene::Instance* nearest = nullptr;
        std::size_t count = 0;
        std::size_t first_copy = 0;
        std::size_t first_lamps = 0;
    };

    /// A detail texture, and what keeps it from changing the mean colour of a wall.
    struct Grain {
        world::TerrainLook look;
        glm::vec3 gain{1};
    };

    void upload_copies(Instances instances);
    bool is_uploaded_in_time(const scene::Instance& instance);
    void draw_run(const Run& run, Surfaces surfaces, FrameCounts& counts);
    Program& use_program(const scene::Instance& instance, const world::Material& material,
                         Surfaces surfaces);
    void add_programs(std::string_view more_defines);
    void use_grain(Program& program, const Grain& grain);
    void use_material(Program& program, const world::Material& material, bool wraps);

    UploadBudget& budget_;
    const scene::Scene* scene_ = nullptr;
    std::vector<Program> programs_; ///< Those with a grain follow, once a region has one.
    Grain shell_grain_;
    Grain room_grain_;
    Sampler wrapping_;
    Sampler clamping_;
    GlObject<GlKind::buffer> copy_buffer_;
    GlObject<GlKind::buffer> lamp_buffer_;       ///< Only copies indoors have an entry.
    PooledMap<const world::Room*, Lamps> lamps_; ///< Of this frame.
    UploadCache<world::Mesh, Geometry> meshes_;
    UploadCache<world::Material, Texture> textures_;
};

} // namespace acdream::render
