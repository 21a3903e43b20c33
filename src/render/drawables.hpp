// A frame's instances, with their meshes and pictures found on the GPU or put there.
#pragma once

#include "mesh_store.hpp"
#include "texture_store.hpp"

namespace acdream::render {

/// A vertex's number in its mesh takes so many bits of an index.
inline constexpr int vertex_bits = 18;

/// One batch of an instance.
struct Coat {
    const world::Batch* batch = nullptr;
    const world::Material* material = nullptr;
    const TextureStore::Entry* texture = nullptr;
    bool is_solid = false; ///< It hides what is behind it, but for any holes.

    /// Its triangles are small enough to be lit at their corners.
    bool is_fine = false;
};

struct Drawable {
    const scene::Instance* instance = nullptr;
    const MeshStore::Entry* mesh = nullptr;
    std::span<const Coat> coats;
    bool has_solid = false;
    bool has_blended = false;
};

class Drawables {
public:
    explicit Drawables(UploadBudget& budget) : budget_{budget} {}

    /// All uploads are done here, before anything is drawn, so that no driver has to wait.
    void begin_frame(const scene::Scene& scene, Size size);

    /// The same for a further scene in one frame. The last one's drawables are then gone.
    void turn_to(const scene::Scene& scene, Size size);

    [[nodiscard]] std::span<const Drawable> instances() const { return instances_; }
    [[nodiscard]] std::span<const Drawable> sky() const { return sky_; }
    [[nodiscard]] std::span<const Drawable> weather() const { return weather_; }

    [[nodiscard]] std::span<const Drawable> shadow_casters() const { return shadow_casters_; }

    [[nodiscard]] TextureStore& textures() { return textures_; }

private:
    bool may_upload(std::size_t bytes, const scene::Instance& instance);
    const MeshStore::Entry* uploaded_mesh(const scene::Instance& instance);
    bool add_coats(const scene::Instance& instance, const MeshStore::Entry& mesh, float px_per_m);
    void add(const scene::Instance& instance, float px_per_m, PooledVector<Drawable>& list);

    UploadBudget& budget_;
    const scene::Instance* let_in_ = nullptr;
    MeshStore meshes_;
    TextureStore textures_;
    PooledVector<Coat> coats_;
    PooledVector<Drawable> instances_;
    PooledVector<Drawable> sky_;
    PooledVector<Drawable> weather_;
    PooledVector<Drawable> shadow_casters_;
};

} // namespace acdream::render
