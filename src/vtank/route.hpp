// Virindi Tank's routes (.nav): places to walk to, and things to do on the way.
#pragma once

#include "vtank/lines.hpp"

#include <glm/ext/vector_double3.hpp>

namespace acdream::vtank {

/// As the files number them.
enum class RouteKind { loop = 1, back_and_forth = 2, follow = 3, once = 4 };
enum class PointKind {
    place,
    old_portal,
    recall,
    pause,
    chat,
    vendor,
    portal,
    talk,
    checkpoint,
    jump,
};

struct RoutePoint {
    PointKind kind = PointKind::place;

    /// In metres from the world's south-west corner: where to walk to, or where the thing to use
    /// is.
    glm::dvec3 place{0};

    std::string text;     ///< A thing's name, or a line for chat.
    std::uint32_t id = 0; ///< Of a spell, or of an object on the author's server.
    double seconds = 0;   ///< Of a pause, or of a jump's charge.
    double heading_deg = 0;
    bool walks = false; ///< Into a jump.
};

struct Route {
    RouteKind kind = RouteKind::once;
    std::string leader; ///< Whom to follow.
    std::vector<RoutePoint> points;
};

inline constexpr std::size_t max_route_points = 20'000;

/// Throws FileError.
Route parse_route(std::string_view text, std::string_view file_name);

/// The text of its file. It can hold places, pauses, chat, portals, vendors and NPCs.
std::string route_text(const Route& route);

std::string_view name_of(RouteKind kind);
std::string_view name_of(PointKind kind);

/// Such as "walk to 28.41S, 59.55E, height 12.0 m".
std::string in_words(const RoutePoint& point);

} // namespace acdream::vtank
