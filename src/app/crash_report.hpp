// The small file that a crash leaves, and the notice of it at the next start.
#pragma once

#include <optional>
#include <string>

namespace acdream::app {

/// The report has the version, the signal and a backtrace. It has no flag and none of the memory,
/// and so no password.
void report_crashes(std::string_view version);

/// A line that says where the report is, once for each crash.
std::optional<std::string> take_crash_notice();

} // namespace acdream::app
