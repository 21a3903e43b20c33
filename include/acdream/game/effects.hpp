// What hooks and physics scripts do to one object's look and sound. None of it affects collision.
#pragma once

#include "acdream/game/particles.hpp"
#include "acdream/game/sound_cue.hpp"

#include <map>
#include <utility>

namespace acdream::game {

/// A value that goes from one level to another over a time, and stays there.
struct Ramp {
    dat::RampHook levels;
    double began_at = 0;

    [[nodiscard]] float at(double time) const;
};

/// How one part is drawn at one moment.
struct PartLook {
    const world::Part* replacement = nullptr;
    float opacity = 1;
    std::optional<float> luminosity; ///< In place of its surfaces' own, as is the next.
    std::optional<float> diffuse;
    glm::vec2 uv_shift{0};
};

/// An entry of a script table.
struct EffectChoice {
    std::uint32_t kind = 0;
    float intensity = 1;
};

class Effects {
public:
    /// Past these, new scripts and emitters are not started, so a script that calls itself ends.
    static constexpr std::size_t max_scripts = 32;
    static constexpr std::size_t max_emitters = 64;
    static constexpr std::size_t most_scripts = max_scripts; ///< Their released names.
    static constexpr std::size_t most_emitters = max_emitters;

    /// The same seed gives the same particles. The loader must outlive this.
    Effects(world::Loader& loader, std::uint32_t seed) : loader_{&loader}, random_{seed} {}

    void fire(const dat::Hook& hook);
    void play_script(DataId script, double delay_s = 0);

    /// Plays the script that a table gives for a kind of effect.
    void play_effect(DataId table, std::uint32_t kind, float intensity);

    /// What the default-script hooks play: the effect that the server named for this object.
    void set_default_effect(DataId table, const EffectChoice& effect) {
        default_effect_ = {table, effect};
    }

    /// For a static object, whose spin hooks give the angle of each tick and not of each second.
    void count_spin_per_tick() { is_spin_per_tick_ = true; }

    /// Emitters whose particles cannot be seen from so far away then rest.
    void set_distance_from_eye(float distance_m) { distance_from_eye_m_ = distance_m; }

    /// Undoes any fading, and any hiding by a hook.
    void reveal();

    /// `pose` has a frame for each part, before the object's scale.
    void advance(const Position& position, std::span<const Frame> pose, float scale, float seconds);

    /// Whether a script or an emitter has yet to arrive from the loader.
    [[nodiscard]] bool is_loading() const;

    /// Seconds since this was made. Each look is asked for at a time on this clock.
    [[nodiscard]] double time() const { return time_; }

    [[nodiscard]] PartLook look(std::size_t part, double time) const;
    [[nodiscard]] float scale_factor(double time) const { return scale_.at(time); }
    [[nodiscard]] glm::quat spin(double time) const;
    [[nodiscard]] bool is_hidden() const { return is_hidden_; }

    /// None unless a hook has switched the model's lights.
    [[nodiscard]] std::optional<bool> has_lights_on() const { return has_lights_on_; }

    [[nodiscard]] std::span<const Emitter> emitters() const { return emitters_; }

    /// Those of the last `advance`, and of hooks fired before it. Any not taken then are dropped.
    [[nodiscard]] bool has_sounds() const { return !last_sounds_.all().empty(); }
    SoundCues take_sounds() { return std::exchange(last_sounds_, {}); }

private:
    struct RunningScript {
        world::Request<dat::PhysicsScript> script;
        double elapsed_s = 0;
        std::size_t next_hook = 0;
    };

    struct PartChanges {
        std::optional<Ramp> translucency;
        std::optional<Ramp> luminosity;
        std::optional<Ramp> diffuse;
        std::optional<glm::vec2> uv_per_s;
        world::Request<world::Model> replacement;
    };

    void apply(dat::HookType type, const dat::RampHook& hook);
    void apply(dat::HookType type, const dat::PartRampHook& hook);
    void apply(dat::HookType type, const dat::SwitchHook& hook);
    void apply(dat::HookType type, const dat::ScaleHook& hook);
    void apply(dat::HookType type, const dat::SpinHook& hook);
    void apply(dat::HookType type, const dat::ReplacePartHook& hook);
    void apply(dat::HookType type, const dat::TextureVelocityHook& hook);
    void apply(dat::HookType type, const dat::PartTextureVelocityHook& hook);
    void apply(dat::HookType type, const dat::CreateParticlesHook& hook);
    void apply(dat::HookType type, const dat::EmitterHook& hook);
    void apply(dat::HookType type, const dat::CallScriptHook& hook);
    void apply(dat::HookType type, const dat::SoundHook& hook);
    void apply(dat::HookType type, const dat::TableSoundHook& hook);
    void apply(dat::HookType type, const dat::TweakedSoundHook& hook);
    void apply(dat::HookType /*type*/, const auto& /*neither seen nor heard*/) {}

    static std::optional<Ramp>& ramp_for(dat::HookType type, PartChanges& changes);
    void run_scripts(float seconds);

    world::Loader* loader_;
    std::minstd_rand random_;
    double time_ = 0;
    std::vector<RunningScript> scripts_;
    std::vector<Emitter> emitters_;
    std::pair<DataId, EffectChoice> default_effect_;
    PartChanges whole_;
    std::map<std::uint32_t, PartChanges> parts_; ///< These come before `whole_`.
    Ramp scale_{{1, 1, 0}};
    glm::quat spun_{1, 0, 0, 0}; ///< By the time `spun_at_`.
    double spun_at_ = 0;
    glm::vec3 spin_rad_s_{0};
    bool is_spin_per_tick_ = false;
    float distance_from_eye_m_ = 0;
    bool is_hidden_ = false;
    std::optional<bool> has_lights_on_;
    SoundCues new_sounds_;
    SoundCues last_sounds_;
};

/// The frame that an emitter is mounted on, within its object.
Frame mount_frame(const Emitter& emitter, std::span<const Frame> pose, float scale);

} // namespace acdream::game
