// The screens before the world: it draws them over the backdrop, and does what they ask.
#pragma once

#include "app/backdrop.hpp"
#include "app/live_settings.hpp"
#include "app/login.hpp"

namespace acdream::app {

class LoginFlow {
public:
    /// It begins and ends `login`. All four must outlive this.
    LoginFlow(const Options& given, LiveSettings& settings, Display& display,
              std::optional<Login>& login)
        : given_{given}, settings_{settings}, display_{display}, login_{login} {}

    /// Whether the command line has already said where to go, so that there is no title screen.
    static bool skips_title(const Options& options);

    /// Goes there. With no `named_files`, they are the demo's or are searched for.
    void log_in_as_told(const std::shared_ptr<GameFiles>& named_files);

    /// Call it each frame, after the login has advanced.
    void advance(double now);

    /// `seconds` have passed since the last picture.
    void draw(double now, float seconds);

    /// Call it in place of `draw`, before the world is drawn.
    void make_way_for_world();

    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }

private:
    std::optional<scene::Scene> build_backdrop(double now, float seconds);
    void draw_from(const std::shared_ptr<GameFiles>& files);
    void carry_out(const ui::LoginRequest& request, double now);
    [[nodiscard]] Options fresh_options() const;
    void log_in_to(const ui::login_request::LogIn& request);
    void begin_login(Options options, std::string server_name, std::shared_ptr<GameFiles> files);
    void end_preview();
    std::shared_ptr<GameFiles> demo_files();

    const Options& given_;
    LiveSettings& settings_;
    Display& display_;
    std::optional<Login>& login_;
    std::weak_ptr<GameFiles> demo_files_;
    std::shared_ptr<GameFiles> drawn_files_; ///< The renderer points into these.
    std::optional<Backdrop> backdrop_;

    /// A server and an account are saved only once they have worked: they may be mistyped.
    std::optional<ui::login_request::LogIn> unsaved_login_;
    bool wants_to_quit_ = false;
};

} // namespace acdream::app
