// Reads scripts, and plays them one command at a time. See docs/scripts.md.
#pragma once

#include "command/parsing.hpp"
#include "game/readiness.hpp"

#include "acdream/app/controls.hpp"
#include "acdream/client/client.hpp"

namespace acdream::app {

/// Checks the whole text. Throws Failure, naming the first bad line.
cmd::Script script_from_text(std::string_view text, std::string_view source_name);

/// "-" is standard input. Throws Failure.
cmd::Script script_from_file(const std::filesystem::path& file);

class ScriptPlayer {
public:
    /// The client and the controls must outlive this.
    ScriptPlayer(cmd::Script script, client::Client& client, Controls& controls)
        : script_{std::move(script)}, client_{client}, controls_{controls} {}

    /// Whenever the lines run out it asks for more, and ends when there are none. It plays them
    /// just as if they had been there from the start.
    void continue_with(std::function<cmd::Script()> more) { more_ = std::move(more); }

    /// Call it each frame, before the client advances. Throws Failure if a line fails.
    void advance(double now);

    [[nodiscard]] bool has_started() const { return has_started_; }
    [[nodiscard]] bool has_finished() const { return has_finished_; }

private:
    bool has_come_to_rest(double now);

    /// Returns whether it is done.
    bool run_line(double now);

    cmd::Script script_;
    std::function<cmd::Script()> more_;
    client::Client& client_;
    Controls& controls_;
    std::size_t line_ = 0;
    std::optional<cmd::Task> task_; ///< Of that line, once it has begun.
    game::Readiness readiness_;
    std::optional<double> ran_out_at_; ///< Of lines.
    bool has_started_ = false;
    bool has_finished_ = false;
};

} // namespace acdream::app
