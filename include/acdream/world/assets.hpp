// Turns DAT records into immutable things to draw and collide with, and shares them.
#pragma once

#include "acdream/world/landblock.hpp"
#include "acdream/world/region.hpp"

#include <atomic>
#include <mutex>

namespace acdream::world {

/// Whether anything is going to be drawn. If not, all surfaces are blank and meshes have no
/// triangles, which saves most of their memory. Bounds and collision are the same.
enum class Looks {
    kept,
    dropped,
    thumbnails, ///< As `kept`, but large pictures stay in the files: see Material::source.
};

/// Which of a landblock's rooms to load. Most are those of dungeons, which only a teleport reaches.
enum class Rooms { all, reachable_from_outdoors };

/// Any thread may use it. Nothing here fails: what is missing or damaged gets a placeholder and
/// one line in the log. A thing stays cached for as long as someone holds it.
class Assets {
public:
    /// While recoloured textures take up this much, further objects keep their own colours.
    static constexpr std::size_t max_worn_bytes = 512 << 20;
    static constexpr auto most_worn_bytes = max_worn_bytes; ///< Its name in release 0.1.

    /// Throws dat::OpenError if the files have no readable region.
    explicit Assets(dat::Library library, Looks looks = Looks::kept);

    [[nodiscard]] const dat::Library& library() const { return *library_; }
    [[nodiscard]] const Region& region() const { return region_; }
    [[nodiscard]] Looks looks() const { return looks_; }

    std::shared_ptr<const Material> material(DataId surface);

    /// Not shared, and unlike the rest it throws DecodeError. The changes are those to one part.
    [[nodiscard]] Material read_surface(const dat::Surface& surface,
                                        const dat::Appearance& changes = {}) const;

    /// `id` is a setup or a lone mesh.
    std::shared_ptr<const Model> model(DataId id);
    std::shared_ptr<const Model> model(DataId id, const dat::Appearance& appearance);

    /// Null if it cannot be read.
    std::shared_ptr<const Environment> environment(DataId id);

    /// Null if the files do not have it.
    std::shared_ptr<const Landblock> landblock(LandblockId id);
    std::shared_ptr<const Landblock> landblock(LandblockId id, Rooms rooms);

    /// Each is null if it cannot be read. A script's hooks are in order of time.
    std::shared_ptr<const dat::PhysicsScript> script(DataId id);
    std::shared_ptr<const ParticleKind> particle_kind(DataId emitter);

    /// The script that a table gives for a kind of effect at that intensity. Null if none.
    std::shared_ptr<const dat::PhysicsScript> effect(DataId table, std::uint32_t kind,
                                                     float intensity);

private:
    template <class Key, class Value>
    struct Cache {
        std::map<Key, std::weak_ptr<const Value>> entries;
        std::size_t size_to_sweep_at = 0;
    };

    template <class Key, class Value, class Make>
    std::shared_ptr<const Value> cached(Cache<Key, Value>& cache, const Key& key, const Make& make);

    std::shared_ptr<const Mesh> mesh(DataId id);
    std::shared_ptr<const Material> worn_material(DataId surface, dat::Appearance changes);
    bool takes_palette_changes(const Mesh& part_mesh, const dat::Appearance& changes);
    Part dressed(DataId mesh_id, const dat::Appearance& appearance, std::size_t index);
    Part part(DataId mesh_id, const dat::Appearance& appearance, std::size_t index);
    std::shared_ptr<const Model> make_model(DataId id, const dat::Appearance& appearance);

    std::shared_ptr<const dat::Library> library_;
    Looks looks_;
    std::mutex mutex_; ///< Guards the caches.
    Cache<DataId, Material> materials_;
    Cache<DataId, Mesh> meshes_;
    Cache<DataId, Model> models_;
    // What looks the same is shared, and so shares its draws.
    Cache<std::vector<std::uint32_t>, Material> worn_materials_;
    Cache<std::vector<std::uint32_t>, Model> dressed_models_;
    std::shared_ptr<std::atomic<std::size_t>> worn_bytes_ =
        std::make_shared<std::atomic<std::size_t>>(); ///< Of those alive.
    Cache<DataId, Environment> environments_;
    Cache<std::pair<LandblockId, Rooms>, Landblock> landblocks_;
    Cache<DataId, dat::PhysicsScript> scripts_;
    Cache<DataId, ParticleKind> particle_kinds_;
    Region region_;
};

} // namespace acdream::world
