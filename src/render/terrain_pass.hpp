// Draws the land.
#pragma once

#include "program.hpp"

namespace acdream::render {

class TerrainPass {
public:
    explicit TerrainPass(const world::Region& region);

    void begin_frame(const scene::Scene& scene);
    void draw(std::span<const scene::TerrainPatch> patches, FrameCounts& counts);

private:
    /// A terrain type's place in the texture array.
    struct Look {
        float layer = 0;
        float repeats = 1;
    };

    [[nodiscard]] Look look_of(std::uint32_t terrain_type) const;
    [[nodiscard]] Geometry upload(const world::Landblock& block) const;

    Program program_{"terrain.vert", "terrain.frag"};
    Texture images_;
    Sampler sampler_;
    std::map<std::uint32_t, Look> looks_;
    UploadCache<world::Landblock, Geometry> blocks_;
};

} // namespace acdream::render
