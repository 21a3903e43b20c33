// Rooms, shells and objects. LIT_AT_PIXELS is for large surfaces indoors, SHADING is for the shadow
// map, HOLES adds an alpha test, and GRAIN a detail texture. mesh.vert says what the inputs hold.

in vec3 uv_and_fog;
flat in vec4 look;

uniform sampler2DArray images;

#ifdef GRAIN
uniform sampler2D grain;
uniform float grain_repeats;
uniform vec3 grain_gain;
#endif

out vec4 colour;

#ifdef LIT_AT_PIXELS
in vec3 position;
in vec3 normal;
centroid in vec3 min_light;
flat in vec4 fog_tint_and_indoors;
flat in uvec4 lamps[9];

#define fog_tint fog_tint_and_indoors.rgb

vec3 light_here() {
    vec3 facing = normal; // Across a large surface it hardly changes, and so stays of length 1.
    vec3 from_lamps = vec3(0.0);
#ifdef SHARES_LAMPS
    // Each pixel of a square of 2 by 2 works out two lamps, and learns the others' from the slopes.
    // That needs slopes that are taken along each row and column, which only llvmpipe is known for.
    bvec2 is_odd = notEqual(ivec2(gl_FragCoord.xy) & 1, ivec2(0));
    for (int i = 0; i < 8; i += 4) {
        uvec4 lamp = is_odd.y ? (is_odd.x ? lamps[i] : lamps[i + 1])
                              : (is_odd.x ? lamps[i + 2] : lamps[i + 3]);
        from_lamps += lamplight(lamp, position, facing);
    }
    from_lamps = 2.0 * from_lamps + (is_odd.x ? -1.0 : 1.0) * dFdx(from_lamps);
    from_lamps = 2.0 * from_lamps + (is_odd.y ? -1.0 : 1.0) * dFdy(from_lamps);
#else
    for (int i = 0; i < 8; ++i) {
        from_lamps += lamplight(lamps[i], position, facing);
    }
#endif
    float players = fog_tint_and_indoors.a * share_of_players(lamps[8], position, facing);
    vec2 levels = vec2(ivec2(lamps[8].xy & 0xFFu)) / 255.0;
    return min(total_light(min_light, from_lamps, players) * levels.y + levels.x, 1.0);
}
#else
centroid in vec3 light;
flat in vec3 fog_tint;

#if defined(EFFECTS) && defined(LIT_AT_CORNERS)
in vec3 position;
in vec3 normal;
flat in float outdoors;

vec3 light_here() {
    if (outdoors == 0.0) {
        return min(light, 1.0);
    }
    vec3 facing = unit(normal);
    vec3 more = sunlight_on(facing) * sunshine_at(position, facing) + street_light_at(position, facing);
    return min(light + outdoors * more, 1.0);
}
#else
vec3 light_here() {
    return min(light, 1.0);
}
#endif
#endif

void main() {
    // In this order llvmpipe is a thirtieth faster indoors.
    vec3 shine = light_here();
    vec4 texel = texture(images, vec3(uv_and_fog.xy, look.x));
#ifdef GRAIN
    // Its colour lightens, and its alpha darkens.
    vec4 detail = texture(grain, uv_and_fog.xy * grain_repeats);
    texel.rgb *= (detail.rgb + (1.0 - detail.a)) * grain_gain;
#endif
#ifdef HOLES
    if (texel.a < look.w) {
        discard;
    }
    texel.a = 1.0;
#endif
    vec3 lit = texel.rgb * shine;
#ifdef EFFECTS
    // With samples, a sliver is shaded at a pixel's centre, which may lie far outside it.
    lit = mix(max(lit, 0.0), fog_tint, clamp(uv_and_fog.z, 0.0, 1.0));
#else
    lit = mix(lit, fog_tint, uv_and_fog.z);
#endif
    colour = vec4(lit, look.z) * (texel.a * look.y);
}
