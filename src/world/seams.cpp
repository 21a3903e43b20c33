#include "seams.hpp"

#include <algorithm>

namespace acdream::world {
namespace {

constexpr float same_within_m = 0.0005F;

/// The work grows with the square of the size. A larger mesh keeps its cracks.
constexpr std::size_t most_vertices = 4096;

/// Splitting stops when the mesh has grown this many times over.
constexpr std::size_t most_growth = 8;

using Triangle = std::array<std::uint32_t, 3>;

/// Moves near neighbours onto each other, and returns the different places that are left.
std::vector<glm::vec3> weld(std::vector<MeshVertex>& vertices) {
    std::vector<glm::vec3> places;
    for (MeshVertex& vertex : vertices) {
        const auto is_near = [&vertex](glm::vec3 place) {
            return glm::distance(place, vertex.position) < same_within_m;
        };
        const auto found = std::find_if(places.begin(), places.end(), is_near);
        if (found != places.end()) {
            vertex.position = *found;
        } else {
            places.push_back(vertex.position);
        }
    }
    return places;
}

/// A vertex at one of the places, if any lies on the edge between its ends.
std::optional<MeshVertex> junction_on(const MeshVertex& start, const MeshVertex& end,
                                      glm::vec3 opposite, std::span<const glm::vec3> places) {
    const glm::vec3 edge = end.position - start.position;
    for (const glm::vec3 place : places) {
        const float share = glm::dot(place - start.position, edge) / glm::dot(edge, edge);
        if (share > 0 && share < 1 && place != end.position && place != opposite &&
            glm::distance(start.position + edge * share, place) < same_within_m) {
            return MeshVertex{place, start.normal + (end.normal - start.normal) * share,
                              start.uv + (end.uv - start.uv) * share};
        }
    }
    return std::nullopt;
}

/// Cuts the triangle in two at a junction and adds the halves to `pending`, if it has a junction.
bool split(Mesh& mesh, Triangle triangle, std::span<const glm::vec3> places,
           std::vector<Triangle>& pending) {
    for (std::size_t edge = 0; edge < triangle.size(); ++edge) {
        const auto [start, end, opposite] = triangle;
        const std::optional<MeshVertex> junction = junction_on(
            mesh.vertices[start], mesh.vertices[end], mesh.vertices[opposite].position, places);
        if (junction) {
            const auto middle = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(*junction);
            pending.push_back({start, middle, opposite});
            pending.push_back({middle, end, opposite});
            return true;
        }
        triangle = {end, opposite, start};
    }
    return false;
}

} // namespace

void seal_seams(Mesh& mesh) {
    if (mesh.vertices.size() > most_vertices) {
        return;
    }
    const std::size_t vertex_limit = mesh.vertices.size() * most_growth;
    const std::vector<glm::vec3> places = weld(mesh.vertices);

    std::vector<std::uint32_t> indices;
    for (Batch& batch : mesh.batches) {
        std::vector<Triangle> pending;
        for (auto i = batch.first_index; i < batch.first_index + batch.index_count; i += 3) {
            pending.push_back({mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]});
        }
        batch.first_index = static_cast<std::uint32_t>(indices.size());
        while (!pending.empty()) {
            const Triangle triangle = pending.back();
            pending.pop_back();
            if (mesh.vertices.size() >= vertex_limit || !split(mesh, triangle, places, pending)) {
                indices.insert(indices.end(), triangle.begin(), triangle.end());
            }
        }
        batch.index_count = static_cast<std::uint32_t>(indices.size()) - batch.first_index;
    }
    mesh.indices = std::move(indices);
}

} // namespace acdream::world
