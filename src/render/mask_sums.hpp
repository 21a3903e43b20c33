// Says at once whether a blend mask lets its texture show anywhere in a rectangle, or everywhere.
#pragma once

#include "acdream/dat/pixels.hpp"

#include <glm/ext/vector_float2.hpp>

namespace acdream::render {

enum class Cover { none, some, all };

class MaskSums {
public:
    explicit MaskSums(const dat::Pixels& mask);

    /// The corners are texture coordinates. The pixels that filtering would read count too.
    [[nodiscard]] Cover cover_between(glm::vec2 low, glm::vec2 high) const;

private:
    [[nodiscard]] std::uint32_t sum_before(int column, int row) const;

    int width_;
    int height_;
    std::vector<std::uint32_t> sums_; ///< Of the alphas above and left of each corner of a pixel.
};

} // namespace acdream::render
