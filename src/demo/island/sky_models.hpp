// The things in the sky. Each is a model round the eye.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

struct SkyModels {
    // Each dome is clear at the horizon, where the fog's colour shows through it.
    DataId day_dome;
    DataId twilight_dome;
    DataId night_dome;

    DataId stars;
    DataId sun; ///< Due east and a little south, as is the moon, until they are swept.
    DataId moon;
    DataId clouds; ///< A band above the horizon. Its texture slides sideways.
    DataId rain;   ///< A tube. Its texture slides down.
};

SkyModels add_sky_models(Assets& assets);

} // namespace acdream::demogen
