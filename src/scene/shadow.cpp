#include "shadow.hpp"

#include <glm/common.hpp>

namespace acdream::scene {
namespace {

constexpr std::uint32_t image_side = 32;
constexpr float darkest = 0.4F;
constexpr float above_ground_m = 0.015F;
constexpr float shown_within_m = 60;

world::Material make_material() {
    world::Material material;
    material.pixels = {image_side, image_side};
    material.textured = true;
    material.blending = world::Blending::translucent;
    for (std::uint32_t pixel = 0; pixel < image_side * image_side; ++pixel) {
        const glm::vec2 place = glm::vec2{pixel % image_side, pixel / image_side} + 0.5F;
        const float radius = glm::length(place * (2.0F / image_side) - 1.0F);
        const float alpha = darkest * (1 - glm::smoothstep(0.2F, 0.95F, radius));
        material.pixels.rgba.insert(material.pixels.rgba.end(),
                                    {0, 0, 0, static_cast<std::uint8_t>(255 * alpha)});
    }
    return material;
}

/// A level square, 2 m wide.
world::Part make_part() {
    const auto mesh = std::make_shared<world::Mesh>();
    for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        mesh->vertices.push_back({{uv * 2.0F - 1.0F, 0}, world_up, uv});
    }
    mesh->indices = {0, 1, 2, 0, 2, 3};
    mesh->batches = {{.index_count = 6}};
    return {mesh, {std::make_shared<world::Material>(make_material())}};
}

} // namespace

void add_shadow(Scene& scene, const game::Figure& figure, const Showing& showing,
                visibility::Layers layers) {
    static const world::Part part = make_part();
    const glm::vec3 feet =
        scene.corner_of(landblock_of(showing.position.cell)) + showing.position.frame.origin;
    if (!figure.has_legs || !figure.body.is_grounded() || layers.none() ||
        glm::length(feet) > shown_within_m) {
        return;
    }
    const glm::vec3 normal = *figure.body.ground_normal;
    const glm::quat tilt = glm::normalize(glm::quat{1 + normal.z, glm::cross(world_up, normal)});
    const float radius_m = figure.body.shape.foot.radius;
    // It is sorted as if it lay well behind its owner, which may be fading.
    add_part(scene, {.part = &part,
                     .frame = {feet + normal * above_ground_m, tilt},
                     .scale = glm::vec3{radius_m},
                     .opacity = showing.opacity,
                     .distance_m = glm::length(feet) + 2 * radius_m,
                     .layers = layers,
                     .lit_by = showing.room});
}

} // namespace acdream::scene
