#include "gl_objects.hpp"

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

void set_input(GLuint number, const Attribute& attribute, std::size_t stride) {
    glEnableVertexAttribArray(number);
    if (attribute.type == GL_UNSIGNED_INT) {
        glVertexAttribIPointer(number, attribute.components, attribute.type,
                               static_cast<GLsizei>(stride), buffer_offset(attribute.offset));
    } else {
        glVertexAttribPointer(number, attribute.components, attribute.type,
                              attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                              static_cast<GLsizei>(stride), buffer_offset(attribute.offset));
    }
}

} // namespace

const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

void count_draw(FrameCounts& counts, std::size_t corners) {
    ++counts.draws;
    counts.triangles += static_cast<int>(corners / 3);
    counts.drawn_triangles += static_cast<int>(corners / 3);
}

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
    case GlKind::framebuffer:
        glGenFramebuffers(1, &name);
        break;
    case GlKind::renderbuffer:
        glGenRenderbuffers(1, &name);
        break;
    case GlKind::query:
        glGenQueries(1, &name);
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
    case GlKind::framebuffer:
        glDeleteFramebuffers(1, &name);
        break;
    case GlKind::renderbuffer:
        glDeleteRenderbuffers(1, &name);
        break;
    case GlKind::query:
        glDeleteQueries(1, &name);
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
    GLuint number = 0;
    for (const Attribute& attribute : attributes) {
        set_input(number++, attribute, vertex_size);
    }
}

void Geometry::fill(std::span<const std::byte> bytes, GLenum usage) const {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void Geometry::draw(std::size_t first_vertex, std::size_t count, FrameCounts& counts,
                    std::size_t copies) const {
    glBindVertexArray(layout_.name());
    glDrawArraysInstanced(GL_TRIANGLES, static_cast<GLint>(first_vertex),
                          static_cast<GLsizei>(count), static_cast<GLsizei>(copies));
    count_draw(counts, count * copies);
}

void Geometry::draw_some(std::size_t first_vertex, std::span<const std::uint32_t> indices,
                         FrameCounts& counts) const {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()),
                 indices.data(), GL_STREAM_DRAW);
    glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(indices.size()), GL_UNSIGNED_INT,
                             nullptr, static_cast<GLint>(first_vertex));
    count_draw(counts, indices.size());
}

bool UploadBudget::allows(std::size_t bytes, float distance_m) {
    const float never_waits_within_m = is_arriving ? 40 : 200;
    if (is_spent() && distance_m > never_waits_within_m) {
        ++deferred;
        return false;
    }
    spent += bytes;
    return true;
}

} // namespace acdream::render
