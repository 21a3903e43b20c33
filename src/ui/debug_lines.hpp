// The lines that the debug overlay draws over the picture.
#pragma once

#include "ui/canvas.hpp"

#include "acdream/physics/space.hpp"
#include "acdream/scene/scene.hpp"

namespace acdream::ui {

/// Each cell's regions in yellow, and the outside view in blue. While visibility is frozen, the
/// frozen eye's frustum instead.
void draw_regions(const Canvas& canvas, const scene::Scene& scene);

/// The arm, its sphere, and where that touches, and the modern style's sweeps ahead.
void draw_arm(const Canvas& canvas, const scene::Scene& scene, float radius_m);

void draw_collision(const Canvas& canvas, const scene::Scene& scene, const physics::Space& space,
                    const Position& player);

} // namespace acdream::ui
