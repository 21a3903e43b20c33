#include "acdream/game/driver.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

// Speeds of the motions, as multiples of their animations' own.
constexpr float backing_speed = -0.65F;
constexpr float sidestep_speed = 1.248F;
constexpr float max_sidestep_speed = 3;

// Metres a second that a jump takes from each motion, at speed 1.
constexpr float leap_per_walk = 3.12F;
constexpr float leap_per_run = 4;
constexpr float leap_per_sidestep = 1.25F;

constexpr int ticks_to_full_charge = ticks_per_second;

/// Longer than a half turn takes, in which the body stays where it is.
constexpr int max_ticks_blocked = 4 * ticks_per_second;
constexpr float min_stride_m = 0.005F;

int direction(bool positive, bool negative) {
    return (positive ? 1 : 0) - (negative ? 1 : 0);
}

Keys keys_of(const anim::MotionState& motion, bool runs) {
    return {.forward = motion.motion != 0 ? 1 : 0,
            .turn = direction(motion.turn_speed > 0, motion.turn_speed < 0),
            .runs = runs};
}

glm::vec2 leap_velocity(const anim::MotionState& motion, float rate) {
    glm::vec2 velocity{motion.sidestep_speed * leap_per_sidestep, 0};
    if (motion.motion != 0) {
        velocity.y =
            motion.speed * (motion.motion == anim::command::run ? leap_per_run : leap_per_walk);
    }
    const float fastest = leap_per_run * rate;
    return velocity * (fastest / std::max(fastest, glm::length(velocity)));
}

} // namespace

bool Driver::is_held(Control control) const {
    return held_[static_cast<std::size_t>(control)];
}

void Driver::press(Control control) {
    if (is_held(control)) {
        return;
    }
    held_.set(static_cast<std::size_t>(control));
    if (control != Control::walk && control != Control::jump) {
        goal_.reset();
    }
    if (control == Control::autorun) {
        autorun_ = !autorun_;
    } else if (control == Control::forward || control == Control::back ||
               control == Control::stop) {
        autorun_ = false;
    } else if (control == Control::jump) {
        const Keys keys = held_keys();
        charge_ticks_ = 0;
        charges_standing_ = keys.forward == 0 && keys.sidestep == 0 && !goal_;
    }
}

void Driver::release(Control control) {
    held_.reset(static_cast<std::size_t>(control));
}

void Driver::pursue(const Goal& goal, bool from_server) {
    goal_ = goal;
    goal_is_from_server_ = from_server;
    ticks_blocked_ = 0;
    autorun_ = autorun_ && !goal.place;
}

std::optional<float> Driver::jump_power() const {
    if (!charge_ticks_) {
        return std::nullopt;
    }
    return static_cast<float>(*charge_ticks_) / ticks_to_full_charge;
}

Keys Driver::held_keys() const {
    Keys keys{.runs = !is_held(Control::walk),
              .charges_standing_jump = charge_ticks_ && charges_standing_};
    if (!is_held(Control::stop)) {
        keys.forward = direction(is_held(Control::forward) || autorun_, is_held(Control::back));
        keys.sidestep = direction(is_held(Control::strafe_right), is_held(Control::strafe_left));
        keys.turn = direction(is_held(Control::turn_right), is_held(Control::turn_left));
    }
    return keys;
}

anim::MotionState Driver::motion_of(const Keys& keys, anim::Command stance) const {
    const float rate = keys.runs ? run_rate(athletics_) : 1;
    anim::MotionState motion{.stance = stance};
    if (keys.forward != 0) {
        motion.motion = keys.forward > 0 && keys.runs ? anim::command::run : anim::command::walk;
        motion.speed = keys.forward > 0 ? rate : backing_speed * rate;
    }
    motion.sidestep_speed =
        static_cast<float>(keys.sidestep) * std::min(sidestep_speed * rate, max_sidestep_speed);
    motion.turn_speed = static_cast<float>(keys.turn) * (keys.runs ? running_turn_speed : 1);
    return motion;
}

std::optional<Course> Driver::follow_goal(const Figure& figure, const Objects& objects) {
    if (!goal_) {
        return std::nullopt;
    }
    goal_->runs = !is_held(Control::walk);
    goal_->run_rate = run_rate(athletics_);
    const Course course = objects.course_to(*goal_, figure);
    if (course.is_done()) {
        goal_.reset();
        return std::nullopt;
    }
    return course;
}

bool Driver::gives_up(const Figure& figure) {
    const bool has_moved =
        glm::length(offset(figure.previous.position, figure.current.position)) > min_stride_m;
    ticks_blocked_ = goal_ && goal_->place && !has_moved ? ticks_blocked_ + 1 : 0;
    if (ticks_blocked_ > max_ticks_blocked) {
        goal_.reset();
    }
    return ticks_blocked_ > max_ticks_blocked;
}

/// Charges while the key is down, and takes off once it is up.
std::optional<protocol::Jump> Driver::update_jump(Figure& figure, const Keys& keys) {
    if (!charge_ticks_) {
        return std::nullopt;
    }
    if (is_held(Control::jump)) {
        charge_ticks_ = std::min(*charge_ticks_ + 1, ticks_to_full_charge);
        return std::nullopt;
    }
    const float power = *jump_power();
    charge_ticks_.reset();
    if (!figure.body.is_grounded()) {
        return std::nullopt;
    }
    const glm::vec3 velocity{leap_velocity(motion_of(keys, 0), run_rate(athletics_)),
                             jump_speed_m_s(athletics_, power)};
    physics::launch(figure.body, figure.body.position.frame.rotation * velocity);
    return protocol::Jump{.power = power, .velocity = velocity};
}

Drive Driver::advance(Object& player, const Objects& objects, const physics::Space& space) {
    Figure& figure = *player.figure;
    const anim::Command stance = player.motion.stance;
    if (player.is_dead()) {
        goal_.reset();
        autorun_ = false;
        charge_ticks_.reset();
        game::advance(figure, space, player.motion, std::nullopt);
        return {.on_server_errand = true}; // A report of keys would raise the body again.
    }
    Drive drive{.keys = held_keys(), .on_server_errand = is_moved_by_server()};

    const std::optional<Course> course = follow_goal(figure, objects);
    if (course) {
        const Keys steered = keys_of(motion_for(*course, *goal_, stance), goal_->runs);
        drive.keys.turn = steered.turn;
        if (goal_->place && goal_->approach) {
            drive.keys = steered;
        }
    }
    drive.jump = update_jump(figure, drive.keys);
    drive.keys.charges_standing_jump &= charge_ticks_.has_value();

    const Keys turning_only{.turn = drive.keys.turn, .runs = drive.keys.runs};
    const Keys& moving = drive.keys.charges_standing_jump ? turning_only : drive.keys;
    const bool is_idle = !course && moving.forward == 0 && moving.sidestep == 0 && moving.turn == 0;
    const bool is_kept = player.is_motion_ordered || protocol::is_held_pose(player.motion.motion);
    const anim::Command ordered = is_kept ? player.motion.motion : 0;
    const bool is_posed =
        is_idle && ordered != anim::command::walk && ordered != anim::command::run;
    anim::MotionState motion = motion_of(moving, stance);
    motion.motion = is_posed ? ordered : motion.motion; // Such as stooping for an item.
    if (is_idle) {
        objects.pursue(player);
    } else {
        player.pursuit.reset();
    }
    game::advance(figure, space, motion, course);
    drive.was_blocked = gives_up(figure);
    return drive;
}

} // namespace acdream::game
