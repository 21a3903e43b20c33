// Puts an item's icon together from the pictures in the DAT files.
#pragma once

#include "acdream/dat/library.hpp"
#include "acdream/dat/pixels.hpp"
#include "acdream/protocol/objects.hpp"

namespace acdream::ui {

/// All that an icon depends on.
struct IconLayers {
    DataId icon;
    DataId overlay;
    DataId underlay;
    std::uint32_t background = 0; ///< Its number in the mapper, as is the next.
    std::uint32_t effect_tile = 0;

    auto operator<=>(const IconLayers&) const = default;
};

IconLayers icon_layers_of(const protocol::GameData& item);

/// None if the icon itself cannot be read. Any other layer that cannot is left out.
std::optional<dat::Pixels> compose_icon(const dat::Library& library, const IconLayers& layers);

} // namespace acdream::ui
