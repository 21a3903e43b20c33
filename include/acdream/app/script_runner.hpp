// Plays a script of the first release's steps, through the table of commands.
#pragma once

#include "acdream/app/script.hpp"
#include "acdream/client/client.hpp"

namespace acdream::app {

class ScriptPlayer;

class ScriptRunner {
public:
    /// The client and the controls must outlive this.
    ScriptRunner(Script script, const client::Client& client, Controls& controls);

    /// Whenever the lines run out it asks for more, and ends when there are none. It plays them
    /// just as if they had been there from the start.
    void continue_with(std::function<Script()> more);

    /// Call it each frame, before the client advances. Throws Failure if a line fails.
    void advance(double now);

    [[nodiscard]] bool has_started() const;
    [[nodiscard]] bool has_finished() const;

    /// Where this frame's picture should go, if anywhere.
    [[nodiscard]] const std::optional<std::filesystem::path>& screenshot() const {
        return screenshot_;
    }

private:
    std::shared_ptr<ScriptPlayer> player_;
    Controls* controls_;
    std::optional<std::filesystem::path> screenshot_;
};

} // namespace acdream::app
