// It has no inputs. Its index names a piece and a vertex, as draw_list.hpp says.
uniform samplerBuffer vertices;
uniform usamplerBuffer pieces;
uniform usamplerBuffer lightings; // See lamps.hpp.
uniform int first_piece;
uniform bool is_sky; // It then lies at the far plane, and has no fog or shadows.

uniform uvec4 player_light;
uniform vec3 indoor_ambient;
uniform vec3 dungeon_ambient;

// OpenGL 3.3 promises room for 15 vectors, and LIT_AT_PIXELS fills it.
out vec3 uv_and_fog;
flat out vec4 look; // The layer of its picture, its opacity, whether it hides, and its least alpha.
#ifdef LIT_AT_PIXELS
out vec3 position;
out vec3 normal;
centroid out vec3 min_light;
flat out vec4 fog_tint_and_indoors; // The last is the share of its light that is from indoors.
flat out uvec4 lamps[9];            // The player's is the last, with luminosity and diffuse in it.
#else
centroid out vec3 light;
flat out vec3 fog_tint;
#ifdef EFFECTS
out vec3 position;
out vec3 normal;
flat out float outdoors; // How much it gives back of the light outdoors. `light` lacks the sun's.
#endif
#endif

// A fading object is drawn twice, and both passes must reach the same depths.
invariant gl_Position;

vec4 vector_of(int piece, int index) {
    return uintBitsToFloat(texelFetch(pieces, 6 * piece + index));
}

void main() {
    int piece = first_piece + (gl_VertexID >> 18);
    vec4 row_x = vector_of(piece, 0);
    vec4 row_y = vector_of(piece, 1);
    vec4 row_z = vector_of(piece, 2);
    vec4 levels = vector_of(piece, 3); // Opacity, luminosity, diffuse and whether it hides.
    vec4 picture = vector_of(piece, 4); // The shift of its UVs, its layer and its least alpha.
    ivec2 starts = ivec2(texelFetch(pieces, 6 * piece + 5).xy);

    int vertex = 2 * (starts.x + (gl_VertexID & 0x3FFFF));
    vec4 first_half = texelFetch(vertices, vertex);
    vec4 second_half = texelFetch(vertices, vertex + 1);
    vec4 point = vec4(first_half.xyz, 1.0);
    vec3 own_normal = vec3(first_half.w, second_half.xy);

    vec3 place = vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
    // The cofactors turn a normal rightly however unevenly the part is scaled.
    vec3 facing = unit(vec3(dot(cross(row_y.xyz, row_z.xyz), own_normal),
                            dot(cross(row_z.xyz, row_x.xyz), own_normal),
                            dot(cross(row_x.xyz, row_y.xyz), own_normal)));

    int lighting = 9 * starts.y;
    uvec4 shares = texelFetch(lightings, lighting);
    float in_sun = uintBitsToFloat(shares.x);
    float in_dungeon = uintBitsToFloat(shares.y);
    vec3 daylight = ambient;
#if defined(LIT_AT_PIXELS) || !defined(EFFECTS)
    daylight += sunlight_on(facing);
#else
    daylight += is_sky ? sunlight_on(facing) : vec3(0.0);
#endif
    vec3 unlit = daylight * in_sun + dungeon_ambient * in_dungeon +
                 indoor_ambient * (1.0 - in_sun - in_dungeon);

    vec2 fog = is_sky ? vec2(0.0) : fog_line() * (1.0 - in_dungeon);
    uv_and_fog = vec3(second_half.zw + picture.xy, fog_at(place, fog));
    look = vec4(picture.z, levels.xw, picture.w);
#ifdef LIT_AT_PIXELS
    position = place;
    normal = facing;
    min_light = unlit;
    fog_tint_and_indoors = vec4(fog_colour * levels.w, 1.0 - in_sun);
    for (int i = 0; i < 8; ++i) {
        lamps[i] = texelFetch(lightings, lighting + 1 + i);
    }
    // The player's light is white, which leaves the bytes of its colour free.
    uvec2 bytes = uvec2(clamp(levels.yz, 0.0, 1.0) * 255.0 + 0.5);
    lamps[8] = uvec4(player_light.xy & ~0xFFu | bytes, player_light.zw);
#else
    vec3 from_lamps = vec3(0.0);
    for (int i = 0; i < int(shares.z); ++i) {
        from_lamps += lamplight(texelFetch(lightings, lighting + 1 + i), place, facing);
    }
    float players = (1.0 - in_sun) * share_of_players(player_light, place, facing);
    // Indoors no light is over 1. The sun's can be, so that it brightens what is dull.
    light = (total_light(unlit, from_lamps, players) + max(unlit - 1.0, 0.0) * in_sun) * levels.z + levels.y;
    fog_tint = fog_colour * levels.w;
#ifdef EFFECTS
    position = place;
    normal = facing;
    outdoors = is_sky ? 0.0 : in_sun * levels.z;
#endif
#endif

    gl_Position = view_projection * vec4(place, 1.0);
    gl_Position.z = is_sky ? gl_Position.w : gl_Position.z;
#ifdef SHADING
    gl_Position = sun_projection * vec4(place, 1.0);
#endif
}
