// Drives the player's own figure from held controls and goals.
#pragma once

#include "acdream/game/athletics.hpp"
#include "acdream/game/commands.hpp"
#include "acdream/game/objects.hpp"

#include <bitset>

namespace acdream::game {

/// The controls as a server sees them. Each direction is -1, 0 or 1.
struct Keys {
    int forward = 0;
    int sidestep = 0;
    int turn = 0;
    bool runs = true;
    bool charges_standing_jump = false;

    bool operator==(const Keys&) const = default;
};

/// What the driver did in a tick.
struct Drive {
    Keys keys;
    bool on_server_errand = false;      ///< The keys are the server's doing, not the player's.
    std::optional<protocol::Jump> jump; ///< Without its position report.
    bool was_blocked = false;           ///< It has given up a walk that was getting nowhere.
};

class Driver {
public:
    void press(Control control);
    void release(Control control);

    /// A movement key, or another goal, ends a goal.
    void pursue(const Goal& goal, bool from_server);
    void drop_goal() { goal_.reset(); }

    void set_athletics(const Athletics& athletics) { athletics_ = athletics; }
    [[nodiscard]] const Athletics& athletics() const { return athletics_; }

    Drive advance(Object& player, const Objects& objects, const physics::Space& space);

    [[nodiscard]] bool is_autorunning() const { return autorun_; }
    [[nodiscard]] bool has_goal() const { return goal_.has_value(); }

    /// Whether the server has ordered the walk or turn that is going on, as it does for a use.
    [[nodiscard]] bool is_moved_by_server() const { return goal_ && goal_is_from_server_; }
    [[nodiscard]] bool is_on_server_errand() const { return is_moved_by_server(); } ///< Released.

    /// From 0 to 1, while a jump is being charged.
    [[nodiscard]] std::optional<float> jump_power() const;

private:
    [[nodiscard]] bool is_held(Control control) const;
    [[nodiscard]] Keys held_keys() const;
    [[nodiscard]] anim::MotionState motion_of(const Keys& keys, anim::Command stance) const;
    std::optional<Course> follow_goal(const Figure& figure, const Objects& objects);
    bool gives_up(const Figure& figure);
    std::optional<protocol::Jump> update_jump(Figure& figure, const Keys& keys);

    std::bitset<control_count> held_;
    bool autorun_ = false;
    Athletics athletics_;
    std::optional<Goal> goal_;
    bool goal_is_from_server_ = false;
    int ticks_blocked_ = 0;
    std::optional<int> charge_ticks_;
    bool charges_standing_ = false; ///< Keys then aim the jump, and do not move the body.
};

} // namespace acdream::game
