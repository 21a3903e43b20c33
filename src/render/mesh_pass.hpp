// Draws instances: rooms, shells, objects, particles and the sky's objects.
#pragma once

#include "culler.hpp"
#include "draw_list.hpp"
#include "frame_uniforms.hpp"
#include "style.hpp"

#include <set>

namespace acdream::render {

/// Which of an instance's surfaces a call draws.
enum class Surfaces {
    solid,   ///< Those that hide what is behind them.
    blended, ///< Those that do not.
    sky,     ///< All, at the far plane and with no fog.
    shading, ///< The solid ones, into the shadow map.
};

using Chosen = std::span<const Drawable* const>;

class MeshPass {
public:
    explicit MeshPass(const Style& style);

    void restyle(const Style& style);
    void use_region(const world::Region& region);
    void begin_frame(const FrameUniforms& frame, std::span<const Drawable> drawables);

    /// Depth, stencil and whether to blend are the caller's to set; colours come out times their
    /// alpha. Only solid surfaces may be drawn out of order, and only they can have a culler.
    void draw(Chosen chosen, Surfaces surfaces, FrameCounts& counts, Culler* culler = nullptr);

private:
    /// A detail texture, and what keeps it from changing the mean colour of a wall.
    struct Grain {
        Texture texture;
        float repeats = 1;
        glm::vec3 gain{1};
    };

    /// A large triangle that waits for those in front of it.
    struct Backdrop {
        const Drawable* drawable = nullptr;
        const Coat* coat = nullptr;
        Culler::LargeTriangle triangle;
        std::uint8_t turn = 0;
    };

    void make_program(MeshShader shader);
    void make_programs();
    void add_lighting(const scene::Instance& instance);
    [[nodiscard]] std::uint32_t lighting_index(const scene::Instance& instance) const;
    [[nodiscard]] DrawState state_of(const scene::Instance& instance, const Coat& coat,
                                     Surfaces surfaces) const;
    void add(const Drawable& drawable, const Coat& coat, Surfaces surfaces,
             std::span<const std::uint32_t> corners, std::uint8_t turn = 0);
    void add_shown(const Drawable& drawable, Culler& culler);
    void add_backdrops(const DepthMap& depths);
    void rehearse(const Drawable& any, Surfaces surfaces);
    void submit(Surfaces surfaces, FrameCounts& counts);
    void use(const DrawState& state, int first_piece, Surfaces surfaces);

    const scene::Scene* scene_ = nullptr;
    Style style_;
    std::map<MeshShader, Program> programs_;
    std::array<std::optional<Grain>, 3> grains_;     ///< None, the shells' and the rooms'.
    std::array<std::array<Sampler, 2>, 2> samplers_; ///< [wraps][is quick]
    std::set<Surfaces> unrehearsed_;
    DrawList list_;
    PooledVector<Backdrop> backdrops_;

    /// This frame's: the sun's, each of the scene's mixes, and then each room's.
    PooledVector<Lighting> lightings_;
    PooledMap<const world::Room*, std::uint32_t> room_lightings_;
    ShaderBuffer lighting_buffer_;
};

} // namespace acdream::render
