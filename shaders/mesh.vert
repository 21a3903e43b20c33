layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;

uniform mat4 model;
uniform mat3 normal_matrix;

out vec3 position;
out vec3 normal;
out vec2 uv;

// A fading object is drawn twice, and both passes must reach the same depths.
invariant gl_Position;

void main() {
    position = (model * vec4(in_position, 1.0)).xyz;
    normal = normal_matrix * in_normal;
    uv = in_uv;
    gl_Position = view_projection * vec4(position, 1.0);
}
