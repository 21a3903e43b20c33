// An icon is a few flat patches of colour on a grid of 32, shaded and outlined as if inked.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

struct Patch {
    std::uint32_t colour = 0; ///< 0xRRGGBB.
    std::vector<glm::vec2> corners;
};

/// Later patches lie on earlier ones.
using Icon = std::vector<Patch>;

Patch oval(std::uint32_t colour, glm::vec2 centre, glm::vec2 radii);
Patch stroke(std::uint32_t colour, glm::vec2 from, glm::vec2 to, float width);

/// The left half, from top to bottom, and its reflection.
Patch mirrored(std::uint32_t colour, const std::vector<glm::vec2>& left);

dat::Image inked(const Icon& icon);

} // namespace acdream::demogen
