// Rooms, shells and objects. INDOORS chooses lamps in place of the sun, SKY leaves out the fog,
// HOLES adds an alpha test, and GRAIN a detail texture. mesh.vert says what the inputs hold.

in vec4 position_and_u;
in vec4 shade_and_v;
flat in vec4 look;
flat in vec3 fog_tint;
flat in vec3 limits;

uniform sampler2D image;

#ifdef GRAIN
uniform sampler2D grain;
uniform float grain_repeats;
uniform vec3 grain_gain;
#endif

out vec4 colour;

#ifdef INDOORS
flat in vec3 min_light;
flat in uvec4 lamps[9];

// Each light wraps a little way round, so nothing is wholly unlit. Beyond a metre a static one
// fades with the square of its distance, and a moving one with the distance.
float share_of(uvec4 lamp, vec3 facing) {
    float intensity = uintBitsToFloat(lamp.w & 0xFFFF0000u);
    float inverse_range = uintBitsToFloat(lamp.w << 16);
    vec3 to_light = uintBitsToFloat(lamp.xyz) - position_and_u.xyz;
    float squared = max(dot(to_light, to_light), 1e-6);
    float nearness = inversesqrt(squared);
    float wrapped = (dot(facing, to_light) * nearness + 0.5) * (2.0 / 3.0);
    float spread = inverse_range < 0.0 ? nearness : min(nearness * nearness, 1.0);
    float reach = max(1.0 - squared * nearness * abs(inverse_range), 0.0);
    return clamp(intensity * wrapped * spread * reach, 0.0, 1.0);
}

vec3 light_here() {
    vec3 facing = unit(shade_and_v.xyz);
    vec3 from_lamps = vec3(0.0);
    for (int i = 0; i < 8; ++i) {
        from_lamps += vec3(ivec3(lamps[i].xyz & 0xFFu)) * share_of(lamps[i], facing);
    }
    // The player's light takes up only what room is left, so that it does not bleach the lamps.
    vec3 sum = min(min_light + from_lamps / 255.0, 1.0);
    return sum + (1.0 - sum) * 0.6 * share_of(lamps[8], facing);
}
#else
vec3 light_here() {
    return shade_and_v.xyz;
}
#endif

void main() {
    vec2 uv = vec2(position_and_u.w, shade_and_v.w);
    vec4 texel = texture(image, uv);
#ifdef GRAIN
    // Its colour lightens, and its alpha darkens.
    vec4 detail = texture(grain, uv * grain_repeats);
    texel.rgb *= (detail.rgb + (1.0 - detail.a)) * grain_gain;
#endif
#ifdef HOLES
    if (texel.a < limits.z) {
        discard;
    }
    texel.a = 1.0;
#endif
    vec3 lit = texel.rgb * min(light_here() * look.z + look.y, 1.0);
#ifndef SKY
    lit = mix(lit, fog_tint, fog_at(position_and_u.xyz, limits.xy));
#endif
    colour = vec4(lit, look.w) * (texel.a * look.x);
}
