// The one path for input. Keys, the mouse, panels and scripts all act on this. It keeps the held
// keys and the camera's boom, and passes commands on to the game in order.
#pragma once

#include "acdream/camera/mouse_filter.hpp"
#include "acdream/scene/builder.hpp"

#include <bitset>
#include <filesystem>
#include <map>
#include <set>

namespace acdream::client {
class Client;
}

namespace acdream::app {

/// The first six are held. The rest are the first release's names for commands, and no more are
/// added.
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

using Action = std::variant<game::Control, ViewAction>;

/// Of the first release's actions, from a name such as "turn-left", in any letter case.
std::optional<Action> action_named(std::string_view name);

/// All their names, with commas between.
std::string action_names();

/// Whether an action lasts while its key is down. Any other is a command.
bool is_held_action(std::string_view name);

class Controls {
public:
    /// A key has gone down or up. `action` is held, or else it is a command with no arguments.
    void press(std::string_view action);
    void release(std::string_view action);
    void release_all();

    /// One of the game's waits for `deliver`, and any other runs at once.
    void run(const cmd::Call& call);
    [[nodiscard]] bool has_commands() const { return !waiting_.empty(); }

    /// How many times a key, a button or a stick that moves the player has gone down.
    [[nodiscard]] std::uint64_t movement_presses() const { return movement_presses_; }
    [[nodiscard]] std::string_view last_movement() const { return last_movement_; }

    /// Lets held camera keys act for a frame.
    void update(const game::Game& game, float seconds);

    /// Gives the game what is waiting, or drops it if the player is not in the world. From then on
    /// the game's chat has the program's commands too.
    void deliver(client::Client& client);

    /// What the program's commands may ask for, besides the controls themselves.
    [[nodiscard]] cmd::Context& context() { return context_; }

    /// The mouse has moved by so many pixels while looking.
    void look(glm::vec2 pixels, double now);

    /// What the mouse's buttons are held for, while Settings::steers_by_view is on.
    struct MouseGrip {
        bool looks_freely = false; ///< The left one.
        bool steers = false;       ///< The right one. With both, the player runs.
    };
    void set_mouse_grip(MouseGrip grip);

    /// A gamepad's sticks, from -1 to 1 with y forward, past their dead zones.
    struct Sticks {
        glm::vec2 move{0};
        glm::vec2 look{0};
    };
    void set_sticks(const Sticks& sticks) { sticks_ = sticks; }

    /// Presses an action, and releases it a moment later. The wheel has no release of its own.
    void tap(std::string_view action);

    /// Positive is closer. Past the shortest boom it enters first person.
    void zoom(float wheel_notches);

    /// How long the arm was in the last picture. The modern style zooms in from there, so that the
    /// wheel is not dead while a wall holds the eye.
    void note_arm(float length_m) { seen_arm_m_ = length_m; }

    /// Puts the boom there, within the limits of `view_settings`. The eye glides to it.
    void set_boom(const camera::Boom& boom);

    /// Swings it to that yaw, as looking round does.
    void set_yaw(float yaw_rad);
    [[nodiscard]] const camera::Boom& boom() const { return boom_; }

    void toggle_mode(camera::Mode mode);

    /// For commands that the frame carries out, because they need its scene or its window.
    void note_press(std::string_view action) { presses_.emplace(action); }
    bool take_press(std::string_view action);

    /// While there is a flight, the movement keys and the mouse steer it and not the player.
    void begin_flight(glm::vec3 forward);
    void end_flight() { flight_.reset(); }
    [[nodiscard]] const std::optional<scene::Flight>& flight() const { return flight_; }

    // The first release's forms. `finish_frame` updates, and returns what `deliver` would give.
    void press(Action action);
    void release(Action action);
    bool take_press(ViewAction action);
    void send(game::Command command);
    std::vector<game::Command> finish_frame(const game::Game& game, float seconds);

    scene::Settings view_settings;

    /// Where the next picture should be saved, if anywhere.
    std::optional<std::filesystem::path> screenshot;

private:
    using Input = std::variant<game::Press, game::Release, cmd::Call>;

    void hold(Action action);
    void let_go(Action action);
    [[nodiscard]] float axis(Action positive, Action negative) const;
    void swing(glm::vec2 yaw_and_pitch_rad, bool turns_player);
    void zoom_continuously(float wheel_notches);
    void end_taps(float seconds);

    // These are in steering.cpp.
    void hold_by_device(std::bitset<game::control_count> wanted);
    [[nodiscard]] bool is_moved_by_keys() const;
    void follow_sticks(float seconds);
    void hold_view(const game::Figure& player, float turn_deg);
    void turn_player(const game::Game& game);
    void turn_body_to(float heading_deg, const game::Game& game);
    void fly(float seconds);

    std::set<Action> held_;
    std::set<std::string, std::less<>> presses_;
    camera::Boom boom_;
    float turn_owed_deg_ = 0; ///< By which the view has swung, for the player to follow.
    camera::MouseFilter mouse_;
    std::optional<scene::Flight> flight_;
    std::vector<Input> waiting_;
    cmd::Context context_;
    std::map<Action, float> taps_s_; ///< The time that each has left.
    MouseGrip grip_;
    Sticks sticks_;
    std::bitset<game::control_count> held_by_device_; ///< By the mouse's buttons or a stick.
    std::uint64_t movement_presses_ = 0;
    std::string_view last_movement_;
    float seen_arm_m_ = INFINITY;
    bool is_autorunning_ = false;
    bool is_led_by_stick_ = false; ///< The body then turns without the view.
};

} // namespace acdream::app
