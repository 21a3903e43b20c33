// GL objects that free themselves.
#pragma once

#include "acdream/render/renderer.hpp"

#include <glad/gl.h>
#include <glm/ext/matrix_float3x3.hpp>
#include <glm/ext/matrix_float4x4.hpp>

#include <utility>

namespace acdream::render {

inline constexpr std::size_t bytes_per_pixel = 4; ///< Of RGBA.

enum class GlKind {
    buffer,
    vertex_array,
    texture,
    sampler,
    framebuffer,
    renderbuffer,
    query,
    program
};

GLuint create_object(GlKind kind);
void delete_object(GlKind kind, GLuint name);

template <GlKind Kind>
class GlObject {
public:
    GlObject() : name_{create_object(Kind)} {}
    ~GlObject() { delete_object(Kind, name_); }
    GlObject(GlObject&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_;
};

using Texture = GlObject<GlKind::texture>;
using Sampler = GlObject<GlKind::sampler>;

/// With mipmaps.
Texture make_texture(const dat::Pixels& pixels);
Sampler make_sampler(GLint wrap, GLint minify);

/// GL takes offsets into its buffers as pointers.
const void* buffer_offset(std::size_t bytes);

void count_draw(FrameCounts& counts, std::size_t corners);

/// One input of a vertex shader. They are numbered in the order in which they are given.
struct Attribute {
    GLint components = 0;
    std::size_t offset = 0;
    GLenum type = GL_FLOAT; ///< Bytes are read as 0 to 1, and unsigned ints as they are.
};

/// Vertices with their layout.
class Geometry {
public:
    Geometry(std::size_t vertex_size, std::initializer_list<Attribute> attributes);

    void set_vertices(const auto& vertices, GLenum usage) {
        fill(std::as_bytes(std::span{vertices}), usage);
    }

    void draw(std::size_t first_vertex, std::size_t count, FrameCounts& counts,
              std::size_t copies = 1) const;

    /// Draws the triangles that have those corners, counted from `first_vertex`.
    void draw_some(std::size_t first_vertex, std::span<const std::uint32_t> indices,
                   FrameCounts& counts) const;

private:
    void fill(std::span<const std::byte> bytes, GLenum usage) const;

    GlObject<GlKind::vertex_array> layout_;
    GlObject<GlKind::buffer> vertices_;
    GlObject<GlKind::buffer> indices_;
};

/// Spreads the uploads of a newly loaded landscape over several frames.
struct UploadBudget {
    std::size_t per_frame = SIZE_MAX;
    std::size_t spent = 0;
    int deferred = 0;

    /// A teleport's veil hides what is still missing, so only what is very near need not wait.
    bool is_arriving = false;

    [[nodiscard]] bool is_spent() const { return spent >= per_frame; }

    /// Whether to upload something now. What is near always is, because a hole there would be
    /// seen. If so, its size comes off the budget.
    bool allows(std::size_t bytes, float distance_m);
};

/// GL objects made from the world's immutable things. One is freed when its source is gone.
template <class Source, class Uploaded>
class UploadCache {
public:
    template <class Upload>
    const Uploaded& get(const Source& source, const Upload& upload) {
        auto found = entries_.find(&source);
        if (found == entries_.end()) {
            found = entries_.emplace(&source, Entry{source.weak_from_this(), upload(source)}).first;
        }
        return found->second.uploaded;
    }

    [[nodiscard]] bool has(const Source& source) const { return entries_.contains(&source); }

    /// Null unless it has been uploaded.
    [[nodiscard]] const Uploaded* find(const Source& source) const {
        const auto found = entries_.find(&source);
        return found != entries_.end() ? &found->second.uploaded : nullptr;
    }

    /// Call it before each frame, or a new source at a freed one's address would get its GL object.
    void drop_unused() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Source> source;
        Uploaded uploaded;
    };

    std::map<const Source*, Entry> entries_;
};

} // namespace acdream::render
