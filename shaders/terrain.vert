layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in uvec4 in_layers; // See terrain_textures.hpp.
layout(location = 4) in uvec2 in_last_layers;

// Kept apart, so that two landblocks work out a vertex that they share to the same bit.
uniform vec3 block_corner;
uniform vec3 eye;

uniform vec3 land_ambient;
uniform bool is_inlay; // It then brings its light in place of its normal.

out vec3 position;
out vec3 light; // With EFFECTS it lacks the sun's.
out vec3 normal;
out vec2 uv;
out vec2 in_block;
flat out uvec4 layers;
flat out uvec2 last_layers;
flat out vec3 fog_tint;
flat out vec2 fog;

invariant gl_Position;

void main() {
    position = (block_corner + in_position) - eye;
#ifdef EFFECTS
    light = land_ambient;
#else
    light = is_inlay ? in_normal : min(land_ambient + sunlight_on(in_normal), 1.0);
#endif
    normal = in_normal;
    uv = in_uv;
    in_block = in_position.xy / 192.0;
    layers = in_layers;
    last_layers = in_last_layers;
    fog_tint = fog_colour;
    fog = fog_line();
#ifdef FROM_ABOVE
    gl_Position = vec4(in_block * 2.0 - 1.0, 0.0, 1.0);
#else
    gl_Position = view_projection * vec4(position, 1.0);
#endif
}
