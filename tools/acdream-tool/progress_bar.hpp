#pragma once

#include <string_view>

namespace acdream::tool {

/// Shows on standard error how far a long job has got. On a terminal it is one line, which goes
/// when the job ends. Elsewhere it is a line for each quarter, and only of a job that takes a
/// while.
class ProgressBar {
public:
    /// The name must outlive this.
    ProgressBar(std::string_view job, std::size_t step_count);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    void step();

private:
    std::string_view job_;
    std::size_t step_count_;
    std::size_t steps_done_ = 0;
    std::size_t shown_percent_ = 0;
    bool is_on_terminal_;
    double began_at_;
};

} // namespace acdream::tool
