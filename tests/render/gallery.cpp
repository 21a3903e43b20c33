#include "render/gallery.hpp"

#include "support/cottage_reference.hpp"

#include "acdream/demogen/kit/effects.hpp"

namespace acdream::test {

Gallery::Stand Gallery::add_stand() {
    constexpr float spacing_m = 100;
    return {96, 180, 1000 + spacing_m * static_cast<float>(stand_count_++)};
}

void Gallery::place(Stand stand, DataId model, const Frame& frame) {
    yard.site.add_static(model, {stand + frame.origin, frame.rotation});
}

void Gallery::hang(Stand stand, const demogen::Material& material, float behind_m) {
    place(stand, yard.files.add_model(demogen::card(material, {2, 2})), {{0, behind_m, 0}});
}

Gallery::Stand Gallery::hang(const demogen::Material& material) {
    const Stand stand = add_stand();
    hang(stand, material);
    return stand;
}

const world::World& Gallery::world() {
    if (world_ == nullptr) {
        world_ = &yard.load();
    }
    return *world_;
}

Studio& Gallery::studio() {
    if (!studio_) {
        world();
        studio_.emplace(yard.assets->region());
    }
    return *studio_;
}

scene::Scene Gallery::scene_of(Stand stand, float from_m, const scene::Settings& settings) {
    const glm::vec3 from = stand - local_forward * from_m;
    scene::Scene scene =
        scene::build_world_scene(world(), eye_at(yard.at(from).cell, from, stand), settings);
    light_evenly(scene, 1, backdrop);
    return scene;
}

Picture Gallery::shoot(const scene::Scene& scene) {
    return studio().shoot(scene);
}

std::array<glm::ivec3, 4> Gallery::quarters_of(Stand stand) {
    const scene::Scene scene = scene_of(stand);
    const Picture picture = shoot(scene);
    const auto at = [&](float east, float up) {
        return picture.at(pixel_showing(scene.eye, stand + glm::vec3{east, 0, up}));
    };
    return {at(-0.5F, 0.5F), at(0.5F, 0.5F), at(-0.5F, -0.5F), at(0.5F, -0.5F)};
}

About over_backdrop(glm::vec3 colour, float opacity) {
    return {colour * opacity + Gallery::backdrop * (1 - opacity)};
}

} // namespace acdream::test
