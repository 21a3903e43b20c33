// Leaves out the triangles that would show on no pixel: those that face away, fall between pixels,
// lie outside their layer's openings or are hidden. A software renderer takes some twenty times as
// long to find that out. The picture is the same, but where two surfaces lie in one plane.
#pragma once

#include "depth_map.hpp"
#include "placement.hpp"

namespace acdream::render {

class Culler {
public:
    using Corners = std::array<std::uint32_t, 3>;

    /// A triangle that covers so many pixels that it matters when it is drawn.
    struct LargeTriangle {
        Corners corners{};
        ScreenTriangle on_screen{}; ///< If the near plane cuts it, the larger of two pieces.
        float covered_share = 0;    ///< By those that came before it.
    };

    struct Sifted {
        std::span<const std::uint32_t> corners; ///< Of those that are not among the large ones.
        std::span<const LargeTriangle> large;   ///< Only those that hide things count as large.
    };

    void begin_frame(const camera::Eye& eye, Size size);

    /// The sphere is measured from the eye.
    [[nodiscard]] bool is_in_view(const Sphere& sphere) const;
    [[nodiscard]] float px_per_m_at_1_m() const { return px_per_m_at_1_m_; }

    /// If any of the instance may show, its vertices become those that `sift` takes.
    bool turn_to(const scene::Instance& instance, const world::Box& round_its_mesh);
    void turn_to(std::span<const glm::vec3> vertices, glm::vec3 origin);

    /// Takes triangles as numbers of their vertices. If they hide things, they do so from now on.
    /// Returns those that may show, which last until the next call.
    Sifted sift(std::span<const std::uint32_t> indices, bool hides);

    /// Returns whether any of it shows. Those that do are all that the next layer is seen through.
    bool open(const visibility::Opening& opening);

    [[nodiscard]] DepthMap& depths() { return depths_; }

private:
    [[nodiscard]] bool may_show(const world::Box& box, const glm::mat4x3& to_screen) const;
    void project(const auto& vertices, const glm::mat4x3& to_screen, const auto& position_of);
    void sift_clipped(const Corners& corners, bool hides);
    void sift_solid(const Corners& corners, const ScreenTriangle& on_screen);

    DepthMap depths_;
    glm::vec2 size_px_{0};
    float near_m_ = 0;
    float px_per_m_at_1_m_ = 0;

    /// Gives a point's place in pixels times its depth, and its depth.
    glm::mat3 to_screen_{1};

    std::array<glm::vec3, 4> view_sides_{}; ///< Their normals, which point inwards.

    /// Of the vertices. One that is too near keeps what `to_screen_` gave, less `near_m_` in z.
    std::vector<ScreenPoint> points_;
    PooledVector<std::pair<float, Corners>> leaves_; ///< With their nearness.
    PooledVector<std::uint32_t> shown_;
    PooledVector<LargeTriangle> large_;
};

} // namespace acdream::render
