#include "app/script/script_player.hpp"

#include "command/shell.hpp"

#include "acdream/app/failure.hpp"

namespace acdream::app {

/// The last line's command must reach the game. But a camera key that is left pressed in first
/// person turns the player for ever.
bool ScriptPlayer::has_come_to_rest(double now) {
    constexpr double max_turn_s = 3;
    ran_out_at_ = ran_out_at_.value_or(now);
    const bool turns_on = controls_.boom().heading_deg && now - *ran_out_at_ > max_turn_s;
    return turns_on || (!controls_.has_commands() && !client_.game().is_busy());
}

void ScriptPlayer::advance(double now) {
    if (client_.session().state() != client::SessionState::in_world) {
        // After a reconnection the line is given again, but a wait has been long enough.
        const bool is_lost = client_.session().state() == client::SessionState::failed;
        line_ += is_lost && task_ && script_[line_].call.name == "wait" ? 1 : 0;
        task_.reset(); // It points into a game that ends with the stay in the world.
    }
    while (client_.is_in_world() && !has_finished_) {
        if (!task_ && !readiness_.is_ready(client_.game(), now)) {
            return;
        }
        if (line_ == script_.size() && more_) {
            script_ = more_();
            line_ = 0;
        }
        if (line_ == script_.size()) {
            has_finished_ =
                has_started_ && has_come_to_rest(now); // So one frame at least is played.
            has_started_ = true;
            return;
        }
        has_started_ = true;
        ran_out_at_.reset();
        if (!run_line(now)) {
            return;
        }
        task_.reset();
        ++line_;
    }
}

bool ScriptPlayer::run_line(double now) {
    const cmd::ScriptLine& line = script_[line_];
    if (!task_) {
        controls_.deliver(client_); // Keys that earlier lines pressed come first.
        task_ = client_.game().shell().start(line.call);
    }
    const cmd::Task::State state = task_->poll(now);
    if (state == cmd::Task::State::failed) {
        throw Failure{ExitStatus::run_time_failure,
                      fmt::format("{}: {}", line.place, task_->failure())};
    }
    return state == cmd::Task::State::done;
}

} // namespace acdream::app
