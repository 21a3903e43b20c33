// How the program ends. Each failure is one line on standard error, and a status.
#pragma once

#include <stdexcept>
#include <string>

namespace acdream::app {

enum class ExitStatus {
    success = 0,
    run_time_failure = 1,
    bad_usage = 2,
    bad_dat_files = 3,
    login_failed = 4,
};

class Failure : public std::runtime_error {
public:
    Failure(ExitStatus status, const std::string& line)
        : std::runtime_error{line}, status_{status} {}

    [[nodiscard]] ExitStatus status() const { return status_; }

private:
    ExitStatus status_;
};

} // namespace acdream::app
