#include "demo/lessons/spell_effects.hpp"

#include "demo/embers.hpp"
#include "demo/lessons/spells.hpp"
#include "demo/sounds/sounds.hpp"

#include "acdream/protocol/objects.hpp"

namespace acdream::demogen {
namespace {

namespace sound = dat::sound_kind;

constexpr float sparks_seen_within_m = 90;

DataId add_spark(Assets& assets, std::uint32_t colour) {
    return add_sprite(assets, add_glow(assets, colour), 1, sparks_seen_within_m);
}

/// Sparks that climb round a body, or with a negative speed sink.
dat::Hook swirl_round_body(Assets& assets, std::uint32_t colour, float speed_m_s) {
    constexpr int sparks = 44;
    return emitting(assets,
                    {.motion = dat::ParticleMotion::swarm,
                     .model = add_spark(assets, colour),
                     .birth_interval = 0.02,
                     .max_particles = sparks,
                     .initial_particles = 12,
                     .total_particles = sparks,
                     .lifespan_s = 1,
                     .lifespan_spread_s = 0.2,
                     .offset = {world_up, 0.35F, 0.55F},
                     .a = {world_up, 0.7F * speed_m_s, 1.2F * speed_m_s},
                     .b = {{1, 1, 0}, 4, 7},
                     .c = {{1, 1, 0}, 0.1F, 0.18F},
                     .scale = {0.42F, 0.14F, 0.08F},
                     .translucency = {0, 0.9F}},
                    {0, 0, speed_m_s > 0 ? 0.15F : 1.8F});
}

dat::Hook burst_of(Assets& assets, DataId spark, int count, float speed_m_s, glm::vec3 point) {
    return emitting(assets,
                    {.motion = dat::ParticleMotion::explode,
                     .model = spark,
                     .max_particles = count,
                     .initial_particles = count,
                     .total_particles = count,
                     .lifespan_s = 0.55,
                     .lifespan_spread_s = 0.15,
                     .a = {{1, 0, 0}, 0.4F * speed_m_s, speed_m_s},
                     .b = {-world_up, 1.5F, 1.5F},
                     .c = {{1, 1, 1}, 1, 1},
                     .scale = {0.9F, 0.25F, 0.15F},
                     .translucency = {0, 1}},
                    point);
}

dat::Hook with_handle(dat::Hook hook, std::uint32_t handle) {
    std::get<dat::CreateParticlesHook>(hook.payload).handle = handle;
    return hook;
}

} // namespace

dat::Table<std::uint32_t, std::vector<dat::ScriptChoice>> add_spell_effects(Assets& assets) {
    struct Swirl {
        std::uint32_t effect;
        std::uint32_t colour;
        float speed_m_s;
        std::uint32_t sound_kind;
    };
    dat::Table<std::uint32_t, std::vector<dat::ScriptChoice>> effects;
    for (const auto& [effect, colour, speed_m_s, sound_kind] :
         {Swirl{spell_effect::buff, 0xFFC850, 1.7F, sound::enchant_up},
          {spell_effect::debuff, 0x9858E0, -1.5F, sound::enchant_down},
          {spell_effect::heal, 0xFF7070, 1.5F, sound::health_up},
          {spell_effect::harm, 0xC02828, -1.7F, sound::health_down},
          {spell_effect::mana, 0x6098FF, 1.5F, sound::health_up},
          {spell_effect::shield, 0x90E0B0, 1.2F, sound::shield_up},
          {spell_effect::dispel, 0xE0E0F0, 2.4F, sound::shield_down}}) {
        const dat::Hook swirl = swirl_round_body(assets, colour, speed_m_s);
        effects.push_back({effect, {{1, add_script(assets, {swirl, sound_hook(sound_kind)})}}});
    }
    const dat::Hook puff =
        burst_of(assets, add_spark(assets, 0x585868), 12, 1.2F, {0.1F, 0.6F, 1.3F});
    effects.push_back(
        {protocol::effect::fizzle, {{1, add_script(assets, {puff, sound_hook(sound::fizzle)})}}});
    return effects;
}

dat::Setup make_bolt_setup(Assets& assets, std::uint32_t colour) {
    constexpr float radius_m = 0.15F;
    constexpr std::uint32_t halo_handle = 1;
    constexpr std::uint32_t trail_handle = 2;
    constexpr double whole_flight_s = 60;
    const DataId spark = add_spark(assets, colour);
    const dat::Hook halo = emitting(assets,
                                    {.model = spark,
                                     .birth_interval = whole_flight_s,
                                     .max_particles = 1,
                                     .initial_particles = 1,
                                     .lifespan_s = whole_flight_s,
                                     .scale = {1.3F, 1.3F},
                                     .follows_parent = 1},
                                    {0, 0, 0});
    const dat::Hook trail = emitting(assets,
                                     {.motion = dat::ParticleMotion::global_velocity,
                                      .model = spark,
                                      .birth_interval = 0.03,
                                      .max_particles = 10,
                                      .lifespan_s = 0.3,
                                      .offset = {local_forward, 0, 0.06F},
                                      .a = {world_up, 0.1F, 0.6F},
                                      .scale = {0.85F, 0.2F},
                                      .translucency = {0.1F, 1}},
                                     {0, 0, 0});
    const std::vector<dat::Hook> bursting{
        {.type = dat::HookType::destroy_particles, .payload = dat::EmitterHook{halo_handle}},
        {.type = dat::HookType::stop_particles, .payload = dat::EmitterHook{trail_handle}},
        burst_of(assets, spark, 22, 3.2F, {0, 0, 0}),
        sound_hook(sound::explode)};

    dat::Setup setup = assets.one_part_setup(
        ellipsoid(assets.add_colour(colour | 0xA0A0A0, 1), {0, 0, 0}, {0.08F, 0.16F, 0.08F}, 6));
    setup.spheres = {{{0, 0, 0}, radius_m}};
    setup.radius = radius_m;
    setup.height = 2 * radius_m;
    setup.default_script =
        add_script(assets, {with_handle(halo, halo_handle), with_handle(trail, trail_handle)});
    setup.default_script_table = assets.add(dat::PhysicsScriptTable{
        {{protocol::effect::launch, {{1, add_script(assets, {sound_hook(sound::launch)})}}},
         {protocol::effect::explode, {{1, add_script(assets, bursting)}}}}});
    return setup;
}

} // namespace acdream::demogen
