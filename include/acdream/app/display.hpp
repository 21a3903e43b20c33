// The window, and all that draws in it or listens to it.
#pragma once

#include "acdream/app/keyboard.hpp"
#include "acdream/app/options.hpp"
#include "acdream/app/window.hpp"
#include "acdream/ui/debug_overlay.hpp"
#include "acdream/ui/front_door.hpp"
#include "acdream/ui/hud.hpp"

namespace acdream::app {

class Display {
public:
    /// The controls and the preferences must outlive this. With no preferences, those
    /// of a first run are used. Throws Failure.
    Display(const Options& options, Controls& controls,
            profile::Preferences* preferences = nullptr);

    void use_region(const world::Region& region) { renderer_.use_region(region); }

    /// For work that comes before the game.
    void show_progress(float share, std::string_view task);

    /// Passes on the keys and the mouse, and returns whether the player wants to quit.
    bool take_input(const client::Client& client, double now);

    /// Returns the number of draw calls.
    int draw(const client::Client& client, const scene::Scene* scene, double now, float seconds);

    /// In place of `draw`, so that no chat is missed.
    void skip_frame(const client::Client& client, double now);

    /// Adds a line to the chat box, if there is one.
    void tell(const std::string& text, double now);

    /// Clears the chat and the panels. On somebody else's server the debug overlay cannot fly.
    void begin_visit(bool is_remote);
    void show_objective(std::string objective) { objective_ = std::move(objective); }
    [[nodiscard]] bool wants_to_leave_world() const { return requests_.leaves_world; }

    // The screens before the world. There are none under a script.
    bool take_door_input(double now);
    std::optional<ui::Wish> draw_door(const scene::Scene* backdrop, ui::DoorFrame frame);
    [[nodiscard]] ui::FrontDoor& door() { return door_.value(); }

    /// Whether the interface has yet to see some click or key.
    [[nodiscard]] bool has_waiting_input() const { return !queue_.is_empty(); }

    [[nodiscard]] Window& window() { return window_; }

private:
    const KeyMap& key_map();
    void toggle_panels();
    void draw_hud(const client::Client& client, const scene::Scene* scene, const ui::Input& input,
                  double now);

    Controls& controls_;
    profile::Preferences usual_preferences_;
    profile::Preferences& preferences_;
    profile::Keys mapped_keys_;
    KeyMap key_map_;
    Window window_;
    render::Renderer renderer_;
    ui::Surroundings surroundings_;
    std::optional<ui::Hud> hud_; ///< None under a script, so that its pictures show only the world.
    std::optional<ui::FrontDoor> door_;
    std::optional<ui::DebugOverlay> debug_;
    ui::InputQueue queue_;
    ui::HudRequests requests_; ///< Of the last frame.
    std::string objective_;
    bool may_fly_;
};

} // namespace acdream::app
