// The one path for input. Keys, the mouse and scripts all act on this, and it turns what they do
// into the game's commands and the camera's boom.
#pragma once

#include "acdream/camera/boom.hpp"
#include "acdream/camera/mouse_filter.hpp"
#include "acdream/game/game.hpp"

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

    /// Positive is closer.
    void zoom(float wheel_notches);

    void set_boom(const camera::Boom& boom) { boom_ = camera::clamped(boom); }
    [[nodiscard]] const camera::Boom& boom() const { return boom_; }

    /// Lets held camera keys act for a frame, and gives the commands since the last call.
    std::vector<game::Command> finish_frame(const game::Game& game, float seconds);

private:
    [[nodiscard]] float axis(ViewAction positive, ViewAction negative) const;

    std::set<Action> held_;
    bool wants_use_ = false;
    camera::Boom boom_;
    camera::MouseFilter mouse_;
    std::vector<game::Command> commands_;
};

} // namespace acdream::app
