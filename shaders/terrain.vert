layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_layers;
layout(location = 4) in vec4 in_repeats;
layout(location = 5) in vec3 in_masks;
layout(location = 6) in vec2 in_road_masks;

// Kept apart, so that two landblocks work out a vertex that they share to the same bit.
uniform vec3 block_corner;
uniform vec3 eye;

uniform vec3 land_ambient;

out vec3 position;
out vec3 light;
out vec2 uv;
out vec2 in_block;
flat out vec4 layers;
flat out vec4 repeats;
flat out vec3 masks;
flat out vec2 road_masks;

invariant gl_Position;

void main() {
    position = (block_corner + in_position) - eye;
    light = min(land_ambient + sunlight_on(in_normal), 1.0);
    uv = in_uv;
    in_block = in_position.xy / 192.0;
    layers = in_layers;
    repeats = in_repeats;
    masks = in_masks;
    road_masks = in_road_masks;
#ifdef FROM_ABOVE
    gl_Position = vec4(in_block * 2.0 - 1.0, 0.0, 1.0);
#else
    gl_Position = view_projection * vec4(position, 1.0);
#endif
}
