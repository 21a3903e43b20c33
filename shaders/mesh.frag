// Rooms, shells and objects. INDOORS chooses lamps in place of the sun, SKY leaves out the fog,
// and HOLES adds an alpha test.

in vec3 position;
in vec2 uv;
flat in vec3 look; // Opacity, luminosity and diffuse.

uniform sampler2D image;
uniform float least_alpha;
uniform float hides; // 0 for additive surfaces, which leave what is behind them.

out vec4 colour;

#ifdef INDOORS
in vec3 normal;

const int most_lights = 8;
uniform int moving_light_count; // These come first.
uniform int light_count;
uniform vec4 light_place[most_lights];  // Position, and range.
uniform vec4 light_colour[most_lights]; // Colour, and intensity.
uniform vec4 player_light_place;
uniform float player_light_intensity;
uniform vec3 indoor_ambient;

// Each light wraps a little way round, so nothing is wholly unlit. Beyond a metre a static one
// fades with the square of its distance, and a moving one with the distance.
float share_of(vec4 place, float intensity, bool is_moving, vec3 facing) {
    vec3 to_light = place.xyz - position;
    float nearness = inversesqrt(max(dot(to_light, to_light), 1e-6));
    float wrapped = (dot(facing, to_light) * nearness + 0.5) * (2.0 / 3.0);
    float spread = is_moving ? nearness : min(nearness * nearness, 1.0);
    return clamp(intensity * wrapped * spread * max(1.0 - 1.0 / (nearness * place.w), 0.0), 0.0, 1.0);
}

vec3 light_here() {
    vec3 facing = unit(normal);
    vec3 light = indoor_ambient;
    for (int i = 0; i < light_count; ++i) {
        light += light_colour[i].rgb *
                 share_of(light_place[i], light_colour[i].a, i < moving_light_count, facing);
    }
    // The player's light takes up only what room is left, so that it does not bleach the lamps.
    light = min(light, 1.0);
    return light + (1.0 - light) * 0.6 * share_of(player_light_place, player_light_intensity, true, facing);
}
#else
in vec3 light;

vec3 light_here() {
    return light;
}
#endif

void main() {
    vec4 texel = texture(image, uv);
#ifdef HOLES
    if (texel.a < least_alpha) {
        discard;
    }
    texel.a = 1.0;
#endif
    vec3 lit = texel.rgb * min(light_here() * look.z + look.y, 1.0);
#ifndef SKY
    lit = mix(lit, fog_colour * hides, fog_at(position));
#endif
    colour = vec4(lit, hides) * (texel.a * look.x);
}
