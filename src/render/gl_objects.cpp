#include "gl_objects.hpp"

#include <bit>

namespace acdream::render {
namespace {

/// GL takes offsets into its buffers in the guise of pointers.
const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

void count_draw(FrameCounts& counts, std::size_t corners) {
    ++counts.draws;
    counts.triangles += static_cast<int>(corners / 3);
}

} // namespace

GLuint create_object(GlKind kind) {
    GLuint name = 0;
    switch (kind) {
    case GlKind::buffer:
        glGenBuffers(1, &name);
        break;
    case GlKind::vertex_array:
        glGenVertexArrays(1, &name);
        break;
    case GlKind::texture:
        glGenTextures(1, &name);
        break;
    case GlKind::sampler:
        glGenSamplers(1, &name);
        break;
    case GlKind::program:
        name = glCreateProgram();
        break;
    }
    return name;
}

void delete_object(GlKind kind, GLuint name) {
    switch (kind) {
    case GlKind::buffer:
        glDeleteBuffers(1, &name);
        break;
    case GlKind::vertex_array:
        glDeleteVertexArrays(1, &name);
        break;
    case GlKind::texture:
        glDeleteTextures(1, &name);
        break;
    case GlKind::sampler:
        glDeleteSamplers(1, &name);
        break;
    case GlKind::program:
        glDeleteProgram(name);
        break;
    }
}

Texture make_texture(const dat::Pixels& pixels) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(pixels.width),
                 static_cast<GLsizei>(pixels.height), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

Sampler make_sampler(GLint wrap, GLint minify) {
    Sampler sampler;
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_WRAP_T, wrap);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MIN_FILTER, minify);
    glSamplerParameteri(sampler.name(), GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return sampler;
}

Geometry::Geometry(std::size_t vertex_size, std::initializer_list<Attribute> attributes) {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, attribute.components, attribute.type,
                              attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                              static_cast<GLsizei>(vertex_size), buffer_offset(attribute.offset));
    }
}

void Geometry::set_indices(std::span<const std::uint32_t> indices) {
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_.name(), std::as_bytes(indices), GL_STATIC_DRAW);
}

void Geometry::fill(GLenum target, GLuint buffer, std::span<const std::byte> bytes,
                    GLenum usage) const {
    glBindVertexArray(layout_.name());
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void Geometry::draw(std::size_t first_vertex, std::size_t count, FrameCounts& counts) const {
    glBindVertexArray(layout_.name());
    glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first_vertex), static_cast<GLsizei>(count));
    count_draw(counts, count);
}

void Geometry::draw_indexed(std::size_t first_index, std::size_t count, FrameCounts& counts) const {
    glBindVertexArray(layout_.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   buffer_offset(first_index * sizeof(std::uint32_t)));
    count_draw(counts, count);
}

} // namespace acdream::render
