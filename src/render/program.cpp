#include "program.hpp"

#include "embedded_shaders.hpp"

#include "acdream/core/text.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace acdream::render {
namespace {

constexpr GLsizei longest_log = 512;

void attach_shader(GLuint program, GLenum stage, std::string_view file, std::string_view defines) {
    const std::string source =
        fmt::format("#version 330 core\n{}\n{}\n#line 1\n{}", defines,
                    embedded::shaders("common.glsl"), embedded::shaders(file));
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lives on for as long as the program does.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, longest_log> log{};
        glGetShaderInfoLog(shader, longest_log, nullptr, log.data());
        throw GraphicsError{
            fmt::format("the graphics driver refused shader {}: {}", file, printable(log.data()))};
    }
}

glm::mat4 view_projection(const camera::Eye& eye) {
    return glm::perspective(eye.lens.fov_y_rad, eye.lens.aspect, eye.lens.near_m, far_plane_m) *
           glm::lookAt(glm::vec3{0}, eye.forward, eye.up);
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

void Program::begin_frame(const scene::Scene& scene) {
    const scene::Daylight& daylight = scene.daylight;
    use();
    set("view_projection", view_projection(scene.eye));
    set("to_sun", daylight.to_sun);
    set("sun_colour", daylight.sun_colour);
    set("ambient", daylight.ambient);
    set("fog_colour", daylight.fog_colour);
    set("fog_range", glm::vec2{daylight.fog_start_m, daylight.fog_end_m});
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

void Program::set(std::string_view name, const glm::mat3& value) {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat4& value) {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
}

} // namespace acdream::render
