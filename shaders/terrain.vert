layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_cell_uv;
layout(location = 3) in vec4 in_looks;
layout(location = 4) in vec4 in_repeats;
layout(location = 5) in vec4 in_roads;

uniform vec3 corner;

out vec3 position;
out vec3 light;
out vec2 cell_uv;
flat out vec4 looks;
flat out vec4 repeats;
flat out vec4 roads;

void main() {
    position = corner + in_position;
    light = min(daylight_on(in_normal), 1.0);
    cell_uv = in_cell_uv;
    looks = in_looks;
    repeats = in_repeats;
    roads = in_roads;
    gl_Position = view_projection * vec4(position, 1.0);
}
