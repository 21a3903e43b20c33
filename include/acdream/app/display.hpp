// The window, and all that draws in it or listens to it.
#pragma once

#include "acdream/app/keyboard.hpp"
#include "acdream/app/options.hpp"
#include "acdream/app/quality.hpp"
#include "acdream/app/transition.hpp"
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
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    void use_region(const world::Region& region) { renderer_.use_region(region); }

    /// For work that comes before the game.
    void show_progress(float share, std::string_view task);

    /// Passes on the keys and the mouse, and returns whether the player wants to quit.
    bool take_input(const client::Client& client, double now);

    /// Returns the number of draw calls.
    int draw(const client::Client& client, const scene::Scene* scene, double now, float seconds);

    /// Tells the next `draw` when, by `monotonic_seconds`, the frame's work began. The quality can
    /// then follow the machine's speed.
    void time_frame_from(double began_at) { frame_began_at_ = began_at; }

    /// In place of `draw`, so that no chat is missed.
    void skip_frame(const client::Client& client, double now);

    /// Adds a line to the chat box, if there is one.
    void tell(const std::string& text, double now);

    /// Clears the chat and the panels. On somebody else's server the debug overlay cannot fly.
    void begin_session(bool is_remote);
    void show_objective(std::string objective) { objective_ = std::move(objective); }
    [[nodiscard]] bool wants_to_leave_world() const { return requests_.leaves_world; }
    [[nodiscard]] bool has_pressed_button() const { return requests_.has_pressed_button; }

    /// Null if this display draws no interface. `begin_session` makes a new one at the same
    /// address.
    [[nodiscard]] ui::Hud* hud() { return hud_ ? &*hud_ : nullptr; }

    // The screens before the world. There are none under a script.
    bool take_login_input(double now);
    std::optional<ui::LoginRequest> draw_login_screen(const scene::Scene* backdrop,
                                                      ui::LoginFrame frame);
    [[nodiscard]] ui::LoginScreen& login_screen() { return login_screen_.value(); }

    /// Whether the interface has yet to see some click or key.
    [[nodiscard]] bool has_waiting_input() const { return !queue_.is_empty(); }

    [[nodiscard]] Window& window() { return window_; }

    // Their names in release 0.1.
    void begin_visit(bool is_remote) { begin_session(is_remote); }
    bool take_door_input(double now) { return take_login_input(now); }
    std::optional<ui::Wish> draw_door(const scene::Scene* backdrop, ui::DoorFrame frame) {
        return draw_login_screen(backdrop, std::move(frame));
    }
    [[nodiscard]] ui::FrontDoor& door() { return login_screen(); }

private:
    InputRouting routing_to_interface();
    Input route(InputRouting& routing, bool is_panel_open, double now);
    [[nodiscard]] profile::Preset preset() const;
    void apply_quality();
    render::FrameCounts draw_world(const scene::Scene* scene);
    void note_frame_time(double began_at, const scene::Scene& scene, bool is_loading);
    void offer_camera_style();
    void toggle_debug_overlay();
    const scene::Overlay& build_hud(const client::Client& client, const scene::Scene* scene,
                                    const ui::Input& input, double now);
    void draw_hud(const client::Client& client, const scene::Scene* scene, const ui::Input& input,
                  double now);

    Controls& controls_;
    profile::Preferences default_preferences_;
    profile::Preferences& preferences_;
    profile::Keys bound_keys_; ///< What `bindings_` was made from.
    KeyBindings bindings_;
    Window window_;
    render::Renderer renderer_;
    std::optional<profile::Preset> given_preset_; ///< It holds until the player picks another.
    profile::Preset saved_preset_;                ///< As it was at the start.
    std::optional<PresetTrial> trial_;
    RenderScale scale_;
    std::optional<double> frame_began_at_;
    Transition transition_;
    std::unique_ptr<Gamepad> gamepad_; ///< None under a script.
    MouseDrag drag_;
    ui::Surroundings surroundings_;
    std::optional<ui::Hud> hud_; ///< Under a script, only with --interface.
    std::optional<ui::LoginScreen> login_screen_;
    std::optional<ui::DebugOverlay> debug_;
    ui::InputQueue queue_;
    ui::HudRequests requests_; ///< Of the last frame.
    std::string objective_;
    bool may_fly_;
    bool is_scripted_;
    bool is_chatting_ = false; ///< See InputRouting.
};

} // namespace acdream::app
