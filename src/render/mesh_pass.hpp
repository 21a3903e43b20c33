// Draws instances: rooms, shells, objects, particles and the sky's objects.
#pragma once

#include "program.hpp"

namespace acdream::render {

/// Which of an instance's surfaces a call draws.
enum class Surfaces {
    solid,   ///< Those that hide what is behind them.
    blended, ///< Those that do not.
    sky,     ///< All, at the far plane and with no fog.
};

using Instances = std::span<const scene::Instance* const>;

class MeshPass {
public:
    explicit MeshPass(UploadBudget& budget);

    void begin_frame(const scene::Scene& scene);

    /// Neighbours in the list that have one part and one room's light are drawn in one call. Depth,
    /// stencil and whether to blend are the caller's to set; colours come out times their alpha.
    void draw(Instances instances, Surfaces surfaces, FrameCounts& counts);

    [[nodiscard]] static bool has(const scene::Instance& instance, Surfaces surfaces);

private:
    /// What mesh.vert reads for each copy.
    struct Copy {
        std::array<glm::vec4, 3> placement; ///< The rows of its matrix.
        glm::vec4 look;
        glm::vec4 uv_shift;
    };

    void upload_copies(Instances instances);
    bool is_uploaded_in_time(const scene::Instance& instance);
    void draw_run(const scene::Instance& first, std::size_t first_copy, std::size_t copies,
                  Surfaces surfaces, FrameCounts& counts);
    Program& use_program(const scene::Instance& instance, const world::Material& material,
                         Surfaces surfaces);
    void use_material(Program& program, const world::Material& material, bool wraps);

    struct Variant {
        Program program;
        const world::Room* lamps_of = nullptr; ///< Whose lights it has been given in this frame.
    };

    UploadBudget& budget_;
    const scene::Scene* scene_ = nullptr;
    std::vector<Variant> variants_;
    Sampler wrapping_;
    Sampler clamping_;
    GlObject<GlKind::buffer> copy_buffer_;
    std::vector<Copy> copies_;
    UploadCache<world::Mesh, Geometry> meshes_;
    UploadCache<world::Material, Texture> textures_;
};

} // namespace acdream::render
