#include "acdream/app/application.hpp"

#include "app/modes.hpp"

#include "acdream/app/window.hpp"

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
        play_in_window(options);
    }
}

} // namespace acdream::app
