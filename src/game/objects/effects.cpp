#include "acdream/game/effects.hpp"

#include "acdream/game/figure.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {

using dat::HookType;

float Ramp::at(double time) const {
    const double share = levels.seconds > 0 ? (time - began_at) / levels.seconds : 1;
    return std::lerp(levels.start, levels.end, static_cast<float>(std::clamp(share, 0.0, 1.0)));
}

Frame mount_frame(const Emitter& emitter, std::span<const Frame> pose, float scale) {
    const std::uint32_t part = emitter.mount().part;
    return part < pose.size() ? world::part_frame({}, scale, pose[part]) : Frame{};
}

void Effects::fire(const dat::Hook& hook) {
    if (hook.type == HookType::default_script) {
        const auto& [table, effect] = default_effect_;
        play_effect(table, effect.kind, effect.intensity);
    }
    std::visit([&](const auto& payload) { apply(hook.type, payload); }, hook.payload);
}

void Effects::play_script(DataId script, double delay_s) {
    if (script && scripts_.size() < max_scripts) {
        scripts_.push_back({loader_->script(script), -delay_s});
    }
}

void Effects::play_effect(DataId table, std::uint32_t kind, float intensity) {
    if (table && scripts_.size() < max_scripts) {
        scripts_.push_back({loader_->effect(table, kind, intensity)});
    }
}

void Effects::reveal() {
    is_hidden_ = false;
    apply(HookType::translucency, dat::RampHook{});
}

void Effects::run_scripts(float seconds) {
    // Hooks can start scripts, so they fire only when the list is no longer being walked.
    PooledVector<dat::Hook> due;
    for (auto running = scripts_.begin(); running != scripts_.end();) {
        if (!running->script->is_ready()) {
            ++running;
            continue;
        }
        const auto& script = running->script->value();
        const auto hooks = script ? std::span{script->hooks} : std::span<const dat::TimedHook>{};
        running->elapsed_s += seconds;
        std::size_t& next = running->next_hook;
        for (; next < hooks.size() && hooks[next].time_s <= running->elapsed_s; ++next) {
            due.push_back(hooks[next].hook);
        }
        running = next == hooks.size() ? scripts_.erase(running) : std::next(running);
    }
    for (const dat::Hook& hook : due) {
        fire(hook);
    }
}

void Effects::advance(const Position& position, std::span<const Frame> pose, float scale,
                      float seconds) {
    time_ += seconds;
    run_scripts(seconds);
    last_sounds_ = std::exchange(new_sounds_, {});
    const Frame spun{position.frame.origin, spin(time_) * position.frame.rotation};
    for (Emitter& emitter : emitters_) {
        if (emitter.is_out_of_sight_from(distance_from_eye_m_)) {
            continue;
        }
        const Frame mount = combine(spun, mount_frame(emitter, pose, scale));
        emitter.advance({position.cell, mount}, time_, random_);
    }
    std::erase_if(emitters_, [](const Emitter& emitter) { return emitter.is_finished(); });
}

bool Effects::is_loading() const {
    const auto is_awaited = [](const RunningScript& running) {
        return !running.script->is_ready();
    };
    return std::any_of(scripts_.begin(), scripts_.end(), is_awaited) ||
           std::any_of(emitters_.begin(), emitters_.end(), std::mem_fn(&Emitter::is_loading));
}

PartLook Effects::look(std::size_t part, double time) const {
    const auto found = parts_.find(static_cast<std::uint32_t>(part));
    const PartChanges& own = found != parts_.end() ? found->second : whole_;
    const auto level = [&](auto ramp) -> std::optional<float> {
        const std::optional<Ramp>& chosen = own.*ramp ? own.*ramp : whole_.*ramp;
        return chosen ? std::optional{chosen->at(time)} : std::nullopt;
    };
    const glm::vec2 uv_per_s = own.uv_per_s.value_or(whole_.uv_per_s.value_or(glm::vec2{0}));
    PartLook look{.opacity = 1 - level(&PartChanges::translucency).value_or(0),
                  .luminosity = level(&PartChanges::luminosity),
                  .diffuse = level(&PartChanges::diffuse),
                  .uv_shift = {std::fmod(uv_per_s.x * time, 1), std::fmod(uv_per_s.y * time, 1)}};
    if (own.replacement && own.replacement->is_ready() &&
        !own.replacement->value()->parts.empty()) {
        look.replacement = &own.replacement->value()->parts.front();
    }
    return look;
}

glm::quat Effects::spin(double time) const {
    const std::optional<glm::vec3> axis = direction_of(spin_rad_s_);
    const double angle_rad = std::fmod(glm::length(spin_rad_s_) * (time - spun_at_), 2 * pi);
    return axis ? rotation_about(*axis, static_cast<float>(angle_rad)) * spun_ : spun_;
}

std::optional<Ramp>& Effects::ramp_for(HookType type, PartChanges& changes) {
    if (type == HookType::translucency || type == HookType::part_translucency) {
        return changes.translucency;
    }
    const bool is_glow = type == HookType::luminosity || type == HookType::part_luminosity;
    return is_glow ? changes.luminosity : changes.diffuse;
}

void Effects::apply(HookType type, const dat::RampHook& hook) {
    ramp_for(type, whole_) = Ramp{hook, time_};
    for (auto& [part, changes] : parts_) {
        ramp_for(type, changes).reset();
    }
}

void Effects::apply(HookType type, const dat::PartRampHook& hook) {
    ramp_for(type, parts_[hook.part]) = Ramp{hook.ramp, time_};
}

void Effects::apply(HookType type, const dat::SwitchHook& hook) {
    if (type == HookType::no_draw) {
        is_hidden_ = hook.on != 0;
    } else if (type == HookType::lights) {
        has_lights_on_ = hook.on != 0;
    }
}

void Effects::apply(HookType /*type*/, const dat::ScaleHook& hook) {
    scale_ = {{scale_.at(time_), hook.end, hook.seconds}, time_};
}

void Effects::apply(HookType /*type*/, const dat::SpinHook& hook) {
    spun_ = spin(time_);
    spun_at_ = time_;
    spin_rad_s_ = hook.angular_velocity / (is_spin_per_tick_ ? tick_s : 1);
}

void Effects::apply(HookType /*type*/, const dat::ReplacePartHook& hook) {
    parts_[hook.part].replacement = loader_->model(hook.model, {});
}

void Effects::apply(HookType /*type*/, const dat::TextureVelocityHook& hook) {
    whole_.uv_per_s = hook.uv_per_s;
}

void Effects::apply(HookType /*type*/, const dat::PartTextureVelocityHook& hook) {
    parts_[hook.part].uv_per_s = hook.uv_per_s;
}

/// One with a handle takes the place of any other with that handle, or, if blocking, yields to it.
void Effects::apply(HookType type, const dat::CreateParticlesHook& hook) {
    const auto is_namesake = [&hook](const Emitter& emitter) {
        return hook.handle != 0 && emitter.mount().handle == hook.handle;
    };
    if (type == HookType::create_blocking_particles &&
        std::any_of(emitters_.begin(), emitters_.end(), is_namesake)) {
        return;
    }
    world::Request<world::ParticleKind> kind = loader_->particle_kind(hook.emitter);
    std::erase_if(emitters_, is_namesake);
    if (emitters_.size() < max_emitters) {
        emitters_.emplace_back(std::move(kind), hook);
    }
}

void Effects::apply(HookType type, const dat::EmitterHook& hook) {
    const auto is_named = [&hook](const Emitter& emitter) {
        return emitter.mount().handle == hook.handle;
    };
    if (type == HookType::destroy_particles) {
        std::erase_if(emitters_, is_named);
    }
    for (Emitter& emitter : emitters_) {
        if (is_named(emitter)) {
            emitter.stop();
        }
    }
}

void Effects::apply(HookType /*type*/, const dat::CallScriptHook& hook) {
    play_script(hook.script, hook.pause_s * random_share(random_));
}

void Effects::apply(HookType /*type*/, const dat::SoundHook& hook) {
    new_sounds_.add({.wave = hook.wave});
}

void Effects::apply(HookType /*type*/, const dat::TableSoundHook& hook) {
    new_sounds_.add({.kind = hook.sound});
}

void Effects::apply(HookType /*type*/, const dat::TweakedSoundHook& hook) {
    new_sounds_.add({.wave = hook.wave, .probability = hook.probability, .volume = hook.volume});
}

} // namespace acdream::game
