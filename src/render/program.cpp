#include "program.hpp"

#include "embedded_shaders.hpp"

#include "acdream/core/text.hpp"

namespace acdream::render {
namespace {

constexpr GLsizei longest_log = 512;

void attach_shader(GLuint program, GLenum stage, std::string_view file, std::string_view defines) {
    const std::string source =
        fmt::format("#version 330 core\n{}\n{}\n{}\n{}\n#line 1\n{}", defines,
                    embedded::shaders("common.glsl"), embedded::shaders("lamps.glsl"),
                    embedded::shaders("effects.glsl"), embedded::shaders(file));
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lives on for as long as it is attached.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, longest_log> log{};
        glGetShaderInfoLog(shader, longest_log, nullptr, log.data());
        throw GraphicsError{
            fmt::format("the graphics driver refused shader {}: {}", file, printable(log.data()))};
    }
}

} // namespace

float screen_depth(float inverse_depth, float near_m) {
    return (far_plane_m + near_m - 2 * far_plane_m * near_m * inverse_depth) /
           (far_plane_m - near_m);
}

Program::Program(std::string_view vertex_file, std::string_view fragment_file,
                 std::string_view defines) {
    attach_shader(program_.name(), GL_VERTEX_SHADER, vertex_file, defines);
    attach_shader(program_.name(), GL_FRAGMENT_SHADER, fragment_file, defines);
    glLinkProgram(program_.name());

    // The driver can then free what it compiled them to.
    std::array<GLuint, 2> shaders{};
    glGetAttachedShaders(program_.name(), shaders.size(), nullptr, shaders.data());
    for (const GLuint shader : shaders) {
        glDetachShader(program_.name(), shader);
    }

    GLint linked = GL_FALSE;
    glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, longest_log> log{};
        glGetProgramInfoLog(program_.name(), longest_log, nullptr, log.data());
        throw GraphicsError{fmt::format("the graphics driver cannot link {} with {}: {}",
                                        vertex_file, fragment_file, printable(log.data()))};
    }
}

void Program::use() const {
    glUseProgram(program_.name());
}

GLint Program::location(std::string_view name) {
    auto found = locations_.find(name);
    if (found == locations_.end()) {
        const std::string key{name};
        found = locations_.emplace(key, glGetUniformLocation(program_.name(), key.c_str())).first;
    }
    return found->second;
}

void Program::set(std::string_view name, int value) {
    glUniform1i(location(name), value);
}

void Program::set(std::string_view name, float value) {
    glUniform1f(location(name), value);
}

void Program::set(std::string_view name, glm::vec2 value) {
    glUniform2f(location(name), value.x, value.y);
}

void Program::set(std::string_view name, glm::vec3 value) {
    glUniform3f(location(name), value.x, value.y, value.z);
}

void Program::set(std::string_view name, glm::uvec4 value) {
    glUniform4ui(location(name), value.x, value.y, value.z, value.w);
}

void Program::set(std::string_view name, std::span<const glm::uvec4> values) {
    glUniform4uiv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(std::string_view name, const glm::mat3& value) {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat4& value) {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
}

} // namespace acdream::render
