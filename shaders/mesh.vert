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

out vec3 position;
out vec2 uv;
flat out vec3 look;
#ifdef INDOORS
out vec3 normal;
#else
out vec3 light;
#endif

// A fading object is drawn twice, and both passes must reach the same depths.
invariant gl_Position;

void main() {
    vec4 point = vec4(in_position, 1.0);
    position = vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
    uv = in_uv + uv_shift.xy;
    look = vec3(surface.x * in_look.x, mix(in_look.yz, surface.yz, lessThan(in_look.yz, vec2(0.0))));

    // The cofactors turn a normal rightly however unevenly the part is scaled.
    vec3 facing = unit(vec3(dot(cross(row_y.xyz, row_z.xyz), in_normal),
                            dot(cross(row_z.xyz, row_x.xyz), in_normal),
                            dot(cross(row_x.xyz, row_y.xyz), in_normal)));
#ifdef INDOORS
    normal = facing;
#else
    light = ambient + sunlight_on(facing);
#endif

    gl_Position = view_projection * vec4(position, 1.0);
#ifdef SKY
    gl_Position.z = gl_Position.w;
#endif
}
