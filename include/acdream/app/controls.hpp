// The one path for input. Keys, the mouse and scripts all act on this, and it turns what they do
// into the game's commands and the camera's boom.
#pragma once

#include "acdream/camera/mouse_filter.hpp"
#include "acdream/scene/builder.hpp"

#include <set>

namespace acdream::app {

/// The actions that are not the game's own controls.
enum class ViewAction {
    orbit_left,
    orbit_right,
    raise_camera,
    lower_camera,
    zoom_in,
    zoom_out,
    reset_camera,
    use_nearest,
    first_person,
    look_down,
    map_view,
    rigid_camera,
    debug_overlay,
    copy_view,
    freeze_view,
    examine,
    pick_up,
    select_next,
    select_foe,
    select_item,
    toggle_combat,
    attack_low,
    attack_medium,
    attack_high,
    power_up,
    power_down,
    inventory,
    attributes,
    skills,
    settings,
    hide_interface,
};

/// Anything that a key can be bound to.
using Action = std::variant<game::Control, ViewAction>;

/// From a name such as "turn-left", in any letter case.
std::optional<Action> action_named(std::string_view name);

/// All the names, with commas between.
std::string action_names();

class Controls {
public:
    void press(Action action);
    void release(Action action);
    void release_all();

    void send(game::Command command) { commands_.push_back(std::move(command)); }
    [[nodiscard]] bool has_commands() const { return !commands_.empty(); }

    /// The mouse has moved by so many pixels while looking.
    void look(glm::vec2 pixels, double now);

    /// Positive is closer. Past the shortest boom it enters first person.
    void zoom(float wheel_notches);

    void set_boom(const camera::Boom& boom) { boom_ = camera::clamped(boom); }
    [[nodiscard]] const camera::Boom& boom() const { return boom_; }

    /// Whether an action that only the program can carry out was pressed since it last asked.
    bool take_press(ViewAction action) { return presses_.erase(action) != 0; }

    /// While there is a flight, the movement keys and the mouse steer it and not the player.
    void begin_flight(glm::vec3 forward);
    void end_flight() { flight_.reset(); }
    [[nodiscard]] const std::optional<scene::Flight>& flight() const { return flight_; }

    /// Lets held camera keys act for a frame, and gives the commands since the last call.
    std::vector<game::Command> finish_frame(const game::Game& game, float seconds);

    scene::Settings view_settings;

private:
    [[nodiscard]] float axis(Action positive, Action negative) const;
    void toggle_mode(camera::Mode mode);
    void swing(glm::vec2 yaw_and_pitch_rad, bool turns_player);
    void turn_player(const game::Game& game);
    void fly(float seconds);
    void act_on_world(const game::Game& game);
    void fight(const game::Game& game);

    std::set<Action> held_;
    std::set<ViewAction> presses_;
    camera::Boom boom_;
    float turn_owed_deg_ = 0; ///< By which the view has swung, for the player to follow.
    camera::MouseFilter mouse_;
    std::optional<scene::Flight> flight_;
    std::vector<game::Command> commands_;
};

} // namespace acdream::app
