layout(location = 0) in vec2 in_position; // Pixels from the top left.
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_tint;

uniform vec2 screen_size;

out vec2 uv;
out vec4 tint;

void main() {
    uv = in_uv;
    tint = in_tint;
    gl_Position = vec4((in_position / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
