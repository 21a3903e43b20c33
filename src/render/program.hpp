// Shader programs, built from the files in shaders/, which are compiled into the executable.
#pragma once

#include "gl_objects.hpp"

#include <glm/ext/vector_uint4.hpp>

namespace acdream::render {

/// Distant things are cut off here. Fog hides them long before.
inline constexpr float far_plane_m = 4000;

/// The depth, from -1 at the near plane to 1 at the far one, of a point at 1 / `inverse_depth`.
float screen_depth(float inverse_depth, float near_m);

class Program {
public:
    /// `defines` is GLSL that goes before both files. Throws GraphicsError.
    Program(std::string_view vertex_file, std::string_view fragment_file,
            std::string_view defines = {});

    void use() const;

    // Each sets a uniform of the program in use. A name that it lacks is ignored.
    void set(std::string_view name, int value);
    void set(std::string_view name, float value);
    void set(std::string_view name, glm::vec2 value);
    void set(std::string_view name, glm::vec3 value);
    void set(std::string_view name, glm::uvec4 value);
    void set(std::string_view name, std::span<const glm::uvec4> values);
    void set(std::string_view name, const glm::mat3& value);
    void set(std::string_view name, const glm::mat4& value);

private:
    GLint location(std::string_view name);

    GlObject<GlKind::program> program_;
    std::map<std::string, GLint, std::less<>> locations_;
};

} // namespace acdream::render
