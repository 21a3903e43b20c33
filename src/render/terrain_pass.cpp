#include "terrain_pass.hpp"

#include <algorithm>
#include <cstddef>

namespace acdream::render {
namespace {

/// As in retail, so that floors laid exactly on the ground win the depth test.
constexpr float drawn_lower_m = 0.01F;

constexpr std::uint32_t most_image_side = 512;
constexpr std::size_t bytes_per_pixel = 4;
constexpr std::size_t vertices_per_block =
    std::size_t{6} * land_cells_per_side * land_cells_per_side;

/// Each vec4 has a value for the cell's south-west, south-east, north-east and north-west corner.
struct TerrainVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 cell_uv{0};
    glm::vec4 looks{0};
    glm::vec4 repeats{0};
    glm::vec4 roads{0};
};

/// The layers of a texture array must all be one size.
void append_resized(const dat::Pixels& source, std::size_t side, std::vector<std::uint8_t>& rgba) {
    for (std::size_t y = 0; y < side; ++y) {
        for (std::size_t x = 0; x < side; ++x) {
            const std::size_t pixel =
                y * source.height / side * source.width + x * source.width / side;
            const auto bytes =
                std::span{source.rgba}.subspan(pixel * bytes_per_pixel, bytes_per_pixel);
            rgba.insert(rgba.end(), bytes.begin(), bytes.end());
        }
    }
}

} // namespace

TerrainPass::TerrainPass(const world::Region& region)
    : sampler_{make_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR)} {
    const dat::Pixels placeholder = world::placeholder_material().pixels;
    std::vector<const dat::Pixels*> layers{&placeholder}; // For types that the region lacks.
    std::uint32_t side = placeholder.width;
    for (const auto& [type, look] : region.terrain_looks) {
        looks_[type] = {static_cast<float>(layers.size()), std::max(look.repeats_per_cell, 1.0F)};
        layers.push_back(&look.material.pixels);
        side = std::clamp(look.material.pixels.width, side, most_image_side);
    }

    std::vector<std::uint8_t> rgba;
    for (const dat::Pixels* layer : layers) {
        append_resized(*layer, side, rgba);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, images_.name());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, static_cast<GLsizei>(side),
                 static_cast<GLsizei>(side), static_cast<GLsizei>(layers.size()), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
}

TerrainPass::Look TerrainPass::look_of(std::uint32_t terrain_type) const {
    const auto found = looks_.find(terrain_type);
    return found != looks_.end() ? found->second : Look{};
}

Geometry TerrainPass::upload(const world::Landblock& block) const {
    std::vector<TerrainVertex> vertices;
    for (int cell = 0; cell < land_cells_per_side * land_cells_per_side; ++cell) {
        const int x = cell / land_cells_per_side;
        const int y = cell % land_cells_per_side;
        const std::array<world::GridPoint, 4> corners{
            {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
        TerrainVertex vertex;
        for (int i = 0; i < 4; ++i) {
            const dat::Terrain cover = block.terrain.cover(corners[i]);
            vertex.looks[i] = look_of(cover.type()).layer;
            vertex.repeats[i] = look_of(cover.type()).repeats;
            vertex.roads[i] = cover.road() != 0 ? 1 : 0;
        }
        for (const auto& triangle : block.terrain.triangles({x, y})) {
            for (const world::GridPoint point : triangle) {
                vertex.position = block.terrain.vertex(point) - world_up * drawn_lower_m;
                vertex.normal = block.terrain_normals[dat::terrain_index(point.x, point.y)];
                vertex.cell_uv = {point.x - x, point.y - y};
                vertices.push_back(vertex);
            }
        }
    }

    Geometry geometry{sizeof(TerrainVertex),
                      {{3, offsetof(TerrainVertex, position)},
                       {3, offsetof(TerrainVertex, normal)},
                       {2, offsetof(TerrainVertex, cell_uv)},
                       {4, offsetof(TerrainVertex, looks)},
                       {4, offsetof(TerrainVertex, repeats)},
                       {4, offsetof(TerrainVertex, roads)}}};
    geometry.set_vertices(vertices, GL_STATIC_DRAW);
    return geometry;
}

void TerrainPass::begin_frame(const scene::Scene& scene) {
    blocks_.drop_unused();
    program_.begin_frame(scene);
    const Look road = look_of(dat::road_terrain_type);
    program_.set("road_look", glm::vec2{road.layer, road.repeats});
}

void TerrainPass::draw(std::span<const scene::TerrainPatch> patches, FrameCounts& counts) {
    program_.use();
    glBindTexture(GL_TEXTURE_2D_ARRAY, images_.name());
    glBindSampler(0, sampler_.name());
    for (const scene::TerrainPatch& patch : patches) {
        program_.set("corner", patch.corner);
        blocks_.get(*patch.block, [this](const world::Landblock& block) { return upload(block); })
            .draw(0, vertices_per_block, counts);
    }
}

} // namespace acdream::render
