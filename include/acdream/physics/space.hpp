// What there is to collide with: the resident world, and the server's objects in it.
#pragma once

#include "acdream/world/world.hpp"

namespace acdream::physics {

/// One of the server's objects, while it is solid.
struct Obstacle {
    ObjectId id;
    const world::Model* model = nullptr;
    std::span<const Frame> pose; ///< One frame per part.
    Position position;
    float scale = 1;
    Sphere bounds; ///< Measured from the landblock of `position`.
    bool is_creature = false;
    bool is_player = false;         ///< Players pass through each other.
    bool is_door = false;           ///< However small, it is no thin thing.
    std::uint32_t killer_flags = 0; ///< Players who share one of these do collide.
};

/// Finds the obstacles near a place, so that a crowd costs each of its members no more than its
/// neighbours do.
class ObstacleIndex {
public:
    void rebuild(std::span<const Obstacle> obstacles);

    /// The indices, in order, of all that the sphere overlaps and of a few more. From a heap
    /// of hundreds it gives only some.
    [[nodiscard]] PooledVector<std::size_t> find_near(LandblockId block,
                                                      const Sphere& sphere) const;

private:
    using Place = std::pair<std::int64_t, double>; ///< A strip that runs east, and metres along it.

    struct Entry {
        Place place;
        std::size_t index = 0;
    };

    std::vector<Entry> entries_;
    std::vector<std::size_t> large_;
};

struct Space {
    const world::World& world;
    std::span<const Obstacle> obstacles;
    const ObstacleIndex* index = nullptr; ///< Of those. Without it, each is tried.

    /// A body cannot go into a cell that one of these guards, unless it is in one already.
    std::span<const ObjectId> closed_houses;
};

} // namespace acdream::physics
