#include "app/crash_report.hpp"

#include "acdream/core/platform.hpp"

#include <fmt/core.h>

namespace acdream::app {
namespace {

std::optional<std::filesystem::path> untold_crash_report() {
    const std::optional<std::filesystem::path> folder = data_folder();
    return folder ? std::optional{*folder / "new-crash.txt"} : std::nullopt;
}

} // namespace

void report_crashes(std::string_view version) {
    catch_crashes(untold_crash_report(),
                  fmt::format("Crash report, format 1\nacdream {}\n", version));
}

std::optional<std::string> take_crash_notice() {
    const std::optional<std::filesystem::path> report = untold_crash_report();
    if (!report) {
        return std::nullopt;
    }
    const std::filesystem::path kept = report->parent_path() / "last-crash.txt";
    std::error_code missing;
    std::filesystem::rename(*report, kept, missing);
    if (missing) {
        return std::nullopt;
    }
    return fmt::format("acdream crashed last time. Its report, which holds no password, is {}",
                       kept.string());
}

} // namespace acdream::app
