// The window, and all that draws in it or listens to it.
#pragma once

#include "acdream/app/keyboard.hpp"
#include "acdream/app/options.hpp"
#include "acdream/app/window.hpp"
#include "acdream/ui/debug_overlay.hpp"
#include "acdream/ui/hud.hpp"

namespace acdream::app {

class Display {
public:
    /// The options and the controls must outlive this. Throws Failure.
    Display(const Options& options, Controls& controls);

    void use_region(const world::Region& region) { renderer_.use_region(region); }

    /// For work that comes before the game.
    void show_progress(float share, std::string_view task);

    /// Passes on the keys and the mouse, and returns whether the player wants to quit.
    bool take_input(const client::Client& client, double now);

    /// Returns the number of draw calls.
    int draw(const client::Client& client, const scene::Scene* scene, double now, float seconds);

    /// Adds a line to the chat box, if there is one.
    void tell(const std::string& text, double now);

    [[nodiscard]] Window& window() { return window_; }

private:
    void use_or_walk_to_pointer(const client::Client& client);

    const Options& options_;
    Controls& controls_;
    Window window_;
    render::Renderer renderer_;
    std::optional<ui::Hud> hud_; ///< None under a script, so that its pictures show only the world.
    std::optional<ui::DebugOverlay> debug_;
    ui::Pointer pointer_;
    std::optional<camera::Eye> eye_; ///< Of the picture that is showing.
};

} // namespace acdream::app
