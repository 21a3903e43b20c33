// Draws an outing's frames with the real renderer.
#pragma once

#include "barrage.hpp"
#include "bench.hpp"
#include "din.hpp"

#include "acdream/app/transition.hpp"
#include "acdream/app/window.hpp"
#include "acdream/ui/hud.hpp"

namespace acdream::bench {

inline constexpr render::Size screen{1280, 720};
inline constexpr int timed_frames = 61;
inline constexpr double ms_per_s = 1000;

enum class Interface { hidden, shown };

class Easel {
public:
    explicit Easel(const Outing& outing, Interface interface = Interface::hidden,
                   render::FunctionLoader loader = app::Window::function_loader());

    /// Everything that the client does for a frame, until the last pixel is done.
    render::FrameCounts play_frame(Outing& outing);
    render::FrameCounts warm_up(Outing& outing);

    app::Window window{screen, false};
    render::Renderer renderer;

private:
    /// Returns the number of its draws.
    int draw_interface(Outing& outing, const scene::Scene* scene);

    std::optional<ui::Hud> hud_;
    std::optional<Din> din_; ///< It goes with the interface, or with a battle.
    std::map<const Outing*, Barrage> barrages_;
    profile::Preferences preferences_;
    app::Transition transition_;
};

} // namespace acdream::bench
