// What lies behind the sky's objects: the fog's colour at the horizon, rising to the zenith's.

in vec2 on_screen;

uniform mat3 screen_to_ray;
uniform vec3 zenith_colour;

out vec4 colour;

void main() {
    float haze = 1.0 - max(normalize(screen_to_ray * vec3(on_screen, 1.0)).z, 0.0);
    haze *= haze;
    colour = vec4(mix(zenith_colour, fog_colour, haze * haze), 1.0);
}
