#include "acdream/demogen/kit/effects.hpp"

namespace acdream::demogen {

Shape card(const Material& material, glm::vec2 size_m) {
    Face face{.surface = material.surface, .two_sided = true};
    for (const glm::vec2 uv : {glm::vec2{0, 1}, {1, 1}, {1, 0}, {0, 0}}) {
        const glm::vec2 place = (uv - 0.5F) * size_m;
        face.corners.push_back({{place.x, 0, -place.y}, -local_forward, uv});
    }
    return {{face}};
}

DataId add_sprite(Assets& assets, const Material& material, float side_m, float seen_within_m) {
    const Detail level{card(material, glm::vec2{side_m}), seen_within_m, Turning::freely};
    return assets.add_model(std::vector{level});
}

dat::Hook emitting(Assets& assets, const dat::ParticleEmitter& emitter, glm::vec3 point) {
    constexpr std::uint32_t whole_object = UINT32_MAX;
    return {.type = dat::HookType::create_particles,
            .payload = dat::CreateParticlesHook{assets.add(emitter), whole_object, {point}}};
}

DataId add_script(Assets& assets, const std::vector<dat::Hook>& hooks) {
    dat::PhysicsScript script;
    for (const dat::Hook& hook : hooks) {
        script.hooks.push_back({0, hook});
    }
    return assets.add(script);
}

} // namespace acdream::demogen
