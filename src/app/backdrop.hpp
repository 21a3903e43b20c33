// The live village behind the title screen, where a new character is also shown.
#pragma once

#include "acdream/app/play_session.hpp"
#include "acdream/scene/mannequin.hpp"
#include "acdream/ui/login_screen.hpp"

namespace acdream::app {

class Backdrop {
public:
    /// `files` are the demo's.
    Backdrop(std::shared_ptr<GameFiles> files, double now);

    void advance(double now) { session_.advance(now); }

    /// None until the village has loaded.
    std::optional<scene::Scene> build_scene(render::Size size, double now, float seconds);

    /// The next scene shows that character, whose files `loader` reads, in place of the rooftops.
    /// The loader must last until `end_preview`.
    void preview(const ui::Preview& character, world::Loader& loader);
    void end_preview() { mannequin_.reset(); }

    /// It fades in, which hides the last of the loading.
    [[nodiscard]] float darkness(double now) const;

    [[nodiscard]] const std::shared_ptr<GameFiles>& files() const { return session_.files(); }

private:
    PlaySession session_;
    std::optional<double> shown_at_;
    std::optional<scene::Mannequin> mannequin_;
    bool is_close_ = false;
    float closeness_ = 0;
    float heading_deg_ = 0;
};

} // namespace acdream::app
