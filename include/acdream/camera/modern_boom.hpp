// Where the modern style puts the eye, before the arm's last sweep. It plans one pose a tick and
// shows the frames between two of them, as the game does with bodies. Looking round skips the plan.
#pragma once

#include "acdream/camera/boom.hpp"
#include "acdream/camera/boom_length.hpp"
#include "acdream/camera/subject.hpp"

namespace acdream::camera {

class ModernBoom {
public:
    struct EyePose {
        glm::vec3 to_eye{0}; ///< From the pivot.
        glm::vec3 forward = local_forward;
    };

    /// What one frame gives it. The boom must be within its limits, and not in the map's mode.
    struct Input {
        const physics::Space& space;
        const Settings& settings;
        const Subject& subject;
        const Boom& boom;
        physics::Spot pivot;
        float seconds = 0;
    };

    /// The next frame starts from the ideal pose.
    void reseat() { last_boom_.reset(); }

    EyePose update(const Input& input);

    /// The arm's last sweep has stopped it there. It is let out gently from that length.
    void note_cut(float length_m) { cut_to_m_ = length_m; }

    [[nodiscard]] const Forecast& forecast() const { return forecast_; }

private:
    /// The angles are smoothed apart from the length, so the eye swings round the player and never
    /// cuts the corner.
    struct Angles {
        float heading_rad = 0;
        float pitch_rad = 0;
        float tilt_rad = 0;     ///< With the ground.
        float shoulder_rad = 0; ///< Swings the arm to the right.
        float rise_rad = 0;     ///< Raises the arm, but not the view, to soften steps and jumps.
        float lean_rad = 0;     ///< Swings the arm to the right, but not the view, round a corner.
        float duck_rad = 0;     ///< Lowers the arm under a ceiling.

        [[nodiscard]] Bearing view() const;
        [[nodiscard]] Bearing arm() const;
        [[nodiscard]] Angles towards(const Angles& other, float share) const;
    };

    struct Pose {
        Angles angles;
        float length_m = 0;
        float wanted_m = 0;

        [[nodiscard]] EyePose eye_pose() const;
    };

    /// The player at the end of the tick that is being planned.
    struct Tick {
        const Input& input;
        physics::Spot pivot;
        float aim_rad = 0; ///< The heading that the view is asked to take.
    };

    void seat(const Input& input);
    void look(const Input& input);
    int ticks_due(const Input& input);
    static Tick tick_in(const Input& input, float seconds);
    void plan(const Tick& tick);

    [[nodiscard]] float wanted_length(const Input& input);
    [[nodiscard]] Angles next_angles(const Tick& tick);
    [[nodiscard]] float next_tilt(const Input& input, float heading_rad) const;
    [[nodiscard]] float shoulder_goal(const Tick& tick);
    [[nodiscard]] Forecast::Outlook outlook(const Tick& tick, const Pose& pose) const;
    [[nodiscard]] float next_duck() const;
    float avoid_snap(const Tick& tick, Pose& pose) const;
    [[nodiscard]] float resting_length(const Tick& tick, Pose pose, float clear_m) const;

    [[nodiscard]] float follow_share(const Settings& settings) const;
    [[nodiscard]] float third_person_share() const;

    std::optional<Boom> last_boom_;
    Pose previous_;
    Pose next_;
    float since_tick_s_ = 0;
    Forecast forecast_;
    BoomLength length_;
    float zoom_m_ = 0;
    float trail_m_ = 0;       ///< By which a run lets the boom out.
    float shoulder_side_ = 0; ///< 1 for the right, -1 for the left, and 0 outside a fight.
    float foeless_s_ = 0;
    float reconsiders_side_in_s_ = 0;
    Bearing looked_; ///< Since the last tick.
    float looked_s_ = 0;
    Bearing look_per_tick_;
    std::optional<float> cut_to_m_;
};

} // namespace acdream::camera
