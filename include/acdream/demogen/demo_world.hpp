// The world that the game opens when it is given no server: our own, in AC's file format.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/dat/library.hpp"

namespace acdream::demogen {

/// Something that the server puts in the world, as opposed to what the DAT files place.
struct Inhabitant {
    enum class Kind { door, villager, portal };

    Kind kind = Kind::villager;
    std::string name;
    DataId setup;
    DataId motion_table;
    Position position;
    std::optional<Position> destination; ///< Of a portal.
    std::vector<glm::vec3> route;        ///< A villager's round, in the landblock of its position.
};

/// Places to stand. From `start` to `cellar`, each is a straight walk from the one before.
struct Landmarks {
    Position start;
    Position doorstep;
    Position main_room;
    Position stair_top;
    Position stair_foot;
    Position cellar;
    Position hilltop;
};

struct DemoWorld {
    dat::FileImages files; ///< Give them to dat::Library or dat::write_folder.
    std::vector<Inhabitant> inhabitants;
    Landmarks landmarks;
};

/// The same on every call.
DemoWorld make_demo_world();

} // namespace acdream::demogen
