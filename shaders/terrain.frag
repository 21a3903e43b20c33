// The ground. PLAIN cells have one texture, and BLENDED ones lay others over it through masks. FAR
// land shows a picture that was taken FROM_ABOVE. In all of them alpha is 1 on water, which WET
// makes ripple. With EFFECTS, near water is drawn twice: as its bed, and then as its SURFACE.

in vec3 position;
in vec3 light;
in vec3 normal;
in vec2 uv;       // Across the cell, east and south.
in vec2 in_block; // Across the landblock, east and north.
flat in uvec4 layers; // The base texture, then those over it, up to the first 0.
flat in uvec2 last_layers;
flat in vec3 fog_tint;
flat in vec2 fog;

uniform sampler2DArray images;
uniform sampler2DArray mask_images;
uniform sampler2D picture;
uniform float phase; // It goes once round each minute.

out vec4 colour;

vec4 image_of(uint layer) {
    return texture(images, vec3(uv * float(layer >> 20), float(layer & 0xFFu)));
}

// How much of what lies underneath a layer's mask leaves to show.
float left_by(uint layer) {
    vec2 turned = (layer & 0x20000u) != 0u ? 1.0 - uv : uv;
    turned = (layer & 0x10000u) != 0u ? vec2(1.0 - turned.y, turned.x) : turned;
    return texture(mask_images, vec3(turned, float(layer >> 8 & 0xFFu))).r;
}

vec4 ground() {
#ifdef FAR
    return texture(picture, in_block);
#else
    vec4 surface = image_of(layers.x);
#ifdef BLENDED
    // Mesa's software renderer runs both sides of every branch, but leaves a loop when it can.
    uvec4 next = uvec4(layers.yzw, last_layers.x);
    uint last = last_layers.y;
    do {
        surface = mix(image_of(next.x), surface, next.x != 0u ? left_by(next.x) : 1.0);
        next = uvec4(next.yzw, last);
        last = 0u;
    } while (next.x != 0u);
#endif
    return surface;
#endif
}

// Each wave fits a whole number of times into a landblock and into a minute, so no seam shows.
float wave(vec2 across_block, float in_minute, float shift) {
    return sin(dot(in_block * 6.2831853, across_block) + phase * in_minute + shift);
}

vec2 slope_of_swell() {
    float swell = wave(vec2(13.0, -21.0), 7.0, 0.0);
    return vec2(wave(vec2(67.0, 29.0), 17.0, 2.0 * swell), wave(vec2(-37.0, 89.0), 23.0, 3.0 * swell));
}

// The share of the sky that water mirrors.
float mirroring(vec3 mirrored, vec3 facing) {
    float grazing = 1.0 - clamp(dot(mirrored, facing), 0.0, 1.0);
    grazing *= grazing;
    return 0.55 * grazing * grazing;
}

#ifdef EFFECTS
vec3 light_here() {
    vec3 facing = unit(normal);
    return min(light + sunlight_on(facing) * sunshine_at(position, facing) +
                   street_light_at(position, facing),
               1.0);
}

// Small waves ride on the swell, and those that face the sun just so sparkle.
vec3 rippled(vec3 water) {
    float range = length(position);
    vec2 swell = slope_of_swell();
    vec2 chop = vec2(wave(vec2(263.0, 151.0), 31.0, 2.5 * swell.y),
                     wave(vec2(-173.0, 317.0), 37.0, 2.5 * swell.x));
    chop += vec2(wave(vec2(-613.0, 409.0), 43.0, 2.0 * chop.y),
                 wave(vec2(487.0, 701.0), 47.0, 2.0 * chop.x)) * (20.0 / (range + 20.0));
    vec3 facing = normalize(vec3(swell * (3.0 / (range + 45.0)) + chop * (5.0 / (range + 70.0)), 1.0));
    vec3 mirrored = reflect(position / range, facing);
    float alignment = max(dot(mirrored, to_sun), 0.0);
    float glint = 2.0 * pow(alignment, 900.0) + 0.15 * pow(alignment, 30.0);
    return mix(water, fog_tint, mirroring(mirrored, facing)) +
           sun_colour * glint * sunshine_at(position, vec3(0.0, 0.0, 1.0));
}

// Water is clear only near the eye, so that it meets the far land's unchanged.
float clearness() {
    return 1.0 - smoothstep(25.0, 90.0, length(position));
}

// Lines of foam run in over the edge of the water, where its share of the ground rises from 0 to 1.
float foam_at(float wetness) {
    vec2 swell = slope_of_swell();
    float lace = wave(vec2(401.0, -257.0), 5.0, 3.0 * swell.x) * wave(vec2(311.0, 443.0), 3.0, 3.0 * swell.y);
    float lines = sin(wetness * 13.0 + phase * 11.0 + 0.8 * swell.x + 0.5 * lace);
    float on_edge = smoothstep(0.03, 0.15, wetness) * (1.0 - smoothstep(0.55, 0.98, wetness));
    return on_edge * smoothstep(0.35, 1.0, lines + 0.25 * lace);
}
#else
vec3 light_here() {
    return light;
}

vec3 rippled(vec3 water) {
    float range = length(position);
    vec3 facing = normalize(vec3(slope_of_swell() * (3.0 / (range + 45.0)), 1.0));
    vec3 mirrored = reflect(position / range, facing);
    float glint = smoothstep(0.975, 1.0, dot(mirrored, to_sun));
    return mix(water, fog_tint, mirroring(mirrored, facing)) + sun_colour * glint * glint;
}
#endif

void main() {
    vec4 surface = ground();
#ifdef FROM_ABOVE
    colour = surface;
#else
    vec3 shine = light_here();
    vec3 lit = surface.rgb * shine;
    float opacity = 1.0;
#if defined(SURFACE)
    float foam = 0.8 * foam_at(surface.a);
    lit = mix(rippled(lit), shine, foam);
    opacity = max(surface.a * (1.0 - 0.4 * clearness()), foam);
#elif defined(WET) && defined(EFFECTS) && !defined(FAR)
    // The bed lies as deep as one can wade. It is paler, as sand is through water.
    lit = mix(lit, lit * vec3(1.25, 1.05, 0.85), surface.a * clearness());
    float over_ground_m = max(-dot(position, unit(normal)), 0.01);
    float stretch = 1.0 + min(1.1 * surface.a * clearness() / over_ground_m, surface.a);
    vec4 bed = view_projection * vec4(position * stretch, 1.0);
    // All of a pixel's samples get this depth, so it must be behind the farthest of them.
    gl_FragDepth = bed.z / bed.w * 0.5 + 0.5 + fwidth(gl_FragCoord.z) + 1e-6;
#elif defined(WET)
    lit = mix(lit, rippled(lit), surface.a);
#endif
    colour = vec4(mix(lit, fog_tint, fog_at(position, fog)), 1.0) * opacity;
#endif
}
