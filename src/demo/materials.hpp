// The demo world's palette: warm, soft and a little uneven, as if painted.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

struct Materials {
    // Walls and roofs.
    Material plaster;
    Material ochre_plaster;
    Material rose_plaster;
    Material masonry; ///< Field stones.
    Material ashlar;  ///< Squared blocks.
    Material roof_tiles;
    Material slates;
    Material thatch;

    // Wood.
    Material timber;
    Material pale_wood;
    Material planks;
    Material teal_planks;
    Material red_planks;
    Material blue_planks;

    // Underfoot.
    Material flagstones;
    Material cobbles;
    Material rock;

    Material blossom; ///< Leaves and red flowers.
    Material carpet;
    Material linen;
    Material red_stripes;
    Material blue_stripes;
    Material iron;
    Material brass;
    Material stained_glass; ///< Luminous and translucent. One copy fills a window.

    Material flame; ///< Luminous.
    Material shade; ///< Darkens most at its middle, and not at all at its edge.
};

Materials add_materials(Assets& assets);

/// Upright blocks of dressed stone between two colours, 0xRRGGBB, with moss in a share of them.
dat::Image paint_ashlar(std::uint32_t dark, std::uint32_t light, float mossiness);

} // namespace acdream::demogen
