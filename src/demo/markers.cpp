#include "demo/markers.hpp"

namespace acdream::demogen {

DataId add_marker(Assets& assets) {
    constexpr float never_m = 50; // It is stored as a distance of 0.
    Shape cone = lathe(assets.add_colour(0xFF0000, 1), {{0, 0}, {0.7F, 0}, {0.35F, 1}}, 6);
    cone.add(lathe(assets.add_colour(0x00FF00, 1), {{0.35F, 1}, {0, 2}}, 6));
    return assets.add_model(std::vector<Detail>{{cone, never_m}});
}

} // namespace acdream::demogen
