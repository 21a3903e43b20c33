#include "app/diagnostics.hpp"

#include "core/console.hpp"

#include "acdream/app/view_command.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/scene/sky.hpp"

#include <cstdio>

namespace acdream::app {

Diagnostics::Diagnostics(const Options& options, Controls& controls) : controls_{controls} {
    if (options.trace) {
        trace_.emplace(*options.trace);
    }
}

void Diagnostics::diagnose(const PlaySession& playing, const scene::Scene& scene, Display* display,
                           double now) {
    const client::Client& client = playing.client();
    const CellId cell = client.game().player()->body.position.cell;
    const std::string report =
        prober_.report(controls_.view_settings.probes, scene, client.world(), cell);
    if (!report.empty()) {
        print_line(StandardStream::error, trim(report));
    }
    if (controls_.take_press("copy-view")) {
        copy_view(playing, display, now);
    }
    if (controls_.take_press("freeze-view") && !playing.options().remote) {
        controls_.flight() ? controls_.end_flight() : controls_.begin_flight(scene.eye.forward);
    }
}

void Diagnostics::copy_view(const PlaySession& playing, Display* display, double now) const {
    if (display != nullptr && controls_.flight()) {
        display->tell("No command gives a frozen view. Press F6 first.", now);
        return;
    }
    const Options& options = playing.options();
    const render::Size size =
        display != nullptr ? display->window().size() : render::Size{options.width, options.height};
    const std::string command =
        command_line_for({.dat_dir = options.dat_dir,
                          .start = playing.client().game().player()->body.position,
                          .time_of_day = scene::date_at(playing.files()->assets.region().calendar,
                                                        playing.client().game_time_s())
                                             .time,
                          .width = size.width,
                          .height = size.height,
                          .view_radius = options.view_radius,
                          .boom = controls_.boom(),
                          .view = controls_.view_settings});
    print_line(StandardStream::output, command);
    if (display != nullptr) {
        Window::copy_to_clipboard(command);
        display->tell("The command for this view is on the clipboard.", now);
    }
}

void Diagnostics::trace(const PlaySession& playing, const scene::Scene& scene, double now,
                        int draws, double began_at) {
    if (trace_) {
        trace_->write(now, playing.client(), scene,
                      {draws, (monotonic_seconds() - began_at) * 1000});
    }
}

void Diagnostics::finish() {
    if (trace_) {
        trace_->finish();
    }
}

} // namespace acdream::app
