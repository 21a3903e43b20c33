#include "acdream/camera/modern_boom.hpp"

#include "easing.hpp"

#include <utility>

namespace acdream::camera {
namespace {

/// After a longer frame the rest of the time is dropped, as the game drops it.
constexpr int max_ticks_per_frame = 5;
constexpr float epsilon_s = 0.001F;

// The first two are for the default stiffnesses.
constexpr float follow_half_life_s = 0.1F;
constexpr float zoom_half_life_s = 0.07F;
constexpr float cut_half_life_s = 0.2F;

/// Following a turn, the eye goes no faster than this, unless it would then fall behind the body.
constexpr float max_swing_m_s = 18;
constexpr float always_swings_rad_s = to_radians(200);

/// Zooming changes the boom by at most this in a second, and its own length again.
constexpr float max_zoom_m_s = 8;

/// A run lets the boom out by so many seconds of its speed, which shows more of the way ahead.
constexpr float trail_s = 0.17F;
constexpr float max_trail_m = 1.2F;
constexpr float trail_half_life_s = 0.3F;

/// The view takes this share of the ground's slope. Once the player stands it all but stops, for
/// then nothing hides the movement.
constexpr float tilt_per_slope = 0.5F;
constexpr float tilt_half_life_s = 0.5F;
constexpr float max_standing_tilt_rad_s = to_radians(2);

constexpr float max_rise_m = 0.35F;
constexpr float rise_half_life_s = 0.12F;

/// How the eye may move in a tick to avoid a snap, to the right and up. The least come first.
constexpr auto dodges_m = std::to_array<glm::vec2>(
    {{0, 0}, {0.2F, 0}, {-0.2F, 0}, {0, -0.2F}, {0.55F, 0}, {-0.55F, 0}, {0, -0.55F}, {0, 0.4F}});
constexpr float max_dodge_rad = to_radians(22);
constexpr float lean_half_life_s = 0.15F;

/// Under a ceiling the arm is lowered by up to this, and the view by a share of it. A steep pitch
/// was asked for, and is left alone.
constexpr float max_duck_rad = to_radians(30);
constexpr float view_nod_per_duck = 0.45F;
constexpr float fully_ducks_up_to_rad = to_radians(32);
constexpr float never_ducks_from_rad = to_radians(45);
constexpr float duck_rad_s = to_radians(110);
constexpr float unduck_half_life_s = 0.25F;

/// In a fight the arm swings out by this. The view turns by a share of it, towards the foe.
constexpr float fight_swing_rad = to_radians(38);
constexpr float view_turn_per_shoulder = 0.36F;
constexpr float shoulder_half_life_s = 0.18F;
constexpr float keeps_shoulder_s = 1.5F;

/// While the player stays put after a fight, so does the eye, or the body would hide the corpse.
constexpr float shoulder_lingers_s = 8;

/// The other shoulder is taken only for so much more room.
constexpr float better_shoulder_by_m = 0.6F;

// As a wall shortens the boom from the first length to the second, the eye rises over the head.
constexpr float lift_begins_m = 1.4F;
constexpr float lift_ends_m = 0.45F;
constexpr float lifted_m = 0.52F;

constexpr float look_down_pitch_rad = 1.3F;
constexpr float look_down_boom_m = 2.5F;

// A turn of the body, and a look, are expected to go on for so many ticks.
constexpr std::size_t turn_lasts_ticks = 12;
constexpr std::size_t look_lasts_ticks = 6;

constexpr float still_below_m_s = 0.3F;
constexpr float patient_from_m_s = 1.5F;
constexpr float fully_patient_m_s = 3.7F;

float short_turn(float from_rad, float to_rad) {
    const float turn_rad = to_rad - from_rad;
    return turn_rad - 2 * pi * std::rint(turn_rad / (2 * pi));
}

float heading_rad_of(glm::vec3 direction) {
    return std::atan2(direction.x, direction.y);
}

float pitch_goal(const Boom& boom) {
    return boom.mode == Mode::look_down ? look_down_pitch_rad : boom.pitch_rad;
}

float zoom_goal(const Boom& boom) {
    if (boom.mode == Mode::first_person) {
        return 0;
    }
    return boom.mode == Mode::look_down ? look_down_boom_m : boom.distance_m;
}

/// Downhill is positive.
float tilt_goal(const ModernBoom::Input& input, float heading_rad) {
    const glm::vec3 normal = input.subject.ground_normal.value_or(world_up);
    if (normal.z >= 1 || !input.settings.aligns_to_slope || input.boom.mode != Mode::chase) {
        return 0;
    }
    const float fall = glm::dot(normal, Bearing{heading_rad}.direction());
    return tilt_per_slope * std::atan2(fall, normal.z);
}

float max_swing_in_tick(float length_m) {
    return std::max(max_swing_m_s / std::max(length_m, min_boom_m), always_swings_rad_s) *
           plan_tick_s;
}

bool stands_still(const Subject& subject) {
    return glm::length(subject.velocity) < still_below_m_s;
}

/// With the view across its way, the player may be passing a row of houses or pillars.
float patience_of(const Subject& subject, float heading_rad) {
    const glm::vec3 across = glm::cross(subject.velocity, Bearing{heading_rad}.direction());
    return glm::smoothstep(patient_from_m_s, fully_patient_m_s, std::abs(across.z));
}

} // namespace

Bearing ModernBoom::Angles::view() const {
    const float down_rad = pitch_rad + tilt_rad - duck_rad * view_nod_per_duck;
    return {heading_rad - shoulder_rad * view_turn_per_shoulder,
            std::clamp(down_rad, -max_elevation_rad, max_elevation_rad)};
}

Bearing ModernBoom::Angles::arm() const {
    return {heading_rad - shoulder_rad - lean_rad,
            std::clamp(pitch_rad + tilt_rad, -max_elevation_rad, max_elevation_rad) + rise_rad -
                duck_rad};
}

ModernBoom::Angles ModernBoom::Angles::towards(const Angles& other, float share) const {
    const auto part = [&](float Angles::* angle) {
        return this->*angle + (other.*angle - this->*angle) * share;
    };
    return {part(&Angles::heading_rad),  part(&Angles::pitch_rad), part(&Angles::tilt_rad),
            part(&Angles::shoulder_rad), part(&Angles::rise_rad),  part(&Angles::lean_rad),
            part(&Angles::duck_rad)};
}

ModernBoom::EyePose ModernBoom::Pose::eye_pose() const {
    const Bearing view = angles.view();
    const glm::vec3 forward = view.direction();
    const Bearing arm = angles.arm();
    glm::vec3 to_eye = (arm == view ? forward : arm.direction()) * -length_m;

    // A boom that is short because the player has zoomed in is left alone.
    const float lift = (1 - glm::smoothstep(lift_ends_m, lift_begins_m, length_m)) *
                       glm::smoothstep(0.0F, lift_begins_m, wanted_m - length_m);
    to_eye.z += std::max(lifted_m - to_eye.z, 0.0F) * lift;
    return {to_eye, forward};
}

/// 0 in first person, where nothing may sway the view, and 1 from the retail style's shortest boom.
float ModernBoom::third_person_share() const {
    return std::min(zoom_m_ / min_boom_m, 1.0F);
}

float ModernBoom::follow_share(const Settings& settings) const {
    const float half_life_s =
        follow_half_life_s * Settings{}.view_stiffness / settings.view_stiffness;
    return settings.damped ? share_closed(half_life_s) : 1;
}

ModernBoom::Tick ModernBoom::tick_in(const Input& input, float seconds) {
    const Subject& subject = input.subject;
    const float body_rad = heading_rad_of(subject.facing) + subject.turn_rad_s * seconds;
    const std::optional<float>& own_deg = input.boom.heading_deg;
    const float aim_rad = own_deg ? to_radians(*own_deg) : body_rad + input.boom.yaw_rad;
    if (seconds <= 0) {
        return {input, input.pivot, aim_rad};
    }
    return {input, physics::follow(input.space.world, input.pivot, subject.velocity * seconds),
            aim_rad};
}

/// It keeps its trail, so that a teleport at a run does not change the boom's length.
void ModernBoom::seat(const Input& input) {
    const Tick now = tick_in(input, 0);
    const float trail_m = trail_m_;
    *this = {};
    trail_m_ = trail_m;
    zoom_m_ = zoom_goal(input.boom);
    since_tick_s_ = input.subject.tick_fraction.value_or(0) * plan_tick_s;

    next_.angles = {now.aim_rad, pitch_goal(input.boom), tilt_goal(input, now.aim_rad)};
    next_.wanted_m = zoom_m_ + trail_m_ * third_person_share();
    length_.reseat(next_.wanted_m, input.settings.arm_collides
                                       ? clear_length(input.space, now.pivot, next_.angles.arm(),
                                                      next_.wanted_m, input.settings.arm_radius_m)
                                       : INFINITY);
    next_.length_m = length_.metres();
    previous_ = next_;
}

/// Turns both poses by as much as the player has looked round since the last frame.
void ModernBoom::look(const Input& input) {
    const Boom& before = *last_boom_;
    const Boom& boom = input.boom;
    if (boom.placings != before.placings || boom.mode != before.mode) {
        return;
    }
    float turn_rad = short_turn(before.yaw_rad, boom.yaw_rad);
    if (boom.heading_deg) {
        const float from_rad = before.heading_deg
                                   ? to_radians(*before.heading_deg)
                                   : heading_rad_of(input.subject.facing) + before.yaw_rad;
        turn_rad = short_turn(from_rad, to_radians(*boom.heading_deg));
    } else if (before.heading_deg) {
        turn_rad = 0; // The yaw has only taken over from the heading.
    }
    const float nod_rad = pitch_goal(boom) - pitch_goal(before);
    for (Angles* angles : {&previous_.angles, &next_.angles}) {
        angles->heading_rad += turn_rad;
        angles->pitch_rad += nod_rad;
    }
    looked_ = {looked_.heading_rad + turn_rad, looked_.down_rad + nod_rad};
}

int ModernBoom::ticks_due(const Input& input) {
    const float seconds = input.seconds > 0 ? std::min(input.seconds, 1.0F) : 0;
    looked_s_ += seconds;
    const float ticks = (since_tick_s_ + seconds) / plan_tick_s;
    const float fraction = input.subject.tick_fraction.value_or(ticks - std::floor(ticks));
    since_tick_s_ = fraction * plan_tick_s;
    return std::clamp(static_cast<int>(std::rint(ticks - fraction)), 0, max_ticks_per_frame);
}

float ModernBoom::wanted_length(const Input& input) {
    const Settings& settings = input.settings;
    const float half_life_s = zoom_half_life_s * Settings{}.eye_stiffness / settings.eye_stiffness;
    const float max_step_m = (max_zoom_m_s + zoom_m_) * plan_tick_s;
    zoom_m_ = std::clamp(eased(zoom_m_, zoom_goal(input.boom), share_closed(half_life_s)),
                         zoom_m_ - max_step_m, zoom_m_ + max_step_m);

    const bool trails = settings.damped && input.boom.mode == Mode::chase;
    const float away_m_s =
        glm::dot(input.subject.velocity, Bearing{next_.angles.heading_rad}.direction());
    trail_m_ = eased(trail_m_, trails ? std::clamp(away_m_s * trail_s, 0.0F, max_trail_m) : 0,
                     share_closed(trail_half_life_s));
    return zoom_m_ + trail_m_ * third_person_share();
}

float ModernBoom::next_tilt(const Input& input, float heading_rad) const {
    const float tilt_rad = next_.angles.tilt_rad;
    if (!input.subject.ground_normal) {
        return tilt_rad;
    }
    const float goal_rad = tilt_goal(input, heading_rad) * third_person_share();
    const float next_rad = eased(tilt_rad, goal_rad, share_closed(tilt_half_life_s));
    const float max_step_rad = max_standing_tilt_rad_s * plan_tick_s;
    return stands_still(input.subject)
               ? std::clamp(next_rad, tilt_rad - max_step_rad, tilt_rad + max_step_rad)
               : next_rad;
}

/// In a fight the eye stands out to one side: the right, unless the left has more room.
float ModernBoom::shoulder_goal(const Tick& tick) {
    const Input& input = tick.input;
    foeless_s_ = input.subject.has_foe ? 0 : foeless_s_ + plan_tick_s;
    const bool lingers =
        shoulder_side_ != 0 && foeless_s_ < shoulder_lingers_s && stands_still(input.subject);
    if ((!input.subject.has_foe && !lingers) || input.boom.mode != Mode::chase) {
        shoulder_side_ = 0;
        return 0;
    }
    reconsiders_side_in_s_ -= plan_tick_s;
    if (shoulder_side_ == 0 || reconsiders_side_in_s_ <= 0) {
        const auto room_on = [&](float side) {
            const Bearing arm{tick.aim_rad - side * fight_swing_rad, next_.angles.arm().down_rad};
            return std::min(zoom_m_, clear_length(input.space, tick.pivot, arm, zoom_m_,
                                                  input.settings.arm_radius_m));
        };
        const float usual = shoulder_side_ == 0 ? 1 : shoulder_side_;
        shoulder_side_ = room_on(-usual) > room_on(usual) + better_shoulder_by_m ? -usual : usual;
        reconsiders_side_in_s_ = keeps_shoulder_s;
    }
    return shoulder_side_ * fight_swing_rad * third_person_share();
}

ModernBoom::Angles ModernBoom::next_angles(const Tick& tick) {
    const Input& input = tick.input;
    const Angles& now = next_.angles;
    const float share = follow_share(input.settings);
    Angles next;
    const float max_swing_rad = input.settings.damped ? max_swing_in_tick(next_.length_m) : pi;
    const auto swung = [&](float from_rad, float by_rad) {
        return from_rad + std::clamp(eased(0, by_rad, share), -max_swing_rad, max_swing_rad);
    };
    next.heading_rad = swung(now.heading_rad, short_turn(now.heading_rad, tick.aim_rad));
    next.pitch_rad = swung(now.pitch_rad, pitch_goal(input.boom) - now.pitch_rad);
    next.tilt_rad = next_tilt(input, next.heading_rad);
    next.shoulder_rad =
        eased(now.shoulder_rad, shoulder_goal(tick), share_closed(shoulder_half_life_s));

    const float boom_m = std::max(next_.wanted_m, min_boom_m);
    const float climb_m = input.settings.damped ? input.subject.velocity.z * plan_tick_s : 0;
    const float max_rise_rad = std::max(max_rise_m / boom_m, std::abs(now.rise_rad));
    const float rise_rad = std::clamp(now.rise_rad - climb_m / boom_m, -max_rise_rad, max_rise_rad);
    next.rise_rad = eased(rise_rad, 0, share_closed(rise_half_life_s));
    next.lean_rad = eased(now.lean_rad, 0, share_closed(lean_half_life_s));
    return next;
}

Forecast::Outlook ModernBoom::outlook(const Tick& tick, const Pose& pose) const {
    const Input& input = tick.input;
    const Subject& subject = input.subject;
    Forecast::Outlook expected{.pivot = tick.pivot,
                               .velocity = subject.velocity,
                               .is_airborne = !subject.ground_normal && subject.velocity.z != 0,
                               .length_m = pose.wanted_m,
                               .radius_m = input.settings.arm_radius_m};
    expected.max_duck_rad =
        max_duck_rad * third_person_share() *
        (1 - glm::smoothstep(fully_ducks_up_to_rad, never_ducks_from_rad, pose.angles.pitch_rad));
    const float share = follow_share(input.settings);
    const float body_turn_rad = input.boom.heading_deg ? 0 : subject.turn_rad_s * plan_tick_s;
    float to_turn_rad = short_turn(pose.angles.heading_rad, tick.aim_rad);
    float to_nod_rad = pitch_goal(input.boom) - pose.angles.pitch_rad;
    // The pose has only as much of the look as has been made so far.
    const float tick_left = 1 - since_tick_s_ / plan_tick_s;
    Bearing arm = pose.angles.arm();
    arm = {arm.heading_rad + look_per_tick_.heading_rad * tick_left,
           arm.down_rad + look_per_tick_.down_rad * tick_left};
    for (std::size_t ahead = 0; ahead < Forecast::tick_count; ++ahead) {
        expected.bearings[ahead] = arm;
        const Bearing looks = ahead < look_lasts_ticks ? look_per_tick_ : Bearing{};
        to_turn_rad += ahead < turn_lasts_ticks ? body_turn_rad : 0;
        arm.heading_rad += to_turn_rad * share + looks.heading_rad;
        arm.down_rad += to_nod_rad * share + looks.down_rad;
        to_turn_rad *= 1 - share;
        to_nod_rad *= 1 - share;
    }
    return expected;
}

/// It goes down in time for each coming tick, and comes up slowly.
float ModernBoom::next_duck() const {
    const float step_rad = duck_rad_s * plan_tick_s;
    float needed_rad = 0;
    for (std::size_t tick = 0; tick < Forecast::tick_count; ++tick) {
        const float later_rad = step_rad * static_cast<float>(tick) / 2;
        needed_rad = std::max(needed_rad, forecast_.duck_rad(tick) - later_rad);
    }
    const float duck_rad = next_.angles.duck_rad;
    return needed_rad > duck_rad ? std::min(needed_rad, duck_rad + step_rad)
                                 : eased(duck_rad, needed_rad, share_closed(unduck_half_life_s));
}

/// Where the arm would be cut with no warning, its swing waits, or it leans out of the way, while
/// the boom is drawn in. Returns the room that the pose then has.
float ModernBoom::avoid_snap(const Tick& tick, Pose& pose) const {
    const auto room_of = [&](const Angles& angles) {
        return clear_length(tick.input.space, tick.pivot, angles.arm(), pose.wanted_m,
                            tick.input.settings.arm_radius_m);
    };
    const bool is_as_forecast = pose.angles.duck_rad == forecast_.duck_rad(0);
    const float planned_m = is_as_forecast ? forecast_.clear_m(0) : room_of(pose.angles);
    if (!length_.would_snap_to(planned_m)) {
        return planned_m;
    }
    for (const glm::vec2 dodge_m : dodges_m) {
        Angles angles = next_.angles;
        angles.lean_rad += dodge_m.x / next_.length_m;
        angles.rise_rad += dodge_m.y / next_.length_m;
        if (std::max(std::abs(angles.lean_rad), std::abs(angles.rise_rad)) > max_dodge_rad) {
            continue;
        }
        const float clear_m = room_of(angles);
        if (!length_.would_snap_to(clear_m)) {
            pose.angles = angles;
            return clear_m;
        }
    }
    return planned_m;
}

/// The eye may pass through a thin thing, but does not stay in one.
float ModernBoom::resting_length(const Tick& tick, Pose pose, float clear_m) const {
    constexpr float step_m = 0.2F;
    constexpr float still_below_rad = 0.002F;
    const physics::Space& space = tick.input.space;
    const float radius_m = tick.input.settings.arm_radius_m;
    const float swing_rad = std::abs(pose.angles.heading_rad - next_.angles.heading_rad) +
                            std::abs(look_per_tick_.heading_rad);
    if (!stands_still(tick.input.subject) || swing_rad > still_below_rad) {
        return INFINITY;
    }
    const auto is_in_one = [&] {
        const physics::Spot eye = physics::follow(space.world, tick.pivot, pose.eye_pose().to_eye);
        return physics::is_in_thin_thing(space, eye, radius_m);
    };
    pose.length_m = std::min(pose.wanted_m, clear_m);
    if (!is_in_one()) {
        return INFINITY;
    }
    // A thing's box may hold the pivot too, so the search ends where the arm would first touch one.
    const glm::vec3 move = pose.angles.arm().direction() * -pose.length_m;
    const float touch_m =
        physics::sweep_sphere(space, tick.pivot, move, radius_m).fraction * pose.length_m;
    while (pose.length_m > touch_m && is_in_one()) {
        pose.length_m -= step_m;
    }
    return std::max(pose.length_m, touch_m);
}

void ModernBoom::plan(const Tick& tick) {
    Pose pose{.wanted_m = wanted_length(tick.input)};
    pose.angles = next_angles(tick);
    if (tick.input.settings.arm_collides && pose.wanted_m > 0) {
        forecast_.advance(tick.input.space, outlook(tick, pose));
        pose.angles.duck_rad = next_duck();
        const float clear_m = avoid_snap(tick, pose);
        length_.advance({pose.wanted_m, clear_m, resting_length(tick, pose, clear_m),
                         patience_of(tick.input.subject, pose.angles.heading_rad)},
                        forecast_);
    } else {
        forecast_ = {};
        length_.advance({pose.wanted_m}, forecast_);
    }
    pose.length_m = length_.metres();
    previous_ = std::exchange(next_, pose);
}

ModernBoom::EyePose ModernBoom::update(const Input& input) {
    if (!last_boom_) {
        seat(input);
    } else {
        look(input);
        if (const int due = ticks_due(input); due > 0) {
            const Bearing looked = std::exchange(looked_, {});
            const float ticks = std::max(std::exchange(looked_s_, 0), epsilon_s) / plan_tick_s;
            look_per_tick_ = {looked.heading_rad / ticks, looked.down_rad / ticks};
            const Tick tick = tick_in(input, plan_tick_s - since_tick_s_);
            for (int planned = 0; planned < due; ++planned) {
                plan(tick);
            }
        }
    }
    last_boom_ = input.boom;

    const float share = since_tick_s_ / plan_tick_s;
    const Pose shown{previous_.angles.towards(next_.angles, share),
                     previous_.length_m + (next_.length_m - previous_.length_m) * share,
                     previous_.wanted_m + (next_.wanted_m - previous_.wanted_m) * share};
    EyePose eye = shown.eye_pose();
    if (cut_to_m_) {
        const float planned_m = glm::length(eye.to_eye);
        const float seconds = input.seconds > 0 ? input.seconds : 0;
        cut_to_m_ = eased(*cut_to_m_, planned_m, share_closed(cut_half_life_s, seconds));
        if (*cut_to_m_ < planned_m) {
            eye.to_eye *= *cut_to_m_ / planned_m;
        } else {
            cut_to_m_.reset();
        }
    }
    return eye;
}

} // namespace acdream::camera
