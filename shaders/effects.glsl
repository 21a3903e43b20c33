// The sun's shadows and the light of street lamps. Put before every shader.
#ifdef EFFECTS

uniform sampler2DShadow shadows;
uniform mat4 sun_projection;
uniform bool has_shadows;
uniform uvec4 street_lamps[16];
uniform int street_lamp_count;

// The share of the sun that reaches a place.
float sunshine_at(vec3 position, vec3 facing) {
    if (!has_shadows) {
        return 1.0;
    }
    // Looking a little above the surface keeps it from shading itself.
    vec3 in_map = (sun_projection * vec4(position + 0.07 * facing, 1.0)).xyz;
    vec3 place = in_map * 0.5 + 0.5;
    vec2 half_texel = 0.5 / vec2(textureSize(shadows, 0));
    float lit = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 shift = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * half_texel;
        lit += 0.25 * textureLod(shadows, vec3(place.xy + shift, place.z), 0.0);
    }
    float from_middle = max(length(in_map.xy), length(position) / 75.0);
    return mix(1.0, lit, 1.0 - smoothstep(0.75, 0.98, from_middle));
}

vec3 street_light_at(vec3 position, vec3 facing) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < street_lamp_count; ++i) {
        sum += lamplight(street_lamps[i], position, facing);
    }
    // It leaves room for the night's own light. If red alone were cut off, the rest would be green.
    return 0.7 * sum / max(255.0, max(sum.r, max(sum.g, sum.b)));
}

#endif
