// The ground. PLAIN cells have one texture, and BLENDED ones lay others over it through masks. FAR
// land shows a picture that was taken FROM_ABOVE. In all of them alpha is 1 on water, which WET
// makes ripple.

in vec3 position;
in vec3 light;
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
    return texture(mask_images, vec3(turned, float(layer >> 8 & 0xFFu))).a;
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
vec3 rippled(vec3 water) {
    vec2 turns = in_block * 6.2831853;
    float swell = sin(dot(turns, vec2(13.0, -21.0)) + phase * 7.0);
    vec2 slope = vec2(sin(dot(turns, vec2(67.0, 29.0)) + phase * 17.0 + 2.0 * swell),
                      sin(dot(turns, vec2(-37.0, 89.0)) + phase * 23.0 + 3.0 * swell));
    float range = length(position);
    vec3 normal = normalize(vec3(slope * (3.0 / (range + 45.0)), 1.0));
    vec3 mirrored = reflect(position / range, normal);

    float grazing = 1.0 - clamp(dot(mirrored, normal), 0.0, 1.0);
    grazing *= grazing;
    float glint = smoothstep(0.975, 1.0, dot(mirrored, to_sun));
    return mix(water, fog_tint, 0.55 * grazing * grazing) + sun_colour * glint * glint;
}

void main() {
    vec4 surface = ground();
#ifdef FROM_ABOVE
    colour = surface;
#else
    vec3 lit = surface.rgb * light;
#ifdef WET
    lit = mix(lit, rippled(lit), surface.a);
#endif
    colour = vec4(mix(lit, fog_tint, fog_at(position, fog)), 1.0);
#endif
}
