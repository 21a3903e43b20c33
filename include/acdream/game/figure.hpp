// An object as it stands in the 3D world: its model, pose and body.
#pragma once

#include "acdream/anim/animator.hpp"
#include "acdream/game/effects.hpp"
#include "acdream/game/steering.hpp"
#include "acdream/physics/body.hpp"
#include "acdream/protocol/movement.hpp"

namespace acdream::game {

/// The simulation's fixed step, which is also ACE's shortest.
inline constexpr int ticks_per_second = 30;
inline constexpr float tick_s = 1.0F / ticks_per_second;

/// Running turns this much faster than walking.
inline constexpr float running_turn_speed = 1.5F;

/// What is seen of a figure at the end of a tick.
struct Snapshot {
    Position position;
    std::vector<Frame> pose; ///< One frame per part.
};

/// A dash at a melee target, in place of one tick's step.
struct Lunge {
    float heading_deg = 0;
    float distance_m = 0;
};

/// Of a thing with no legs.
struct Fall {
    std::optional<float> left_m; ///< Unknown until it has looked for the ground.
    float speed_m_s = 0;
};

struct Figure {
    std::shared_ptr<const world::Model> model;
    float scale = 1;
    std::optional<anim::Animator> animator;
    std::vector<protocol::MotionAction> due_actions; ///< For the next tick.
    std::optional<std::uint32_t> placement; ///< The model's pose to take, if it has no animator.
    std::optional<Effects> effects;
    physics::Body body;
    bool has_legs = false; ///< Physics moves it. Other things stay where the server puts them.

    /// How far the picture trails the body after a correction. It shrinks to nothing.
    glm::vec3 lag{0};
    float heading_lag_deg = 0;

    /// Frames are drawn between these two.
    Snapshot previous;
    Snapshot current;

    std::optional<Lunge> lunge;
    std::optional<Fall> fall;
};

/// Gives the figure another model, or its first, and keeps its place and motion.
void dress(Figure& figure, std::shared_ptr<const world::Model> model);

/// Starts what a model does by itself: its script, and, with no other animator, its motion
/// table or its animation.
void bring_to_life(Figure& figure, anim::MotionSets& motions, world::Loader& loader,
                   std::uint32_t seed);

/// Plays a motion once. It waits for the next tick, whose change of stance or pace comes first.
void begin_action(Figure& figure, const protocol::MotionAction& action);

/// Runs the animation and effects of a figure that something else has put at `position`.
void advance_in_place(Figure& figure, const Position& position, float seconds);

/// Where a holder in that pose has what it holds, within its own frame. None if it has no such
/// holding point.
std::optional<Frame> holding_frame(const Figure& holder, std::span<const Frame> pose,
                                   std::uint32_t location);

/// Runs one tick of animation and physics, and returns the hooks that fired. With a course, the
/// figure turns and strides no further than that says.
PooledVector<const dat::Hook*> advance(Figure& figure, const physics::Space& space,
                                       anim::MotionState motion, std::optional<Course> course);

/// The motion that follows a course.
anim::MotionState motion_for(const Course& course, const Goal& goal, anim::Command stance);

/// After the body has been moved from outside: the picture glides there, or is there at once.
void glide_to_body(Figure& figure);
void jump_to_body(Figure& figure);

} // namespace acdream::game
