#include "acdream/app/transition.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace acdream::app {
namespace {

constexpr double dissolves_in_s = 0.5;

// While a far place loads, the zoom and the glow close on their limits with this half-life.
constexpr double rush_half_life_s = 0.25;
constexpr double max_zoom = 1.9;
constexpr double max_glow = 0.85;

constexpr double keeps_picture_every_s = 0.1;

/// An older one may be of some other place, as when a script draws only its screenshots. The veil
/// is then only a tint, through which the new place shows at once.
constexpr double picture_lasts_s = 0.4;
constexpr double tint_opacity = 0.3;

} // namespace

void Transition::listen(const client::Client& client, double now) {
    if (!client.is_in_world()) {
        *this = {};
        return;
    }
    if (arrived_at_ && now > *arrived_at_ + dissolves_in_s) {
        left_at_.reset();
        arrived_at_.reset();
    }
    const bool was_anywhere = has_been_anywhere_;
    has_been_anywhere_ = was_anywhere || !client.game().is_teleporting();
    if (was_anywhere && client.game().is_teleporting()) {
        left_at_ = left_at_.value_or(now);
        arrived_at_.reset();
    }
    for (const game::AnyEvent& event : client.all_events()) {
        const auto* arrival = event.as<game::Arrived>();
        if (arrival != nullptr && was_anywhere && (!arrival->is_correction || left_at_)) {
            left_at_ = left_at_.value_or(now);
            arrived_at_ = now;
        }
    }
}

std::optional<render::Veil> Transition::veil(double now) const {
    if (!left_at_) {
        return std::nullopt;
    }
    const double rush = 1 - std::exp2((*left_at_ - now) / rush_half_life_s);
    const double cleared = glm::smoothstep(0.0, dissolves_in_s, now - arrived_at_.value_or(now));
    const bool has_picture = kept_at_ && *left_at_ - *kept_at_ < picture_lasts_s;
    return render::Veil{static_cast<float>((1 - cleared) * (has_picture ? 1 : tint_opacity)),
                        static_cast<float>(std::lerp(1.0, max_zoom, rush)),
                        static_cast<float>(has_picture ? max_glow * rush : 1)};
}

void Transition::keep_picture(render::Renderer& renderer, render::Size size, double now) {
    if (has_been_anywhere_ && !left_at_ &&
        (!kept_at_ || now - *kept_at_ >= keeps_picture_every_s)) {
        renderer.keep_picture(size);
        kept_at_ = now;
    }
}

} // namespace acdream::app
