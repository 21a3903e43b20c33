// The vertices of every mesh, in one buffer that mesh.vert reads.
#pragma once

#include "gl_objects.hpp"

#include <unordered_map>

namespace acdream::render {

/// A buffer that shaders read as a list of vectors. It stays bound to its texture unit.
class ShaderBuffer {
public:
    ShaderBuffer(int unit, GLenum format) : unit_{unit}, format_{format} {}

    /// Replaces all that it holds.
    void stream(std::span<const std::byte> bytes);

    /// Keeps what it holds, and grows if need be.
    void write(std::size_t offset, std::span<const std::byte> bytes);

private:
    void attach();

    int unit_;
    GLenum format_;
    Texture texture_;
    GlObject<GlKind::buffer> buffer_;
    std::size_t capacity_ = 0;
};

class MeshStore {
public:
    struct BatchSize {
        float longest_edge_m = 0;
        float tile_m = 0; ///< The most that one copy of its texture is stretched over.
    };

    struct Entry {
        std::weak_ptr<const world::Mesh> mesh;
        std::uint32_t first_vertex = 0;
        std::uint32_t vertex_count = 0;
        world::Box box; ///< Round its vertices.
        std::vector<BatchSize> batch_sizes;
    };

    MeshStore();

    /// Null unless it has been added.
    [[nodiscard]] const Entry* find(const world::Mesh& mesh) const;

    /// OpenGL 3.3 promises room for only 32,768 vertices, though GPUs have it for millions.
    [[nodiscard]] bool has_room_for(const world::Mesh& mesh) const;
    const Entry& add(const world::Mesh& mesh);

    /// Call it before each frame, or a new mesh at a freed one's address would get its vertices.
    void drop_unused();

private:
    std::uint32_t take_room(std::uint32_t count);
    void free_room(std::uint32_t first, std::uint32_t count);

    ShaderBuffer buffer_;
    std::unordered_map<const world::Mesh*, Entry> entries_;
    std::map<std::uint32_t, std::uint32_t> gaps_; ///< First vertex, and count.
};

} // namespace acdream::render
