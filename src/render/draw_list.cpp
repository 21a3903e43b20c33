#include "draw_list.hpp"

#include "units.hpp"

namespace acdream::render {
namespace {

static_assert(sizeof(Piece) == 6 * sizeof(glm::vec4), "mesh.vert reads six vectors");

/// An index is a signed number to the shader.
constexpr std::size_t max_pieces_per_draw = 1U << (31 - vertex_bits);

} // namespace

DrawList::DrawList() : piece_buffer_{unit::pieces, GL_RGBA32UI} {}

DrawList::Draw& DrawList::draw_for(const DrawState& state, Order order) {
    const std::size_t earliest = order == Order::kept && draw_count_ > 0 ? draw_count_ - 1 : 0;
    for (std::size_t index = earliest; index < draw_count_; ++index) {
        if (draws_[index].state == state && draws_[index].pieces.size() < max_pieces_per_draw) {
            return draws_[index];
        }
    }
    draws_.resize(std::max(draws_.size(), draw_count_ + 1));
    Draw& draw = draws_[draw_count_++];
    draw.state = state;
    draw.pieces.clear();
    draw.indices.clear();
    return draw;
}

void DrawList::add(const DrawState& state, Order order, const Piece& piece,
                   std::span<const std::uint32_t> corners) {
    Draw& draw = draw_for(state, order);
    const auto high_bits = static_cast<std::uint32_t>(draw.pieces.size() << vertex_bits);
    draw.pieces.push_back(piece);
    const std::size_t first = draw.indices.size();
    draw.indices.insert(draw.indices.end(), corners.begin(), corners.end());
    for (std::uint32_t& index : std::span{draw.indices}.subspan(first)) {
        index |= high_bits;
    }
}

void DrawList::upload() {
    if (draw_count_ == 0) {
        return;
    }
    all_pieces_.clear();
    all_indices_.clear();
    for (Draw& draw : std::span{draws_}.first(draw_count_)) {
        draw.first_piece = all_pieces_.size();
        draw.first_index = all_indices_.size();
        all_pieces_.insert(all_pieces_.end(), draw.pieces.begin(), draw.pieces.end());
        all_indices_.insert(all_indices_.end(), draw.indices.begin(), draw.indices.end());
    }
    piece_buffer_.stream(std::as_bytes(std::span{all_pieces_}));
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                 static_cast<GLsizeiptr>(std::span{all_indices_}.size_bytes()), all_indices_.data(),
                 GL_STREAM_DRAW);
}

void DrawList::submit(const Draw& draw, FrameCounts& counts) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(draw.indices.size()), GL_UNSIGNED_INT,
                   buffer_offset(draw.first_index * sizeof(std::uint32_t)));
    ++counts.draws;
    counts.drawn_triangles += static_cast<int>(draw.indices.size() / 3);
}

} // namespace acdream::render
