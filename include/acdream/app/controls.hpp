// The one path for input. Keys, the mouse, panels and scripts all act on this. It keeps the held
// keys and the camera's boom, and passes commands on to the game in order.
#pragma once

#include "acdream/camera/mouse_filter.hpp"
#include "acdream/scene/builder.hpp"

#include <filesystem>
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

    /// Lets held camera keys act for a frame.
    void update(const game::Game& game, float seconds);

    /// Gives the game what is waiting, or drops it if the player is not in the world. From then on
    /// the game's chat has the program's commands too.
    void deliver(client::Client& client);

    /// What the program's commands may ask for, besides the controls themselves.
    [[nodiscard]] cmd::Context& context() { return context_; }

    /// The mouse has moved by so many pixels while looking.
    void look(glm::vec2 pixels, double now);

    /// Positive is closer. Past the shortest boom it enters first person.
    void zoom(float wheel_notches);

    void set_boom(const camera::Boom& boom) { boom_ = camera::clamped(boom); }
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
    void turn_player(const game::Game& game);
    void fly(float seconds);

    std::set<Action> held_;
    std::set<std::string, std::less<>> presses_;
    camera::Boom boom_;
    float turn_owed_deg_ = 0; ///< By which the view has swung, for the player to follow.
    camera::MouseFilter mouse_;
    std::optional<scene::Flight> flight_;
    std::vector<Input> waiting_;
    cmd::Context context_;
};

} // namespace acdream::app
