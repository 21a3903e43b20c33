#include "frames.hpp"

#include "acdream/app/view_command.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/scene/sky.hpp"

#include <cstdio>

namespace acdream::app {

Frames::Frames(const Options& options, Controls& controls) : controls_{controls} {
    if (options.trace) {
        trace_.emplace(*options.trace);
    }
}

void Frames::diagnose(const Visit& visit, const scene::Scene& scene, Display* display, double now) {
    const client::Client& client = visit.client();
    const CellId cell = client.game().player()->body.position.cell;
    std::fputs(prober_.report(controls_.view_settings.probes, scene, client.world(), cell).c_str(),
               stderr);
    if (controls_.take_press(ViewAction::copy_view)) {
        copy_view(visit, display, now);
    }
    if (controls_.take_press(ViewAction::freeze_view) && !visit.options().remote) {
        controls_.flight() ? controls_.end_flight() : controls_.begin_flight(scene.eye.forward);
    }
}

void Frames::copy_view(const Visit& visit, Display* display, double now) const {
    if (display != nullptr && controls_.flight()) {
        display->tell("No command gives a frozen view. Press F6 first.", now);
        return;
    }
    const Options& options = visit.options();
    const render::Size size =
        display != nullptr ? display->window().size() : render::Size{options.width, options.height};
    const std::string command =
        command_line_for({.dat_dir = options.dat_dir,
                          .start = visit.client().game().player()->body.position,
                          .time_of_day = scene::date_at(visit.files()->assets.region().calendar,
                                                        visit.client().game_time_s())
                                             .time,
                          .width = size.width,
                          .height = size.height,
                          .view_radius = options.view_radius,
                          .boom = controls_.boom(),
                          .view = controls_.view_settings});
    fmt::print("{}\n", command);
    std::fflush(stdout);
    if (display != nullptr) {
        Window::copy_to_clipboard(command);
        display->tell("The command for this view is on the clipboard.", now);
    }
}

void Frames::trace(const Visit& visit, const scene::Scene& scene, double now, int draws,
                   double began_at) {
    if (trace_) {
        trace_->write(now, visit.client(), scene, {draws, (monotonic_seconds() - began_at) * 1000});
    }
}

void Frames::finish() {
    if (trace_) {
        trace_->finish();
    }
}

} // namespace acdream::app
