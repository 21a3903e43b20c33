// Particle emitters. A particle's path is fixed at its birth, so it can be drawn at any moment.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/world/loader.hpp"

#include <random>

namespace acdream::game {

/// From 0 up to 1, and the same on every machine, which the standard distributions are not.
float random_share(std::minstd_rand& random);

struct Particle {
    double born_at = 0;
    float lifespan_s = 0;
    Position birthplace; ///< Of its emitter.

    // Along the world's axes. What the three vectors mean depends on the emitter's motion.
    glm::vec3 offset{0};
    glm::vec3 a{0};
    glm::vec3 b{0};
    glm::vec3 c{0};

    glm::vec2 scales{1}; ///< At its birth and its death.
    glm::vec2 translucencies{0};
};

/// A particle at one moment.
struct ParticlePose {
    glm::vec3 travel{0}; ///< From its birthplace, or from its emitter if it follows that.
    glm::quat rotation{1, 0, 0, 0};
    float scale = 1;
    float opacity = 1;
};

/// Nothing before its birth or after its death.
std::optional<ParticlePose> pose_at(const Particle& particle, dat::ParticleMotion motion,
                                    double time);

class Emitter {
public:
    /// No emitter has more particles at once, whatever its record says.
    static constexpr std::size_t max_particles = 1000;
    static constexpr std::size_t most_particles = max_particles; ///< Its released name.

    Emitter(world::Request<world::ParticleKind> kind, const dat::CreateParticlesHook& mount)
        : kind_{std::move(kind)}, mount_{mount} {}

    /// `place` is that of the part or object that it is mounted on.
    void advance(const Position& place, double time, std::minstd_rand& random);

    /// No more are born; those that are alive live on.
    void stop() { is_stopped_ = true; }
    [[nodiscard]] bool is_loading() const { return !kind_->is_ready(); }
    [[nodiscard]] bool is_finished() const { return is_stopped_ && particles_.empty(); }

    [[nodiscard]] bool is_out_of_sight_from(float distance_m) const;

    [[nodiscard]] const dat::CreateParticlesHook& mount() const { return mount_; }
    [[nodiscard]] std::span<const Particle> particles() const { return particles_; }

    /// Only while there are particles.
    [[nodiscard]] const world::ParticleKind& kind() const { return *kind_->value(); }

private:
    void emit(const Position& place, double time, std::minstd_rand& random);

    world::Request<world::ParticleKind> kind_;
    dat::CreateParticlesHook mount_;
    PooledVector<Particle> particles_;
    std::optional<double> started_at_;
    double last_birth_at_ = 0;
    Position last_birthplace_;
    std::int32_t birth_count_ = 0;
    bool is_stopped_ = false;
};

} // namespace acdream::game
