#include "polygons.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::reference {
namespace {

/// More than any margin that is asked for.
constexpr double extent_slack_m = 0.01;

/// Newell's sum: perpendicular to the polygon, and twice as long as its area.
glm::dvec3 area_vector(const std::vector<glm::dvec3>& corners) {
    glm::dvec3 sum{0};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return sum;
}

bool surrounds(const Polygon& polygon, glm::dvec3 point, double margin_m) {
    constexpr double min_edge_m = 1e-4;
    glm::dvec3 previous = polygon.corners.back();
    for (const glm::dvec3 corner : polygon.corners) {
        const glm::dvec3 edge = corner - previous;
        const double inside = glm::dot(glm::cross(edge, point - previous), polygon.normal);
        if (inside < 0 && glm::length(edge) > min_edge_m &&
            inside < -margin_m * glm::length(edge)) {
            return false;
        }
        previous = corner;
    }
    return true;
}

/// Narrows the ray to where one of its coordinates is between two values.
void keep_between(Ray& ray, int axis, double low, double high) {
    const double start = ray.origin[axis];
    const double rate = ray.direction[axis];
    if (rate == 0) {
        ray.last = start < low || start > high ? ray.first - 1 : ray.last;
        return;
    }
    const double one = (low - start) / rate;
    const double other = (high - start) / rate;
    ray.first = std::max(ray.first, std::min(one, other));
    ray.last = std::min(ray.last, std::max(one, other));
}

double nearest_approach(const Ray& ray, glm::dvec3 point) {
    const double speed_squared = glm::dot(ray.direction, ray.direction);
    const double t =
        speed_squared > 0 ? glm::dot(point - ray.origin, ray.direction) / speed_squared : 0;
    return glm::distance(ray.at(std::clamp(t, ray.first, ray.last)), point);
}

} // namespace

void Extent::include(glm::dvec3 point) {
    low = glm::min(low, point - extent_slack_m);
    high = glm::max(high, point + extent_slack_m);
}

void Extent::include(const Extent& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
}

bool Extent::may_meet(const Ray& ray) const {
    Ray inside = ray;
    for (int axis = 0; axis < 3 && inside.first <= inside.last; ++axis) {
        keep_between(inside, axis, low[axis], high[axis]);
    }
    return low.x <= high.x && inside.first <= inside.last;
}

void Polygons::add(Polygon polygon) {
    constexpr double min_area_m2 = 1e-10;
    const glm::dvec3 area = area_vector(polygon.corners);
    if (glm::length(area) < min_area_m2) {
        return;
    }
    polygon.normal = glm::normalize(area);
    if (polygons_.size() % batch_size == 0) {
        batches_.emplace_back();
    }
    for (const glm::dvec3 corner : polygon.corners) {
        batches_.back().include(corner);
    }
    extent_.include(batches_.back());
    polygons_.push_back(std::move(polygon));
}

void Polygons::add_facing(Polygon polygon, glm::dvec3 point) {
    if (!polygon.corners.empty() &&
        glm::dot(area_vector(polygon.corners), point - polygon.corners.front()) < 0) {
        std::ranges::reverse(polygon.corners);
    }
    add(std::move(polygon));
}

std::optional<Hit> Polygons::first_hit(Ray ray, double margin_m) const {
    std::optional<Hit> nearest;
    if (!extent_.may_meet(ray)) {
        return nearest;
    }
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        if (!batches_[batch].may_meet(ray)) {
            continue;
        }
        for (std::size_t i = batch * batch_size;
             i < std::min((batch + 1) * batch_size, polygons_.size()); ++i) {
            const Polygon& polygon = polygons_[i];
            const double closing = -glm::dot(ray.direction, polygon.normal);
            const double t =
                closing > 0
                    ? glm::dot(ray.origin - polygon.corners.front(), polygon.normal) / closing
                    : ray.first - 1;
            if (t >= ray.first && t <= ray.last && surrounds(polygon, ray.at(t), margin_m)) {
                nearest = {t, &polygon};
                ray.last = t;
            }
        }
    }
    return nearest;
}

bool enters_sphere(const Ray& ray, glm::dvec3 centre, double radius) {
    return glm::distance(ray.at(ray.first), centre) >= radius &&
           nearest_approach(ray, centre) < radius;
}

bool enters_cylinder(const Ray& ray, glm::dvec3 base, double radius, double height) {
    const glm::dvec3 start = ray.at(ray.first) - base;
    const bool starts_inside =
        start.z > 0 && start.z < height && std::hypot(start.x, start.y) < radius;
    Ray level = ray;
    keep_between(level, 2, base.z, base.z + height);
    level.origin.z = base.z;
    level.direction.z = 0;
    return !starts_inside && level.first <= level.last && nearest_approach(level, base) < radius;
}

} // namespace acdream::reference
