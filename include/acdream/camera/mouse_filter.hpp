// Smooths mouse look, so that a coarse mouse does not jerk the view.
#pragma once

#include <glm/ext/vector_float2.hpp>

#include <optional>

namespace acdream::camera {

class MouseFilter {
public:
    /// A weight of 0 passes samples through.
    explicit MouseFilter(float weight = 0.5F) : weight_{weight} {}

    void set_weight(float weight) { weight_ = weight; }

    glm::vec2 filter(glm::vec2 raw, double now);

private:
    float weight_;
    glm::vec2 last_output_{0};
    std::optional<double> last_sample_at_;
};

} // namespace acdream::camera
