// What a frame reports about itself: the probes, the trace, and the command for its view.
#pragma once

#include "acdream/app/display.hpp"
#include "acdream/app/play_session.hpp"
#include "acdream/app/trace.hpp"

namespace acdream::app {

class Diagnostics {
public:
    /// The controls must outlive this. Throws Failure if the trace cannot be written.
    Diagnostics(const Options& options, Controls& controls);

    /// Whether a scene is needed even if it is not drawn.
    [[nodiscard]] bool wants_scenes() const {
        return is_traced() || controls_.view_settings.probes != scene::Probes{};
    }
    [[nodiscard]] bool is_traced() const { return trace_.has_value(); }

    /// Prints the probes, and acts on the keys that copy and freeze the view. `display` may be
    /// null.
    void diagnose(const PlaySession& playing, const scene::Scene& scene, Display* display,
                  double now);

    /// `began_at` is on the monotonic clock.
    void trace(const PlaySession& playing, const scene::Scene& scene, double now, int draws,
               double began_at);
    void finish();

private:
    void copy_view(const PlaySession& playing, Display* display, double now) const;

    Controls& controls_;
    scene::Prober prober_;
    std::optional<Trace> trace_;
};

} // namespace acdream::app
