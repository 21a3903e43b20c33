// The ground. PLAIN cells have one texture, and BLENDED ones lay others over it through masks. FAR
// land shows a picture that was taken FROM_ABOVE. In all of them alpha is 1 on water, which WET
// makes ripple.

in vec3 position;
in vec3 light;
in vec2 uv;       // Across the cell, east and south.
in vec2 in_block; // Across the landblock, east and north.
flat in vec4 layers; // The base texture, then those over it.
flat in vec4 repeats;
flat in vec3 masks; // Each is four times a layer, plus its quarter turns. Negative is none.
flat in vec2 road_masks;

uniform sampler2DArray images;
uniform sampler2DArray mask_images;
uniform sampler2D picture;
uniform vec2 road_look; // Its layer, and its repeats.
uniform float phase;    // It goes once round each minute.

out vec4 colour;

vec4 image(float layer, float repeat_count) {
    return texture(images, vec3(uv * repeat_count, layer));
}

// How much of what lies underneath a mask leaves to show.
float left_by(float mask) {
    float layer = floor(mask / 4.0);
    float turns = mask - 4.0 * layer;
    vec2 turned = turns >= 2.0 ? 1.0 - uv : uv;
    turned = turns == 1.0 || turns == 3.0 ? vec2(1.0 - turned.y, turned.x) : turned;
    return texture(mask_images, vec3(turned, layer)).a;
}

vec4 ground() {
#ifdef FAR
    return texture(picture, in_block);
#else
    vec4 surface = image(layers.x, repeats.x);
#ifdef BLENDED
    for (int i = 0; i < 3 && masks[i] >= 0.0; ++i) {
        surface = mix(image(layers[i + 1], repeats[i + 1]), surface, left_by(masks[i]));
    }
    for (int i = 0; i < 2 && road_masks[i] >= 0.0; ++i) {
        surface = mix(image(road_look.x, road_look.y), surface, left_by(road_masks[i]));
    }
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
    return mix(water, fog_colour, 0.55 * grazing * grazing) + sun_colour * glint * glint;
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
    colour = vec4(mix(lit, fog_colour, fog_at(position)), 1.0);
#endif
}
