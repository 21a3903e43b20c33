#include "acdream/anim/animator.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::anim {
namespace {

/// A change of motion blends from the old pose over this long. Our choice; retail cuts.
constexpr float fade_s = 0.25F;

/// More frames than this in one call are not played.
constexpr int max_frames_at_once = 256;

/// More clips than this are not queued, however many actions a server sends.
constexpr std::size_t max_queued_clips = 32;

bool fires(const dat::Hook& hook, bool forward) {
    return hook.direction == dat::HookDirection::both ||
           (hook.direction == dat::HookDirection::forward) == forward;
}

} // namespace

Animator::Animator(std::shared_ptr<MotionSet> motions, const MotionState& state)
    : motions_{std::move(motions)}, state_{state}, cycle_{choose_cycle(state)},
      loop_{clips_of(cycle_of(cycle_.stance, cycle_.motion), cycle_.speed)} {
    rewind();
}

/// A stance borrows the cycles that it lacks from the default one.
const dat::Motion* Animator::cycle_of(Command stance, Command motion) const {
    const dat::Motion* own = motions_->cycle(stance, motion);
    return own != nullptr ? own : motions_->cycle(motions_->default_stance(), motion);
}

/// Sidestepping and turning have cycles of their own only for a body that otherwise stands.
Animator::Cycle Animator::choose_cycle(const MotionState& state) const {
    Command stance = state.stance;
    if (motions_->cycle(stance, motions_->default_motion(stance)) == nullptr) {
        stance = motions_->default_stance();
    }
    const Command standing = motions_->default_motion(stance);
    for (const Cycle wish : {Cycle{stance, state.motion, state.speed},
                             {stance, command::sidestep_right, state.sidestep_speed},
                             {stance, command::turn_right, state.turn_speed}}) {
        if (wish.motion != standing && wish.speed != 0 &&
            cycle_of(stance, wish.motion) != nullptr) {
            return wish;
        }
    }
    return {stance, standing};
}

PooledVector<Animator::Clip> Animator::clips_of(const dat::Motion* motion, float speed) const {
    PooledVector<Clip> clips;
    if (motion == nullptr) {
        return clips;
    }
    for (const dat::AnimationClip& clip : motion->clips) {
        const dat::Animation* animation = motions_->animation(clip.animation);
        const float rate = clip.frames_per_s * speed;
        if (animation == nullptr || animation->poses.empty() || !std::isfinite(rate)) {
            continue;
        }
        const auto final_frame = static_cast<std::int32_t>(animation->poses.size() - 1);
        const std::int32_t first = std::clamp(clip.first_frame, 0, final_frame);
        const std::int32_t last =
            clip.last_frame < 0 ? final_frame : std::clamp(clip.last_frame, first, final_frame);
        clips.push_back({animation, static_cast<float>(first), static_cast<float>(last + 1), rate});
    }
    return clips;
}

const Animator::Clip* Animator::playing() const {
    if (!once_.empty()) {
        return &once_.front();
    }
    return loop_.empty() ? nullptr : &loop_[loop_index_];
}

void Animator::change(const MotionState& state) {
    if (state == state_) {
        return;
    }
    const bool is_new_motion = state.motion != state_.motion;
    state_ = state;
    const Cycle next = choose_cycle(state);
    if (next.stance != cycle_.stance || next.motion != cycle_.motion) {
        begin_fade();
        once_.clear();
        queue_links(cycle_, next);
        loop_ = clips_of(cycle_of(next.stance, next.motion), next.speed);
        loop_index_ = 0;
        rewind();
    } else if (next.speed != cycle_.speed) {
        // The same clips at another pace, so the legs carry on from where they are.
        loop_ = clips_of(cycle_of(next.stance, next.motion), next.speed);
    }
    cycle_ = next;

    // Servers also name one-off motions, such as logging out, in place of a cycle.
    if (is_new_motion && state.motion != 0 && state.motion != next.motion &&
        cycle_of(next.stance, state.motion) == nullptr) {
        perform(state.motion, state.speed);
    }
}

void Animator::queue_links(const Cycle& from, const Cycle& to) {
    // Link animations are made for forward motion, and a turn must not delay the next step.
    const auto is_linked = [](const Cycle& cycle) {
        return cycle.speed > 0 && cycle.motion != command::turn_right;
    };
    if (from.stance == to.stance) {
        if (is_linked(from) && is_linked(to)) {
            queue_motion_links(from.stance, from.motion, to.motion, to.speed);
        }
        return;
    }
    // A creature that dies also leaves its stance, and the fall is what must be seen.
    if (to.motion != command::dead) {
        if (is_linked(from)) {
            queue_motion_links(from.stance, from.motion, motions_->default_motion(from.stance), 1);
        }
        queue_stance_links(from.stance, to.stance);
    }
    if (is_linked(to)) {
        queue_motion_links(to.stance, motions_->default_motion(to.stance), to.motion, to.speed);
    }
}

void Animator::queue_stance_links(Command from, Command to) {
    const auto link = [this](Command left, Command taken) {
        return left != taken ? motions_->link(left, motions_->default_motion(left), taken)
                             : nullptr;
    };
    if (const dat::Motion* direct = link(from, to)) {
        queue(direct, 1);
    } else {
        queue(link(from, motions_->default_stance()), 1);
        queue(link(motions_->default_stance(), to), 1);
    }
}

void Animator::queue_motion_links(Command stance, Command from, Command to, float speed) {
    const auto link = [this, stance](Command left, Command taken) {
        return left != taken ? motions_->link(stance, left, taken) : nullptr;
    };
    const Command standing = motions_->default_motion(stance);
    if (const dat::Motion* direct = link(from, to)) {
        queue(direct, speed);
    } else if (from != to) {
        queue(link(from, standing), 1);
        queue(link(standing, to), speed);
    }
}

void Animator::queue(const dat::Motion* motion, float speed) {
    for (const Clip& clip : clips_of(motion, speed)) {
        if (clip.frames_per_s != 0 && once_.size() < max_queued_clips) {
            once_.push_back(clip);
        }
    }
}

void Animator::perform(Command action, float speed) {
    const Command stance = cycle_.stance;
    const Command standing = motions_->default_motion(stance);
    const dat::Motion* direct = motions_->link(stance, cycle_.motion, action);
    const dat::Motion* from_standing =
        cycle_.motion != command::falling && cycle_.motion != command::dead
            ? motions_->link(stance, standing, action)
            : nullptr;
    if (direct == nullptr && from_standing == nullptr) {
        return;
    }
    const bool starts_now = once_.empty();
    if (starts_now) {
        begin_fade();
    }
    if (direct != nullptr) {
        queue(direct, speed);
    } else {
        queue_motion_links(stance, cycle_.motion, standing, 1);
        queue(from_standing, speed);
        queue_motion_links(stance, standing, cycle_.motion, 1);
    }
    if (starts_now) {
        rewind();
    }
}

bool Animator::can_hold(Command stance, Command motion) const {
    return cycle_of(choose_cycle({stance}).stance, motion) != nullptr;
}

void Animator::begin_fade() {
    const Clip* clip = playing();
    PooledVector<Frame> present(clip != nullptr ? clip->animation->part_count : 0);
    pose(present);
    fading_pose_ = std::move(present);
    fade_left_s_ = fade_s;
}

void Animator::rewind() {
    if (const Clip* clip = playing()) {
        cursor_ = clip->frames_per_s < 0 ? clip->end : clip->first;
    }
}

Played Animator::advance(float seconds) {
    Played played;
    add_velocities(seconds, played);
    fade_left_s_ = std::max(0.0F, fade_left_s_ - seconds);

    for (int frames = 0; frames < max_frames_at_once && seconds > 0; ++frames) {
        const Clip* clip = playing();
        if (clip == nullptr || clip->frames_per_s == 0) {
            break;
        }
        const bool is_over = clip->frames_per_s > 0 ? cursor_ >= clip->end : cursor_ <= clip->first;
        if (!is_over) {
            seconds = play_frame(*clip, seconds, played);
            continue;
        }
        if (once_.empty()) {
            loop_index_ = (loop_index_ + 1) % loop_.size();
        } else {
            once_.pop_front();
        }
        rewind();
    }
    return played;
}

/// Plays no further than the edge of the present frame, and returns the seconds left over.
/// Part of a frame takes part of its step, unlike in retail, so speed is even at any rate.
float Animator::play_frame(const Clip& clip, float seconds, Played& played) {
    const bool forward = clip.frames_per_s > 0;
    const float frame = forward ? std::floor(cursor_) : std::ceil(cursor_) - 1;
    const auto index = static_cast<std::size_t>(frame);
    const float wanted = cursor_ + clip.frames_per_s * seconds;
    const float reached = std::clamp(wanted, frame, frame + 1);

    // A very short time may not move the cursor at all. A later call then enters the frame.
    const bool enters_frame = cursor_ == std::floor(cursor_) && reached != cursor_;
    if (enters_frame) {
        for (const dat::Hook& hook : clip.animation->poses[index].hooks) {
            if (fires(hook, forward)) {
                played.hooks.push_back(&hook);
            }
        }
    }

    if (index < clip.animation->root_motion.size()) {
        const Frame& step = clip.animation->root_motion[index];
        played.stride += step.origin * (reached - cursor_);
        if (cycle_.motion != command::turn_right) {
            played.turn_deg += turn_between(0, heading_of(step.rotation)) * (reached - cursor_);
        }
    }
    cursor_ = reached;
    return (wanted - reached) / clip.frames_per_s;
}

void Animator::add_velocities(float seconds, Played& played) const {
    const auto add = [&](const dat::Motion* motion, float speed) {
        if (motion != nullptr && std::isfinite(speed)) {
            const glm::vec3 spin = motion->angular_velocity.value_or(glm::vec3{0});
            played.stride += motion->velocity.value_or(glm::vec3{0}) * (speed * seconds);
            played.turn_deg -= to_degrees(spin.z) * speed * seconds;
        }
    };
    const dat::Motion* turning = motions_->modifier(cycle_.stance, command::turn_right);
    if (cycle_.motion != command::turn_right || turning == nullptr) {
        add(cycle_of(cycle_.stance, cycle_.motion), cycle_.speed);
    }
    if (cycle_.motion != command::sidestep_right) {
        add(motions_->modifier(cycle_.stance, command::sidestep_right), state_.sidestep_speed);
    }
    add(turning, state_.turn_speed);
}

void Animator::pose(std::span<Frame> parts) const {
    const Clip* clip = playing();
    if (clip == nullptr) {
        return;
    }
    const float last = clip->end - 1;
    const float frame = std::min(std::floor(cursor_), last);
    const bool wraps = once_.empty() && loop_.size() == 1;
    const float next = frame < last ? frame + 1 : (wraps ? clip->first : last);
    const std::vector<Frame>& from = clip->animation->poses[static_cast<std::size_t>(frame)].parts;
    const std::vector<Frame>& to = clip->animation->poses[static_cast<std::size_t>(next)].parts;

    for (std::size_t i = 0; i < std::min(parts.size(), from.size()); ++i) {
        parts[i] = blend(from[i], to[i], cursor_ - frame);
        if (fade_left_s_ > 0 && i < fading_pose_.size()) {
            parts[i] =
                blend(parts[i], fading_pose_[i], glm::smoothstep(0.0F, fade_s, fade_left_s_));
        }
    }
}

} // namespace acdream::anim
