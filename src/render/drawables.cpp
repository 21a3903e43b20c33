#include "drawables.hpp"

#include "placement.hpp"

#include "acdream/core/log.hpp"

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

// Light changes little along an edge as short as either of these.
constexpr float fine_edge_m = 0.6F;
constexpr float fine_edge_px = 24;

/// However small a picture is, uploading it takes as long as this many bytes would.
constexpr std::size_t min_upload_bytes = 8 << 10;

/// The batch's material, unless the batch is not to be drawn at all.
const world::Material* material_of(const scene::Instance& instance, const world::Batch& batch) {
    const auto& materials = instance.part->materials;
    if (batch.surface >= materials.size()) {
        return nullptr;
    }
    const world::Material& material = *materials[batch.surface];
    const bool is_portal = instance.is_structure && !material.textured;
    return is_portal || material.opacity <= 0 || material.pixels.rgba.empty() ? nullptr : &material;
}

/// How many pixels a metre of its mesh takes up, where it is nearest.
float px_per_m_of(const scene::Instance& instance, const camera::Eye& eye, float px_per_m_at_1_m) {
    const Sphere bounds = bounds_of(instance);
    const float depth_m = glm::dot(bounds.centre, eye.forward) - bounds.radius;
    return px_per_m_at_1_m * largest_scale(instance) / std::max(depth_m, eye.lens.near_m);
}

} // namespace

/// Once the budget has let in some of an instance, the rest follows.
bool Drawables::may_upload(std::size_t bytes, const scene::Instance& instance) {
    if (!budget_.allows(bytes, let_in_ == &instance ? 0 : instance.distance_m)) {
        return false;
    }
    let_in_ = &instance;
    return true;
}

const MeshStore::Entry* Drawables::uploaded_mesh(const scene::Instance& instance) {
    const world::Mesh& mesh = *instance.part->mesh;
    if (const MeshStore::Entry* entry = meshes_.find(mesh)) {
        return entry;
    }
    if (mesh.vertices.size() > 1U << vertex_bits) {
        log::warn_once("a mesh of over {} vertices is not drawn", 1U << vertex_bits);
        return nullptr;
    }
    if (!meshes_.has_room_for(mesh)) {
        log::warn_once("the graphics driver has no room for more meshes, so some are not drawn");
        return nullptr;
    }
    const bool is_in_time = may_upload(std::span{mesh.vertices}.size_bytes(), instance);
    return is_in_time ? &meshes_.add(mesh) : nullptr;
}

/// Returns false if a picture has to wait.
bool Drawables::add_coats(const scene::Instance& instance, const MeshStore::Entry& mesh,
                          float px_per_m) {
    const std::vector<world::Batch>& batches = instance.part->mesh->batches;
    for (std::size_t index = 0; index < batches.size(); ++index) {
        const world::Material* material = material_of(instance, batches[index]);
        if (material == nullptr) {
            continue;
        }
        TextureStore::Entry* texture = textures_.find(*material);
        if (texture == nullptr) {
            const std::size_t bytes = std::max(material->pixels.rgba.size(), min_upload_bytes);
            if (!may_upload(bytes, instance)) {
                return false;
            }
            texture = &textures_.add(*material);
        }
        const MeshStore::BatchSize& size = mesh.batch_sizes[index];
        textures_.want(*texture, *material, size.tile_m * px_per_m, instance.distance_m);
        const bool is_solid = material->blending == world::Blending::opaque ||
                              material->blending == world::Blending::clipped;
        const bool is_fine = size.longest_edge_m * largest_scale(instance) < fine_edge_m ||
                             size.longest_edge_m * px_per_m < fine_edge_px;
        coats_.push_back({&batches[index], material, texture, is_solid, is_fine});
    }
    return true;
}

/// Adds all of a part or none of it, so that a house never stands without its roof.
void Drawables::add(const scene::Instance& instance, float px_per_m, PooledVector<Drawable>& list) {
    const MeshStore::Entry* mesh = uploaded_mesh(instance);
    const std::size_t first = coats_.size();
    if (mesh == nullptr || !add_coats(instance, *mesh, px_per_m)) {
        return;
    }
    Drawable drawable{&instance, mesh, std::span{coats_}.subspan(first)};
    for (const Coat& coat : drawable.coats) {
        (coat.is_solid ? drawable.has_solid : drawable.has_blended) = true;
    }
    list.push_back(drawable);
}

void Drawables::begin_frame(const scene::Scene& scene, Size size) {
    meshes_.drop_unused();
    textures_.begin_frame();
    turn_to(scene, size);
}

void Drawables::turn_to(const scene::Scene& scene, Size size) {
    let_in_ = nullptr;

    // The drawables point into the coats, which therefore must not move.
    std::size_t batch_count = 0;
    for (const auto* list : {&scene.instances, &scene.sky, &scene.weather, &scene.shadow_casters}) {
        for (const scene::Instance& instance : *list) {
            batch_count += instance.part->mesh->batches.size();
        }
    }
    coats_.clear();
    coats_.reserve(std::bit_ceil(batch_count));

    const float px_per_m_at_1_m =
        static_cast<float>(size.height) / 2 / std::tan(scene.eye.lens.fov_y_rad / 2);
    const auto add_all = [&](const PooledVector<scene::Instance>& from,
                             PooledVector<Drawable>& to) {
        to.clear();
        for (const scene::Instance& instance : from) {
            add(instance, px_per_m_of(instance, scene.eye, px_per_m_at_1_m), to);
        }
    };
    add_all(scene.sky, sky_);
    add_all(scene.weather, weather_);
    add_all(scene.instances, instances_);
    // A thumbnail will do for a shadow.
    shadow_casters_.clear();
    for (const scene::Instance& instance : scene.shadow_casters) {
        add(instance, 0, shadow_casters_);
    }
    textures_.sharpen(budget_);
}

} // namespace acdream::render
