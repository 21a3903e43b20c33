#include "gl_objects.hpp"

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

/// GL takes offsets into its buffers as pointers.
const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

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

void count_draw(FrameCounts& counts, std::size_t corners) {
    ++counts.draws;
    counts.triangles += static_cast<int>(corners / 3);
}

constexpr std::uint32_t max_array_side = 512;

std::vector<std::uint8_t> stretched(const dat::Pixels& source, std::size_t side) {
    std::vector<std::uint8_t> rgba(side * side * bytes_per_pixel);
    for (std::size_t pixel = 0; pixel < side * side; ++pixel) {
        const std::size_t row = pixel / side * source.height / side;
        const std::size_t column = pixel % side * source.width / side;
        std::copy_n(&source.rgba[(row * source.width + column) * bytes_per_pixel], bytes_per_pixel,
                    &rgba[pixel * bytes_per_pixel]);
    }
    return rgba;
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
    case GlKind::framebuffer:
        glGenFramebuffers(1, &name);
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

Texture make_texture_array(std::span<const dat::Pixels* const> images) {
    std::uint32_t widest = 1;
    for (const dat::Pixels* image : images) {
        widest = std::clamp(image->width, widest, max_array_side);
    }
    const auto side = static_cast<GLsizei>(widest);
    Texture texture;
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, static_cast<GLsizei>(images.size()),
                 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    GLint layer = 0;
    for (const dat::Pixels* image : images) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer++, side, side, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, stretched(*image, widest).data());
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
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

void Geometry::set_indices(std::span<const std::uint32_t> indices) {
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_.name(), std::as_bytes(indices), GL_STATIC_DRAW);
}

void Geometry::fill(GLenum target, GLuint buffer, std::span<const std::byte> bytes,
                    GLenum usage) const {
    glBindVertexArray(layout_.name());
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void Geometry::draw(std::size_t first_vertex, std::size_t count, FrameCounts& counts,
                    std::size_t copies) const {
    glBindVertexArray(layout_.name());
    glDrawArraysInstanced(GL_TRIANGLES, static_cast<GLint>(first_vertex),
                          static_cast<GLsizei>(count), static_cast<GLsizei>(copies));
    count_draw(counts, count * copies);
}

void Geometry::draw_indexed(std::size_t first_index, std::size_t count, FrameCounts& counts) const {
    glBindVertexArray(layout_.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   buffer_offset(first_index * sizeof(std::uint32_t)));
    count_draw(counts, count);
}

void Geometry::read_copies(GLuint first_input, GLuint vectors, GLenum type,
                           std::size_t first_copy) const {
    glBindVertexArray(layout_.name());
    const std::size_t stride = vectors * sizeof(glm::vec4);
    for (GLuint i = 0; i < vectors; ++i) {
        set_input(first_input + i, {4, first_copy * stride + i * sizeof(glm::vec4), type}, stride);
        glVertexAttribDivisor(first_input + i, 1);
    }
}

void Geometry::draw_copies(const world::Batch& batch, std::size_t copies,
                           FrameCounts& counts) const {
    glBindVertexArray(layout_.name());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.index_count), GL_UNSIGNED_INT,
                            buffer_offset(batch.first_index * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(copies));
    count_draw(counts, batch.index_count * copies);
}

bool UploadBudget::allows(std::size_t bytes, float distance_m) {
    if (spent >= per_frame && distance_m > never_waits_within_m) {
        ++deferred;
        return false;
    }
    spent += bytes;
    return true;
}

} // namespace acdream::render
