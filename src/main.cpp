#include "app/crash_report.hpp"
#include "app/input/commands.hpp"
#include "command/help.hpp"
#include "core/console.hpp"
#include "core/heap.hpp"

#include "acdream/app/application.hpp"
#include "acdream/app/failure.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/dat/archive.hpp"

namespace {

using namespace acdream;
using app::ExitStatus;

/// A launcher's player has no console in which to read what was wrong.
app::Options read_options(const std::vector<std::string>& arguments) {
    try {
        return app::parse_options(arguments, environment_variable);
    } catch (const app::Failure& failure) {
        show_unseen_error(failure.what());
        throw;
    }
}

void run(int argc, char** argv) {
    const app::Options options = read_options(program_arguments(argc, argv));
    if (options.shows_help) {
        fmt::print("{}", app::help_text());
    } else if (options.shows_version) {
        fmt::print("acdream {}\n", ACDREAM_VERSION);
    } else if (options.shows_commands) {
        fmt::print("{}", cmd::tab_separated(app::all_commands()));
    } else {
        log::set_level(options.verbose ? log::Level::debug : log::Level::warning);
        if (options.headless) {
            // In a window, frames would wait for the loader's allocations.
            restart_with_compact_heap(argv);
        }
        app::play(options);
    }
}

int report(ExitStatus status, const std::exception& error) {
    print_line(StandardStream::error, "acdream: " + printable(error.what()));
    return static_cast<int>(status);
}

int run_and_report(int argc, char** argv) {
    try {
        run(argc, argv);
        return static_cast<int>(ExitStatus::success);
    } catch (const app::Failure& failure) {
        return report(failure.status(), failure);
    } catch (const dat::OpenError& error) {
        return report(ExitStatus::bad_dat_files, error);
    } catch (const std::exception& error) {
        return report(ExitStatus::run_time_failure, error);
    }
}

} // namespace

int main(int argc, char** argv) {
    prepare_standard_streams();
    app::report_crashes(ACDREAM_VERSION);
    const int status = run_and_report(argc, argv);
    drain_console();
    return status;
}
