// The portal walk: from the eye's cell, which cells can be seen, and through which parts of the
// screen. The outdoors is one more cell in it.
//
// Each time a line of sight crosses a building's wall, in or out, it enters the next *layer*.
// From a room, layer 0 is that building, 1 the outdoors, and 2 a house across the street. The
// renderer draws the layers in turn, each inside the openings of the one before.
#pragma once

#include "acdream/visibility/region.hpp"
#include "acdream/world/world.hpp"

#include <bitset>

namespace acdream::visibility {

/// Whatever lies deeper joins the last layer, unmasked.
inline constexpr std::size_t layer_count = 8;
using Layers = std::bitset<layer_count>;

/// One way in which a cell is seen.
struct Sighting {
    Region region;
    std::size_t layer = 0;

    /// Outdoors, what is nearer than the exit is not seen through it. Measured from the eye.
    std::optional<Plane> beyond;
};

/// All the ways in which a cell is seen.
struct Sightings {
    PooledVector<Sighting> each;
    Layers layers;
    ScreenRect bounds;
};

/// The layers in which something in that cell may show.
Layers layers_showing(const Projection& projection, const Extent& extent,
                      const Sightings& sightings);

struct VisibleRoom {
    const world::Landblock* block = nullptr;
    const world::Room* room = nullptr;
    Sightings sightings;
};

/// A door or window between a layer and the next.
struct Opening {
    Region region;
    std::size_t layer = 0; ///< The nearer one.

    /// One over the opening's depth at screen point (x, y) is the dot of this with (x, y, 1).
    glm::vec3 inverse_depth{0};

    // These are measured from the eye.
    Plane plane; ///< It faces the nearer layer's cell.
    Sphere bounds;

    /// Whether something of the nearer layer may be seen past the opening. That is so if it pokes
    /// through, and for everything once an eye with no spring arm is on the far side.
    [[nodiscard]] bool may_show_past(const Sphere& sphere) const {
        return plane.d <= 0 ||
               (overlap(sphere, bounds) && plane.distance(sphere.centre) < sphere.radius);
    }
};

struct Visibility {
    PooledMap<CellId, VisibleRoom> rooms;
    Sightings outdoors; ///< The outside view. With no sighting, no outdoors is drawn at all.
    PooledVector<Opening> openings;
    bool reached_limit = false; ///< It gave up clipping, and so lists more than is seen.
};

/// After this many portals the walk stops narrowing its regions, which makes it finish quickly.
inline constexpr std::size_t usual_portal_budget = 20'000;

Visibility walk_portals(const world::World& world, const Viewpoint& view,
                        std::size_t portal_budget = usual_portal_budget);

/// What the walk makes of one portal of the eye's own room.
struct Verdict {
    bool faces_eye = false;
    std::optional<Region> region; ///< None if it does not, or if it is off the screen.
};

/// One for each portal of the room that the eye is in, in order. None outdoors.
std::vector<Verdict> judge_portals(const world::World& world, const Viewpoint& view);

/// Every resident room and the outdoors, in one layer: no culling and no masks.
Visibility see_everything(const world::World& world);

} // namespace acdream::visibility
