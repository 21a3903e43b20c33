// Polygons and their vertices, as models and cell shapes both hold them.
#pragma once

#include "acdream/dat/bsp.hpp"

#include <cstdint>
#include <vector>

namespace acdream::dat {

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal = world_up;
    std::vector<glm::vec2> uvs; ///< Each polygon picks one. There may be none.
};

enum class Sides : std::uint32_t {
    front = 0,    ///< Seen only from where its corners run anticlockwise.
    both = 1,     ///< The back looks like the front.
    separate = 2, ///< The back has its own surface and UVs.
};

struct Polygon {
    static constexpr std::uint8_t wraps_front = 1; ///< Its texture repeats rather than clamps.
    static constexpr std::uint8_t wraps_back = 2;
    static constexpr std::uint8_t no_front_uvs = 4;
    static constexpr std::uint8_t no_back_uvs = 8;

    std::uint8_t flags = 0; ///< Other tools call this "stippling".
    Sides sides = Sides::front;
    std::int16_t front_surface = -1; ///< An index into the owner's surfaces; -1 is none.
    std::int16_t back_surface = -1;
    std::vector<std::uint16_t> vertices;
    std::vector<std::uint8_t> front_uvs; ///< Per corner, an index into that vertex's UVs; or empty.
    std::vector<std::uint8_t> back_uvs;
};

/// What is drawn and what collides. The two polygon lists share the vertices and nothing else.
///
/// Decoding guarantees that every vertex index of a polygon, and every polygon index of a tree, is
/// in range. It does not check surface or UV indices, nor that a polygon has any area.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Polygon> polygons;
    BspTree drawing_bsp;
    std::vector<Polygon> physics_polygons;
    BspTree physics_bsp;
};

} // namespace acdream::dat
