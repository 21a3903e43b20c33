// Draws instances: rooms, shells and objects.
#pragma once

#include "program.hpp"

namespace acdream::render {

/// Which of an instance's surfaces a call draws.
enum class Surfaces {
    solid,   ///< Those that hide what is behind them.
    blended, ///< Those that do not.
};

class MeshPass {
public:
    MeshPass();

    void begin_frame(const scene::Scene& scene);

    /// Depth, stencil and whether to blend are the caller's to set.
    void draw(const scene::Instance& instance, Surfaces surfaces, FrameCounts& counts);

    [[nodiscard]] static bool has_blended_surfaces(const scene::Instance& instance);

private:
    Program& program_for(bool indoors, bool has_holes);
    void use_material(Program& program, const world::Material& material, bool wraps, float opacity);

    std::vector<Program> programs_;
    Sampler wrapping_;
    Sampler clamping_;
    UploadCache<world::Mesh, Geometry> meshes_;
    UploadCache<world::Material, Texture> textures_;
};

} // namespace acdream::render
