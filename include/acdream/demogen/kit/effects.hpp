// Flat pictures, and the scripts that give them off as particles.
#pragma once

#include "acdream/dat/effect.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// An upright rectangle round the origin that shows the whole texture to -Y, and from behind.
Shape card(const Material& material, glm::vec2 size_m);

/// A square model that always faces the eye, for a particle.
DataId add_sprite(Assets& assets, const Material& material, float side_m, float seen_within_m);

/// A hook that starts an emitter, at a point of the object as a whole.
dat::Hook emitting(Assets& assets, const dat::ParticleEmitter& emitter, glm::vec3 point);

/// A script that fires all the hooks at once, as a setup's default script.
DataId add_script(Assets& assets, const std::vector<dat::Hook>& hooks);

} // namespace acdream::demogen
