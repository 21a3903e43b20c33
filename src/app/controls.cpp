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
constexpr float power_per_press = 0.25F;
constexpr float selection_reach_m = 10;

/// The selected one, or else the nearest. Null if none is near.
const game::Object* item_to_pick_up(const game::Game& game, const game::Object* selected) {
    if (selected != nullptr && selected->can_be_taken() && !game.inventory().owns(*selected)) {
        return selected;
    }
    const game::Object* nearest = nullptr;
    float nearest_m = selection_reach_m;
    for (const auto& [id, object] : game.objects().all()) {
        if (object.is_visible() && object.can_be_taken() && game.distance_to(object) < nearest_m) {
            nearest = &object;
            nearest_m = game.distance_to(object);
        }
    }
    return nearest;
}

struct NamedAction {
    std::string_view name;
    Action action;
};

constexpr std::array<NamedAction, 41> named_actions{{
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
    {"examine", ViewAction::examine},
    {"pick-up", ViewAction::pick_up},
    {"select-next", ViewAction::select_next},
    {"select-foe", ViewAction::select_foe},
    {"select-item", ViewAction::select_item},
    {"toggle-combat", ViewAction::toggle_combat},
    {"attack-low", ViewAction::attack_low},
    {"attack-medium", ViewAction::attack_medium},
    {"attack-high", ViewAction::attack_high},
    {"power-up", ViewAction::power_up},
    {"power-down", ViewAction::power_down},
    {"inventory", ViewAction::inventory},
    {"attributes", ViewAction::attributes},
    {"skills", ViewAction::skills},
    {"settings", ViewAction::settings},
    {"hide-interface", ViewAction::hide_interface},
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

void Controls::act_on_world(const game::Game& game) {
    const game::Object* selected = game.objects().find(game.selection().object);
    if (take_press(ViewAction::use_nearest)) {
        // A selection that was left behind must not take the key from the door at hand.
        const bool is_at_hand = selected != nullptr && selected->is_usable() && selected->figure &&
                                game.distance_to(*selected) < selection_reach_m;
        if (const game::Object* object = is_at_hand ? selected : game.nearest_usable_object()) {
            send(game::Use{object->id()});
        }
    }
    if (take_press(ViewAction::examine)) {
        const bool is_shown =
            selected == nullptr || (game.appraisal() && game.appraisal()->id == selected->id());
        send(game::Examine{is_shown ? ObjectId{} : selected->id()});
    }
    if (take_press(ViewAction::pick_up)) {
        if (game.inventory().open_container()) {
            send(game::TakeAll{});
        } else if (const game::Object* item = item_to_pick_up(game, selected)) {
            send(game::MoveItem{item->id()});
        }
    }
    for (const auto& [action, among] : {std::pair{ViewAction::select_next, game::Among::everything},
                                        {ViewAction::select_foe, game::Among::foes},
                                        {ViewAction::select_item, game::Among::items}}) {
        if (take_press(action)) {
            send(game::SelectNext{among});
        }
    }
}

void Controls::fight(const game::Game& game) {
    using protocol::AttackHeight;
    if (take_press(ViewAction::toggle_combat)) {
        send(game::SetStance{!game.combat().is_in_stance()});
    }
    for (const auto& [action, height] : {std::pair{ViewAction::attack_low, AttackHeight::low},
                                         {ViewAction::attack_medium, AttackHeight::medium},
                                         {ViewAction::attack_high, AttackHeight::high}}) {
        if (take_press(action)) {
            send(game::Attack{height});
        }
    }
    if (take_press(ViewAction::power_up)) {
        send(game::SetPower{game.combat().power() + power_per_press});
    }
    if (take_press(ViewAction::power_down)) {
        send(game::SetPower{game.combat().power() - power_per_press});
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
    if (game.player() != nullptr) {
        act_on_world(game);
        fight(game);
    }
    return std::exchange(commands_, {});
}

} // namespace acdream::app
