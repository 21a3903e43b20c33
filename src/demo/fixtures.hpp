// The models of things that a server places and a player uses.
#pragma once

#include "demo/materials.hpp"

namespace acdream::demogen {

struct MovingModel {
    DataId setup;
    DataId motion_table;
};

/// Its origin is the middle of the sill. It swings open towards +Y, and is ethereal until shut.
MovingModel add_door(Assets& assets, const Materials& materials, const Material& paint,
                     float width_m, float height_m);

/// Its lid opens, and it faces +Y.
MovingModel add_chest(Assets& assets, const Materials& materials);

} // namespace acdream::demogen
