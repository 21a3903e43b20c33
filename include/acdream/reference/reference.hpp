// A second opinion on what is seen and what is solid. It casts lines at the polygons of the DAT
// records, one by one and in double precision. It uses no BSP, plane or side flag from the files,
// and no code of the sweep or the portal walk, and so can judge them.
//
// Points are measured from the landblock of the cell that comes with them.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/world/assets.hpp"

#include <memory>

namespace acdream::reference {

struct Line {
    CellId cell; ///< Where it starts.
    glm::dvec3 from{0};
    glm::dvec3 to{0};
};

/// One of the server's objects, while it is solid.
struct Fixture {
    DataId setup;
    Position position;
    std::span<const Frame> pose;
    float scale = 1;
    bool is_thin = false;
};

/// What a line of sight ends on.
struct Sight {
    enum class Kind { sky, terrain, room, object };

    Kind kind = Kind::sky;
    DataId surface;           ///< Of a room or an object, which may be a shell.
    CellId room;              ///< Whose wall it is.
    bool is_outdoors = false; ///< The line reaches the outdoors before it meets a wall of a room.

    bool operator==(const Sight&) const = default;
};

enum class Terrain { counts, ignored };

/// What the modern style's arm passes through. Which things are thin is a matter of definition, so
/// that alone is taken from world::is_thin.
enum class ThinThings { count, ignored };

class Reference {
public:
    /// Only the placing of scenery and the terrain's triangles are taken from `assets` ready made.
    explicit Reference(world::Assets& assets);
    ~Reference();
    Reference(const Reference&) = delete;
    Reference& operator=(const Reference&) = delete;

    /// Whether the room's polygons are all round the point, to a millimetre. For a land cell: that
    /// the point is over it, in no room, and at most `depth_m` under the ground.
    bool holds(CellId cell, glm::dvec3 point, double depth_m = 0);

    /// The cell that the line ends in, going by the portals that it crosses. None for the outdoors.
    CellId end_of(const Line& line);

    /// Names the first solid thing that the line runs into, if there is any.
    std::optional<std::string> obstacle_on(const Line& line, std::span<const Fixture> fixtures = {},
                                           Terrain terrain = Terrain::counts);
    std::optional<std::string> obstacle_on(const Line& line, std::span<const Fixture> fixtures,
                                           Terrain terrain, ThinThings thin_things);

    /// Names a thin thing that is all round the point and over it, if there is one.
    std::optional<std::string> thin_thing_round(CellId cell, glm::dvec3 point,
                                                std::span<const Fixture> fixtures);

    /// The cells that the line passes through, with none for the outdoors. Only the walls of rooms
    /// stop it, so it names all that could be seen along it.
    std::vector<CellId> cells_along(const Line& line);

    /// The nearest opaque thing, no nearer than `from_m`. It leaves out objects that move, and
    /// those with detail levels, whose shape depends on the viewer.
    Sight sight_along(const Line& line, double from_m = 0);

private:
    struct Survey;
    std::unique_ptr<Survey> survey_;
};

} // namespace acdream::reference
