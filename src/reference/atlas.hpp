// Reads the polygons of landblocks, rooms and models as they are first needed.
#pragma once

#include "polygons.hpp"

#include "acdream/world/assets.hpp"

#include <map>

namespace acdream::reference {

struct Mesh {
    Polygons opaque; ///< What is drawn and hides what is behind it.
    Polygons solid;
    bool may_vanish_or_turn = false;
};

struct Model {
    dat::Setup setup;
    std::vector<const Mesh*> parts;
    bool has_solid_parts = false;
};

/// A model in its place.
struct Object {
    DataId id;
    const Model* model = nullptr;
    Frame frame;
    float scale = 1;
    std::vector<Frame> pose;
    CellId room; ///< That owns it.
    bool is_shell = false;
    bool is_thin = false;
    Extent extent;

    /// The ray in a part's own space, with the same t for the same points.
    [[nodiscard]] Ray within_part(std::size_t part, Ray ray) const;
};

struct Room {
    Mesh mesh;
    Polygons exits; ///< Its portals, facing in.
    Polygons all;   ///< Every polygon, facing both ways.
};

/// Its points are measured from the landblock's own corner.
struct Block {
    Polygons terrain;
    Polygons entrances; ///< The rooms' exits to the outdoors, facing out.
    std::map<CellId, Room> rooms;
    std::vector<Object> solid_objects;
    std::vector<Object> drawn_objects; ///< But for those that move or have detail levels.
    Extent extent;
};

class Atlas {
public:
    explicit Atlas(world::Assets& assets) : assets_{assets} {}

    /// Empty if the files lack it. It lasts until `trim`.
    const Block& block(LandblockId id);

    /// Null if the files lack it.
    const Room* room(CellId cell);

    Object place(DataId id, const Frame& frame, float scale, std::span<const Frame> pose = {},
                 bool is_shell = false);

    /// Forgets the landblocks if there are many.
    void trim();

private:
    Mesh read_mesh(const dat::Mesh& mesh, std::span<const DataId> surfaces, const Frame& frame,
                   bool is_structure);
    const Model& model(DataId id, bool is_shell);
    void add_room(Block& block, CellId cell);
    bool hides(DataId id, bool is_structure);

    world::Assets& assets_;
    std::map<LandblockId, Block> blocks_;
    std::map<DataId, dat::Environment> environments_;
    std::map<DataId, dat::Surface> surfaces_;
    std::map<std::pair<DataId, bool>, Mesh> meshes_;
    std::map<std::pair<DataId, bool>, Model> models_;
};

} // namespace acdream::reference
