#include "acdream/app/application.hpp"

#include "app/modes.hpp"

#include "acdream/app/window.hpp"
#include "acdream/core/platform.hpp"

namespace acdream::app {

void play(const Options& options) {
    if (options.runs_doctor) {
        run_doctor(options);
    } else if (!options.imports.empty()) {
        run_imports(options);
    } else if (options.account_task) {
        run_account_task(options);
    } else if (options.script || options.replay || options.headless || !Window::has_display()) {
        play_unattended(options);
    } else {
        try {
            play_in_window(options);
        } catch (const ShownFailure&) {
            throw;
        } catch (const std::exception& error) {
            show_unseen_error(error.what());
            throw;
        }
    }
}

} // namespace acdream::app
