#include "support/desktop.hpp"
#include "support/programs.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <sstream>
#include <utility>

namespace acdream::test {
namespace {

/// Long enough to generate the demo world on a slow, busy machine.
constexpr double longest_wait_s = 120;
constexpr double poll_interval_s = 0.05;

/// A new panel takes a frame or two to find its size.
constexpr double settles_within_s = 0.5;

} // namespace

bool can_open_desktop() {
    return run_shell("command -v Xvfb >/dev/null && command -v xdotool >/dev/null") == 0;
}

Process::Process(const std::string& shell_command) {
    std::array<std::string, 3> words{"sh", "-c", "exec " + shell_command};
    std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    if (posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) != 0) {
        throw std::runtime_error{"cannot start " + shell_command};
    }
}

int Process::stop() {
    if (id_ != 0) {
        int status = 0;
        kill(id_, SIGTERM);
        waitpid(std::exchange(id_, 0), &status, 0);
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    return status_;
}

Desktop::Desktop() {
    const std::filesystem::path number = home() / "display";
    write_file(number, "");
    x_server_.emplace(
        "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1024x768x24 2>/dev/null >" +
        shell_word(number.string()));
    await("an X display", [&number] { return read_file(number).ends_with('\n'); });
    display_ = fmt::format("DISPLAY=:{}", trim(read_file(number)));
}

void Desktop::launch(const std::vector<std::string>& arguments) {
    write_file(home() / "out", "");
    write_file(home() / "err", "");
    const std::string command =
        command_line("acdream", arguments, home(),
                     {display_, "SDL_VIDEODRIVER=x11", "ACDREAM_PROBE_UI=1", "LANG=C.UTF-8"});
    game_.emplace(command + " >" + shell_word((home() / "out").string()) + " 2>" +
                  shell_word((home() / "err").string()));
    await("the first screen", [this] { return log().find("[ui]") != std::string::npos; });
    xdotool("search --name acdream >" + shell_word((home() / "window").string()));
    window_ = trim(read_file(home() / "window"));
    xdotool(fmt::format("mousemove --window {} 1 1", window_));
}

void Desktop::await(std::string_view what, const std::function<bool()>& has_happened) {
    const double give_up_at = monotonic_seconds() + longest_wait_s;
    while (!has_happened()) {
        if (monotonic_seconds() > give_up_at) {
            throw std::runtime_error{fmt::format("waited in vain for {}", what)};
        }
        sleep_seconds(poll_interval_s);
    }
}

std::optional<std::pair<int, int>> Desktop::place_of(std::string_view control) const {
    const std::string text = log();
    const std::size_t start = text.rfind("[ui]");
    const std::string line = text.substr(start, text.find('\n', start) - start);
    std::istringstream controls{line.substr(std::string_view{"[ui]"}.size())};
    std::pair<int, int> place;
    for (std::string name;
         controls >> place.first >> place.second && std::getline(controls, name, ';');) {
        if (trim(name) == control) {
            return place;
        }
    }
    return std::nullopt;
}

void Desktop::await(std::string_view control) const {
    await(control, [&] { return place_of(control).has_value(); });
}

void Desktop::await_chat(std::string_view line) const {
    await(line, [&] { return chat().find(line) != std::string::npos; });
}

void Desktop::xdotool(const std::string& words) const {
    if (run_shell(fmt::format("{} LANG=C.UTF-8 xdotool {}", display_, words)) != 0) {
        throw std::runtime_error{"xdotool failed: " + words};
    }
}

void Desktop::point_at(std::string_view control) const {
    std::optional<std::pair<int, int>> place;
    await(control, [&] {
        place = place_of(control);
        sleep_seconds(place ? settles_within_s : 0);
        return place && place == place_of(control);
    });
    xdotool(fmt::format("mousemove --window {} {} {}", window_, place->first, place->second));
}

void Desktop::click(std::string_view control) const {
    point_at(control);
    xdotool("click 1");
}

void Desktop::double_click(std::string_view control) const {
    point_at(control);
    xdotool("click --repeat 2 --delay 1 1");
}

void Desktop::drag(std::string_view from, std::string_view to) const {
    await(to);
    drag_to(from, place_of(to)->first, place_of(to)->second);
}

void Desktop::drag_to(std::string_view from, int x, int y) const {
    point_at(from);
    xdotool(fmt::format("mousedown 1 mousemove --window {} {} {} mouseup 1", window_, x, y));
}

void Desktop::fill(std::string_view field, std::string_view text) const {
    click(field);
    type(text);
}

void Desktop::press(std::string_view key) const {
    xdotool("key" + shell_word(key));
}

void Desktop::type(std::string_view text) const {
    xdotool("type --" + shell_word(text));
}

void Desktop::command_window(std::string_view command, std::string_view values) const {
    xdotool(fmt::format("{} {} {}", command, window_, values));
}

std::string Desktop::window_size() const {
    const std::filesystem::path answer = home() / "geometry";
    command_window("getwindowgeometry", ">" + shell_word(answer.string()));
    const std::string geometry = read_file(answer);
    return std::string{trim(geometry.substr(geometry.rfind(' ')))};
}

} // namespace acdream::test
