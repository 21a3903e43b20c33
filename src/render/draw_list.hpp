// Gathers triangles from any number of meshes into a few draws.
//
// Each index names a piece, which is one batch in one place, and a vertex of that piece's mesh.
// mesh.vert fetches both. So all that shares a shader and a texture array is drawn at once, with
// only the features of OpenGL 3.3.
#pragma once

#include "drawables.hpp"

#include <glm/ext/vector_uint4.hpp>

namespace acdream::render {

/// As mesh.vert reads it.
struct Piece {
    std::array<glm::vec4, 3> placement{}; ///< The rows of its matrix.
    float opacity = 1;
    float luminosity = 0;
    float diffuse = 1;
    float hides = 1; ///< 0 for an additive surface, which leaves what is behind it.
    glm::vec2 uv_shift{0};
    float layer = 0; ///< Of its texture array.
    float min_alpha = 0;
    std::uint32_t first_vertex = 0;
    std::uint32_t lighting = 0; ///< Where that starts in its buffer.
    std::array<std::uint32_t, 2> unused{};
};

/// Where a surface's light is worked out.
enum class Lit : std::uint8_t { at_corners, at_pixels, never };

/// A variant of mesh.frag.
struct MeshShader {
    Lit lit = Lit::at_corners;
    bool has_holes = false; ///< A shader that can discard is slower.
    bool has_grain = false;

    auto operator<=>(const MeshShader&) const = default;
};

/// What must be the same throughout a draw.
struct DrawState {
    MeshShader shader;
    std::uint8_t grain = 0;
    bool wraps = false;
    bool is_quick = false; ///< See Style::picture_sampler.
    std::uint8_t turn = 0; ///< It keeps draws apart, so that one can follow others.
    GLuint texture = 0;

    bool operator==(const DrawState&) const = default;
};

/// Whether triangles must be drawn in the order in which they are added.
enum class Order { any, kept };

class DrawList {
public:
    DrawList();

    /// `corners` are numbers of the mesh's vertices.
    void add(const DrawState& state, Order order, const Piece& piece,
             std::span<const std::uint32_t> corners);

    /// Draws all that has been added, and forgets it. `use` sets a draw's state, and is told the
    /// number of its first piece.
    template <class Use>
    void draw(const Use& use, FrameCounts& counts) {
        upload();
        for (const Draw& each : std::span{draws_}.first(std::exchange(draw_count_, 0))) {
            use(each.state, static_cast<int>(each.first_piece));
            submit(each, counts);
        }
    }

private:
    struct Draw {
        DrawState state;
        PooledVector<Piece> pieces;
        PooledVector<std::uint32_t> indices;
        std::size_t first_piece = 0; ///< In the buffers, as is the next.
        std::size_t first_index = 0;
    };

    Draw& draw_for(const DrawState& state, Order order);
    void upload();
    static void submit(const Draw& draw, FrameCounts& counts);

    PooledVector<Draw> draws_;
    std::size_t draw_count_ = 0; ///< Those past it are kept for their memory.
    PooledVector<Piece> all_pieces_;
    PooledVector<std::uint32_t> all_indices_;
    GlObject<GlKind::vertex_array> layout_;
    GlObject<GlKind::buffer> index_buffer_;
    ShaderBuffer piece_buffer_;
};

} // namespace acdream::render
