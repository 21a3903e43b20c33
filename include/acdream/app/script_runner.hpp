// Plays a script through the same Controls as the keyboard and mouse.
#pragma once

#include "acdream/app/script.hpp"
#include "acdream/client/client.hpp"

namespace acdream::app {

class ScriptRunner {
public:
    /// The client and the controls must outlive this.
    ScriptRunner(Script script, const client::Client& client, Controls& controls);

    /// Whenever the lines run out it asks for more, and ends when there are none. It plays them
    /// just as if they had been there from the start.
    void continue_with(std::function<Script()> more) { more_ = std::move(more); }

    /// Call it each frame, before the client advances. Throws Failure if a line fails.
    void advance(double now);

    [[nodiscard]] bool has_started() const { return has_started_; }
    [[nodiscard]] bool has_finished() const { return has_finished_; }

    /// Where this frame's picture should go, if anywhere.
    [[nodiscard]] const std::optional<std::filesystem::path>& screenshot() const {
        return screenshot_;
    }

private:
    /// What is known of the line that is running.
    struct Progress {
        double began_at = 0;
        bool is_first_frame = true;
        float start_yaw_rad = 0;

        Position goal;
        float least_distance_m = 0;
        double gained_at = 0;

        std::optional<double> used_at;
        std::optional<double> answered_at;
        std::optional<double> arrived_at;
        bool uses_portal = false;
        bool was_on_errand = false;

        ObjectId target;
    };

    // Each runs a line for one frame, and returns whether it is done.
    bool run(const step::Wait& wait);
    bool run(const step::Press& press);
    bool run(const step::Release& release);
    bool run(const step::Hold& hold);
    bool run(const game::Face& face);
    bool run(const game::GoTo& go);
    bool run(const camera::Boom& boom);
    bool run(const camera::SettingChange& change);
    bool run(const step::Orbit& orbit);
    bool run(const game::Say& say);
    bool run(const step::Use& use);
    bool run(const step::Screenshot& shot);

    // These are in script_adventure.cpp.
    bool run(const step::Handle& handle);
    bool run(const step::Select& select);
    bool run(const step::Attack& attack);
    bool run(const step::Raise& raise);
    bool run(step::Show show);
    bool run(const game::TakeAll& take);
    bool run(const game::Answer& answer);
    bool run(const game::SetPower& power);
    [[nodiscard]] std::optional<game::Command> command_for(const step::Handle& handle) const;
    [[nodiscard]] const game::Object* await_object(const game::Object* found,
                                                   std::string_view name) const;
    [[nodiscard]] bool have_moves_finished() const;
    void send_once(const game::Command& command);
    void limit_wait(double seconds, std::string_view problem) const;

    bool send_and_await(const game::Command& command);
    void begin_use(const std::string& name);
    void note_use_events(const std::string& name);
    [[nodiscard]] bool is_player_ready();
    [[nodiscard]] bool has_run_for(double seconds) const;
    [[noreturn]] void fail(std::string_view problem) const;

    Script script_;
    std::function<Script()> more_;
    const client::Client& client_;
    Controls& controls_;
    std::size_t line_ = 0;
    std::optional<Progress> progress_;
    std::optional<double> hidden_since_;
    double now_ = 0;
    bool has_started_ = false;
    bool has_finished_ = false;
    std::optional<std::filesystem::path> screenshot_;
};

} // namespace acdream::app
