// Turns the player's preset into what the renderer and the scene are asked for.
#pragma once

#include "acdream/profile/preferences.hpp"
#include "acdream/render/quality.hpp"
#include "acdream/scene/builder.hpp"

namespace acdream::app {

// `automatic` counts as `medium` in these two.
render::Quality quality_of(profile::Preset preset);
void ask_for_effects(profile::Preset preset, scene::Settings& settings);

/// Finds the best preset that a machine runs smoothly: it starts from what the renderer's name
/// suggests, and steps down until some frames in the world have been quick enough.
class PresetTrial {
public:
    PresetTrial(std::string_view driver_name, bool is_software);

    /// Rooms are cheap to draw, so there a preset can fail but not pass.
    void note_frame(double seconds, bool is_outdoors = true);
    void step_down();

    [[nodiscard]] profile::Preset preset() const { return preset_; }
    [[nodiscard]] bool is_over() const { return is_over_; }

private:
    profile::Preset preset_;
    std::vector<double> frames_s_;
    bool is_over_ = false;
};

/// Picks the size of the world's picture that keeps up 60 frames a second.
class RenderScale {
public:
    static constexpr float min = 0.375F;

    void note_frame(double seconds);
    [[nodiscard]] float value() const { return value_; }

private:
    float value_ = 0.75F;
    PooledVector<double> frames_s_;
};

} // namespace acdream::app
