// The one frame function. A player's window, a script and a headless run differ only in the clock,
// in where input comes from, and in whether there is a display.
#pragma once

#include "app/diagnostics.hpp"
#include "app/login_flow.hpp"
#include "app/script/script_player.hpp"
#include "app/sound/sound_output.hpp"
#include "plugins/host.hpp"

namespace acdream::app {

/// It is set up in modes.cpp. The options must outlive it.
struct MainLoop {
    MainLoop(const Options& given, const Clock& frame_clock);

    /// Plays to the end. However that comes, the character is logged off first. Throws Failure.
    void run();

    /// In the log, in chat and on the login screen. It needs a player's window.
    void announce(const std::string& notice);

    const Options& options;
    Clock clock;
    Controls controls;
    std::optional<Diagnostics> diagnostics;
    std::optional<Login> login;
    std::optional<ScriptPlayer> script;
    std::optional<plugins::Host> plugins;

    // Only for a player at a window.
    std::optional<LiveSettings> settings;
    std::optional<LoginFlow> login_flow;

    /// With no login screen to see to it: those that the display points into.
    std::shared_ptr<GameFiles> drawn_files;

    std::optional<Display> display; ///< It comes late, because it points into the others.

    /// None if nobody listens. It comes after the display, whose end shuts SDL down.
    std::optional<SoundOutput> sound;

private:
    void run_frame();
    [[nodiscard]] bool is_over() const;
    void take_input(double now);
    void run_plugins(double now);
    void show_frame(double now, double began_at);
    void show_world(double now, double began_at, float seconds);
    int draw_world(const scene::Scene* scene, double now, float seconds);
    void save_screenshot(double now);
    void play_sound(double now);
    void apply_settings(double now);
    void leave();

    [[nodiscard]] render::Size view_size();
    [[nodiscard]] bool is_player_at_rest();
    [[nodiscard]] bool is_watched();
    [[nodiscard]] bool is_picture_due(double now);
    [[nodiscard]] bool is_at_login_screen() const;
    [[nodiscard]] PlaySession* session() { return login ? login->session() : nullptr; }

    std::optional<camera::Eye> eye_; ///< Of this frame, if it has had a scene.
    float undrawn_s_ = 0;            ///< Since the last frame that was shown.
    double awake_until_;
    double trimmed_at_ = 0;
    std::uint64_t movement_presses_ = 0; ///< As the plugins last left them.
    bool wants_to_quit_ = false;
};

} // namespace acdream::app
