#include "mesh_store.hpp"

#include "units.hpp"

#include <algorithm>

namespace acdream::render {
namespace {

static_assert(sizeof(world::MeshVertex) == 2 * sizeof(glm::vec4), "mesh.vert reads two vectors");

/// Mesa 22's llvmpipe compiles a shader again for a buffer whose size is a power of two, or has a
/// second byte of 0. With these bits set, all buffers look alike to it.
std::size_t padded(std::size_t bytes) {
    return bytes | 0x300;
}

world::Box box_of(const world::Mesh& mesh) {
    world::Box box{glm::vec3{INFINITY}, glm::vec3{-INFINITY}};
    for (const world::MeshVertex& vertex : mesh.vertices) {
        box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
    }
    return box;
}

MeshStore::BatchSize size_of(const world::Mesh& mesh, const world::Batch& batch) {
    MeshStore::BatchSize size;
    for (std::size_t first = batch.first_index; first < batch.first_index + batch.index_count;
         first += 3) {
        const world::MeshVertex& a = mesh.vertices[mesh.indices[first]];
        const world::MeshVertex& b = mesh.vertices[mesh.indices[first + 1]];
        const world::MeshVertex& c = mesh.vertices[mesh.indices[first + 2]];
        size.longest_edge_m = std::max({size.longest_edge_m, glm::distance(a.position, b.position),
                                        glm::distance(b.position, c.position),
                                        glm::distance(c.position, a.position)});
        const float area =
            glm::length(glm::cross(b.position - a.position, c.position - a.position));
        const float uv_area =
            std::abs(glm::cross(glm::vec3{b.uv - a.uv, 0}, glm::vec3{c.uv - a.uv, 0}).z);
        // A triangle that shows one point of its texture has an endless tile, and needs all of it.
        if (area > epsilon_m * epsilon_m) {
            size.tile_m = std::max(size.tile_m, uv_area > 0 ? std::sqrt(area / uv_area) : INFINITY);
        }
    }
    return size;
}

} // namespace

void ShaderBuffer::attach() {
    glActiveTexture(GL_TEXTURE0 + unit_);
    glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
    glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.name());
    glActiveTexture(GL_TEXTURE0);
}

void ShaderBuffer::stream(std::span<const std::byte> bytes) {
    if (!bytes.empty()) {
        glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
        glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(padded(bytes.size())), nullptr,
                     GL_STREAM_DRAW);
        glBufferSubData(GL_TEXTURE_BUFFER, 0, std::ssize(bytes), bytes.data());
        attach();
    }
}

void ShaderBuffer::write(std::size_t offset, std::span<const std::byte> bytes) {
    constexpr std::size_t first_capacity = 2 << 20;
    const std::size_t needed = offset + bytes.size();
    if (needed > capacity_) {
        const std::size_t capacity = padded(std::max(needed + needed / 4, first_capacity));
        GlObject<GlKind::buffer> larger;
        glBindBuffer(GL_TEXTURE_BUFFER, larger.name());
        glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_STATIC_DRAW);
        glBindBuffer(GL_COPY_READ_BUFFER, buffer_.name());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_TEXTURE_BUFFER, 0, 0,
                            static_cast<GLsizeiptr>(capacity_));
        buffer_ = std::move(larger);
        capacity_ = capacity;
        attach();
    }
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes),
                    bytes.data());
}

MeshStore::MeshStore() : buffer_{unit::vertices, GL_RGBA32F} {
    GLint max_vectors = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &max_vectors);
    gaps_[0] = static_cast<std::uint32_t>(max_vectors / 2);
}

bool MeshStore::has_room_for(const world::Mesh& mesh) const {
    return std::ranges::any_of(gaps_,
                               [&mesh](auto gap) { return gap.second >= mesh.vertices.size(); });
}

const MeshStore::Entry* MeshStore::find(const world::Mesh& mesh) const {
    const auto found = entries_.find(&mesh);
    return found != entries_.end() ? &found->second : nullptr;
}

const MeshStore::Entry& MeshStore::add(const world::Mesh& mesh) {
    const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
    Entry& entry = entries_[&mesh] = {mesh.weak_from_this(), take_room(count), count};
    entry.box = box_of(mesh);
    for (const world::Batch& batch : mesh.batches) {
        entry.batch_sizes.push_back(size_of(mesh, batch));
    }
    buffer_.write(entry.first_vertex * sizeof(world::MeshVertex),
                  std::as_bytes(std::span{mesh.vertices}));
    return entry;
}

void MeshStore::drop_unused() {
    std::erase_if(entries_, [this](const auto& each) {
        const Entry& entry = each.second;
        const bool is_gone = entry.mesh.expired();
        if (is_gone && entry.vertex_count > 0) {
            free_room(entry.first_vertex, entry.vertex_count);
        }
        return is_gone;
    });
}

/// From the first gap that is large enough.
std::uint32_t MeshStore::take_room(std::uint32_t count) {
    const auto gap =
        std::ranges::find_if(gaps_, [count](auto each) { return each.second >= count; });
    const auto [first, size] = *gap;
    gaps_.erase(gap);
    if (size > count) {
        gaps_[first + count] = size - count;
    }
    return first;
}

void MeshStore::free_room(std::uint32_t first, std::uint32_t count) {
    if (const auto after = gaps_.find(first + count); after != gaps_.end()) {
        count += after->second;
        gaps_.erase(after);
    }
    const auto gap = gaps_.emplace(first, count).first;
    if (gap != gaps_.begin() && std::prev(gap)->first + std::prev(gap)->second == first) {
        std::prev(gap)->second += count;
        gaps_.erase(gap);
    }
}

} // namespace acdream::render
