// Plays a motion table for one object. It poses the parts, and it is what moves the body:
// walking speed comes from the animation's own steps.
#pragma once

#include "acdream/anim/motion_set.hpp"
#include "acdream/core/pooled.hpp"

#include <span>

namespace acdream::anim {

/// What an object is asked to do. Backwards and leftwards are negative speeds.
struct MotionState {
    Command stance = 0; ///< None is the table's default.
    Command motion = 0; ///< None is the stance's default, such as standing ready.
    float speed = 1;
    float sidestep_speed = 0;
    float turn_speed = 0;

    bool operator==(const MotionState&) const = default;
};

/// What some time of playing did.
struct Played {
    glm::vec3 stride{0}; ///< In the object's own frame, before its scale.
    float turn_deg = 0;  ///< Clockwise.
    PooledVector<const dat::Hook*> hooks;
};

class Animator {
public:
    /// Starts in that state, with nothing leading up to it.
    Animator(std::shared_ptr<MotionSet> motions, const MotionState& state);

    /// Goes over to another state, through the table's links. Where it has no direct one, the way
    /// is through the stance's default motion, and through the default stance.
    void change(const MotionState& state);

    /// Plays a motion once, such as a wave, if the table has it in the present stance.
    void perform(Command action, float speed);

    /// Whether the table has that motion as one that goes on, as walking and lying dead do.
    [[nodiscard]] bool can_hold(Command stance, Command motion) const;

    Played advance(float seconds);

    /// Sets the frame of each part that the animation moves.
    void pose(std::span<Frame> parts) const;

private:
    /// Frames of an animation from `first` up to, but not including, `end`.
    struct Clip {
        const dat::Animation* animation = nullptr;
        float first = 0;
        float end = 0;
        float frames_per_s = 0; ///< Negative plays backwards.
    };

    /// The motion that loops.
    struct Cycle {
        Command stance = 0;
        Command motion = 0;
        float speed = 1;

        bool operator==(const Cycle&) const = default;
    };

    [[nodiscard]] const dat::Motion* cycle_of(Command stance, Command motion) const;
    [[nodiscard]] Cycle choose_cycle(const MotionState& state) const;
    [[nodiscard]] PooledVector<Clip> clips_of(const dat::Motion* motion, float speed) const;
    [[nodiscard]] const Clip* playing() const;
    void queue_links(const Cycle& from, const Cycle& to);
    void queue_stance_links(Command from, Command to);
    void queue_motion_links(Command stance, Command from, Command to, float speed);
    void queue(const dat::Motion* motion, float speed);
    void begin_fade();
    void rewind();
    float play_frame(const Clip& clip, float seconds, Played& played);
    void add_velocities(float seconds, Played& played) const;

    std::shared_ptr<MotionSet> motions_;
    MotionState state_;
    Cycle cycle_;
    PooledDeque<Clip> once_; ///< These play before the cycle.
    PooledVector<Clip> loop_;
    std::size_t loop_index_ = 0;
    float cursor_ = 0; ///< In frames of the clip that is playing.
    PooledVector<Frame> fading_pose_;
    float fade_left_s_ = 0;
};

} // namespace acdream::anim
