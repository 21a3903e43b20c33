#include "seams.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace acdream::world {
namespace {

constexpr float same_within_m = 0.0005F;

/// Less than `same_within_m`, so that a corner which two portals share is found for both.
constexpr float overlap_m = 0.0004F;

/// At worst each triangle is tried against each loose corner. A mesh with more pairs is skipped.
constexpr std::size_t max_pairs = 20'000'000;

/// Splitting stops when the mesh has grown this many times over.
constexpr std::size_t max_growth = 8;

using Triangle = std::array<std::uint32_t, 3>;

struct Places {
    std::vector<glm::vec3> points;
    BoxTree tree; ///< Of those.
};

/// Moves near neighbours onto each other, and returns for each vertex the one whose place it has.
std::vector<std::uint32_t> weld(std::vector<MeshVertex>& vertices) {
    // Sorted along a diagonal, few vertices have nearly the same key unless they are neighbours.
    const auto level_of = [&vertices](std::uint32_t index) {
        return glm::dot(vertices[index].position, glm::vec3{0.48F, 0.6F, 0.64F});
    };
    std::vector<std::uint32_t> leaders(vertices.size());
    std::multimap<float, std::uint32_t> by_level;
    for (std::uint32_t index = 0; index < vertices.size(); ++index) {
        const auto is_near = [&](const auto& entry) {
            return glm::distance(vertices[entry.second].position, vertices[index].position) <
                   same_within_m;
        };
        const auto end = by_level.upper_bound(level_of(index) + same_within_m);
        auto leader =
            std::find_if(by_level.lower_bound(level_of(index) - same_within_m), end, is_near);
        if (leader == end) {
            leader = by_level.emplace(level_of(index), index);
        }
        leaders[index] = leader->second;
        vertices[index].position = vertices[leader->second].position;
    }
    return leaders;
}

/// The ends of the edges that no two triangles share. Only they can lie in a crack.
Places loose_corners(const Mesh& mesh, std::span<const std::uint32_t> leaders) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::size_t next = i % 3 == 2 ? i - 2 : i + 1;
        ++uses[std::minmax(leaders[mesh.indices[i]], leaders[mesh.indices[next]])];
    }
    std::set<std::uint32_t> ends;
    for (const auto& [edge, count] : uses) {
        if (count == 1) {
            ends.insert({edge.first, edge.second});
        }
    }
    std::vector<glm::vec3> points;
    std::vector<BoxTree::Entry> entries;
    for (const std::uint32_t index : ends) {
        const glm::vec3 point = mesh.vertices[index].position;
        entries.push_back({{point, point}, static_cast<std::uint32_t>(points.size())});
        points.push_back(point);
    }
    return {std::move(points), BoxTree{std::move(entries)}};
}

/// How far along the edge a place is, if it lies on the edge or at one of its ends.
std::optional<float> share_along(glm::vec3 start, glm::vec3 end, glm::vec3 place) {
    const glm::vec3 edge = end - start;
    const float share =
        std::clamp(glm::dot(place - start, edge) / glm::dot(edge, edge), 0.0F, 1.0F);
    if (glm::distance(start + edge * share, place) < same_within_m) {
        return share;
    }
    return std::nullopt;
}

/// A vertex at one of the places, if any lies on the edge between its ends.
std::optional<MeshVertex> junction_on(const MeshVertex& start, const MeshVertex& end,
                                      glm::vec3 opposite, const Places& places) {
    const Box edge = box_round(Capsule{start.position, end.position, 2 * same_within_m});
    for (const std::uint32_t index : places.tree.find(edge)) {
        const glm::vec3 place = places.points[index];
        const float share = share_along(start.position, end.position, place).value_or(0);
        if (share > 0 && share < 1 && place != end.position && place != opposite) {
            return MeshVertex{place, start.normal + (end.normal - start.normal) * share,
                              start.uv + (end.uv - start.uv) * share};
        }
    }
    return std::nullopt;
}

/// Cuts the triangle in two at a junction and adds the halves to `pending`, if it has a junction.
bool split(Mesh& mesh, Triangle triangle, const Places& places, std::vector<Triangle>& pending) {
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
    const Places places = loose_corners(mesh, weld(mesh.vertices));
    if (places.points.size() * (mesh.indices.size() / 3) > max_pairs) {
        return;
    }
    const std::size_t vertex_limit = mesh.vertices.size() * max_growth;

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

void lap_over(Mesh& mesh, std::span<const glm::vec3> portal_outline) {
    const std::vector<Face> faces = faces_of(portal_outline);
    if (faces.empty()) {
        return;
    }
    const Plane& plane = faces.front().plane;
    const glm::vec3 outwards =
        plane.distance(mesh.bounds.centre) > 0 ? -plane.normal : plane.normal;
    for (MeshVertex& vertex : mesh.vertices) {
        for (std::size_t i = 0; i < portal_outline.size(); ++i) {
            const glm::vec3 next = portal_outline[(i + 1) % portal_outline.size()];
            if (share_along(portal_outline[i], next, vertex.position)) {
                vertex.position += outwards * overlap_m;
                break;
            }
        }
    }
}

} // namespace acdream::world
