// One frame of a visit's world, with its probes and its line of the trace.
#pragma once

#include "acdream/app/display.hpp"
#include "acdream/app/trace.hpp"
#include "acdream/app/visit.hpp"

namespace acdream::app {

class Frames {
public:
    /// The controls must outlive this. Throws Failure if the trace cannot be written.
    Frames(const Options& options, Controls& controls);

    /// Whether a scene is needed even if it is not drawn.
    [[nodiscard]] bool wants_scenes() const {
        return is_traced() || controls_.view_settings.probes != scene::Probes{};
    }
    [[nodiscard]] bool is_traced() const { return trace_.has_value(); }

    /// Prints the probes, and acts on the keys that copy and freeze the view. `display` may be
    /// null.
    void diagnose(const Visit& visit, const scene::Scene& scene, Display* display, double now);

    /// `began_at` is on the monotonic clock.
    void trace(const Visit& visit, const scene::Scene& scene, double now, int draws,
               double began_at);
    void finish();

private:
    void copy_view(const Visit& visit, Display* display, double now) const;

    Controls& controls_;
    scene::Prober prober_;
    std::optional<Trace> trace_;
};

} // namespace acdream::app
