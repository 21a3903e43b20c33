// Rooms, shells and objects. INDOORS chooses lamps in place of the sun, and HOLES an alpha test.

in vec3 position;
in vec3 normal;
in vec2 uv;

uniform sampler2D image;
uniform float opacity;
uniform float luminosity;
uniform float diffuse;
uniform float least_alpha;
uniform float fog_glow; // 0 for additive surfaces, which must fade out and not add the fog.

out vec4 colour;

#ifdef INDOORS
const int most_lamps = 6;
uniform int lamp_count;
uniform vec4 lamp_place[most_lamps];  // Position, and range.
uniform vec4 lamp_colour[most_lamps]; // Colour, and intensity.
uniform vec4 player_light_place;
uniform float player_light_intensity;
uniform vec3 indoor_ambient;

// Retail's rule for static lights. It wraps a little way round, so nothing is wholly unlit.
float lamp_on(vec3 facing, vec4 place, float intensity) {
    vec3 to_lamp = place.xyz - position;
    float range = max(length(to_lamp), 0.001);
    float wrapped = (dot(facing, to_lamp) + range / 2.0) * (2.0 / 3.0);
    float falloff = max(1.0 - range / place.w, 0.0) / (range > 1.0 ? range * range * range : range);
    return clamp(intensity * wrapped * falloff, 0.0, 1.0);
}

float player_light_on(vec3 facing) {
    vec3 to_light = player_light_place.xyz - position;
    float range = max(length(to_light), 0.001);
    float falloff = max(1.0 - range / player_light_place.w, 0.0) / range;
    // It wraps round too, or from straight overhead it would leave the player itself dark.
    float wrapped = (dot(facing, to_light) / range + 0.5) * (2.0 / 3.0);
    return clamp(player_light_intensity * falloff * wrapped, 0.0, 1.0);
}

vec3 light_on(vec3 facing) {
    vec3 light = indoor_ambient;
    for (int i = 0; i < lamp_count; ++i) {
        light += lamp_colour[i].rgb * lamp_on(facing, lamp_place[i], lamp_colour[i].a);
    }
    // The player's light takes up only what room is left, so that it does not bleach the lamps.
    light = min(light, 1.0);
    return light + (1.0 - light) * player_light_on(facing) * 0.6;
}
#else
vec3 light_on(vec3 facing) {
    return daylight_on(facing);
}
#endif

void main() {
    vec4 texel = texture(image, uv);
#ifdef HOLES
    if (texel.a < least_alpha) {
        discard;
    }
#endif
    vec3 facing = normal * inversesqrt(max(dot(normal, normal), 1e-12));
    vec3 lit = texel.rgb * min(light_on(facing) * diffuse + luminosity, 1.0);
    colour = vec4(mix(lit, fog_colour * fog_glow, fog_at(position)), texel.a * opacity);
}
