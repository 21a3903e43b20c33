#include "hook_layout.hpp"

#include "layout.hpp"

#include "acdream/dat/model.hpp"

namespace acdream::dat {

void fields(auto& io, RecordOf<SoundHook> auto& hook) {
    io(hook.wave);
}

void fields(auto& io, RecordOf<TableSoundHook> auto& hook) {
    io(hook.sound);
}

void fields(auto& io, RecordOf<AttackHook> auto& hook) {
    io(hook.part, hook.left, hook.right, hook.radius, hook.height);
}

void fields(auto& io, RecordOf<ReplacePartHook> auto& hook) {
    io(hook.part);
    packed_id(io, hook.model, GfxObj::type);
}

void fields(auto& io, RecordOf<SwitchHook> auto& hook) {
    io(hook.on);
}

void fields(auto& io, RecordOf<RampHook> auto& hook) {
    io(hook.start, hook.end, hook.seconds);
}

void fields(auto& io, RecordOf<PartRampHook> auto& hook) {
    io(hook.part, hook.ramp);
}

void fields(auto& io, RecordOf<ScaleHook> auto& hook) {
    io(hook.end, hook.seconds);
}

void fields(auto& io, RecordOf<CreateParticlesHook> auto& hook) {
    io(hook.emitter, hook.part, hook.offset, hook.handle);
}

void fields(auto& io, RecordOf<EmitterHook> auto& hook) {
    io(hook.handle);
}

void fields(auto& io, RecordOf<PartHook> auto& hook) {
    io(hook.part);
}

void fields(auto& io, RecordOf<CallScriptHook> auto& hook) {
    io(hook.script, hook.pause_s);
}

void fields(auto& io, RecordOf<TweakedSoundHook> auto& hook) {
    io(hook.wave, hook.probability, hook.priority, hook.volume);
}

void fields(auto& io, RecordOf<SpinHook> auto& hook) {
    io(hook.angular_velocity);
}

void fields(auto& io, RecordOf<TextureVelocityHook> auto& hook) {
    io(hook.uv_per_s);
}

void fields(auto& io, RecordOf<PartTextureVelocityHook> auto& hook) {
    io(hook.part, hook.uv_per_s);
}

namespace {

/// A blank payload of the struct that goes with `type`, if we know the type.
std::optional<HookPayload> payload_for(HookType type) {
    switch (type) {
    case HookType::nothing:
    case HookType::animation_done:
    case HookType::default_script:
        return std::monostate{};
    case HookType::sound:
        return SoundHook{};
    case HookType::table_sound:
        return TableSoundHook{};
    case HookType::attack:
        return AttackHook{};
    case HookType::replace_part:
        return ReplacePartHook{};
    case HookType::ethereal:
    case HookType::no_draw:
    case HookType::lights:
        return SwitchHook{};
    case HookType::luminosity:
    case HookType::diffuse:
    case HookType::translucency:
        return RampHook{};
    case HookType::part_luminosity:
    case HookType::part_diffuse:
    case HookType::part_translucency:
        return PartRampHook{};
    case HookType::scale:
        return ScaleHook{};
    case HookType::create_particles:
    case HookType::create_blocking_particles:
        return CreateParticlesHook{};
    case HookType::destroy_particles:
    case HookType::stop_particles:
        return EmitterHook{};
    case HookType::part_default_script:
        return PartHook{};
    case HookType::call_script:
        return CallScriptHook{};
    case HookType::tweaked_sound:
        return TweakedSoundHook{};
    case HookType::spin:
        return SpinHook{};
    case HookType::texture_velocity:
        return TextureVelocityHook{};
    case HookType::part_texture_velocity:
        return PartTextureVelocityHook{};
    }
    return std::nullopt;
}

template <class Io>
void hook_fields(Io& io, auto& hook) {
    io(hook.type, hook.direction);
    const auto type_number = static_cast<std::uint32_t>(hook.type);
    const std::optional<HookPayload> blank = payload_for(hook.type);
    if (!blank) {
        io.fail(fmt::format("hook type {} is unknown", type_number));
    }
    if constexpr (Io::reading) {
        hook.payload = *blank;
    } else if (hook.payload.index() != blank->index()) {
        io.fail(fmt::format("a hook of type {} has another type's payload", type_number));
    }
    const auto payload_fields = [&io]<class Payload>(Payload& payload) {
        if constexpr (!RecordOf<Payload, std::monostate>) {
            io(payload);
        }
    };
    std::visit(payload_fields, hook.payload);
    io.align();
}

} // namespace

void fields(Reader& io, Hook& hook) {
    hook_fields(io, hook);
}

void fields(Writer& io, const Hook& hook) {
    hook_fields(io, hook);
}

} // namespace acdream::dat
