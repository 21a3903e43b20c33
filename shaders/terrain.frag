// One land cell: its four corners' textures blended, and roads between the corners that have one.
// Each vec4 lists the corners as south-west, south-east, north-east, north-west.

in vec3 position;
in vec3 light;
in vec2 cell_uv; // 0 to 1, east and north.
flat in vec4 looks;
flat in vec4 repeats;
flat in vec4 roads;

uniform sampler2DArray images;
uniform vec2 road_look; // Its layer, and its repeats.

out vec4 colour;

// As shares of a cell's 24 m.
const float road_half_width = 0.085;
const float road_verge = 0.03;

vec3 look(float layer, float repeat_count) {
    return texture(images, vec3(vec2(cell_uv.x, 1.0 - cell_uv.y) * repeat_count, layer)).rgb;
}

vec3 ground() {
    vec3 south_west = look(looks.x, repeats.x);
    if (looks == vec4(looks.x)) {
        return south_west;
    }
    vec2 share = smoothstep(0.2, 0.8, cell_uv);
    return mix(mix(south_west, look(looks.y, repeats.y), share.x),
               mix(look(looks.w, repeats.w), look(looks.z, repeats.z), share.x), share.y);
}

float distance_to_road() {
    vec2 p = cell_uv;
    vec2 q = 1.0 - cell_uv;
    vec4 to_corner = vec4(length(p), length(vec2(q.x, p.y)), length(q), length(vec2(p.x, q.y)));
    vec4 to_side = vec4(p.y, q.x, q.y, p.x);
    vec4 sides = roads * roads.yzwx;
    vec4 nearest = min(to_corner + (1.0 - roads), to_side + (1.0 - sides));
    float least = min(min(nearest.x, nearest.y), min(nearest.z, nearest.w));
    if (roads == vec4(1, 0, 1, 0)) {
        least = abs(p.x - p.y) * 0.7071;
    } else if (roads == vec4(0, 1, 0, 1)) {
        least = abs(p.x - q.y) * 0.7071;
    }
    return roads == vec4(1) ? 0.0 : least;
}

void main() {
    vec3 surface = ground();
    if (roads != vec4(0)) {
        // The ground's own pattern frays the verge.
        float fray = (surface.g - 0.5) * 0.08;
        float verge = smoothstep(0.0, road_verge, distance_to_road() - road_half_width + fray);
        surface = mix(look(road_look.x, road_look.y), surface, verge);
    }
    colour = vec4(mix(surface * light, fog_colour, fog_at(position)), 1.0);
}
