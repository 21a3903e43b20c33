#include "acdream/camera/mouse_filter.hpp"

#include <cmath>

namespace acdream::camera {
namespace {

/// After a longer pause, a sample starts a new movement.
constexpr double movement_gap_s = 0.25;

} // namespace

glm::vec2 MouseFilter::filter(glm::vec2 raw, double now) {
    if (!std::isfinite(raw.x) || !std::isfinite(raw.y)) {
        return glm::vec2{0}; // It would spoil every later sample of the movement.
    }
    const bool continues = last_sample_at_ && now - *last_sample_at_ <= movement_gap_s;
    const glm::vec2 mean = (raw + last_output_) / 2.0F;
    last_output_ = continues ? raw + (mean - raw) * weight_ : raw;
    last_sample_at_ = now;
    return last_output_;
}

} // namespace acdream::camera
