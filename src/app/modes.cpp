// Sets the main loop up for each way of playing.
#include "app/modes.hpp"

#include "app/crash_report.hpp"
#include "app/main_loop.hpp"
#include "app/replay/recorder.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"

namespace acdream::app {
namespace {

constexpr double usual_frames_per_s = 60;

/// The cap in a window, in case the driver does not wait for the display.
constexpr double max_window_frames_per_s = 300;

cmd::Script checked_script(const Options& options) {
    cmd::Script script = script_from_file(*options.script);
    for (const cmd::ScriptLine& line : script) {
        if (options.headless && line.call.name == "screenshot") {
            throw Failure{ExitStatus::bad_usage,
                          line.place + ": a screenshot needs a picture; in place of --headless, "
                                       "set SDL_VIDEODRIVER=offscreen"};
        }
    }
    return script;
}

Clock unattended_clock(const Options& options) {
    const double rate = options.frames_per_s.value_or(usual_frames_per_s);
    Clock clock{rate};
    if (options.simulates_time()) {
        clock.simulate(rate, options.jitters);
    }
    return clock;
}

/// With nothing to see, only the landblocks that a server tells of need be kept.
Options with_min_radius(Options options) {
    if (options.headless && !options.trace && options.view.probes == scene::Probes{}) {
        options.view_radius = options.view_radius.value_or(1);
    }
    return options;
}

void start_plugins(MainLoop& loop, const Options& options, bool is_attended) {
    for (const std::filesystem::path& file : options.plugins) {
        try {
            read_text_file(file);
        } catch (const std::runtime_error& error) {
            throw Failure{ExitStatus::bad_usage, fmt::format("--plugin: {}", error.what())};
        }
    }
    loop.controls.context().provide(loop.plugins.emplace(plugins::HostOptions{
        options.plugins, config_folder(), options.allows_automation, is_attended}));
}

void start_view(MainLoop& loop, const Options& options) {
    loop.diagnostics.emplace(options, loop.controls);
    loop.controls.view_settings = options.view;
    ask_for_effects(options.quality.value_or(profile::Preset::medium), loop.controls.view_settings);
    loop.controls.set_boom(options.boom);
}

} // namespace

void play_unattended(const Options& options) {
    cmd::Script script = options.script ? checked_script(options) : cmd::Script{};
    catch_interrupts();
    if (const std::optional<std::string> notice = take_crash_notice()) {
        log::warn("{}", *notice);
    }
    MainLoop loop{options, unattended_clock(options)};
    start_plugins(loop, options, false);
    if (options.audio_file) {
        loop.sound.emplace(options.audio_file);
    }

    // The window opens when it is first needed, so that bad files are refused before it shows.
    const auto open_display = [&loop, &options] {
        if (!loop.display && !options.headless) {
            loop.display.emplace(options, loop.controls);
        }
        return loop.display.has_value();
    };
    const auto files =
        std::make_shared<GameFiles>(options, [&](float share, std::string_view task) {
            log::info("{:.0f}% {}", 100 * share, task);
            if (open_display()) {
                loop.display->show_progress(share, task);
            }
        });

    if (options.record) {
        begin_recording(*options.record);
    }
    loop.clock = unattended_clock(options); // Generating the demo world is no part of the session.
    loop.login.emplace(with_min_radius(options), "", files);
    loop.login->connect_now(loop.clock.now());
    start_view(loop, options);
    open_display();
    if (options.script) {
        loop.script.emplace(std::move(script), loop.login->session()->client(), loop.controls);
    } else if (loop.display && !loop.sound && !Window::is_offscreen()) {
        loop.sound.emplace(std::nullopt); // Somebody is watching a replay.
    }
    loop.run();
}

void play_in_window(const Options& options) {
    catch_interrupts();
    MainLoop loop{options, Clock{options.frames_per_s.value_or(max_window_frames_per_s)}};
    start_plugins(loop, options, true);
    LiveSettings& settings = loop.settings.emplace(options);
    const Options completed = settings.complete(options);

    // Files that were named are refused before any window shows.
    const bool skips_title = LoginFlow::skips_title(options);
    const auto named_files =
        options.dat_dir && skips_title ? std::make_shared<GameFiles>(completed) : nullptr;

    if (options.record) {
        begin_recording(*options.record);
    }
    loop.sound.emplace(options.audio_file);
    Display& display = loop.display.emplace(completed, loop.controls, &settings.preferences());
    start_view(loop, completed);
    loop.login_flow.emplace(options, settings, display, loop.login);
    if (skips_title) {
        loop.login_flow->log_in_as_told(named_files);
    }
    if (const std::optional<std::string> notice = take_crash_notice()) {
        loop.announce(*notice);
    }
    loop.run();
}

} // namespace acdream::app
