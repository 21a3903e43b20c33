// Leaves out the triangles that would show on no pixel: those that face away, fall between pixels,
// lie outside their layer's openings or are hidden. A software renderer takes some twenty times as
// long to find that out. The picture is the same.
#pragma once

#include "depth_map.hpp"
#include "placement.hpp"

namespace acdream::render {

class Culler {
public:
    void begin_frame(const camera::Eye& eye, Size size);

    /// If any of the instance may show, its vertices become those that `sift` takes.
    bool turn_to(const scene::Instance& instance);
    void turn_to(std::span<const glm::vec3> vertices, glm::vec3 origin);

    /// Takes triangles as numbers of their vertices. If they hide things, they do so from now on.
    /// Returns those that may show, which last until the next call.
    std::span<const std::uint32_t> sift(std::span<const std::uint32_t> indices, bool hides);

    /// Returns whether any of it shows. Those that do are all that the next layer is seen through.
    bool open(const visibility::Opening& opening);

    [[nodiscard]] DepthMap& depths() { return depths_; }

private:
    using Corners = std::array<std::uint32_t, 3>;

    [[nodiscard]] bool may_show(const Sphere& sphere) const;
    void project(const auto& vertices, const glm::mat4x3& placement, const auto& position_of);
    bool draw_clipped(const Corners& corners, bool hides);

    DepthMap depths_;
    glm::vec2 size_px_{0};
    float near_m_ = 0;

    /// Gives a point's place in pixels times its depth, and its depth.
    glm::mat3 to_screen_{1};

    /// Of the vertices. One that is too near keeps what `to_screen_` gave, less `near_m_` in z.
    std::vector<ScreenPoint> points_;
    PooledVector<std::pair<float, Corners>> leaves_; ///< With their nearness.
    PooledVector<std::uint32_t> shown_;
};

} // namespace acdream::render
