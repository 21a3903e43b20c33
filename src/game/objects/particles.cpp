#include "acdream/game/particles.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {
namespace {

using Motion = dat::ParticleMotion;

/// Retail emits at most one particle a tick, and its data is tuned to that.
constexpr double min_interval_s = 1.0 / 30;

constexpr float min_particle_scale = 0.1F;
constexpr float max_particle_scale = 10;

float random_signed(std::minstd_rand& random) {
    return 2 * random_share(random) - 1;
}

glm::vec3 random_in_cube(std::minstd_rand& random) {
    return glm::vec3{random_signed(random), random_signed(random), random_signed(random)};
}

float random_length(const dat::RandomVector& range, std::minstd_rand& random) {
    return std::lerp(range.min, range.max, random_share(random));
}

/// The offset's direction is the one in which particles do not spread.
glm::vec3 random_offset(const dat::RandomVector& range, std::minstd_rand& random) {
    const glm::vec3 anywhere = random_in_cube(random);
    const glm::vec3 across = anywhere - range.direction * glm::dot(range.direction, anywhere);
    return direction_of(across).value_or(glm::vec3{0}) * random_length(range, random);
}

glm::vec2 random_ends(const dat::ParticleRamp& ramp, float min, float max,
                      std::minstd_rand& random) {
    const auto vary = [&](float value) {
        return std::clamp(value + ramp.spread * random_signed(random), min, max);
    };
    return glm::vec2{vary(ramp.start), vary(ramp.end)};
}

/// Turns the vectors that the motion gives in the emitter's own frame into the world's.
void aim(Particle& particle, Motion motion, std::minstd_rand& random) {
    const glm::quat rotation = particle.birthplace.frame.rotation;
    switch (motion) {
    case Motion::local_parabola:
    case Motion::local_parabola_spinning:
        particle.b = rotation * particle.b;
        particle.c = rotation * particle.c;
        [[fallthrough]];
    case Motion::local_velocity:
    case Motion::local_velocity_global_acceleration:
    case Motion::local_velocity_global_acceleration_spinning:
    case Motion::swarm:
        particle.a = rotation * particle.a;
        break;
    case Motion::explode:
        particle.c = direction_of(random_in_cube(random) * particle.c).value_or(glm::vec3{0});
        break;
    case Motion::implode:
        particle.offset *= particle.c;
        break;
    default:
        break;
    }
}

glm::vec3 travel_after(const Particle& particle, Motion motion, float age) {
    const glm::vec3 a = particle.a;
    const glm::vec3 b = particle.b;
    const glm::vec3 c = particle.c;
    switch (motion) {
    case Motion::still:
        return glm::vec3{0};
    case Motion::local_velocity:
    case Motion::global_velocity:
        return a * age;
    case Motion::swarm: // It drifts by a, and circles at rates b with radii c.
        return a * age +
               c * glm::vec3{std::cos(b.x * age), std::sin(b.y * age), std::cos(b.z * age)};
    case Motion::explode:
        return (c * a.x + b * age) * age;
    case Motion::implode:
        return particle.offset * std::cos(a.x * age) + b * age * age;
    default:
        return (a + b * (age / 2)) * age;
    }
}

bool spins(Motion motion) {
    return motion == Motion::local_velocity_global_acceleration_spinning ||
           motion == Motion::local_parabola_spinning || motion == Motion::global_parabola_spinning;
}

} // namespace

float random_share(std::minstd_rand& random) {
    constexpr std::uint32_t steps = 1 << 24;
    return static_cast<float>(random() % steps) / steps;
}

std::optional<ParticlePose> pose_at(const Particle& particle, Motion motion, double time) {
    const auto age = static_cast<float>(time - particle.born_at);
    if (age < 0 || !(age < particle.lifespan_s)) {
        return std::nullopt;
    }
    const float share = age / particle.lifespan_s;
    ParticlePose pose{
        .travel = particle.offset + travel_after(particle, motion, age),
        .rotation = particle.birthplace.frame.rotation,
        .scale = std::lerp(particle.scales[0], particle.scales[1], share),
        .opacity = 1 - std::lerp(particle.translucencies[0], particle.translucencies[1], share)};
    if (const auto axis = direction_of(particle.c); axis && spins(motion)) {
        pose.rotation = rotation_about(*axis, glm::length(particle.c) * age) * pose.rotation;
    }
    return is_finite(pose.travel) ? std::optional{pose} : std::nullopt;
}

void Emitter::emit(const Position& place, double time, std::minstd_rand& random) {
    const dat::ParticleEmitter& rules = kind().rules;
    last_birth_at_ = time;
    last_birthplace_ = place;
    const auto room = std::min<std::size_t>(std::max(rules.max_particles, 0), max_particles);
    if (is_stopped_ || particles_.size() >= room) {
        return;
    }
    const double lifespan_s = rules.lifespan_s + rules.lifespan_spread_s * random_signed(random);
    Particle particle{.born_at = time,
                      .lifespan_s = static_cast<float>(lifespan_s),
                      .birthplace = place,
                      .offset = place.frame.rotation *
                                (mount_.offset.origin + random_offset(rules.offset, random)),
                      .a = rules.a.direction * random_length(rules.a, random),
                      .b = rules.b.direction * random_length(rules.b, random),
                      .c = rules.c.direction * random_length(rules.c, random),
                      .scales =
                          random_ends(rules.scale, min_particle_scale, max_particle_scale, random),
                      .translucencies = random_ends(rules.translucency, 0, 1, random)};
    aim(particle, rules.motion, random);
    particles_.push_back(particle);
    is_stopped_ = ++birth_count_ == rules.total_particles;
}

bool Emitter::is_out_of_sight_from(float distance_m) const {
    constexpr float usual_drift_m = 15;
    return kind_->is_ready() && kind_->value() && distance_m > kind().reach_m() + usual_drift_m;
}

void Emitter::advance(const Position& place, double time, std::minstd_rand& random) {
    if (!kind_->is_ready()) {
        return;
    }
    if (!kind_->value()) {
        stop();
        return;
    }
    const dat::ParticleEmitter& rules = kind().rules;
    if (!started_at_) {
        started_at_ = last_birth_at_ = time;
        last_birthplace_ = place;
        for (int count = std::min<int>(rules.initial_particles, max_particles); count > 0;
             --count) {
            emit(place, time, random);
        }
    }

    // The dead stay a tick longer, because frames are drawn up to a tick behind.
    std::erase_if(particles_, [time](const Particle& particle) {
        return !(time - min_interval_s < particle.born_at + particle.lifespan_s);
    });
    is_stopped_ |= rules.total_s > 0 && time - *started_at_ > rules.total_s;
    if (rules.kind == dat::EmitterKind::per_metre) {
        if (glm::length(offset(last_birthplace_, place)) > rules.birth_interval) {
            emit(place, time, random);
        }
        return;
    }
    const double interval_s = std::max(min_interval_s, rules.birth_interval);
    // After a rest, those that would have died by now are not born.
    const double longest_life_s = rules.lifespan_s + std::abs(rules.lifespan_spread_s);
    last_birth_at_ = std::max(last_birth_at_, time - longest_life_s - 2 * interval_s);
    while (!is_stopped_ && last_birth_at_ + interval_s <= time) {
        emit(place, last_birth_at_ + interval_s, random);
    }
}

} // namespace acdream::game
