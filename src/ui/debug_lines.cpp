#include "ui/debug_lines.hpp"

#include "acdream/physics/outlines.hpp"
#include "acdream/scene/builder.hpp"

#include <utility>

namespace acdream::ui {
namespace {

constexpr glm::vec4 cell_colour{1, 0.85F, 0.1F, 0.9F};
constexpr glm::vec4 outside_colour{0.1F, 0.8F, 1, 1};
constexpr glm::vec4 free_colour{1, 1, 1, 0.9F};
constexpr glm::vec4 hit_colour{1, 0.2F, 0.15F, 1};
constexpr glm::vec4 stopped_feeler_colour{1, 0.55F, 0.1F, 0.9F};
constexpr glm::vec4 solid_colour{0.2F, 1, 0.4F, 0.6F};
constexpr float thin_px = 1;
constexpr float thick_px = 3;

glm::vec2 pixel_of(const Canvas& canvas, glm::vec2 on_screen) {
    return (on_screen * glm::vec2{0.5F, -0.5F} + 0.5F) * canvas.screen();
}

void draw_sightings(const Canvas& canvas, const visibility::Sightings& sightings, glm::vec4 colour,
                    float width_px) {
    for (const visibility::Sighting& sighting : sightings.each) {
        glm::vec2 previous = sighting.region.corners().back();
        for (const glm::vec2 corner : sighting.region.corners()) {
            canvas.line(pixel_of(canvas, std::exchange(previous, corner)), pixel_of(canvas, corner),
                        colour, width_px);
        }
    }
}

/// Draws lines between points that are measured from the eye's landblock.
struct Pen {
    const Canvas& canvas;
    const camera::Eye& eye;
    visibility::Projection projection{scene::viewpoint_of(eye)};

    void line(glm::vec3 from, glm::vec3 to, glm::vec4 colour, float width_px = thin_px) const {
        from = projection.project(from - eye.position);
        to = projection.project(to - eye.position);
        if (from.z < to.z) {
            std::swap(from, to);
        }
        const float near_m = eye.lens.near_m;
        if (from.z <= near_m) {
            return;
        }
        to = to.z < near_m ? glm::mix(from, to, (from.z - near_m) / (from.z - to.z)) : to;
        canvas.line(pixel_of(canvas, glm::vec2{from} / from.z),
                    pixel_of(canvas, glm::vec2{to} / to.z), colour, width_px);
    }

    void loops(const std::vector<physics::Loop>& all, glm::vec4 colour,
               glm::vec3 shift = glm::vec3{0}) const {
        for (const physics::Loop& loop : all) {
            for (std::size_t i = 0; i < loop.size(); ++i) {
                line(loop[i] + shift, loop[(i + 1) % loop.size()] + shift, colour);
            }
        }
    }
};

void draw_frustum(const Pen& pen, const camera::Eye& frozen) {
    constexpr float length_m = 4;
    const visibility::Projection projection{scene::viewpoint_of(frozen)};
    physics::Loop far_end;
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        far_end.push_back(frozen.position + projection.ray(corner) * length_m);
        pen.line(frozen.position, far_end.back(), cell_colour);
    }
    pen.loops({far_end}, cell_colour);
}

} // namespace

void draw_regions(const Canvas& canvas, const scene::Scene& scene) {
    if (scene.frozen_eye) {
        draw_frustum({canvas, scene.eye}, *scene.frozen_eye);
        return;
    }
    draw_sightings(canvas, scene.visibility.outdoors, outside_colour, thick_px);
    for (const auto& [id, room] : scene.visibility.rooms) {
        draw_sightings(canvas, room.sightings, cell_colour, thin_px);
    }
}

void draw_arm(const Canvas& canvas, const scene::Scene& scene, float radius_m) {
    constexpr float normal_m = 0.5F;
    const Pen pen{canvas, scene.eye};
    const camera::Eye& eye = scene.eye;
    const glm::vec3 end = eye.arm_end.point;
    const glm::vec4 colour = eye.arm_hit ? hit_colour : free_colour;

    for (const camera::Feeler& feeler : scene.feelers) {
        const glm::vec4 feeler_colour = feeler.is_stopped ? stopped_feeler_colour : free_colour;
        pen.line(feeler.start, feeler.end, feeler_colour);
        if (feeler.is_stopped) {
            pen.loops(physics::outline_of({feeler.end, radius_m / 4}), feeler_colour);
        }
    }
    // While the eye is inside the sphere, its outline would only be lines across the screen.
    if (glm::distance(eye.position, end) > radius_m) {
        pen.line(eye.pivot, end, colour, thick_px);
        pen.loops(physics::outline_of({end, radius_m}), colour);
    }
    pen.loops(physics::outline_of({eye.pivot, radius_m / 10}), colour);
    if (eye.arm_hit) {
        const glm::vec3 touch = end - eye.arm_hit->normal * radius_m;
        pen.line(touch, touch + eye.arm_hit->normal * normal_m, hit_colour, thick_px);
    }
}

void draw_collision(const Canvas& canvas, const scene::Scene& scene, const physics::Space& space,
                    const Position& player) {
    constexpr float reach_m = 6;
    const glm::vec3 shift = offset(landblock_of(scene.eye.arm_end.cell), landblock_of(player.cell));
    Pen{canvas, scene.eye}.loops(
        physics::outlines_near(space, {player.cell, player.frame.origin + world_up}, reach_m),
        solid_colour, shift);
}

} // namespace acdream::ui
