#include "acdream/app/quality.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::app {
namespace {

using profile::Preset;

constexpr double smooth_frame_s = 1.0 / 60;

/// It does not follow the render scale, or things would change shape while the player stood still.
constexpr float detail_share_in_low = 0.4F;

/// The median, which a frame that compiles shaders does not move.
double median_of(std::span<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Preset first_to_try(std::string_view driver_name, bool is_software) {
    if (is_software) {
        return Preset::medium;
    }
    // These share the processor's memory, and a shadow map is the first thing that they miss.
    const std::string name = lower_case(driver_name);
    const bool is_integrated = std::ranges::any_of(
        std::array{"hd graphics", "iris", "gma", "mali", "adreno", "v3d", "svga", "virgl"},
        [&name](const char* word) { return name.find(word) != std::string::npos; });
    return is_integrated ? Preset::high : Preset::highest;
}

} // namespace

render::Quality quality_of(Preset preset) {
    switch (preset) {
    case Preset::low:
        return {.blends_mipmaps = false};
    case Preset::high:
        return {.samples = 4, .anisotropy = 8, .has_effects = true};
    case Preset::highest:
        return {.samples = 4, .anisotropy = 16, .has_effects = true};
    case Preset::automatic:
    case Preset::medium:
        break;
    }
    return {};
}

void ask_for_effects(Preset preset, scene::Settings& settings) {
    settings.has_street_lights = preset >= Preset::high;
    settings.has_sun_shadows = preset == Preset::highest;
    settings.detail_share = preset == Preset::low ? detail_share_in_low : 1;
}

PresetTrial::PresetTrial(std::string_view driver_name, bool is_software)
    : preset_{first_to_try(driver_name, is_software)} {}

void PresetTrial::note_frame(double seconds, bool is_outdoors) {
    constexpr std::size_t frames_to_time = 15;
    frames_s_.push_back(seconds);
    if (is_over_ || frames_s_.size() < frames_to_time) {
        return;
    }
    const bool is_smooth = median_of(frames_s_) <= smooth_frame_s;
    frames_s_.clear();
    if (!is_smooth) {
        step_down();
    }
    is_over_ = (is_smooth && is_outdoors) || preset_ == Preset::low;
}

void PresetTrial::step_down() {
    preset_ = std::max(Preset::low, static_cast<Preset>(static_cast<int>(preset_) - 1));
}

void RenderScale::note_frame(double seconds) {
    constexpr std::size_t frames_between_steps = 15;
    constexpr float step = 1.0F / 16;

    // A step up adds at most a third to the pixels, so it is taken only with that much to spare.
    constexpr double grows_under_s = 0.72 * smooth_frame_s;
    frames_s_.push_back(seconds);
    if (frames_s_.size() < frames_between_steps) {
        return;
    }
    const double usual_s = median_of(frames_s_);
    frames_s_.clear();
    if (usual_s > smooth_frame_s) {
        value_ = std::max(min, value_ - (usual_s > 1.5 * smooth_frame_s ? 2 * step : step));
    } else if (usual_s < grows_under_s) {
        value_ = std::min(1.0F, value_ + step);
    }
}

} // namespace acdream::app
