#include "acdream/app/controls.hpp"

#include "app/input/commands.hpp"
#include "command/shell.hpp"
#include "game/features.hpp"

#include "acdream/client/client.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::app {
namespace {

constexpr float key_orbit_rad_s = to_radians(120);
constexpr float key_zoom_notches_s = 8;
constexpr float tap_s = 1 / key_zoom_notches_s;
constexpr float flight_m_s = 8;
constexpr float distance_kept_per_notch = 0.87F;

/// The modern style's zoom closes on a point this far past the pivot, and so gets there.
constexpr float zoom_aims_past_m = 1.5F;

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

bool is_teleport(const game::AnyEvent& event) {
    const auto* arrival = event.as<game::Arrived>();
    return arrival != nullptr && !arrival->is_correction;
}

} // namespace

bool is_held_action(std::string_view name) {
    return held_action_named(name).has_value();
}

cmd::Call call_for_action(std::string_view name) {
    constexpr std::string_view shortcut = "shortcut-";
    if (name.starts_with(shortcut)) {
        return {"number-key", {parse_unsigned(name.substr(shortcut.size())).value_or(0)}};
    }
    return {std::string{name}};
}

void Controls::press(std::string_view action) {
    if (const std::optional<Action> held = held_action_named(action)) {
        if (const auto* control = std::get_if<game::Control>(&*held)) {
            held_by_device_.reset(static_cast<std::size_t>(*control)); // The key takes it over.
        }
        hold(*held);
    } else {
        run(call_for_action(action));
    }
}

void Controls::release(std::string_view action) {
    if (const std::optional<Action> held = held_action_named(action)) {
        let_go(*held);
    }
}

void Controls::tap(std::string_view action) {
    press(action);
    if (const std::optional<Action> held = held_action_named(action)) {
        taps_s_[*held] += tap_s;
    }
}

void Controls::end_taps(float seconds) {
    for (auto& [action, left_s] : taps_s_) {
        left_s -= seconds;
        if (left_s <= 0) {
            let_go(action);
        }
    }
    std::erase_if(taps_s_, [](const auto& tapped) { return tapped.second <= 0; });
}

void Controls::hold(Action action) {
    held_.insert(action);
    const auto* control = std::get_if<game::Control>(&action);
    if (control != nullptr && !flight_) {
        waiting_.emplace_back(game::Press{*control});
        if (*control != game::Control::walk) {
            ++movement_presses_;
            last_movement_ = std::ranges::find(held_actions, action, &NamedAction::second)->first;
        }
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

    const bool is_view_free = is_led_by_stick_ || view_settings.camera.steers_by_view;
    if (is_view_free && std::ranges::any_of(client.all_events(), is_teleport)) {
        // In a new place the view starts behind the player.
        set_boom({0, boom_.pitch_rad, boom_.distance_m, boom_.mode});
    }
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

void Controls::set_boom(const camera::Boom& boom) {
    const unsigned placings = boom_.placings + 1;
    boom_ = camera::clamped(boom, view_settings.camera);
    boom_.placings = placings;
    is_led_by_stick_ = false;
}

void Controls::set_yaw(float yaw_rad) {
    boom_.yaw_rad = yaw_rad;
    boom_ = camera::clamped(boom_, view_settings.camera);
}

void Controls::toggle_mode(camera::Mode mode) {
    const camera::Mode before =
        std::exchange(boom_.mode, boom_.mode == mode ? camera::Mode::chase : mode);
    if (boom_.mode == camera::Mode::first_person) {
        boom_.yaw_rad = boom_.pitch_rad = 0;
    } else if (before == camera::Mode::first_person) {
        boom_.pitch_rad = camera::Boom{}.pitch_rad;
        // After zooming all the way in, that length would be first person still.
        boom_.distance_m =
            boom_.distance_m < camera::min_boom_m ? camera::Boom{}.distance_m : boom_.distance_m;
    }
}

void Controls::let_go(Action action) {
    const auto* control = std::get_if<game::Control>(&action);
    if (held_.erase(action) != 0 && control != nullptr) {
        waiting_.emplace_back(game::Release{*control});
    }
}

void Controls::release_all() {
    held_by_device_.reset();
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
          settings.steers_by_view ? grip_.steers : settings.mouse_turns_player);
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
    if (turns_player || is_led_by_stick_ || boom_.mode == camera::Mode::first_person) {
        turn_owed_deg_ += to_degrees(yaw_rad);
    } else {
        boom_.yaw_rad += yaw_rad;
    }
    if (boom_.mode == camera::Mode::chase || boom_.mode == camera::Mode::first_person) {
        boom_.pitch_rad += pitch_rad;
    }
    boom_ = camera::clamped(boom_, view_settings.camera);
}

/// The pitch stays as it is, and the eye slides along the line of sight.
void Controls::zoom_continuously(float wheel_notches) {
    using camera::Mode;
    if (wheel_notches == 0 || (boom_.mode != Mode::chase && boom_.mode != Mode::first_person)) {
        return;
    }
    const float seen_m =
        wheel_notches > 0 ? std::min(boom_.distance_m, seen_arm_m_) : boom_.distance_m;
    const float from_m = boom_.mode == Mode::chase ? seen_m : 0;
    const float to_m =
        (from_m + zoom_aims_past_m) * std::pow(distance_kept_per_notch, wheel_notches) -
        zoom_aims_past_m;
    const bool is_inside = wheel_notches > 0 && to_m < camera::min_modern_boom_m;
    boom_.mode = is_inside ? Mode::first_person : Mode::chase;
    if (!is_inside) {
        boom_.distance_m = std::clamp(to_m, camera::min_modern_boom_m, camera::max_boom_m);
    }
}

void Controls::zoom(float wheel_notches) {
    if (view_settings.camera.is_modern) {
        zoom_continuously(wheel_notches);
        return;
    }
    const float distance_m = boom_.distance_m * std::pow(distance_kept_per_notch, wheel_notches);
    const bool enters = boom_.mode == camera::Mode::chase && wheel_notches > 0 &&
                        boom_.distance_m == camera::min_boom_m;
    if (enters || (boom_.mode == camera::Mode::first_person && wheel_notches < 0)) {
        toggle_mode(camera::Mode::first_person);
    } else if (boom_.mode == camera::Mode::chase) {
        boom_.distance_m = distance_m;
        boom_ = camera::clamped(boom_, view_settings.camera);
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

void Controls::update(const game::Game& game, float seconds) {
    const glm::vec2 keys{axis(ViewAction::orbit_left, ViewAction::orbit_right),
                         axis(ViewAction::raise_camera, ViewAction::lower_camera)};
    // The keys move the eye round the player, and from inside the player they move the view.
    const bool moves_view = boom_.mode == camera::Mode::first_person || flight_.has_value();
    swing(keys * (key_orbit_rad_s * seconds * (moves_view ? -1.0F : 1.0F)), false);
    zoom(key_zoom_notches_s * seconds * axis(ViewAction::zoom_in, ViewAction::zoom_out));
    end_taps(seconds);
    is_autorunning_ = game.driver().is_autorunning();
    follow_sticks(seconds);
    turn_player(game);
    if (flight_) {
        fly(seconds);
    }
}

} // namespace acdream::app
