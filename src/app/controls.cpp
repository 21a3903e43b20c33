#include "acdream/app/controls.hpp"

#include "acdream/core/text.hpp"

#include <cmath>
#include <utility>

namespace acdream::app {
namespace {

constexpr float key_orbit_rad_s = to_radians(120);
constexpr float key_zoom_notches_s = 8;
constexpr float flight_m_s = 8;
constexpr float distance_kept_per_notch = 0.87F;

struct NamedAction {
    std::string_view name;
    Action action;
};

constexpr std::array<NamedAction, 25> named_actions{{
    {"forward", game::Control::forward},
    {"back", game::Control::back},
    {"turn-left", game::Control::turn_left},
    {"turn-right", game::Control::turn_right},
    {"strafe-left", game::Control::strafe_left},
    {"strafe-right", game::Control::strafe_right},
    {"walk", game::Control::walk},
    {"jump", game::Control::jump},
    {"autorun", game::Control::autorun},
    {"stop", game::Control::stop},
    {"use", ViewAction::use_nearest},
    {"camera-left", ViewAction::orbit_left},
    {"camera-right", ViewAction::orbit_right},
    {"camera-up", ViewAction::raise_camera},
    {"camera-down", ViewAction::lower_camera},
    {"zoom-in", ViewAction::zoom_in},
    {"zoom-out", ViewAction::zoom_out},
    {"camera-reset", ViewAction::reset_camera},
    {"first-person", ViewAction::first_person},
    {"look-down", ViewAction::look_down},
    {"map-view", ViewAction::map_view},
    {"rigid-camera", ViewAction::rigid_camera},
    {"debug-overlay", ViewAction::debug_overlay},
    {"copy-view", ViewAction::copy_view},
    {"freeze-view", ViewAction::freeze_view},
}};

} // namespace

std::optional<Action> action_named(std::string_view name) {
    for (const NamedAction& known : named_actions) {
        if (equal_ignoring_case(known.name, name)) {
            return known.action;
        }
    }
    return std::nullopt;
}

std::string action_names() {
    std::string names;
    for (const NamedAction& known : named_actions) {
        names += names.empty() ? "" : ", ";
        names += known.name;
    }
    return names;
}

void Controls::press(Action action) {
    held_.insert(action);
    if (const auto* control = std::get_if<game::Control>(&action)) {
        if (!flight_) {
            send(game::Press{*control});
        }
        return;
    }
    switch (const auto view_action = std::get<ViewAction>(action)) {
    case ViewAction::reset_camera:
        boom_ = {};
        break;
    case ViewAction::first_person:
        toggle_mode(camera::Mode::first_person);
        break;
    case ViewAction::look_down:
        toggle_mode(camera::Mode::look_down);
        break;
    case ViewAction::map_view:
        toggle_mode(camera::Mode::map);
        break;
    case ViewAction::rigid_camera:
        view_settings.camera.damped = !view_settings.camera.damped;
        break;
    default:
        presses_.insert(view_action);
    }
}

void Controls::toggle_mode(camera::Mode mode) {
    const camera::Mode before =
        std::exchange(boom_.mode, boom_.mode == mode ? camera::Mode::chase : mode);
    if (boom_.mode == camera::Mode::first_person) {
        boom_.yaw_rad = boom_.pitch_rad = 0;
    } else if (before == camera::Mode::first_person) {
        boom_.pitch_rad = camera::Boom{}.pitch_rad;
    }
}

void Controls::release(Action action) {
    const auto* control = std::get_if<game::Control>(&action);
    if (held_.erase(action) != 0 && control != nullptr) {
        send(game::Release{*control});
    }
}

void Controls::release_all() {
    while (!held_.empty()) {
        release(*held_.begin());
    }
}

void Controls::look(glm::vec2 pixels, double now) {
    const camera::Settings& settings = view_settings.camera;
    mouse_.set_weight(settings.mouse_smoothing);
    const glm::vec2 turn_rad =
        mouse_.filter(pixels, now) * to_radians(settings.mouse_deg_per_pixel);
    swing({turn_rad.x, settings.inverts_mouse ? -turn_rad.y : turn_rad.y},
          settings.mouse_turns_player);
}

void Controls::swing(glm::vec2 yaw_and_pitch_rad, bool turns_player) {
    constexpr float steepest_flight_rad = 1.5F;
    const auto [yaw_rad, pitch_rad] = std::pair{yaw_and_pitch_rad[0], yaw_and_pitch_rad[1]};
    if (flight_) {
        flight_->heading_deg += to_degrees(yaw_rad);
        flight_->down_rad =
            std::clamp(flight_->down_rad + pitch_rad, -steepest_flight_rad, steepest_flight_rad);
        return;
    }
    if (turns_player || boom_.mode == camera::Mode::first_person) {
        turn_owed_deg_ += to_degrees(yaw_rad);
    } else {
        boom_.yaw_rad += yaw_rad;
    }
    if (boom_.mode == camera::Mode::chase || boom_.mode == camera::Mode::first_person) {
        boom_.pitch_rad += pitch_rad;
    }
    boom_ = camera::clamped(boom_);
}

void Controls::zoom(float wheel_notches) {
    const float distance_m = boom_.distance_m * std::pow(distance_kept_per_notch, wheel_notches);
    const bool enters = boom_.mode == camera::Mode::chase && wheel_notches > 0 &&
                        boom_.distance_m == camera::least_boom_m;
    if (enters || (boom_.mode == camera::Mode::first_person && wheel_notches < 0)) {
        toggle_mode(camera::Mode::first_person);
    } else if (boom_.mode == camera::Mode::chase) {
        boom_.distance_m = distance_m;
        boom_ = camera::clamped(boom_);
    }
}

void Controls::begin_flight(glm::vec3 forward) {
    release_all();
    send(game::Press{game::Control::stop}); // To end an autorun.
    send(game::Release{game::Control::stop});
    flight_ = {.heading_deg = heading_of(forward), .down_rad = -std::asin(forward.z)};
}

float Controls::axis(Action positive, Action negative) const {
    return (held_.contains(positive) ? 1.0F : 0.0F) - (held_.contains(negative) ? 1.0F : 0.0F);
}

void Controls::fly(float seconds) {
    using game::Control;
    swing({key_orbit_rad_s * seconds * axis(Control::turn_right, Control::turn_left), 0}, false);
    const glm::vec3 right = rotation_from_heading(flight_->heading_deg + 90) * local_forward;
    flight_->shift += flight_m_s * seconds *
                      (flight_->forward() * axis(Control::forward, Control::back) +
                       right * axis(Control::strafe_right, Control::strafe_left) +
                       world_up * axis(Control::jump, Control::walk));
}

/// The view turns at once, and holds its heading until the body, which is slower, has caught up.
void Controls::turn_player(const game::Game& game) {
    constexpr float caught_up_within_deg = 0.01F;
    const game::Figure* player = game.player();
    const float owed_deg = std::exchange(turn_owed_deg_, 0);
    const bool is_steered = axis(game::Control::turn_left, game::Control::turn_right) != 0 ||
                            game.driver().is_on_server_errand();
    if (player == nullptr || is_steered) {
        boom_.heading_deg.reset();
        boom_.yaw_rad += to_radians(owed_deg);
        return;
    }
    if (owed_deg != 0) {
        const float view_deg = heading_of(player->body.position.frame.rotation) +
                               to_degrees(std::exchange(boom_.yaw_rad, 0));
        boom_.heading_deg = boom_.heading_deg.value_or(view_deg) + owed_deg;
    } else if (!boom_.heading_deg || game.is_busy()) {
        return;
    }
    if (std::abs(turn_between(heading_of(player->previous.position.frame.rotation),
                              *boom_.heading_deg)) < caught_up_within_deg) {
        boom_.heading_deg.reset();
    } else {
        send(game::Face{*boom_.heading_deg});
    }
}

std::vector<game::Command> Controls::finish_frame(const game::Game& game, float seconds) {
    const glm::vec2 keys{axis(ViewAction::orbit_left, ViewAction::orbit_right),
                         axis(ViewAction::raise_camera, ViewAction::lower_camera)};
    // The keys move the eye round the player, and from inside the player they move the view.
    const bool moves_view = boom_.mode == camera::Mode::first_person || flight_.has_value();
    swing(keys * (key_orbit_rad_s * seconds * (moves_view ? -1.0F : 1.0F)), false);
    zoom(key_zoom_notches_s * seconds * axis(ViewAction::zoom_in, ViewAction::zoom_out));
    turn_player(game);
    if (flight_) {
        fly(seconds);
    }
    if (take_press(ViewAction::use_nearest)) {
        if (const game::Object* object = game.nearest_usable_object()) {
            send(game::Use{object->id()});
        }
    }
    return std::exchange(commands_, {});
}

} // namespace acdream::app
