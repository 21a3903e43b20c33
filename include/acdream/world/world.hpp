// The landblocks that one client has resident. Whatever is not here is solid.
#pragma once

#include "acdream/world/loader.hpp"

namespace acdream::world {

/// A landblock and its eight neighbours. One that is not resident is null.
using Neighbourhood = std::array<const Landblock*, 9>;

class World {
public:
    /// Asks for the landblocks within `radius` of `centre`, nearest first, adopts those that have
    /// arrived, and lets go of those that are well behind.
    void keep_around(LandblockId centre, int radius, Loader& loader);

    /// The same for a player in that cell, with no more than the player could see or walk to. That
    /// is one landblock in a dungeon, and elsewhere it leaves out the dungeons' rooms.
    void keep_in_sight_of(CellId cell, int radius, Loader& loader);

    /// Those leave out a landblock of which a server has yet to send some. Call this once one has
    /// all come, and the next of them asks for it.
    void look_again() { must_look_again_ = true; }

    /// Whether a landblock and its neighbours have each arrived or turned out not to exist.
    [[nodiscard]] bool is_settled_around(LandblockId centre) const;

    /// The share of those nine that have, from 0 to 1.
    [[nodiscard]] float progress_around(LandblockId centre) const;

    /// Null unless it is resident.
    [[nodiscard]] const Landblock* landblock(LandblockId id) const;
    [[nodiscard]] const Room* room(CellId cell) const;

    [[nodiscard]] Neighbourhood around(LandblockId centre) const;

    /// The resident ones, in order of id. An entry is null if the files lack that landblock.
    [[nodiscard]] const auto& landblocks() const { return resident_; }

private:
    void request(LandblockId centre, int radius, Rooms rooms, Loader& loader);
    void request_ring(LandblockId centre, int ring, Rooms rooms, Loader& loader);
    void adopt_arrivals();
    [[nodiscard]] bool needs_neighbours(CellId cell) const;

    std::map<LandblockId, std::shared_ptr<const Landblock>> resident_;
    std::map<LandblockId, Request<Landblock>> awaited_;
    std::optional<std::pair<LandblockId, int>> requested_; ///< The last centre and radius.
    Neighbourhood round_centre_{};                         ///< Nearly every query is about these.
    bool must_look_again_ = false;
};

} // namespace acdream::world
