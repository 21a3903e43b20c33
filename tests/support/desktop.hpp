// acdream in a real window on an X display of its own, worked by real key and mouse events.
#pragma once

#include "support/files.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace acdream::test {

/// Whether Xvfb and xdotool are installed.
bool can_open_desktop();

/// A program that runs until this goes out of scope.
class Process {
public:
    explicit Process(const std::string& shell_command);
    ~Process() { stop(); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Asks it to end, and waits. Returns its exit status.
    int stop();

private:
    int id_ = 0;
    int status_ = -1;
};

/// Whatever waits throws std::runtime_error if it does not happen.
class Desktop {
public:
    Desktop();

    void launch(const std::vector<std::string>& arguments);
    int quit() { return game_->stop(); }

    /// Controls go by the names that ACDREAM_PROBE_UI prints.
    void await(std::string_view control) const;
    void click(std::string_view control) const;
    void double_click(std::string_view control) const;
    void drag(std::string_view from, std::string_view to) const;
    void drag_to(std::string_view from, int x, int y) const;
    void fill(std::string_view field, std::string_view text) const;
    [[nodiscard]] std::optional<std::pair<int, int>> place_of(std::string_view control) const;

    void press(std::string_view key) const;
    void type(std::string_view text) const;

    /// Runs an xdotool command, such as "windowsize", on the window.
    void command_window(std::string_view command, std::string_view values = {}) const;

    /// Such as "800x600".
    [[nodiscard]] std::string window_size() const;

    static void await(std::string_view what, const std::function<bool()>& has_happened);
    void await_chat(std::string_view line) const;

    [[nodiscard]] std::string chat() const { return read_file(home_.path() / "out"); }
    [[nodiscard]] std::string log() const { return read_file(home_.path() / "err"); }
    [[nodiscard]] const std::filesystem::path& home() const { return home_.path(); }

private:
    void xdotool(const std::string& words) const;
    void point_at(std::string_view control) const;

    TempDir home_;
    std::optional<Process> x_server_;
    std::string display_;
    std::optional<Process> game_;
    std::string window_;
};

} // namespace acdream::test
