#include "core/console.hpp"

#include <array>
#include <mutex>

namespace acdream {
namespace {

constexpr std::size_t max_backlog_bytes = std::size_t{16} << 20;
constexpr double max_wait_for_reader_s = 3;

struct Backlog {
    StandardStream stream;
    std::string text{};

    void flush() { text.erase(0, write_without_waiting(stream, text)); }
};

struct Console {
    std::mutex mutex;
    std::array<Backlog, 2> backlogs{{{StandardStream::output}, {StandardStream::error}}};
};

Console& console() {
    static Console instance;
    return instance;
}

/// Returns how many bytes are left.
std::size_t flush_backlogs() {
    const std::scoped_lock lock{console().mutex};
    std::size_t left = 0;
    for (Backlog& backlog : console().backlogs) {
        backlog.flush();
        left += backlog.text.size();
    }
    return left;
}

} // namespace

void print_line(StandardStream stream, std::string_view line) {
    const std::scoped_lock lock{console().mutex};
    Backlog& backlog = console().backlogs.at(static_cast<std::size_t>(stream));
    if (backlog.text.size() < max_backlog_bytes) {
        backlog.text.append(line).push_back('\n');
    }
    backlog.flush();
}

void flush_console() {
    flush_backlogs();
}

void drain_console() {
    double progressed_at = monotonic_seconds();
    std::size_t left = flush_backlogs();
    while (left > 0 && monotonic_seconds() - progressed_at < max_wait_for_reader_s) {
        sleep_seconds(0.002);
        const std::size_t still_left = flush_backlogs();
        if (still_left < left) {
            progressed_at = monotonic_seconds();
        }
        left = still_left;
    }
}

} // namespace acdream
