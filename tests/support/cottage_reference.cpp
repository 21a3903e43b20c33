#include "support/cottage_reference.hpp"

#include "support/files.hpp"
#include "support/worlds.hpp"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

namespace acdream::test {
namespace {

using Json = nlohmann::json;
using Corners = std::vector<glm::dvec3>;

constexpr double tolerance_m = 0.001;
constexpr double ground_height_m = 94;

/// Everything in the cottage is turned half way round.
Corners corners_of(const Json& polygon, const Json& vertices, const Json& origin) {
    Corners corners;
    for (const std::size_t index : polygon["vertices"]) {
        const std::array<double, 3> vertex = vertices[index];
        const std::array<double, 3> at = origin;
        corners.emplace_back(at[0] - vertex[0], at[1] - vertex[1], at[2] + vertex[2]);
    }
    return corners;
}

std::uint32_t hex_of(const Json& text) {
    return static_cast<std::uint32_t>(std::stoul(text.get<std::string>(), nullptr, 16));
}

glm::dvec3 normal_of(const Corners& corners) {
    glm::dvec3 sum{0};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return glm::normalize(sum);
}

bool is_within_outline(const Corners& corners, glm::dvec3 normal, glm::dvec3 point) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::dvec3 edge = corners[(i + 1) % corners.size()] - corners[i];
        if (glm::dot(glm::cross(edge, point - corners[i]), normal) < -1e-4 * glm::length(edge)) {
            return false;
        }
    }
    return true;
}

std::optional<double> distance_along(const Corners& corners, glm::dvec3 from,
                                     glm::dvec3 direction) {
    const glm::dvec3 normal = normal_of(corners);
    const double distance = glm::dot(corners[0] - from, normal) / glm::dot(direction, normal);
    const bool hits = std::isfinite(distance) && distance >= 0 &&
                      is_within_outline(corners, normal, from + direction * distance);
    return hits ? std::optional{distance} : std::nullopt;
}

double distance_to(const Corners& corners, glm::dvec3 point) {
    const glm::dvec3 normal = normal_of(corners);
    if (is_within_outline(corners, normal, point)) {
        return std::abs(glm::dot(point - corners[0], normal));
    }
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::dvec3 edge = corners[(i + 1) % corners.size()] - corners[i];
        const double share = glm::dot(point - corners[i], edge) / glm::dot(edge, edge);
        least =
            std::min(least, glm::distance(point, corners[i] + edge * glm::clamp(share, 0.0, 1.0)));
    }
    return least;
}

} // namespace

CottageReference::CottageReference() {
    const Json geometry = Json::parse(read_file(test_data("holtburg-cottage/geometry.json")));
    for (const Json& cell : geometry["cells"]) {
        for (const Json& source : cell["polygons"]) {
            Polygon polygon{corners_of(source, cell["vertices"], cell["origin"]),
                            CellId{hex_of(cell["id"])}};
            for (const Json& portal : cell["portals"]) {
                const auto other = static_cast<std::uint16_t>(hex_of(portal["other_cell"]));
                if (portal["polygon"] == source["id"]) {
                    polygon.leads_to = other == 0xFFFF ? CellId{} : cell_in(cottage::block, other);
                }
            }
            polygons_.push_back(polygon);
        }
    }
    const Json& shell = geometry["models"][0];
    for (const Json& source : shell["polygons"]) {
        const bool is_door = source["id"] == 0;
        polygons_.push_back({corners_of(source, shell["vertices"], shell["placement"]["origin"]),
                             CellId{}, is_door ? std::optional{cottage::porch} : std::nullopt});
    }
}

const CottageReference& CottageReference::get() {
    static const CottageReference reference;
    return reference;
}

std::optional<CottageReference::Hit> CottageReference::cast_inside(glm::vec3 from,
                                                                   glm::vec3 direction) const {
    std::optional<Hit> first;
    for (const Polygon& polygon : polygons_) {
        const bool is_inner_portal = polygon.leads_to && *polygon.leads_to;
        if (!polygon.cell || is_inner_portal) {
            continue;
        }
        const std::optional<double> distance = distance_along(polygon.corners, from, direction);
        if (distance && (!first || *distance < first->distance)) {
            first = {*distance, polygon.cell, polygon.leads_to.has_value()};
        }
    }
    return first;
}

std::optional<CottageReference::Hit> CottageReference::cast_outside(glm::vec3 from,
                                                                    glm::vec3 direction) const {
    std::optional<Hit> first;
    for (const Polygon& polygon : polygons_) {
        if (polygon.cell) {
            continue;
        }
        const std::optional<double> distance = distance_along(polygon.corners, from, direction);
        if (distance && (!first || *distance < first->distance)) {
            first = {*distance, {}, polygon.leads_to.has_value()};
        }
    }
    return first;
}

bool CottageReference::passes_between(CellId a, CellId b, glm::vec3 from,
                                      glm::vec3 direction) const {
    return std::any_of(polygons_.begin(), polygons_.end(), [&](const Polygon& polygon) {
        return polygon.cell == a && polygon.leads_to == b &&
               distance_along(polygon.corners, from, direction);
    });
}

/// A point is in a room if the room's own polygons lie all round it.
bool CottageReference::is_enclosed(CellId cell, glm::dvec3 point) const {
    for (const glm::dvec3 direction : {glm::dvec3{1, 0, 0},
                                       {-1, 0, 0},
                                       {0, 1, 0},
                                       {0, -1, 0}, //
                                       {0, 0, 1},
                                       {0, 0, -1}}) {
        const auto is_in_the_way = [&](const Polygon& polygon) {
            return polygon.cell == cell && distance_along(polygon.corners, point, direction);
        };
        if (std::none_of(polygons_.begin(), polygons_.end(), is_in_the_way)) {
            return false;
        }
    }
    return true;
}

bool CottageReference::holds(CellId cell, glm::vec3 point) const {
    const auto is_on_boundary_of = [&](CellId room) {
        return std::any_of(polygons_.begin(), polygons_.end(), [&](const Polygon& polygon) {
            return polygon.cell == room && distance_to(polygon.corners, point) < tolerance_m;
        });
    };
    if (is_indoors(cell)) {
        return is_enclosed(cell, point) || is_on_boundary_of(cell);
    }
    for (CellId room = cottage::porch; room <= cottage::hatch; ++room.value) {
        if (is_enclosed(room, point) && !is_on_boundary_of(room)) {
            return false;
        }
    }
    const auto number = 1 + 8 * static_cast<int>(point.x / 24) + static_cast<int>(point.y / 24);
    return cell_number(cell) == number && point.z > ground_height_m;
}

double CottageReference::clearance(glm::vec3 point) const {
    double least = HUGE_VAL;
    for (const Polygon& polygon : polygons_) {
        if (polygon.cell && !polygon.leads_to) {
            least = std::min(least, distance_to(polygon.corners, point));
        }
    }
    return least;
}

camera::Eye CottageReference::random_eye(CellId cell, std::mt19937& random) const {
    glm::dvec3 low{HUGE_VAL};
    glm::dvec3 high{-HUGE_VAL};
    for (const Polygon& polygon : polygons_) {
        for (const glm::dvec3 corner : polygon.cell == cell ? polygon.corners : Corners{}) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
    }
    high.z = std::min(high.z, ground_height_m + 2.8); // Above this the rooms have rafters.

    std::uniform_real_distribution<double> unit;
    const auto in_unit_cube = [&] {
        return glm::dvec3{unit(random), unit(random), unit(random)};
    };
    glm::vec3 position = low + (high - low) * in_unit_cube();
    while (!is_enclosed(cell, position) || clearance(position) < 0.3) {
        position = low + (high - low) * in_unit_cube();
    }
    return eye_at(cell, position, position + glm::vec3{in_unit_cube() - 0.5});
}

camera::Eye eye_at(CellId cell, glm::vec3 position, glm::vec3 target) {
    const glm::vec3 forward = glm::normalize(target - position);
    return {.arm_end = {cell, position},
            .position = position,
            .forward = forward,
            .up = glm::normalize(world_up - forward * forward.z),
            .lens = camera::lens_for(16.0F / 9, 0.3F)};
}

glm::vec3 sight_line(const camera::Eye& eye, glm::vec2 on_screen) {
    const glm::vec2 reach = on_screen * std::tan(eye.lens.fov_y_rad / 2);
    return glm::normalize(eye.forward +
                          glm::cross(eye.forward, eye.up) * reach.x * eye.lens.aspect +
                          eye.up * reach.y);
}

} // namespace acdream::test
