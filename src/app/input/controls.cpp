#include "acdream/app/controls.hpp"

#include "app/input/commands.hpp"
#include "command/shell.hpp"
#include "game/features.hpp"

#include "acdream/client/client.hpp"
#include "acdream/core/log.hpp"

#include <cmath>
#include <utility>

namespace acdream::app {
namespace {

constexpr float key_orbit_rad_s = to_radians(120);
constexpr float key_zoom_notches_s = 8;
constexpr float flight_m_s = 8;
constexpr float distance_kept_per_notch = 0.87F;

using NamedAction = std::pair<std::string_view, Action>;

constexpr auto held_actions = std::to_array<NamedAction>({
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
    {"camera-left", ViewAction::orbit_left},
    {"camera-right", ViewAction::orbit_right},
    {"camera-up", ViewAction::raise_camera},
    {"camera-down", ViewAction::lower_camera},
    {"zoom-in", ViewAction::zoom_in},
    {"zoom-out", ViewAction::zoom_out},
});

std::optional<Action> held_action_named(std::string_view name) {
    for (const auto& [known, action] : held_actions) {
        if (known == name) {
            return action;
        }
    }
    return std::nullopt;
}

} // namespace

bool is_held_action(std::string_view name) {
    return held_action_named(name).has_value();
}

void Controls::press(std::string_view action) {
    if (const std::optional<Action> held = held_action_named(action)) {
        hold(*held);
    } else {
        run({std::string{action}});
    }
}

void Controls::release(std::string_view action) {
    if (const std::optional<Action> held = held_action_named(action)) {
        let_go(*held);
    }
}

void Controls::hold(Action action) {
    held_.insert(action);
    const auto* control = std::get_if<game::Control>(&action);
    if (control != nullptr && !flight_) {
        waiting_.emplace_back(game::Press{*control});
    }
}

void Controls::run(const cmd::Call& call) {
    if (game::all_features().commands.find(call.name) != nullptr) {
        waiting_.emplace_back(call);
        return;
    }
    note_press(call.name);
    context_.provide(*this);
    try {
        cmd::start(all_commands(), call, context_);
    } catch (const cmd::Error& error) {
        log::warn("{}: {}", call.name, error.what());
    }
}

void Controls::deliver(client::Client& client) {
    game::Game& game = client.game();
    context_.provide(*this);
    game.shell().context().provide_all(context_);
    game.shell().use_table(all_commands());

    const std::vector<Input> inputs = std::exchange(waiting_, {});
    if (!client.is_in_world()) {
        return;
    }
    for (const Input& input : inputs) {
        if (const auto* down = std::get_if<game::Press>(&input)) {
            game.press(down->control);
        } else if (const auto* up = std::get_if<game::Release>(&input)) {
            game.release(up->control);
        } else {
            game.run(std::get<cmd::Call>(input));
        }
    }
}

bool Controls::take_press(std::string_view action) {
    const auto found = presses_.find(action);
    if (found == presses_.end()) {
        return false;
    }
    presses_.erase(found);
    return true;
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

void Controls::let_go(Action action) {
    const auto* control = std::get_if<game::Control>(&action);
    if (held_.erase(action) != 0 && control != nullptr) {
        waiting_.emplace_back(game::Release{*control});
    }
}

void Controls::release_all() {
    while (!held_.empty()) {
        let_go(*held_.begin());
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
                        boom_.distance_m == camera::min_boom_m;
    if (enters || (boom_.mode == camera::Mode::first_person && wheel_notches < 0)) {
        toggle_mode(camera::Mode::first_person);
    } else if (boom_.mode == camera::Mode::chase) {
        boom_.distance_m = distance_m;
        boom_ = camera::clamped(boom_);
    }
}

void Controls::begin_flight(glm::vec3 forward) {
    release_all();
    waiting_.emplace_back(game::Press{game::Control::stop}); // To end an autorun.
    waiting_.emplace_back(game::Release{game::Control::stop});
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
                            game.driver().is_moved_by_server();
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
        run({"face", {*boom_.heading_deg}});
    }
}

void Controls::update(const game::Game& game, float seconds) {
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
}

} // namespace acdream::app
