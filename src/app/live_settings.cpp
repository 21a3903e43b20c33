#include "app/live_settings.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"

#include <algorithm>
#include <utility>

namespace acdream::app {
namespace {

/// A slider that is being dragged must not write the file on every frame.
constexpr double settles_after_s = 1;

/// Copies each setting in which `after` differs from `before`.
void carry_over(const camera::Settings& before, const camera::Settings& after,
                camera::Settings& target) {
    for (const camera::Setting& setting : camera::all_settings()) {
        std::visit(
            [&](auto member) {
                if (before.*member != after.*member) {
                    target.*member = after.*member;
                }
            },
            setting.member);
    }
}

} // namespace

void complete_from_saved_server(Options& options, const std::vector<profile::Server>& servers) {
    const auto saved = std::ranges::find_if(servers, [&options](const profile::Server& server) {
        return options.remote && equal_ignoring_case(server.host, options.remote->host) &&
               server.port == options.remote->port;
    });
    if (saved == servers.end()) {
        return;
    }
    if (!options.has_dat_dir && !saved->dat_folder.empty()) {
        options.dat_dir = saved->dat_folder;
    }
    if (options.client_version.empty()) {
        options.client_version = saved->client_version;
    }
}

LiveSettings::LiveSettings(const Options& options)
    : store_{config_folder(), spell_key}, notices_{store_.take_notices()},
      keeps_window_size_{!options.has_size} {
    if (!options.retail_preferences) {
        return;
    }
    profile::Preferences for_this_run = store_.preferences;
    try {
        profile::import_file(for_this_run, *options.retail_preferences);
        store_.use_for_this_run(for_this_run);
    } catch (const std::runtime_error& error) {
        notices_.emplace_back(error.what());
    }
}

Options LiveSettings::complete(Options options) const {
    const profile::Preferences& saved = store_.preferences;
    if (!options.has_size) {
        options.width = saved.display.width;
        options.height = saved.display.height;
    }
    options.view_radius = options.view_radius.value_or(saved.display.view_radius);
    options.reconnects |= saved.network.reconnects;
    complete_from_saved_server(options, saved.servers);

    camera::Settings camera = saved.camera;
    carry_over({}, options.view.camera, camera);
    for (const camera::SettingChange& change : options.setting_changes) {
        change.apply_to(camera);
    }
    options.view.camera = camera;
    if (!options.has_boom) {
        options.boom.distance_m = saved.view.zoom_m;
        options.boom.mode = saved.view.mode;
        if (saved.view.mode == camera::Mode::first_person) {
            options.boom.pitch_rad = 0;
        }
    }
    return options;
}

void LiveSettings::note_window_size(const Window& window) {
    profile::DisplaySettings& display = store_.preferences.display;
    if (keeps_window_size_ && window.has_own_size()) {
        display.width = std::min(window.size().width, profile::max_window_side);
        display.height = std::min(window.size().height, profile::max_window_side);
    }
}

/// Only a change is noted, so that a boom from the command line lasts for one run.
void LiveSettings::note_boom(const camera::Boom& boom) {
    const camera::Boom before = std::exchange(last_boom_, boom).value_or(boom);
    if (boom.distance_m != before.distance_m || boom.mode != before.mode) {
        store_.preferences.view.zoom_m = boom.distance_m;
        store_.preferences.view.mode = boom.mode;
    }
}

void LiveSettings::apply(Window& window, Controls& controls, PlaySession* playing, double now) {
    note_boom(controls.boom());
    const profile::Preferences& wanted = store_.preferences;
    const render::Size size{wanted.display.width, wanted.display.height};
    if (applied_ &&
        (size.width != applied_->display.width || size.height != applied_->display.height)) {
        window.resize(size); // It has been imported.
    } else {
        note_window_size(window);
    }
    if (!applied_) {
        window.set_full_screen(wanted.display.is_full_screen && keeps_window_size_);
        Window::wait_for_refresh(wanted.display.waits_for_refresh);
        applied_ = wanted;
    }
    if (wanted != *applied_) {
        if (wanted.display.is_full_screen != applied_->display.is_full_screen) {
            window.set_full_screen(wanted.display.is_full_screen);
        }
        if (wanted.display.view_radius != applied_->display.view_radius && playing != nullptr) {
            playing->set_view_radius(wanted.display.view_radius);
        }
        Window::wait_for_refresh(wanted.display.waits_for_refresh);
        carry_over(applied_->camera, wanted.camera, controls.view_settings.camera);
        applied_ = wanted;
        changed_at_ = now;
    } else if (changed_at_ && now - *changed_at_ > settles_after_s) {
        changed_at_.reset();
        save();
    }
}

std::vector<std::string> LiveSettings::take_notices() {
    std::vector<std::string> notices = std::exchange(notices_, {});
    std::ranges::move(store_.take_notices(), std::back_inserter(notices));
    return notices;
}

} // namespace acdream::app
