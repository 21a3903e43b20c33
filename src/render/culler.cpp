#include "culler.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace acdream::render {
namespace {

constexpr float large_from_px2 = 1000;

ScreenPoint projected(glm::vec3 scaled) {
    const float nearness = 1 / scaled.z;
    return {scaled.x * nearness, scaled.y * nearness, nearness};
}

void append(PooledVector<std::uint32_t>& indices, const std::array<std::uint32_t, 3>& corners) {
    for (const std::uint32_t corner : corners) {
        indices.push_back(corner);
    }
}

} // namespace

void Culler::begin_frame(const camera::Eye& eye, Size size) {
    depths_.begin_frame(size);
    size_px_ = {size.width, size.height};
    near_m_ = eye.lens.near_m;
    const glm::vec3 forward = glm::normalize(eye.forward);
    const glm::vec3 right = glm::normalize(glm::cross(forward, eye.up));
    const glm::vec3 up = glm::cross(right, forward);
    const float zoom = 1 / std::tan(eye.lens.fov_y_rad / 2);
    px_per_m_at_1_m_ = zoom * size_px_.y / 2;
    const glm::vec3 across = right * zoom / eye.lens.aspect;
    to_screen_ = glm::transpose(glm::mat3{(across + forward) * size_px_.x / 2.0F,
                                          (up * zoom + forward) * size_px_.y / 2.0F, forward});
    view_sides_ = {glm::normalize(forward + across), glm::normalize(forward - across),
                   glm::normalize(forward + up * zoom), glm::normalize(forward - up * zoom)};
}

bool Culler::is_in_view(const Sphere& sphere) const {
    return std::ranges::all_of(view_sides_, [&sphere](glm::vec3 inwards) {
        return glm::dot(inwards, sphere.centre) > -sphere.radius;
    });
}

bool Culler::may_show(const world::Box& box, const glm::mat4x3& to_screen) const {
    const glm::vec3 first = to_screen * glm::vec4{box.low, 1};
    const glm::vec3 size = box.high - box.low;
    glm::vec3 low{INFINITY};
    glm::vec3 high{-INFINITY};
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 steps = size * glm::vec3{corner & 1, corner >> 1 & 1, corner >> 2};
        const glm::vec3 scaled = first + glm::mat3{to_screen} * steps;
        if (scaled.z < near_m_) {
            return true;
        }
        low = glm::min(low, projected(scaled));
        high = glm::max(high, projected(scaled));
    }
    return depths_.may_show(low, high, high.z);
}

void Culler::project(const auto& vertices, const glm::mat4x3& to_screen, const auto& position_of) {
    const float near_m = near_m_;
    points_.resize(std::max(points_.size(), vertices.size()));
    ScreenPoint* point = points_.data();
    for (const auto& vertex : vertices) {
        const glm::vec3 scaled = to_screen * glm::vec4{position_of(vertex), 1};
        *point++ = scaled.z > near_m ? projected(scaled) : scaled - glm::vec3{0, 0, near_m};
    }
}

bool Culler::turn_to(const scene::Instance& instance, const world::Box& round_its_mesh) {
    const glm::mat4x3 to_screen = to_screen_ * placement_of(instance);
    if (!may_show(round_its_mesh, to_screen)) {
        return false;
    }
    project(instance.part->mesh->vertices, to_screen,
            [](const world::MeshVertex& vertex) { return vertex.position; });
    return true;
}

void Culler::turn_to(std::span<const glm::vec3> vertices, glm::vec3 origin) {
    glm::mat4x3 placement{1};
    placement[3] = origin;
    project(vertices, to_screen_ * placement, std::identity{});
}

void Culler::sift_solid(const Corners& corners, const ScreenTriangle& on_screen) {
    if (area_of(on_screen) < large_from_px2) {
        if (depths_.draw(on_screen)) {
            append(shown_, corners);
        }
        return;
    }
    const float covered_share = depths_.covered_share(on_screen);
    if (depths_.draw(on_screen)) {
        large_.push_back({corners, on_screen, covered_share});
    }
}

void Culler::sift_clipped(const Corners& corners, bool hides) {
    const auto scaled = [&](std::size_t corner) {
        const ScreenPoint point = points_[corners[corner % 3]];
        return point.z > 0 ? glm::vec3{point.x, point.y, 1} / point.z
                           : point + glm::vec3{0, 0, near_m_};
    };
    std::array<ScreenPoint, 4> kept{};
    std::size_t count = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const bool is_kept = points_[corners[corner]].z > 0;
        if (is_kept) {
            kept[count++] = points_[corners[corner]];
        }
        if (is_kept != (points_[corners[(corner + 1) % 3]].z > 0)) {
            const glm::vec3 from = scaled(corner);
            const glm::vec3 to = scaled(corner + 1);
            const glm::vec2 cut = glm::mix(from, to, (near_m_ - from.z) / (to.z - from.z));
            kept[count++] = projected({cut, near_m_});
        }
    }
    std::optional<LargeTriangle> shown;
    for (std::size_t last = 2; last < count; ++last) {
        const ScreenTriangle piece{kept[0], kept[last - 1], kept[last]};
        if (!faces_eye(piece)) {
            continue;
        }
        const float covered_share = hides ? depths_.covered_share(piece) : 0;
        const bool shows = hides ? depths_.draw(piece) : depths_.may_show(piece);
        if (shows && (!shown || area_of(piece) > area_of(shown->on_screen))) {
            shown = {corners, piece, covered_share};
        }
    }
    if (shown && hides) {
        large_.push_back(*shown);
    } else if (shown) {
        append(shown_, corners);
    }
}

Culler::Sifted Culler::sift(std::span<const std::uint32_t> indices, bool hides) {
    shown_.clear();
    large_.clear();
    leaves_.clear();
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const Corners corners{indices[first], indices[first + 1], indices[first + 2]};
        const ScreenTriangle triangle{points_[corners[0]], points_[corners[1]],
                                      points_[corners[2]]};
        if (std::min({triangle[0].z, triangle[1].z, triangle[2].z}) <= 0) {
            sift_clipped(corners, hides);
        } else if (!faces_eye(triangle)) {
            continue;
        } else if (hides) {
            sift_solid(corners, triangle);
        } else if (depths_.may_show(triangle)) {
            leaves_.emplace_back(triangle[0].z + triangle[1].z + triangle[2].z, corners);
        }
    }
    // Leaves lie many deep, and the nearer ones then save shading the rest.
    std::ranges::sort(leaves_, std::greater{});
    for (const auto& [nearness, corners] : leaves_) {
        append(shown_, corners);
    }
    return {shown_, large_};
}

bool Culler::open(const visibility::Opening& opening) {
    const std::span<const glm::vec2> corners = opening.region.corners();
    const auto point = [&](std::size_t index) {
        return ScreenPoint{(corners[index] + 1.0F) / 2.0F * size_px_,
                           glm::dot(opening.inverse_depth, glm::vec3{corners[index], 1})};
    };
    bool shows = false;
    for (std::size_t last = 2; last < corners.size(); ++last) {
        const ScreenTriangle piece{point(0), point(last - 1), point(last)};
        shows |= faces_eye(piece) && depths_.open(piece);
    }
    return shows;
}

} // namespace acdream::render
