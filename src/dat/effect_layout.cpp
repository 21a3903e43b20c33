// The layouts of particle emitters, physics scripts and sounds.
#include "hook_layout.hpp"
#include "layout.hpp"

#include "acdream/dat/effect.hpp"
#include "acdream/dat/sound.hpp"

namespace acdream::dat {

void fields(auto& io, RecordOf<RandomVector> auto& vector) {
    io(vector.direction, vector.min, vector.max);
}

void fields(auto& io, RecordOf<ParticleRamp> auto& ramp) {
    io(ramp.start, ramp.end, ramp.spread);
}

void fields(auto& io, RecordOf<ParticleEmitter> auto& emitter) {
    io(emitter.reserved, emitter.kind, emitter.motion, emitter.software_model, emitter.model);
    io(emitter.birth_interval, emitter.max_particles, emitter.initial_particles,
       emitter.total_particles, emitter.total_s, emitter.lifespan_s, emitter.lifespan_spread_s);
    io(emitter.offset, emitter.a, emitter.b, emitter.c, emitter.scale, emitter.translucency,
       emitter.follows_parent);
}

void fields(auto& io, RecordOf<TimedHook> auto& timed) {
    io(timed.time_s, timed.hook);
}

void fields(auto& io, RecordOf<PhysicsScript> auto& script) {
    io.list(script.hooks, count32);
}

void fields(auto& io, RecordOf<ScriptChoice> auto& choice) {
    io(choice.max_intensity, choice.script);
}

void fields(auto& io, RecordOf<PhysicsScriptTable> auto& table) {
    io.list(table.scripts, count32);
}

void fields(auto& io, RecordOf<Wave> auto& wave) {
    constexpr std::size_t fixed_header_size = 18;
    auto& format = wave.format;
    const std::size_t header_size =
        stored<std::uint32_t>(io, fixed_header_size + format.extra.size());
    const std::size_t data_size = stored<std::uint32_t>(io, wave.data.size());
    if (header_size < fixed_header_size) {
        io.fail(fmt::format("a wave's header cannot be only {} bytes", header_size));
    }
    io(format.encoding, format.channels, format.samples_per_s, format.bytes_per_s,
       format.block_size, format.bits_per_sample, format.extra_size);
    io.items(format.extra, header_size - fixed_header_size);
    io.items(wave.data, data_size);
}

void fields(auto& io, RecordOf<SoundChoice> auto& choice) {
    io(choice.wave, choice.priority, choice.probability, choice.volume);
}

void fields(auto& io, RecordOf<SoundTable> auto& table) {
    io(table.root_key);
    io.list(table.root_choices, count32);
    each(io, table.sounds, stored<std::uint32_t>(io, table.sounds.size()), [&](auto& sound) {
        io(sound);
        constant(io, std::uint32_t{0}, "the number of tables nested in a sound");
    });
}

ACDREAM_DAT_CODEC(ParticleEmitter);
ACDREAM_DAT_CODEC(PhysicsScript);
ACDREAM_DAT_CODEC(PhysicsScriptTable);
ACDREAM_DAT_CODEC(Wave);
ACDREAM_DAT_CODEC(SoundTable);

} // namespace acdream::dat
