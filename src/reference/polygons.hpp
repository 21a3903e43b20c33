// Lines against lists of polygons.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/ids.hpp"

#include <vector>

namespace acdream::reference {

/// The points `origin + direction * t`, for t from `first` to `last`.
struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0};
    double first = 0;
    double last = 0;

    [[nodiscard]] glm::dvec3 at(double t) const { return origin + direction * t; }
};

/// Its sides lie along the axes. It serves only to pass over what a ray goes nowhere near.
struct Extent {
    glm::dvec3 low{1e30};
    glm::dvec3 high{-1e30};

    void include(glm::dvec3 point);
    void include(const Extent& other);
    [[nodiscard]] bool may_meet(const Ray& ray) const;
};

struct Polygon {
    std::vector<glm::dvec3> corners; ///< Anticlockwise from the front.
    DataId surface;
    CellId leads_to;      ///< If it is a portal; none for the outdoors.
    glm::dvec3 normal{0}; ///< Set by Polygons::add.
};

struct Hit {
    double t = 0;
    const Polygon* polygon = nullptr;
};

class Polygons {
public:
    /// One with no area is left out.
    void add(Polygon polygon);

    /// Adds it so that its front is towards the point.
    void add_facing(Polygon polygon, glm::dvec3 point);

    /// The first that the ray enters by its front, passing within `margin_m` of its edges.
    [[nodiscard]] std::optional<Hit> first_hit(Ray ray, double margin_m = 0) const;

    [[nodiscard]] const Extent& extent() const { return extent_; }
    [[nodiscard]] bool empty() const { return polygons_.empty(); }

private:
    static constexpr std::size_t batch_size = 12;

    std::vector<Polygon> polygons_;
    std::vector<Extent> batches_; ///< Round each `batch_size` of them, in the order of the list.
    Extent extent_;
};

/// Whether the ray ends inside the solid or passes through it, having begun outside.
bool enters_sphere(const Ray& ray, glm::dvec3 centre, double radius);
bool enters_cylinder(const Ray& ray, glm::dvec3 base, double radius, double height);

} // namespace acdream::reference
