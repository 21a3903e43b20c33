#include "acdream/camera/chase_camera.hpp"

#include <algorithm>
#include <numeric>

namespace acdream::camera {
namespace {

/// Under this much change the camera rests exactly, rather than creep for ever.
constexpr float rests_within_m = 0.0004F;
constexpr float rests_within_rad = 0.0002F;

/// In a shorter frame those thresholds shrink too, or a fast machine would ignore small turns.
constexpr float rest_frame_s = 1.0F / 60;

constexpr int max_frames_on_an_old_cell = 3;

/// A near plane closer than this would leave too little depth precision.
constexpr float min_room_m = 0.005F;

// Retail's figures for the other modes.
constexpr float first_person_ahead_m = 0.18F;
constexpr float looking_down_rad = 1.2998F;
constexpr float looking_down_above_m = 0.75F;
constexpr float looking_down_back_m = 2;
constexpr float map_back_m = 450;
constexpr float map_stiffness = 1;

/// Tilted down from a level direction.
glm::vec3 pitched(glm::vec3 level, float down_rad) {
    return level * std::cos(down_rad) - world_up * std::sin(down_rad);
}

float share_to_close(float stiffness, float seconds) {
    const float share = stiffness * seconds * 10;
    return share > 0 ? std::min(share, 1.0F) : 0;
}

} // namespace

glm::vec3 ChaseCamera::mean_velocity(glm::vec3 newest) {
    if (!last_) {
        velocities_.fill(glm::vec3{0});
    }
    velocities_[next_velocity_] = newest;
    next_velocity_ = (next_velocity_ + 1) % velocity_frames;
    return std::accumulate(velocities_.begin(), velocities_.end(), glm::vec3{0}) /
           static_cast<float>(velocity_frames);
}

ChaseCamera::Pose ChaseCamera::ideal_pose(const Subject& subject, const Boom& boom,
                                          glm::vec3 pivot) {
    const glm::vec3 facing = direction_of(subject.facing).value_or(local_forward);
    const glm::vec3 turned = boom.heading_deg
                                 ? rotation_from_heading(*boom.heading_deg) * local_forward
                                 : rotation_about(world_up, -boom.yaw_rad) * facing;
    const glm::vec3 velocity = mean_velocity(subject.velocity);
    if (boom.mode == Mode::first_person) {
        return {pivot + turned * first_person_ahead_m, pitched(turned, boom.pitch_rad)};
    }
    if (boom.mode != Mode::chase) {
        const glm::vec3 down = pitched(turned, looking_down_rad);
        const glm::vec3 above = pitched(turned, looking_down_rad - pi / 2) * looking_down_above_m;
        return {pivot + above - down * (boom.mode == Mode::map ? map_back_m : looking_down_back_m),
                down};
    }
    const glm::vec3 forward =
        settings_.aligns_to_slope ? chase_heading(turned, subject.ground_normal, velocity) : turned;
    const glm::vec3 to_eye = boom_offset(boom, forward);
    return {pivot + to_eye, -glm::normalize(to_eye)};
}

ChaseCamera::Pose ChaseCamera::damp(const Pose& from, const Pose& to, Mode mode,
                                    float seconds) const {
    const auto share = [&](float stiffness) {
        return share_to_close(mode == Mode::map ? map_stiffness : stiffness, seconds);
    };
    const glm::vec3 move = (to.position - from.position) * share(settings_.eye_stiffness);
    const glm::vec3 swing = (to.forward - from.forward) * share(settings_.view_stiffness);
    const float frames = std::clamp(seconds / rest_frame_s, 0.0F, 1.0F);
    if (glm::length(move) <= rests_within_m * frames &&
        glm::length(swing) <= rests_within_rad * frames) {
        return from;
    }
    // Exactly opposite directions have no way between them, so lean to one side first.
    constexpr float opposite_below = -0.9999F;
    const glm::vec3 lean = glm::dot(from.forward, to.forward) < opposite_below
                               ? glm::cross(from.forward, world_up) * glm::length(swing)
                               : glm::vec3{0};
    return {from.position + move, direction_of(from.forward + swing + lean).value_or(to.forward)};
}

/// In a gap between rooms the eye keeps its last cell for a few frames, then takes the player's.
void ChaseCamera::keep_a_cell(const world::World& world, const Subject& subject, Eye& eye) {
    if (physics::is_inside_its_cell(world, eye.arm_end)) {
        frames_without_cell_ = 0;
        return;
    }
    // The room that the arm has only just left is a better guess than either.
    const world::Room* room = world.room(eye.arm_end.cell);
    if (room != nullptr && room->depth(eye.arm_end.point) > -settings_.arm_radius_m) {
        return;
    }
    const bool keeps_last = last_ && frames_without_cell_++ < max_frames_on_an_old_cell;
    const CellId cell = keeps_last ? last_->arm_end.cell : subject.centre.cell;
    const glm::vec3 shift = offset(landblock_of(cell), landblock_of(eye.arm_end.cell));
    eye.arm_end = {cell, eye.arm_end.point + shift};
    eye.position += shift;
    eye.pivot += shift;
}

ChaseCamera::Pose ChaseCamera::retail_pose(const Subject& subject, const Boom& boom,
                                           glm::vec3 pivot, float seconds) {
    const Pose ideal = ideal_pose(subject, boom, pivot);
    // Eased down from the map's height, the view would level out long before it found the player.
    const bool leaves_map = last_ && last_->mode == Mode::map && boom.mode != Mode::map;
    if (!last_ || !settings_.damped || boom.mode == Mode::first_person || leaves_map) {
        return ideal;
    }
    const glm::vec3 from = last_->position + offset(landblock_of(subject.centre.cell),
                                                    landblock_of(last_->arm_end.cell));
    return damp({from, last_->forward}, ideal, boom.mode, seconds);
}

PooledVector<Feeler> ChaseCamera::feelers(LandblockId block) const {
    const bool looks_ahead = settings_.is_modern && last_ && last_->mode != Mode::map;
    return looks_ahead ? modern_.forecast().feelers(block) : PooledVector<Feeler>{};
}

Eye ChaseCamera::update(const physics::Space& space, const Subject& subject, const Boom& boom,
                        float aspect, float seconds) {
    const LandblockId block = landblock_of(subject.centre.cell);
    const glm::vec3 pivot = subject.feet + world_up * pivot_height_m;
    const physics::Spot start =
        physics::follow(space.world, subject.centre, pivot - subject.centre.point);
    const Boom within_limits = clamped(boom, settings_);

    Pose pose;
    physics::SweepResult arm;
    if (settings_.is_modern && boom.mode != Mode::map) {
        const auto [to_eye, forward] =
            modern_.update({space, settings_, subject, within_limits, start, seconds});
        pose = {pivot + to_eye, forward};
        arm = physics::sweep_past_thin_things(space, start, to_eye, settings_.arm_radius_m);
        if (arm.hit && settings_.arm_collides) {
            modern_.note_cut(arm.fraction * glm::length(to_eye));
        }
    } else {
        modern_.reseat();
        pose = retail_pose(subject, within_limits, pivot, seconds);
        arm = physics::sweep_sphere(space, start, pose.position - pivot, settings_.arm_radius_m);
    }
    const glm::vec3 corner = offset(block, landblock_of(arm.end.cell));

    Eye eye{.arm_end = arm.end,
            .position = pose.position - corner,
            .mode = boom.mode,
            .pivot = pivot - corner,
            .arm_hit = arm.hit};
    if (!arm.hit) {
        eye.arm_end.point = eye.position; // The same but for rounding, which would spoil the rest.
    } else if (settings_.arm_collides) {
        eye.position = arm.end.point;
    }
    eye.forward = pose.forward;
    eye.up = up_square_to(pose.forward, subject.facing);
    // An arm that starts in something has less room round it than its radius.
    const float room_m =
        std::max(settings_.arm_radius_m - (settings_.arm_collides ? arm.depth_m : 0), min_room_m);
    eye.lens = lens_for(aspect, room_m, settings_.field_of_view_deg);
    const float arm_m = glm::distance(eye.position + corner, pivot);
    eye.player_fade = settings_.is_modern ? modern_player_fade(arm_m) : player_fade(arm_m);
    keep_a_cell(space.world, subject, eye);
    last_ = eye;
    return eye;
}

} // namespace acdream::camera
