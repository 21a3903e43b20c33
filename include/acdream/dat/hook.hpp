// Hooks: things that happen at a frame of an animation or a moment of a physics script.
#pragma once

#include "acdream/dat/common.hpp"

#include <cstdint>
#include <variant>

namespace acdream::dat {

/// Each names the struct that its payload is.
enum class HookType : std::uint32_t {
    nothing = 0,                    ///< none
    sound = 1,                      ///< SoundHook
    table_sound = 2,                ///< TableSoundHook
    attack = 3,                     ///< AttackHook
    animation_done = 4,             ///< none
    replace_part = 5,               ///< ReplacePartHook
    ethereal = 6,                   ///< SwitchHook
    part_translucency = 7,          ///< PartRampHook
    luminosity = 8,                 ///< RampHook
    part_luminosity = 9,            ///< PartRampHook
    diffuse = 10,                   ///< RampHook
    part_diffuse = 11,              ///< PartRampHook
    scale = 12,                     ///< ScaleHook
    create_particles = 13,          ///< CreateParticlesHook
    destroy_particles = 14,         ///< EmitterHook
    stop_particles = 15,            ///< EmitterHook
    no_draw = 16,                   ///< SwitchHook
    default_script = 17,            ///< none
    part_default_script = 18,       ///< PartHook
    call_script = 19,               ///< CallScriptHook
    translucency = 20,              ///< RampHook
    tweaked_sound = 21,             ///< TweakedSoundHook
    spin = 22,                      ///< SpinHook
    texture_velocity = 23,          ///< TextureVelocityHook
    part_texture_velocity = 24,     ///< PartTextureVelocityHook
    lights = 25,                    ///< SwitchHook
    create_blocking_particles = 26, ///< CreateParticlesHook
};

/// Which way an animation must be playing for a hook to fire.
enum class HookDirection : std::int32_t { backward = -1, both = 0, forward = 1 };

struct SoundHook {
    DataId wave;
};

struct TableSoundHook {
    std::uint32_t sound = 0; ///< A key of the object's sound table.
};

/// The wedge that a blow sweeps.
struct AttackHook {
    std::uint32_t part = 0;
    glm::vec2 left{0};
    glm::vec2 right{0};
    float radius = 0;
    float height = 0;
};

struct ReplacePartHook {
    std::uint8_t part = 0;
    DataId model;
};

struct SwitchHook {
    std::uint32_t on = 0;
};

struct RampHook {
    float start = 0;
    float end = 0;
    float seconds = 0;
};

struct PartRampHook {
    std::uint32_t part = 0;
    RampHook ramp;
};

struct ScaleHook {
    float end = 1;
    float seconds = 0;
};

struct CreateParticlesHook {
    DataId emitter;
    std::uint32_t part = 0; ///< All ones for the object as a whole.
    Frame offset;
    std::uint32_t handle = 0; ///< What a later EmitterHook calls it.
};

struct EmitterHook {
    std::uint32_t handle = 0;
};

struct PartHook {
    std::uint32_t part = 0;
};

struct CallScriptHook {
    DataId script;
    float pause_s = 0;
};

struct TweakedSoundHook {
    DataId wave;
    float probability = 1;
    float priority = 0;
    float volume = 1;
};

struct SpinHook {
    glm::vec3 angular_velocity{0};
};

struct TextureVelocityHook {
    glm::vec2 uv_per_s{0};
};

struct PartTextureVelocityHook {
    std::uint32_t part = 0;
    glm::vec2 uv_per_s{0};
};

using HookPayload =
    std::variant<std::monostate, SoundHook, TableSoundHook, AttackHook, ReplacePartHook, SwitchHook,
                 RampHook, PartRampHook, ScaleHook, CreateParticlesHook, EmitterHook, PartHook,
                 CallScriptHook, TweakedSoundHook, SpinHook, TextureVelocityHook,
                 PartTextureVelocityHook>;

struct Hook {
    HookType type = HookType::nothing;
    HookDirection direction = HookDirection::both;
    HookPayload payload;
};

} // namespace acdream::dat
