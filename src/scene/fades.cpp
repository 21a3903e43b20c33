#include "acdream/scene/fades.hpp"

#include "surfaces.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::scene {
namespace {

/// The line to the player's chest is kept clear. It is wider than the chest, so that a thing has
/// faded by the time that it crosses it.
constexpr float tunnel_radius_m = 0.42F;

/// What the player only stands beside does not hide it.
constexpr float ends_short_m = 0.45F;

/// A ghost of the thing is left, unless it is so near that it would tint the whole screen.
constexpr float ghost_opacity = 0.25F;
constexpr float invisible_within_m = 1;
constexpr float ghost_from_m = 3;

constexpr float fade_out_half_life_s = 0.035F;

/// The wait keeps a thing from blinking as its gaps go by.
constexpr float comes_back_after_s = 0.3F;
constexpr float comes_back_in_s = 0.4F;

/// Fainter than this is not worth drawing.
constexpr float min_opacity = 0.01F;

bool may_fade(Occluder::Kind kind, const camera::Settings& settings) {
    return kind == Occluder::Kind::foliage ? settings.fades_foliage
                                           : kind == Occluder::Kind::thin && settings.is_modern;
}

/// None if the player is not to be seen anyway.
std::optional<Tunnel> tunnel_of(const Scene& scene) {
    const camera::Eye& eye = scene.eye;
    const glm::vec3 to_chest = eye.pivot - world_up * camera::chest_below_pivot_m - eye.position;
    const float length_m = glm::length(to_chest) - ends_short_m;
    if (length_m <= 0 || eye.mode == camera::Mode::map || scene.frozen_eye) {
        return std::nullopt;
    }
    return Tunnel{glm::normalize(to_chest), length_m, tunnel_radius_m};
}

} // namespace

void Fades::note_in_the_way(std::uint64_t key, float distance_m) {
    const float farness = (distance_m - invisible_within_m) / (ghost_from_m - invisible_within_m);
    const float goal = ghost_opacity * std::clamp(farness, 0.0F, 1.0F);
    const auto known = std::ranges::find(fades_, key, &Fade::key);
    if (known == fades_.end()) {
        fades_.push_back({key, is_seated_ ? 1 : goal, goal});
        return;
    }
    known->goal = std::min(known->goal, goal);
    known->clear_for_s = 0;
}

void Fades::apply(Scene& scene, const camera::Settings& settings, float seconds) {
    for (Fade& fade : fades_) {
        fade.clear_for_s += seconds;
        const float limit = fade.clear_for_s > comes_back_after_s ? 1 : ghost_opacity;
        fade.goal = std::min(fade.goal + seconds * limit / comes_back_in_s, limit);
    }
    const std::optional<Tunnel> tunnel = tunnel_of(scene);
    for (const Instance& instance : scene.instances) {
        if (!tunnel || !may_fade(instance.occluder.kind, settings)) {
            continue;
        }
        if (const auto distance_m =
                intrusion_m({*instance.part, instance.frame, instance.scale}, *tunnel)) {
            note_in_the_way(instance.occluder.key, *distance_m);
        }
    }
    is_seated_ = true;

    const float kept = std::exp2(-seconds / fade_out_half_life_s);
    for (Fade& fade : fades_) {
        fade.opacity = fade.goal + std::max(fade.opacity - fade.goal, 0.0F) * kept;
        for (Instance& instance : scene.instances) {
            if (instance.occluder.key == fade.key) {
                instance.opacity *= fade.opacity < min_opacity ? 0 : fade.opacity;
            }
        }
    }
    if (!fades_.empty()) {
        std::erase_if(scene.instances, [](const Instance& each) { return each.opacity <= 0; });
        std::erase_if(fades_, [](const Fade& fade) { return fade.goal >= 1; });
    }
}

} // namespace acdream::scene
