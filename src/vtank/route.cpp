#include "vtank/route.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace acdream::vtank {
namespace {

constexpr std::string_view route_header = "uTank2 NAV 1.2";

// The files have the map's coordinates, and measure height in the same unit.
constexpr double metres_per_unit = 240;
constexpr glm::dvec3 middle_of_map{101.95, 101.95, 0};
constexpr double max_units = 1000;

constexpr double max_pause_ms = 86'400'000;

glm::dvec3 read_place(LineReader& in) {
    glm::dvec3 units{0};
    for (const auto& [axis, name] : {std::pair{0, "east"}, {1, "north"}, {2, "height"}}) {
        const std::string what = fmt::format("a point's {}", name);
        units[axis] = in.number(what);
        if (std::abs(units[axis]) > max_units) {
            in.refuse(what + " is far off the map");
        }
    }
    return (units + middle_of_map) * metres_per_unit;
}

/// The files have them signed.
std::uint32_t read_id(LineReader& in) {
    return static_cast<std::uint32_t>(in.whole_number("an id", INT32_MIN, UINT32_MAX));
}

double read_seconds(LineReader& in) {
    const double milliseconds = in.number("the time");
    if (milliseconds < 0 || milliseconds > max_pause_ms) {
        in.refuse("the time must be from 0 to a day, in milliseconds");
    }
    return milliseconds / 1000;
}

RoutePoint read_point(LineReader& in) {
    constexpr auto last_kind = static_cast<std::int64_t>(PointKind::jump);
    RoutePoint point{static_cast<PointKind>(in.whole_number("a point's type", 0, last_kind))};
    point.place = read_place(in);
    in.number("the 0 that ends a point");
    switch (point.kind) {
    case PointKind::place:
    case PointKind::checkpoint:
        break;
    case PointKind::old_portal:
    case PointKind::recall:
        point.id = read_id(in);
        break;
    case PointKind::pause:
        point.seconds = read_seconds(in);
        break;
    case PointKind::chat:
        point.text = in.text("a line for chat");
        break;
    case PointKind::vendor:
        point.id = read_id(in);
        point.text = in.text("a vendor's name");
        break;
    case PointKind::portal:
    case PointKind::talk:
        point.text = in.text("an object's name");
        in.number("an object's class");
        in.truth("the line after its class");
        point.place = read_place(in);
        break;
    case PointKind::jump:
        point.heading_deg = std::fmod(in.number("a jump's heading"), 360);
        point.walks = in.truth("whether to walk");
        point.seconds = read_seconds(in);
        break;
    }
    return point;
}

std::string place_lines(glm::dvec3 place) {
    const glm::dvec3 units = place / metres_per_unit - middle_of_map;
    return fmt::format("{:.9f}\r\n{:.9f}\r\n{:.9f}\r\n", units.x, units.y, units.z);
}

std::string own_lines(const RoutePoint& point) {
    constexpr int portal_class = 14;
    constexpr int npc_class = 37;
    const std::string text = printable(point.text);
    switch (point.kind) {
    case PointKind::pause:
        return fmt::format("{:.0f}\r\n", point.seconds * 1000);
    case PointKind::chat:
        return text + "\r\n";
    case PointKind::vendor:
        return fmt::format("{}\r\n{}\r\n", static_cast<std::int32_t>(point.id), text);
    case PointKind::portal:
    case PointKind::talk:
        return fmt::format("{}\r\n{}\r\nTrue\r\n{}", text,
                           point.kind == PointKind::portal ? portal_class : npc_class,
                           place_lines(point.place));
    default:
        return "";
    }
}

std::string place_in_words(glm::dvec3 place) {
    const glm::dvec3 units = place / metres_per_unit - middle_of_map;
    return fmt::format("{:.3f}{}, {:.3f}{}, height {:.1f} m", std::abs(units.y),
                       units.y < 0 ? 'S' : 'N', std::abs(units.x), units.x < 0 ? 'W' : 'E',
                       place.z);
}

} // namespace

Route parse_route(std::string_view text, std::string_view file_name) {
    LineReader in{text, file_name};
    if (trim(in.text("its header")) != route_header) {
        in.refuse(fmt::format("this is no route: one begins with \"{}\"", route_header));
    }
    Route route{static_cast<RouteKind>(in.whole_number("the kind of route", 1, 4))};
    if (route.kind == RouteKind::follow) {
        route.leader = in.text("the leader's name");
        read_id(in);
    } else {
        for (auto left = in.whole_number("the number of points", 0, max_route_points); left > 0;
             --left) {
            route.points.push_back(read_point(in));
        }
    }
    if (!in.is_at_end()) {
        in.text("more");
        in.refuse("the route has ended, but the file goes on; is the number of points too low?");
    }
    return route;
}

std::string route_text(const Route& route) {
    std::string text = fmt::format("{}\r\n{}\r\n{}\r\n", route_header, static_cast<int>(route.kind),
                                   route.points.size());
    for (const RoutePoint& point : route.points) {
        text += fmt::format("{}\r\n{}0\r\n{}", static_cast<int>(point.kind),
                            place_lines(point.place), own_lines(point));
    }
    return text;
}

std::string_view name_of(RouteKind kind) {
    constexpr std::array names{"loop", "back and forth", "follow", "once"};
    return names.at(static_cast<std::size_t>(kind) - 1);
}

std::string_view name_of(PointKind kind) {
    constexpr std::array names{"place",  "old portal", "recall", "pause",      "chat",
                               "vendor", "portal",     "talk",   "checkpoint", "jump"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string in_words(const RoutePoint& point) {
    const std::string text = printable(point.text);
    switch (point.kind) {
    case PointKind::place:
        return "walk to " + place_in_words(point.place);
    case PointKind::checkpoint:
        return "walk to the checkpoint at " + place_in_words(point.place);
    case PointKind::old_portal:
        return fmt::format("use the portal 0x{:08X}", point.id);
    case PointKind::recall:
        return fmt::format("recall by spell {}", point.id);
    case PointKind::pause:
        return fmt::format("pause for {} s", point.seconds);
    case PointKind::chat:
        return "type in chat: " + text;
    case PointKind::vendor:
        return "open the shop of " + text;
    case PointKind::portal:
        return fmt::format("use {} at {}", text, place_in_words(point.place));
    case PointKind::talk:
        return fmt::format("talk to {} at {}", text, place_in_words(point.place));
    case PointKind::jump:
        return fmt::format("jump at a {} towards {} degrees, charged for {} s",
                           point.walks ? "walk" : "run", point.heading_deg, point.seconds);
    }
    return "";
}

} // namespace acdream::vtank
