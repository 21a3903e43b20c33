// Tells trees, posts and furniture from other models. The DAT files do not say which is which.
#include "acdream/world/model.hpp"

#include <algorithm>

namespace acdream::world {
namespace {

constexpr float max_post_width_m = 2;

// A table or a bed is within these. A flight of stairs is not.
constexpr float max_furniture_length_m = 3.2F;
constexpr float max_furniture_height_m = 2.4F;

/// A crown reaches at least this far from its trunk's axis, and this many times the trunk's radius.
constexpr float min_crown_radius_m = 1.2F;
constexpr float min_crown_per_trunk = 2.5F;

bool has_holes(const Part& part) {
    const auto is_clipped = [](const std::shared_ptr<const Material>& material) {
        return material->blending == Blending::clipped;
    };
    const auto shows_holes = [](const DetailLevel& level) {
        return level.look && has_holes(*level.look);
    };
    // Only the nearest level counts, because anything may be a cut-out picture from far off.
    return part.levels.empty() ? std::ranges::any_of(part.materials, is_clipped)
                               : shows_holes(part.levels.front());
}

float drawn_reach_from(const Model& model, glm::vec2 axis) {
    float reach_m = 0;
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        for (const MeshVertex& vertex : part.mesh->vertices) {
            const glm::vec2 point = to_parent(model.rest_pose[i], vertex.position * part.scale);
            reach_m = std::max(reach_m, glm::distance(point, axis));
        }
    }
    return reach_m;
}

bool has_crown(const Model& model) {
    if (model.collides_by_parts || model.cylinders.empty()) {
        return false;
    }
    const dat::Cylinder& trunk = model.cylinders.front();
    return drawn_reach_from(model, trunk.base) >=
           std::max(min_crown_radius_m, min_crown_per_trunk * trunk.radius);
}

} // namespace

Box solid_box_of(const Model& model) {
    std::optional<Box> all;
    const auto include = [&all](const Box& box) {
        all = all ? box_round(*all, box) : box;
    };
    if (model.collides_by_parts) {
        for (std::size_t i = 0; i < model.parts.size(); ++i) {
            const Part& part = model.parts[i];
            for (const Face& face : part.mesh->collision.faces()) {
                include(box_round(placed(face, model.rest_pose[i], part.scale).corners()));
            }
        }
    } else if (!model.cylinders.empty()) {
        for (const dat::Cylinder& cylinder : model.cylinders) {
            const glm::vec3 across{cylinder.radius, cylinder.radius, 0};
            include({cylinder.base - across, cylinder.base + across + world_up * cylinder.height});
        }
    } else {
        for (const Sphere& sphere : model.spheres) {
            include(box_round(sphere));
        }
    }
    return all.value_or(Box{});
}

bool looks_leafy(const Model& model) {
    return std::ranges::any_of(model.parts, has_holes) || has_crown(model);
}

bool is_thin(const Model& model, float scale) {
    const glm::vec3 size = (model.solid_box.high - model.solid_box.low) * scale;
    const auto [width_m, length_m] = std::minmax(size.x, size.y);
    const bool is_furniture = width_m <= max_post_width_m && length_m <= max_furniture_length_m &&
                              size.z <= max_furniture_height_m;
    return length_m <= max_post_width_m || is_furniture;
}

} // namespace acdream::world
