#include "acdream/game/figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::game {
namespace {

/// The share of a correction that is still to be shown after each tick: a tenth after 0.35 s.
constexpr float lag_kept_per_tick = 0.8F;

/// A longer correction is shown at once.
constexpr float max_glide_m = 20;

/// A turn this small is made in one tick, with no turning motion.
constexpr float slight_turn_deg = 2;

/// For a figure whose table cannot turn it.
constexpr float fallback_turn_deg_s = 86;

/// Ours. Retail's lunge turns at once, which would jolt the camera.
constexpr float quick_turn_deg_s = 720;

float turn_on_course(const Course& course, float played_deg) {
    const float least_deg_s = course.turns_quickly ? quick_turn_deg_s : fallback_turn_deg_s;
    const float limit = std::max(std::abs(played_deg), least_deg_s * tick_s);
    return std::clamp(course.turn_deg, -limit, limit);
}

void lunge_with(physics::Body& body, const physics::Space& space, const Lunge& lunge) {
    constexpr float speed_m_s = 15;
    constexpr float max_turn_deg = quick_turn_deg_s * tick_s;
    glm::quat& rotation = body.position.frame.rotation;
    const float heading_deg = heading_of(rotation);
    const float turn_deg = turn_between(heading_deg, lunge.heading_deg);
    rotation =
        rotation_from_heading(heading_deg + std::clamp(turn_deg, -max_turn_deg, max_turn_deg));
    const glm::vec3 way = rotation_from_heading(lunge.heading_deg) * local_forward;
    physics::advance(space, body, way * std::min(lunge.distance_m, speed_m_s * tick_s), tick_s);
}

void move_body(Figure& figure, const physics::Space& space, anim::Played& played,
               const std::optional<Course>& course) {
    glm::vec3 stride = played.stride * figure.scale;
    if (course) {
        played.turn_deg = turn_on_course(*course, played.turn_deg);
        if (course->distance_m > 0 && glm::length(stride) > course->distance_m) {
            stride *= course->distance_m / glm::length(stride);
        }
    }
    glm::quat& rotation = figure.body.position.frame.rotation;
    if (played.turn_deg != 0 && std::isfinite(played.turn_deg)) {
        rotation = rotation_from_heading(heading_of(rotation) + played.turn_deg);
    }
    physics::advance(space, figure.body, rotation * stride, tick_s);
}

Position shown_position(Figure& figure, const world::World& world) {
    figure.lag *= lag_kept_per_tick;
    figure.heading_lag_deg *= lag_kept_per_tick;
    Position shown = figure.body.position;
    if (glm::length(figure.lag) > epsilon_m) {
        shown = physics::moved(world, figure.body.shape, shown, figure.lag);
    }
    shown.frame.rotation = rotation_from_heading(figure.heading_lag_deg) * shown.frame.rotation;
    return shown;
}

void run_effects(Figure& figure, std::span<const dat::Hook* const> hooks, float seconds) {
    if (!figure.effects) {
        return;
    }
    for (const dat::Hook* hook : hooks) {
        figure.effects->fire(*hook);
    }
    figure.effects->advance(figure.current.position, figure.current.pose, figure.scale, seconds);
}

std::vector<Frame> placed_pose(const world::Model& model, std::optional<std::uint32_t> placement) {
    if (!placement) {
        return model.rest_pose;
    }
    const dat::Pose* pose = dat::lookup(model.placements, *placement);
    if (pose == nullptr) {
        pose = dat::lookup(model.placements, dat::default_placement);
    }
    return pose != nullptr ? pose->parts : model.rest_pose;
}

} // namespace

void dress(Figure& figure, std::shared_ptr<const world::Model> model) {
    figure.model = std::move(model);
    figure.body.shape = physics::shape_of(*figure.model, figure.scale);
    figure.current.pose = placed_pose(*figure.model, figure.placement);
    figure.current.pose.resize(figure.model->parts.size());
    if (figure.animator) {
        figure.animator->pose(figure.current.pose);
    }
    figure.previous.pose = figure.current.pose;
}

void bring_to_life(Figure& figure, anim::MotionSets& motions, world::Loader& loader,
                   std::uint32_t seed) {
    const world::Model& model = *figure.model;
    if (!figure.animator && model.default_motion_table) {
        if (std::shared_ptr<anim::MotionSet> table = motions.find(model.default_motion_table)) {
            figure.animator.emplace(std::move(table), anim::MotionState{});
        }
    }
    if (!figure.animator && model.default_animation) {
        figure.animator.emplace(motions.looping(model.default_animation), anim::MotionState{});
    }
    figure.effects.emplace(loader, seed);
    figure.effects->play_script(model.default_script);
}

void begin_action(Figure& figure, const protocol::MotionAction& action) {
    constexpr std::size_t max_due_actions = 8;
    if (figure.due_actions.size() < max_due_actions) {
        figure.due_actions.push_back(action);
    }
}

void advance_in_place(Figure& figure, const Position& position, float seconds) {
    figure.previous = figure.current;
    figure.body.position = figure.current.position = position;
    anim::Played played;
    if (figure.animator) {
        played = figure.animator->advance(seconds);
        figure.animator->pose(figure.current.pose);
    }
    run_effects(figure, played.hooks, seconds);
}

std::optional<Frame> holding_frame(const Figure& holder, std::span<const Frame> pose,
                                   std::uint32_t location) {
    const dat::Attachment* point = dat::lookup(holder.model->holding_points, location);
    if (point == nullptr) {
        return std::nullopt;
    }
    const auto part = static_cast<std::size_t>(point->part);
    const Frame base =
        part < pose.size() ? world::part_frame({}, holder.scale, pose[part]) : Frame{};
    return world::part_frame(base, holder.scale, point->frame);
}

PooledVector<const dat::Hook*> advance(Figure& figure, const physics::Space& space,
                                       anim::MotionState motion, std::optional<Course> course) {
    figure.previous = figure.current;
    anim::Played played;
    if (figure.animator) {
        if (figure.has_legs && !figure.body.is_grounded()) {
            motion = {motion.stance, anim::command::falling, 1, 0, motion.turn_speed};
        }
        figure.animator->change(motion);
        for (const protocol::MotionAction& action : figure.due_actions) {
            figure.animator->perform(action.command, action.speed);
        }
        figure.due_actions.clear();
        played = figure.animator->advance(tick_s);
        figure.animator->pose(figure.current.pose);
    }
    const std::optional<Lunge> lunge = std::exchange(figure.lunge, std::nullopt);
    if (figure.has_legs && lunge) {
        lunge_with(figure.body, space, *lunge);
    } else if (figure.has_legs) {
        move_body(figure, space, played, course);
    }
    figure.current.position = shown_position(figure, space.world);
    run_effects(figure, played.hooks, tick_s);
    return std::move(played.hooks);
}

anim::MotionState motion_for(const Course& course, const Goal& goal, anim::Command stance) {
    anim::MotionState motion{.stance = stance};
    if (course.distance_m > 0) {
        motion.motion = goal.runs ? anim::command::run : anim::command::walk;
        motion.speed = goal.speed * (goal.runs ? goal.run_rate : 1);
    }
    if (std::abs(course.turn_deg) > slight_turn_deg) {
        motion.turn_speed = std::copysign(goal.runs ? running_turn_speed : 1, course.turn_deg);
    }
    return motion;
}

void glide_to_body(Figure& figure) {
    const Position& body = figure.body.position;
    const Position& shown = figure.current.position;
    figure.lag = offset(body, shown);
    figure.heading_lag_deg =
        turn_between(heading_of(body.frame.rotation), heading_of(shown.frame.rotation));
    if (glm::length(figure.lag) > max_glide_m) {
        jump_to_body(figure);
    }
}

void jump_to_body(Figure& figure) {
    figure.lag = glm::vec3{0};
    figure.heading_lag_deg = 0;
    figure.current.position = figure.body.position;
    figure.previous = figure.current;
}

} // namespace acdream::game
