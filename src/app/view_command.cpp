#include "acdream/app/view_command.hpp"

#include <fmt/format.h>

namespace acdream::app {
namespace {

std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
    }
    return word + "'";
}

} // namespace

std::string command_line_for(const Options& options) {
    constexpr int minutes_per_day = 24 * 60;
    const camera::Boom& boom = options.boom;
    std::string line =
        options.view.culls_by_portals ? "acdream" : "ACDREAM_A8_INDOOR_BRANCH=0 acdream";
    if (options.dat_dir) {
        line += " --dat-dir " + shell_word(std::filesystem::absolute(*options.dat_dir).string());
    }
    if (options.start) {
        line += " --at " + shell_word(format_location(*options.start));
    }
    if (options.time_of_day) {
        const int minutes =
            static_cast<int>(*options.time_of_day * minutes_per_day) % minutes_per_day;
        line += fmt::format(" --time {}:{:02}", minutes / 60, minutes % 60);
    }
    line += fmt::format(" --size {}x{} --camera '{:g} {:g} {:g} {}'", options.width, options.height,
                        to_degrees(boom.yaw_rad), to_degrees(boom.pitch_rad), boom.distance_m,
                        name_of(boom.mode));
    for (const camera::Setting& setting : camera::all_settings()) {
        if (const std::string value = value_of(setting, options.view.camera);
            value != value_of(setting, {})) {
            line += fmt::format(" --set {}={}", setting.name, value);
        }
    }
    line += options.view_radius ? fmt::format(" --view-radius {}", *options.view_radius) : "";
    line += options.frames_per_s ? fmt::format(" --fps {}", *options.frames_per_s) : "";
    return options.jitters ? line + " --jitter" : line;
}

} // namespace acdream::app
