#include "acdream/core/log.hpp"

#include "core/console.hpp"

#include "acdream/core/text.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>

#include <mutex>
#include <unordered_set>

namespace acdream::log {
namespace {

/// Past this many different warnings, `write_once` goes quiet: bad input cannot fill memory.
constexpr std::size_t max_remembered_warnings = 4096;

spdlog::level::level_enum spdlog_level(Level level) {
    switch (level) {
    case Level::debug:
        return spdlog::level::debug;
    case Level::info:
        return spdlog::level::info;
    case Level::warning:
        return spdlog::level::warn;
    case Level::off:
        break;
    }
    return spdlog::level::off;
}

class ConsoleSink final : public spdlog::sinks::base_sink<std::mutex> {
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        print_line(StandardStream::error, trim({line.data(), line.size()}));
    }

    void flush_() override {}
};

spdlog::logger make_logger() {
    spdlog::logger made{"acdream", std::make_shared<ConsoleSink>()};
    made.set_pattern("%T.%e %l: %v");
    made.set_level(spdlog::level::warn);
    return made;
}

spdlog::logger& logger() {
    static spdlog::logger instance = make_logger();
    return instance;
}

struct Warnings {
    std::mutex mutex;
    std::unordered_set<std::string> written;
    std::function<void(const std::string&)> listener;
};

Warnings& warnings() {
    static Warnings instance;
    return instance;
}

} // namespace

void set_level(Level level) {
    logger().set_level(spdlog_level(level));
}

bool is_enabled(Level level) {
    return logger().should_log(spdlog_level(level));
}

void write(Level level, std::string_view message) {
    const std::string line = printable(message);
    logger().log(spdlog_level(level), spdlog::string_view_t{line});
}

void write_once(const std::string& message) {
    auto& [mutex, written, listener] = warnings();
    const std::scoped_lock lock{mutex};
    if (listener) {
        listener(message);
    } else if (written.size() < max_remembered_warnings && written.insert(message).second) {
        write(Level::warning, message);
    }
}

void divert_warnings(std::function<void(const std::string&)> listener) {
    const std::scoped_lock lock{warnings().mutex};
    warnings().listener = std::move(listener);
}

} // namespace acdream::log
