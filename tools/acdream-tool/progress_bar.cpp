#include "progress_bar.hpp"

#include "acdream/core/platform.hpp"

#include <fmt/core.h>

namespace acdream::tool {
namespace {

constexpr std::size_t percent_per_mark = 4;
constexpr std::size_t percent_per_line = 25;
constexpr double quiet_for_s = 1;

} // namespace

ProgressBar::ProgressBar(std::string_view job, std::size_t step_count)
    : job_{job}, step_count_{step_count}, is_on_terminal_{is_error_stream_a_terminal()},
      began_at_{monotonic_seconds()} {}

ProgressBar::~ProgressBar() {
    if (is_on_terminal_) {
        std::fputs("\r\033[K", stderr);
    }
}

void ProgressBar::step() {
    const std::size_t percent = 100 * ++steps_done_ / step_count_;
    const bool is_due = is_on_terminal_
                            ? percent > shown_percent_ || steps_done_ == 1
                            : percent / percent_per_line > shown_percent_ / percent_per_line;
    if (!is_due) {
        return;
    }
    shown_percent_ = percent;
    if (is_on_terminal_ || monotonic_seconds() - began_at_ > quiet_for_s) {
        fmt::print(stderr, "[{:<{}}] {:3}% {}{}", std::string(percent / percent_per_mark, '#'),
                   100 / percent_per_mark, percent, job_, is_on_terminal_ ? '\r' : '\n');
    }
}

} // namespace acdream::tool
