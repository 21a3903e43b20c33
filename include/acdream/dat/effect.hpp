// Particle emitters, and the physics scripts that start them and other effects.
#pragma once

#include "acdream/dat/hook.hpp"

namespace acdream::dat {

enum class EmitterKind : std::uint32_t { per_second = 1, per_metre = 2 };

/// How a particle moves, and so what an emitter's three vectors mean.
enum class ParticleMotion : std::uint32_t {
    still = 1,
    local_velocity = 2,
    local_velocity_global_acceleration = 3,
    local_velocity_global_acceleration_spinning = 4,
    swarm = 5,
    explode = 6,
    implode = 7,
    local_parabola = 8,
    local_parabola_spinning = 9,
    global_parabola = 10,
    global_parabola_spinning = 11,
    global_velocity = 12,
};

/// A direction, times a random number between two bounds.
struct RandomVector {
    glm::vec3 direction{0};
    float min = 0;
    float max = 0;
};

/// A value that changes over a particle's life, give or take `spread`.
struct ParticleRamp {
    float start = 0;
    float end = 0;
    float spread = 0;
};

struct ParticleEmitter {
    static constexpr RecordType type = portal_type("ParticleEmitter", 0x32);

    std::uint32_t reserved = 0;
    EmitterKind kind = EmitterKind::per_second;
    ParticleMotion motion = ParticleMotion::still;
    DataId software_model;
    DataId model;
    double birth_interval = 0; ///< Seconds or metres, by kind.
    std::int32_t max_particles = 0;
    std::int32_t initial_particles = 0;
    std::int32_t total_particles = 0;
    double total_s = 0;
    double lifespan_s = 0;
    double lifespan_spread_s = 0;
    RandomVector offset;
    RandomVector a;
    RandomVector b;
    RandomVector c;
    ParticleRamp scale;
    ParticleRamp translucency;
    std::uint32_t follows_parent = 0;
};

struct TimedHook {
    double time_s = 0;
    Hook hook;
};

struct PhysicsScript {
    static constexpr RecordType type = portal_type("PhysicsScript", 0x33);

    std::vector<TimedHook> hooks;
};

struct ScriptChoice {
    float max_intensity = 0;
    DataId script;
};

struct PhysicsScriptTable {
    static constexpr RecordType type = portal_type("PhysicsScriptTable", 0x34);

    Table<std::uint32_t, std::vector<ScriptChoice>> scripts; ///< By kind of effect.
};

} // namespace acdream::dat
