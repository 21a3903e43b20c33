// What each of the demo's sounds is made of.
#pragma once

#include "demo/sounds/synthesis.hpp"

namespace acdream::demogen {

/// Steps, blows, bows and the handling of things.
std::vector<Recipe> everyday_recipes();
std::vector<Recipe> magic_recipes();
std::vector<Recipe> interface_recipes();

/// Everything that rings is in one pentatonic scale, so that no two sounds clash.
namespace pitch_hz {
inline constexpr float c3 = 130.8F;
inline constexpr float g3 = 196;
inline constexpr float a3 = 220;
inline constexpr float c4 = 261.6F;
inline constexpr float d4 = 293.7F;
inline constexpr float e4 = 329.6F;
inline constexpr float g4 = 392;
inline constexpr float a4 = 440;
inline constexpr float c5 = 523.3F;
inline constexpr float d5 = 587.3F;
inline constexpr float e5 = 659.3F;
inline constexpr float g5 = 784;
inline constexpr float a5 = 880;
inline constexpr float c6 = 1046.5F;
} // namespace pitch_hz

} // namespace acdream::demogen
