// The part of Controls that turns the body with the view, or with a gamepad's stick.
#include "acdream/app/controls.hpp"

#include <cmath>
#include <utility>

namespace acdream::app {
namespace {

using game::Control;

/// A stick that is pushed less far than this walks.
constexpr float stick_runs_from = 0.6F;

/// In first person a stick works as four keys, each within 67.5 degrees of its direction.
constexpr float stick_key_share = 0.38F;

constexpr float stick_nod_per_turn = 0.6F;

constexpr float caught_up_within_deg = 0.01F;

constexpr std::size_t bit_of(Control control) {
    return static_cast<std::size_t>(control);
}

} // namespace

/// After a free look on the run, the view goes back behind the player, who keeps to its course.
void Controls::set_mouse_grip(MouseGrip grip) {
    const bool has_let_go = std::exchange(grip_, grip).looks_freely && !grip.looks_freely;
    if (has_let_go && !grip.steers && is_moved_by_keys() && boom_.yaw_rad != 0) {
        boom_.yaw_rad = 0;
        ++boom_.placings;
    }
}

/// A control that a key holds already is left to that key.
void Controls::hold_by_device(std::bitset<game::control_count> wanted) {
    for (std::size_t bit = 0; bit < wanted.size(); ++bit) {
        const auto control = static_cast<Control>(bit);
        if (wanted[bit] && !held_.contains(control)) {
            held_by_device_.set(bit);
            hold(control);
        } else if (!wanted[bit] && held_by_device_[bit]) {
            held_by_device_.reset(bit);
            let_go(control);
        }
    }
}

bool Controls::is_moved_by_keys() const {
    const auto is_key_down = [this](Control control) {
        return held_.contains(control) && !held_by_device_[bit_of(control)];
    };
    return !flight_ && (is_key_down(Control::forward) || is_key_down(Control::back) ||
                        is_key_down(Control::strafe_left) || is_key_down(Control::strafe_right) ||
                        is_autorunning_);
}

void Controls::follow_sticks(float seconds) {
    const camera::Settings& settings = view_settings.camera;
    if (sticks_.look != glm::vec2{0}) {
        // Squaring the push gives fine control near the middle.
        const glm::vec2 turn_rad =
            sticks_.look * glm::length(sticks_.look) * to_radians(settings.stick_deg_s) * seconds;
        const float nod_rad =
            (settings.inverts_mouse ? 1.0F : -1.0F) * stick_nod_per_turn * turn_rad.y;
        swing({turn_rad.x, nod_rad}, false);
    }

    const glm::vec2 move = sticks_.move;
    const float push = glm::length(move);
    std::bitset<game::control_count> wanted;
    wanted[bit_of(Control::walk)] = push > 0 && push < stick_runs_from;
    if (boom_.mode == camera::Mode::first_person || flight_) {
        is_led_by_stick_ = false;
        wanted[bit_of(Control::forward)] = move.y > stick_key_share * push;
        wanted[bit_of(Control::back)] = -move.y > stick_key_share * push;
        wanted[bit_of(Control::strafe_right)] = move.x > stick_key_share * push;
        wanted[bit_of(Control::strafe_left)] = -move.x > stick_key_share * push;
    } else {
        is_led_by_stick_ = push > 0 || (is_led_by_stick_ && !is_moved_by_keys() && !grip_.steers);
        wanted[bit_of(Control::forward)] = push > 0;
    }
    if (grip_.looks_freely && grip_.steers) {
        wanted.set(bit_of(Control::forward));
    }
    hold_by_device(wanted);
}

/// Gives the view a heading of its own, which the body's turning does not change.
void Controls::hold_view(const game::Figure& player, float turn_deg) {
    const float view_deg = heading_of(player.body.position.frame.rotation) +
                           to_degrees(std::exchange(boom_.yaw_rad, 0));
    boom_.heading_deg = boom_.heading_deg.value_or(view_deg) + turn_deg;
}

void Controls::turn_body_to(float heading_deg, const game::Game& game) {
    const camera::Settings& settings = view_settings.camera;
    const bool is_quick = is_led_by_stick_ || settings.steers_by_view || settings.is_modern ||
                          sticks_.look != glm::vec2{0};
    const float body_deg = heading_of(game.player()->previous.position.frame.rotation);
    if (std::abs(turn_between(body_deg, heading_deg)) >= caught_up_within_deg) {
        run({is_quick ? "steer" : "face", {heading_deg}});
    } else if (!is_led_by_stick_) {
        boom_.heading_deg.reset();
    }
}

/// The view turns at once, and holds its heading until the body, which is slower, has caught up.
void Controls::turn_player(const game::Game& game) {
    const game::Figure* player = game.player();
    const float owed_deg = std::exchange(turn_owed_deg_, 0);
    const bool is_stick_pushed = is_led_by_stick_ && sticks_.move != glm::vec2{0};
    // A fight keeps the body turned to the foe, so the view then swings alone.
    const bool is_view_free = is_led_by_stick_ || view_settings.camera.steers_by_view;
    const bool is_steered = axis(Control::turn_left, Control::turn_right) != 0 ||
                            game.driver().is_moved_by_server() ||
                            (is_view_free && game.combat().is_attacking());
    if (player == nullptr || (is_steered && !is_stick_pushed)) {
        is_led_by_stick_ = false;
        boom_.heading_deg.reset();
        boom_.yaw_rad += to_radians(owed_deg);
        return;
    }
    if (is_led_by_stick_) {
        hold_view(*player, owed_deg);
        if (is_stick_pushed && !game.driver().is_moved_by_server()) {
            turn_body_to(*boom_.heading_deg + heading_of(glm::vec3{sticks_.move, 0}), game);
        }
        return;
    }
    const bool sets_off_along_view = view_settings.camera.steers_by_view && boom_.yaw_rad != 0 &&
                                     (grip_.steers || (is_moved_by_keys() && !grip_.looks_freely));
    if (owed_deg != 0 || sets_off_along_view) {
        hold_view(*player, owed_deg);
    } else if (!boom_.heading_deg || game.is_busy()) {
        return;
    }
    turn_body_to(*boom_.heading_deg, game);
}

} // namespace acdream::app
