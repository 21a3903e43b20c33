#include "app/backdrop.hpp"

#include "demo/guide/title_view.hpp"

#include <cmath>

namespace acdream::app {
namespace {

constexpr int backdrop_view_radius = 3;
constexpr double fade_s = 1.2;

constexpr double circle_rad_s = 0.025;

// A new character is seen from the south, which is the sunny side.
constexpr float facing_eye_deg = 180;
constexpr float turn_deg_s = 30;
constexpr float sway_deg = 35;
constexpr float zoom_per_s = 5;
constexpr float preview_field_of_view_deg = 55;
constexpr float preview_across_screen = 0.58F; ///< From the middle, where the edge is 1.

Options backdrop_options() {
    Options options;
    options.view_radius = backdrop_view_radius;
    return options;
}

camera::Eye eye_at(LandblockId block, glm::vec3 position, glm::vec3 target,
                   const camera::Lens& lens) {
    const glm::vec3 forward = glm::normalize(target - position);
    const CellId cell = land_cell_at(block, position).value();
    const glm::vec3 local = position - offset(block, landblock_of(cell));
    return {.arm_end = {cell, local},
            .position = local,
            .forward = forward,
            .up = up_square_to(forward),
            .lens = lens,
            .pivot = local + forward,
            .player_fade = 1};
}

camera::Eye circling_eye(const Position& start, float aspect, double seconds) {
    const auto angle = static_cast<float>(seconds * circle_rad_s);
    const glm::vec3 middle = start.frame.origin + demogen::square_from_start;
    const glm::vec3 arm{std::sin(angle) * demogen::title_circle_radius_m,
                        -std::cos(angle) * demogen::title_circle_radius_m,
                        demogen::title_circle_height_m};
    constexpr float looks_above_m = 10;
    return eye_at(landblock_of(start.cell), middle + arm, middle + world_up * looks_above_m,
                  camera::lens_for(aspect, camera::Settings{}.arm_radius_m));
}

/// `closeness` runs from the whole body at 0 to the head and shoulders at 1.
camera::Eye preview_eye(const Position& start, float aspect, float height_m, float closeness) {
    const camera::Lens lens =
        camera::lens_for(aspect, camera::Settings{}.arm_radius_m, preview_field_of_view_deg);
    const float half_view_m = height_m * std::lerp(0.72F, 0.24F, closeness);
    const float distance_m = half_view_m / std::tan(lens.fov_y_rad / 2);
    const glm::vec3 target =
        start.frame.origin + glm::vec3{-preview_across_screen * half_view_m * aspect, 0,
                                       height_m * std::lerp(0.52F, 0.86F, closeness)};
    return eye_at(landblock_of(start.cell), target + glm::vec3{0, -distance_m, 0.08F * distance_m},
                  target, lens);
}

} // namespace

Backdrop::Backdrop(std::shared_ptr<GameFiles> files, double now)
    : session_{backdrop_options(), std::move(files), now} {
    session_.builder().configure(session_.with_view_distance({}));
}

void Backdrop::preview(const ui::Preview& character, world::Loader& loader) {
    if (!mannequin_) {
        mannequin_.emplace(loader);
        heading_deg_ = facing_eye_deg - sway_deg;
        closeness_ = 0;
    }
    if (character.gender != nullptr) {
        mannequin_->dress(*character.gender, character.looks);
    }
    is_close_ = character.is_close;
}

float Backdrop::darkness(double now) const {
    return static_cast<float>(1 - std::min((now - shown_at_.value_or(now)) / fade_s, 1.0));
}

std::optional<scene::Scene> Backdrop::build_scene(render::Size size, double now, float seconds) {
    const client::Client& client = session_.client();
    if (!client.is_in_world()) {
        return std::nullopt;
    }
    shown_at_ = shown_at_.value_or(now);
    const float ease = std::min(1.0F, zoom_per_s * seconds);
    closeness_ = std::lerp(closeness_, is_close_ ? 1.0F : 0.0F, ease);
    const float swaying_deg = facing_eye_deg + sway_deg * static_cast<float>(std::sin(now));
    heading_deg_ +=
        is_close_ ? ease * turn_between(heading_deg_, swaying_deg) : turn_deg_s * seconds;

    Position start = client.game().player()->body.position;
    const float aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
    const camera::Eye eye = mannequin_
                                ? preview_eye(start, aspect, mannequin_->height_m(), closeness_)
                                : circling_eye(start, aspect, now - *shown_at_);
    scene::Scene scene = session_.builder().build_for(eye, client.game(), client.world(),
                                                      {.tick_fraction = client.tick_fraction(),
                                                       .seconds = seconds,
                                                       .aspect = aspect,
                                                       .game_time_s = client.game_time_s()});
    if (mannequin_) {
        start.frame.rotation = rotation_from_heading(heading_deg_);
        mannequin_->add_to(scene, start, seconds);
    }
    return scene;
}

} // namespace acdream::app
