#include "acdream/app/controls.hpp"

#include "acdream/core/text.hpp"

#include <cmath>
#include <utility>

namespace acdream::app {
namespace {

constexpr float key_orbit_rad_s = to_radians(120);
constexpr float key_zoom_notches_s = 8;
constexpr float mouse_rad_per_pixel = to_radians(0.2F);
constexpr float distance_kept_per_notch = 0.87F;

struct NamedAction {
    std::string_view name;
    Action action;
};

constexpr std::array<NamedAction, 18> named_actions{{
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
        send(game::Press{*control});
    } else if (action == Action{ViewAction::reset_camera}) {
        boom_ = {};
    } else if (action == Action{ViewAction::use_nearest}) {
        wants_use_ = true;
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
    const glm::vec2 turn = mouse_.filter(pixels, now) * mouse_rad_per_pixel;
    set_boom({boom_.yaw_rad + turn.x, boom_.pitch_rad + turn.y, boom_.distance_m});
}

void Controls::zoom(float wheel_notches) {
    const float distance_m = boom_.distance_m * std::pow(distance_kept_per_notch, wheel_notches);
    set_boom({boom_.yaw_rad, boom_.pitch_rad, distance_m});
}

float Controls::axis(ViewAction positive, ViewAction negative) const {
    return (held_.contains(positive) ? 1.0F : 0.0F) - (held_.contains(negative) ? 1.0F : 0.0F);
}

std::vector<game::Command> Controls::finish_frame(const game::Game& game, float seconds) {
    const float swing_rad = key_orbit_rad_s * seconds;
    boom_.yaw_rad += swing_rad * axis(ViewAction::orbit_left, ViewAction::orbit_right);
    boom_.pitch_rad += swing_rad * axis(ViewAction::raise_camera, ViewAction::lower_camera);
    zoom(key_zoom_notches_s * seconds * axis(ViewAction::zoom_in, ViewAction::zoom_out));

    if (std::exchange(wants_use_, false)) {
        if (const game::Object* object = game.nearest_usable_object()) {
            send(game::Use{object->id()});
        }
    }
    return std::exchange(commands_, {});
}

} // namespace acdream::app
