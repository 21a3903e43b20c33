#include "demo/village/green.hpp"

#include "acdream/demogen/kit/effects.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

// Neither collides, and both lie under the shadows of feet.
constexpr float paving_m = 0.003F;
constexpr float shadows_m = 0.012F;

} // namespace

void Green::pave(glm::vec2 from, glm::vec2 to, float width_m) {
    constexpr float slab_m = 0.9F;
    const float length_m = glm::distance(from, to);
    const Frame frame{{(from + to) / 2.0F, paving_m},
                      rotation_from_heading(heading_of(glm::vec3{to - from, 0}))};
    const int slab_count = static_cast<int>(std::ceil(length_m / slab_m));
    const auto edge = [&](int joint, int side) {
        const float half_width_m =
            width_m / 2 + 0.3F * random_at({joint, side}, static_cast<std::uint32_t>(from.x));
        const float along_m =
            length_m * (static_cast<float>(joint) / static_cast<float>(slab_count) - 0.5F);
        return to_parent(frame, {static_cast<float>(side) * half_width_m, along_m, 0});
    };
    // Strips may overlap: they show the same stones in the same places.
    for (int i = 0; i < slab_count; ++i) {
        Face slab{materials_.cobbles.surface};
        for (const glm::vec3 point : {edge(i, -1), edge(i, 1), edge(i + 1, 1), edge(i + 1, -1)}) {
            slab.corners.push_back({point, world_up, glm::vec2{point} / materials_.cobbles.tile_m});
        }
        paving_.faces.push_back(slab);
    }
    keep_clear(frame, glm::vec2{width_m, length_m} / 2.0F - 0.5F);
}

void Green::build_on(const Frame& frame, glm::vec2 half_size) {
    constexpr float reach_m = 2.6F;
    constexpr std::array<glm::vec2, 4> signs{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    const auto corner = [&](std::size_t index, bool is_outer) {
        const glm::vec2 point =
            signs[index % signs.size()] * (half_size + (is_outer ? reach_m : 0));
        return Corner{{glm::vec2{to_parent(frame, {point, 0})}, shadows_m},
                      world_up,
                      {0.5F, is_outer ? 0.02F : 0.38F}};
    };
    for (std::size_t i = 0; i < signs.size(); ++i) {
        shadows_.faces.push_back(
            {materials_.shade.surface,
             {corner(i, false), corner(i, true), corner(i + 1, true), corner(i + 1, false)}});
    }
    keep_clear(frame, half_size + 0.5F);
}

void Green::shade(glm::vec2 centre, float radius_m) {
    Shape patch = card(materials_.shade, glm::vec2{2 * radius_m});
    patch.faces.front().two_sided = false;
    shadows_.add(placed(patch, {{centre, shadows_m}, rotation_about({1, 0, 0}, -pi / 2)}));
}

void Green::keep_clear(const Frame& frame, glm::vec2 half_size) {
    plots_.push_back({frame, half_size});
}

float Green::clearance_m(glm::vec2 point) const {
    float nearest_m = landblock_size_m;
    for (const Plot& plot : plots_) {
        const glm::vec2 local{to_local(plot.frame, {point, 0})};
        nearest_m =
            std::min(nearest_m, glm::length(glm::max(glm::abs(local) - plot.half_size, 0.0F)));
    }
    return nearest_m;
}

void Green::finish(Draft& draft, const Scenery& scenery) const {
    constexpr int spot_count = 8000;
    constexpr float patch_radius_m = 1.6F;
    draft.put(draft.assets.add_model(paving_), in_village({0, 0}));
    draft.put(draft.assets.add_model(shadows_), in_village({0, 0}));

    // They grow thickest along walls and verges, and in drifts of one kind.
    const std::array flowers{scenery.lupins, scenery.daisies, scenery.poppies};
    Dice dice{8};
    for (int i = 0; i < spot_count; ++i) {
        const glm::vec2 share{dice.roll(), dice.roll()};
        const glm::vec2 spot = glm::mix(village_south_west, village_north_east, share);
        const float clear_m = clearance_m(spot);
        if (clear_m > patch_radius_m && dice.roll() < (clear_m < 3.4F ? 0.9F : 0.09F)) {
            const auto drift =
                static_cast<std::size_t>(6 * noise(share, {14, 11}, 9)) % flowers.size();
            const DataId model = dice.roll() < 0.5F ? scenery.grass : flowers[drift];
            draft.put(model, in_village(spot), dice.roll(0, 360));
        }
    }
}

} // namespace acdream::demogen
