// Put before every shader. Positions are measured from the eye, along the world's axes.
//
// Fragment shaders get most of their constants as flat outputs of the vertex shader. Mesa 22's
// software renderer fetches a uniform anew for every pixel, which cost more than the lighting.

uniform mat4 view_projection;
uniform vec3 to_sun;
uniform vec3 sun_colour;
uniform vec3 ambient;
uniform vec3 fog_colour;
uniform vec2 fog_range; // Where it starts, and where it is complete.

vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-20));
}

vec3 sunlight_on(vec3 normal) {
    return sun_colour * max(dot(normal, to_sun), 0.0);
}

// The fog's slope and its value at the eye, for `fog_at`.
vec2 fog_line() {
    return vec2(1.0, -fog_range.x) / (fog_range.y - fog_range.x);
}

float fog_at(vec3 position, vec2 line) {
    return clamp(length(position) * line.x + line.y, 0.0, 1.0);
}
