layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;

// These are per copy.
layout(location = 3) in vec4 row_x;
layout(location = 4) in vec4 row_y;
layout(location = 5) in vec4 row_z;
layout(location = 6) in vec4 in_look; // As `surface`. A negative level leaves the surface's own.
layout(location = 7) in vec4 uv_shift;

uniform vec3 surface; // Opacity, luminosity and diffuse.
uniform float hides;  // 0 for additive surfaces, which leave what is behind them.
uniform float min_alpha;

// OpenGL 3.3 promises room for 15 vectors, and INDOORS fills it.
out vec4 position_and_u;
out vec4 shade_and_v; // Its normal indoors, and its light outdoors.
flat out vec4 look; // Opacity, luminosity, diffuse and `hides`.
flat out vec3 fog_tint;
flat out vec3 limits; // The fog's line, and `min_alpha`.

#ifdef INDOORS
layout(location = 8) in uvec4 in_lamps[8]; // See lamps.hpp.

uniform uvec4 player_light;
uniform vec3 indoor_ambient;

flat out vec3 min_light;
flat out uvec4 lamps[9]; // The player's is the last.
#endif

// A fading object is drawn twice, and both passes must reach the same depths.
invariant gl_Position;

void main() {
    vec4 point = vec4(in_position, 1.0);
    vec3 position = vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
    vec2 uv = in_uv + uv_shift.xy;
    position_and_u = vec4(position, uv.x);
    vec2 levels = mix(in_look.yz, surface.yz, lessThan(in_look.yz, vec2(0.0)));
    look = vec4(surface.x * in_look.x, levels, hides);
    fog_tint = fog_colour * hides;
    limits = vec3(fog_line(), min_alpha);

    // The cofactors turn a normal rightly however unevenly the part is scaled.
    vec3 facing = unit(vec3(dot(cross(row_y.xyz, row_z.xyz), in_normal),
                            dot(cross(row_z.xyz, row_x.xyz), in_normal),
                            dot(cross(row_x.xyz, row_y.xyz), in_normal)));
#ifdef INDOORS
    shade_and_v = vec4(facing, uv.y);
    min_light = indoor_ambient;
    for (int i = 0; i < 8; ++i) {
        lamps[i] = in_lamps[i];
    }
    lamps[8] = player_light;
#else
    shade_and_v = vec4(ambient + sunlight_on(facing), uv.y);
#endif

    gl_Position = view_projection * vec4(position, 1.0);
#ifdef SKY
    gl_Position.z = gl_Position.w;
#endif
}
