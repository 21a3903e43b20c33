// The camera, in all its modes and both styles. Each frame it moves towards the boom's ideal pose,
// and only then sweeps the spring arm from the pivot to the eye. The sweep yields the eye and the
// eye's cell together.
#pragma once

#include "acdream/camera/boom.hpp"
#include "acdream/camera/lens.hpp"
#include "acdream/camera/modern_boom.hpp"
#include "acdream/physics/sweep.hpp"

#include <array>

namespace acdream::camera {

struct Eye {
    /// Where the arm stopped. Visibility starts here.
    physics::Spot arm_end;

    /// Where the picture is drawn from, measured from the same landblock. It is `arm_end` unless
    /// the arm is off.
    glm::vec3 position{0};

    glm::vec3 forward = local_forward;
    glm::vec3 up = world_up;
    Lens lens;
    Mode mode = Mode::chase;
    glm::vec3 pivot{0}; ///< Where the arm starts, measured as `position` is.
    float player_fade = 0;
    std::optional<physics::SweepHit> arm_hit;
};

class ChaseCamera {
public:
    explicit ChaseCamera(const Settings& settings = {}) : settings_{settings} {}

    void configure(const Settings& settings) { settings_ = settings; }

    /// The next frame starts from the ideal pose, as after a teleport.
    void reseat() {
        last_.reset();
        modern_.reseat();
    }

    Eye update(const physics::Space& space, const Subject& subject, const Boom& boom, float aspect,
               float seconds);

    /// The sweeps with which the modern style looks ahead, measured from `block`.
    [[nodiscard]] PooledVector<Feeler> feelers(LandblockId block) const;

private:
    struct Pose {
        glm::vec3 position{0};
        glm::vec3 forward = local_forward;
    };

    static constexpr std::size_t velocity_frames = 5;

    glm::vec3 mean_velocity(glm::vec3 newest);
    Pose ideal_pose(const Subject& subject, const Boom& boom, glm::vec3 pivot);
    Pose retail_pose(const Subject& subject, const Boom& boom, glm::vec3 pivot, float seconds);
    [[nodiscard]] Pose damp(const Pose& from, const Pose& to, Mode mode, float seconds) const;
    void keep_a_cell(const world::World& world, const Subject& subject, Eye& eye);

    Settings settings_;
    ModernBoom modern_;
    std::optional<Eye> last_;
    std::array<glm::vec3, velocity_frames> velocities_{};
    std::size_t next_velocity_ = 0;
    int frames_without_cell_ = 0;
};

} // namespace acdream::camera
