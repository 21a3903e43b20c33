#include "demo/embers.hpp"

#include "demo/lessons/spell_effects.hpp"

#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace acdream::demogen {
namespace {

constexpr dat::Surface shining{.flags = dat::Surface::image | dat::Surface::additive,
                               .luminosity = 1};
constexpr float small_things_seen_within_m = 70;

Rgb flame(glm::vec2 uv) {
    const glm::vec2 from_heart = (uv - glm::vec2{0.5F, 0.62F}) *
                                 glm::vec2{1.5F + 2 * (1 - uv.y), uv.y < 0.62F ? 1.7F : 2.8F};
    return gradient({{0, {rgb(0xFFD880), 1}},
                     {0.45F, {rgb(0xE87420), 1}},
                     {0.75F, {rgb(0x601800), 1}},
                     {0.95F, {0, 0, 0, 1}}},
                    glm::length(from_heart));
}

glm::vec4 puff(glm::vec2 uv) {
    const float out = 2 * glm::length(uv - 0.5F);
    return {1, 1, 1,
            (1 - glm::smoothstep(0.1F, 0.95F, out)) * (0.4F + 0.6F * clouds(uv, {4, 4}, 5))};
}

} // namespace

Material add_glow(Assets& assets, std::uint32_t colour) {
    const auto glow = [colour](glm::vec2 uv) {
        const float nearness = std::max(0.0F, 1 - 2.1F * glm::length(uv - 0.5F));
        return rgb(colour) * nearness * nearness;
    };
    return assets.add_surface(paint(64, glow), shining);
}

Embers::Embers(Assets& assets) {
    constexpr float smoke_seen_within_m = 400;
    flame_ = add_sprite(assets, assets.add_surface(paint(32, flame), shining), 1,
                        small_things_seen_within_m);
    halo_ = add_sprite(assets, add_glow(assets, 0xB87430), 1, 2 * small_things_seen_within_m);
    const Material vapour = assets.add_surface(
        stored_as(dat::PixelFormat::a8, paint_with_alpha({64, 64}, puff)),
        {.flags = dat::Surface::image | dat::Surface::alpha, .luminosity = 0.12F});
    puff_ = add_sprite(assets, vapour, 1, smoke_seen_within_m);
}

dat::Hook Embers::fire(Assets& assets, glm::vec3 point, float size_m) const {
    return emitting(assets,
                    {.motion = dat::ParticleMotion::global_velocity,
                     .model = flame_,
                     .birth_interval = 0.09,
                     .max_particles = 9,
                     .lifespan_s = 0.6,
                     .lifespan_spread_s = 0.12,
                     .offset = {world_up, 0, 0.22F * size_m},
                     .a = {world_up, 1.1F * size_m, 1.9F * size_m},
                     .scale = {1.5F * size_m, 0.6F * size_m, 0.15F * size_m},
                     .translucency = {0.1F, 1}},
                    point);
}

dat::Hook Embers::halo(Assets& assets, glm::vec3 point, float size_m) const {
    constexpr double for_ever_s = 1e7;
    return emitting(assets,
                    {.model = halo_,
                     .birth_interval = for_ever_s,
                     .max_particles = 1,
                     .initial_particles = 1,
                     .lifespan_s = for_ever_s,
                     .scale = {size_m, size_m},
                     .follows_parent = 1},
                    point);
}

dat::Hook Embers::smoke(Assets& assets, glm::vec3 point) const {
    return emitting(assets,
                    {.motion = dat::ParticleMotion::global_parabola,
                     .model = puff_,
                     .birth_interval = 0.55,
                     .max_particles = 18,
                     .lifespan_s = 8,
                     .lifespan_spread_s = 1,
                     .offset = {world_up, 0, 0.15F},
                     .a = {world_up, 0.8F, 1.05F},
                     .b = {{1, 0.3F, -0.15F}, 0.1F, 0.17F},
                     .scale = {0.8F, 4.2F, 0.2F},
                     .translucency = {0.35F, 1}},
                    point);
}

dat::Hook Embers::dust(Assets& assets) const {
    constexpr int puffs = 6;
    return emitting(assets,
                    {.motion = dat::ParticleMotion::explode,
                     .model = puff_,
                     .max_particles = puffs,
                     .initial_particles = puffs,
                     .total_particles = puffs,
                     .lifespan_s = 0.5,
                     .a = {{1, 0, 0}, 0.9F, 1.3F},
                     .c = {{1, 1, 0}, 1, 1},
                     .scale = {0.25F, 0.6F},
                     .translucency = {0.5F, 1}},
                    {0, 0, 0.15F});
}

dat::Hook motes(Assets& assets, std::uint32_t rgb, glm::vec3 point, float spread_m) {
    return emitting(
        assets,
        {.motion = dat::ParticleMotion::swarm,
         .model = add_sprite(assets, add_glow(assets, rgb), 0.2F, small_things_seen_within_m),
         .birth_interval = 0.15,
         .max_particles = 30,
         .lifespan_s = 3.5,
         .lifespan_spread_s = 0.8,
         .offset = {world_up, 0.3F * spread_m, spread_m},
         .a = {world_up, 0.4F, 0.9F},
         .b = {{1, 1, 0}, 1, 2.5F},
         .c = {{1, 1, 0}, 0.1F, 0.3F},
         .scale = {1.1F, 0.4F, 0.3F},
         .translucency = {0, 1}},
        point);
}

DataId add_arrival_effects(Assets& assets) {
    constexpr std::uint32_t unhide = 0x75;
    constexpr int spark_count = 40;
    const dat::Hook sparks = emitting(
        assets,
        {.motion = dat::ParticleMotion::local_velocity_global_acceleration,
         .model = add_sprite(assets, add_glow(assets, 0xC8A0FF), 0.22F, small_things_seen_within_m),
         .max_particles = spark_count,
         .initial_particles = spark_count,
         .total_particles = spark_count,
         .lifespan_s = 1.1,
         .lifespan_spread_s = 0.3,
         .offset = {world_up, 0.4F, 0.7F},
         .a = {world_up, 0.3F, 2.6F},
         .b = {-world_up, 1, 1},
         .scale = {1.2F, 0.4F},
         .translucency = {0, 1}},
        {0, 0, 0.1F});
    dat::PhysicsScriptTable table{add_spell_effects(assets)};
    table.scripts.push_back({unhide, {{1, add_script(assets, {sparks})}}});
    assets.add(creature_effects_id, table);
    return creature_effects_id;
}

} // namespace acdream::demogen
