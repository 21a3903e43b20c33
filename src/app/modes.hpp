// The ways in which the program runs. Each throws Failure or dat::OpenError.
#pragma once

#include "acdream/app/failure.hpp"
#include "acdream/app/options.hpp"

namespace acdream::app {

/// One that the player has read on the login screen.
struct ShownFailure : Failure {
    explicit ShownFailure(const Failure& failure) : Failure{failure} {}
};

/// With a script, or with nobody to look. The saved settings play no part, so that a run repeats.
void play_unattended(const Options& options);

/// In a window, with the saved settings and the login screen.
void play_in_window(const Options& options);

/// Lists, deletes or restores characters.
void run_account_task(const Options& options);

void run_imports(const Options& options);

void run_doctor(const Options& options);

} // namespace acdream::app
