// The light of lamps, which are packed as lamps.hpp says. Put before every shader.

// Each light wraps a little way round, so nothing is wholly unlit. Beyond a metre a static one
// fades with the square of its distance, and a moving one with the distance. It is out of 255.
vec3 lamplight(uvec4 lamp, vec3 position, vec3 facing) {
    float intensity = uintBitsToFloat(lamp.w & 0xFFFF0000u);
    float inverse_range = uintBitsToFloat(lamp.w << 16);
    vec3 to_light = uintBitsToFloat(lamp.xyz) - position;
    float squared = max(dot(to_light, to_light), 1e-6);
    float nearness = inversesqrt(squared);
    float wrapped = (dot(facing, to_light) * nearness + 0.5) * (2.0 / 3.0);
    float spread = inverse_range < 0.0 ? nearness : min(nearness * nearness, 1.0);
    float reach = max(1.0 - squared * nearness * abs(inverse_range), 0.0);
    return vec3(ivec3(lamp.xyz & 0xFFu)) * clamp(intensity * wrapped * spread * reach, 0.0, 1.0);
}

// The player's light moves at a run, so it is broad and soft: no wall that it passes may flash.
float share_of_players(uvec4 lamp, vec3 position, vec3 facing) {
    float intensity = uintBitsToFloat(lamp.w & 0xFFFF0000u);
    float inverse_range = uintBitsToFloat(lamp.w << 16);
    vec3 to_light = uintBitsToFloat(lamp.xyz) - position;
    float squared = dot(to_light, to_light);
    float nearness = inversesqrt(squared + 9.0); // As if it were a ball 3 m in radius.
    float wrapped = 0.75 + 0.25 * dot(facing, to_light) * nearness;
    float reach = max(1.0 - squared * nearness * abs(inverse_range), 0.0);
    return min(0.72 * intensity * wrapped * nearness * reach, 1.0);
}

// The player's light takes up only what room is left, so that it does not bleach the lamps.
vec3 total_light(vec3 min_light, vec3 from_lamps, float players) {
    vec3 sum = min(min_light + from_lamps / 255.0, 1.0);
    return sum + (1.0 - sum) * players;
}
