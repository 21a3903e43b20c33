#include "mask_sums.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_int2.hpp>

namespace acdream::render {

MaskSums::MaskSums(const dat::Pixels& mask)
    : width_{static_cast<int>(mask.width)}, height_{static_cast<int>(mask.height)},
      sums_(mask.width + 1) {
    std::size_t alpha = 3;
    for (int row = 0; row < height_; ++row) {
        std::uint32_t in_row = 0;
        sums_.push_back(0);
        for (int column = 0; column < width_; ++column, alpha += 4) {
            in_row += mask.rgba[alpha];
            sums_.push_back(sum_before(column + 1, row) + in_row);
        }
    }
}

std::uint32_t MaskSums::sum_before(int column, int row) const {
    return sums_[row * (width_ + 1) + column];
}

Cover MaskSums::cover_between(glm::vec2 low, glm::vec2 high) const {
    const glm::vec2 size{width_, height_};
    const glm::ivec2 first = glm::clamp(low * size - 0.5F, glm::vec2{0}, size - 1.0F);
    const glm::ivec2 end = glm::clamp(high * size + 1.5F, glm::vec2{1}, size);
    const std::uint32_t sum = sum_before(end.x, end.y) - sum_before(first.x, end.y) -
                              sum_before(end.x, first.y) + sum_before(first.x, first.y);
    const auto clear_sum = static_cast<std::uint32_t>(255 * (end.x - first.x) * (end.y - first.y));
    if (sum == clear_sum) {
        return Cover::none;
    }
    return sum == 0 ? Cover::all : Cover::some;
}

} // namespace acdream::render
