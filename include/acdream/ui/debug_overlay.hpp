// The debug overlay: a panel of figures and switches, and lines drawn over the picture.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/scene/builder.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/ui/pointer.hpp"

namespace acdream::ui {

class Canvas;

/// What the overlay shows of one frame.
struct DebugFrame {
    const client::Client& client;
    const scene::Scene& scene;
    glm::vec2 screen_px{0};
    Pointer pointer;
    float seconds = 0;
    int draws = 0;
    int triangles = 0;
    bool may_fly = false; ///< On somebody else's server it would be a way to see through walls.
};

/// What was asked for in the panel.
struct DebugRequests {
    bool toggles_freeze = false;
    bool copies_view = false;
};

class DebugOverlay {
public:
    DebugOverlay();
    ~DebugOverlay();
    DebugOverlay(const DebugOverlay&) = delete;
    DebugOverlay& operator=(const DebugOverlay&) = delete;

    /// Its switches and sliders change `settings` in place.
    const scene::Overlay& update(const DebugFrame& frame, scene::Settings& settings,
                                 DebugRequests& requests);

    /// Whether the pointer is over the panel, so that clicks are not for the world.
    [[nodiscard]] bool has_pointer() const { return has_pointer_; }

private:
    void show_figures(const DebugFrame& frame);
    void show_panel(const DebugFrame& frame, scene::Settings& settings, DebugRequests& requests);

    std::unique_ptr<Canvas> canvas_;
    std::vector<float> frame_ms_;
    std::vector<float> arm_m_;
    bool shows_regions_ = true;
    bool shows_arm_ = true;
    bool shows_collision_ = false;
    bool has_pointer_ = false;
};

} // namespace acdream::ui
