// The log, on standard error. This thin layer keeps spdlog's slow headers in one file.
// Text from players and servers is passed as an argument, never as the format.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>

namespace acdream::log {

enum class Level { debug, info, warning, off };

/// Messages below this level are dropped. It starts at `warning`.
void set_level(Level level);
bool is_enabled(Level level);

/// Writes one line. Control characters in it are replaced.
void write(Level level, std::string_view message);

/// Writes a warning unless the very same one was written before.
void write_once(const std::string& message);

/// While there is a listener, it is given those warnings and the log is not. It must not log.
void divert_warnings(std::function<void(const std::string&)> listener);

template <class... Args>
void debug(fmt::format_string<Args...> format, Args&&... args) {
    if (is_enabled(Level::debug)) {
        write(Level::debug, fmt::format(format, std::forward<Args>(args)...));
    }
}

template <class... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
    if (is_enabled(Level::info)) {
        write(Level::info, fmt::format(format, std::forward<Args>(args)...));
    }
}

template <class... Args>
void warn(fmt::format_string<Args...> format, Args&&... args) {
    write(Level::warning, fmt::format(format, std::forward<Args>(args)...));
}

/// For faults in data, which would otherwise be reported on every use.
template <class... Args>
void warn_once(fmt::format_string<Args...> format, Args&&... args) {
    write_once(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace acdream::log
