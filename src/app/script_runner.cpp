#include "acdream/app/script_runner.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <algorithm>

namespace acdream::app {
namespace {

/// Durations are typed in decimals and counted in frames, and the two round differently.
constexpr double timing_slack_s = 1e-5;

/// Some servers keep staff hidden for good.
constexpr double longest_wait_while_hidden_s = 5;

constexpr float goto_tolerance_m = 0.3F;
constexpr float least_progress_m = 0.05F;
constexpr double longest_stall_s = 3;

/// Just after an arrival, the server is still describing the surroundings.
constexpr double longest_wait_for_object_s = 3;

/// ACE gives up on a player who is not in reach after 15 s, and does not say that it has.
constexpr double server_gives_up_after_s = 14;
constexpr double longest_wait_for_answer_s = 25;

/// A portal's answer and its teleport come in either order, but not far apart.
constexpr double portal_grace_s = 3;

} // namespace

ScriptRunner::ScriptRunner(Script script, const client::Client& client, Controls& controls)
    : script_{std::move(script)}, client_{client}, controls_{controls} {}

void ScriptRunner::advance(double now) {
    now_ = now;
    screenshot_.reset();
    while (client_.is_in_world() && !has_finished_) {
        if (!progress_ && !is_player_ready()) {
            return;
        }
        if (line_ == script_.size() && more_) {
            script_ = more_();
            line_ = 0;
        }
        if (line_ == script_.size()) {
            // One frame at least is played, and the last line's command reaches the game.
            has_finished_ = has_started_ && !controls_.has_commands() && !client_.game().is_busy();
            has_started_ = true;
            return;
        }
        has_started_ = true;
        if (!progress_) {
            progress_ = Progress{.began_at = now};
        }
        if (!std::visit([this](const auto& step) { return run(step); }, script_[line_].step)) {
            progress_->is_first_frame = false;
            return;
        }
        progress_.reset();
        ++line_;
    }
}

/// After an arrival, the server ignores what the player does until it has shown it again.
bool ScriptRunner::is_player_ready() {
    const game::Game& game = client_.game();
    if (game.is_settled() || game.phase() != game::Phase::playing) {
        hidden_since_.reset();
        return game.is_settled();
    }
    hidden_since_ = hidden_since_.value_or(now_);
    return now_ - *hidden_since_ > longest_wait_while_hidden_s;
}

bool ScriptRunner::has_run_for(double seconds) const {
    return now_ - progress_->began_at >= seconds - timing_slack_s;
}

void ScriptRunner::fail(std::string_view problem) const {
    throw Failure{ExitStatus::run_time_failure,
                  fmt::format("{}: {}", script_[line_].place, problem)};
}

bool ScriptRunner::run(const step::Wait& wait) {
    return has_run_for(wait.seconds);
}

bool ScriptRunner::run(const step::Press& press) {
    controls_.press(press.action);
    return true;
}

bool ScriptRunner::run(const step::Release& release) {
    controls_.release(release.action);
    return true;
}

bool ScriptRunner::run(const step::Hold& hold) {
    if (progress_->is_first_frame) {
        controls_.press(hold.action);
    }
    if (has_run_for(hold.seconds)) {
        controls_.release(hold.action);
    }
    return has_run_for(hold.seconds);
}

bool ScriptRunner::send_and_await(const game::Command& command) {
    if (progress_->is_first_frame) {
        controls_.send(command);
        return false;
    }
    return !client_.game().is_busy();
}

bool ScriptRunner::run(const game::Face& face) {
    return send_and_await(face);
}

bool ScriptRunner::run(const game::Say& say) {
    return send_and_await(say);
}

bool ScriptRunner::run(const game::GoTo& go) {
    Progress& progress = *progress_;
    const Position& here = client_.game().player()->body.position;
    if (progress.is_first_frame) {
        progress.goal = {here.cell, {{go.point, 0}}};
    }
    const float distance_m = glm::length(glm::vec2{offset(here, progress.goal)});
    if (progress.is_first_frame || distance_m < progress.least_distance_m - least_progress_m) {
        progress.least_distance_m = distance_m;
        progress.gained_at = now_;
    }

    const bool has_stopped = send_and_await(go);
    const bool has_stalled = now_ - progress.gained_at > longest_stall_s;
    if ((has_stopped || has_stalled) && distance_m > goto_tolerance_m) {
        fail(fmt::format("goto {:g} {:g} got no further than {}", go.point.x, go.point.y,
                         format_location(here)));
    }
    if (has_stalled) {
        // Near enough, with the point itself just inside a wall.
        controls_.press(game::Control::stop);
        controls_.release(game::Control::stop);
    }
    return has_stopped || has_stalled;
}

bool ScriptRunner::run(const camera::Boom& boom) {
    controls_.set_boom(boom);
    return true;
}

bool ScriptRunner::run(const camera::SettingChange& change) {
    change.apply_to(controls_.view_settings.camera);
    return true;
}

bool ScriptRunner::run(const step::Orbit& orbit) {
    camera::Boom boom = controls_.boom();
    if (progress_->is_first_frame) {
        progress_->start_yaw_rad = boom.yaw_rad;
    }
    const bool is_done = has_run_for(orbit.seconds);
    const double share = is_done ? 1 : (now_ - progress_->began_at) / orbit.seconds;
    boom.yaw_rad = progress_->start_yaw_rad + orbit.angle_rad * static_cast<float>(share);
    controls_.set_boom(boom);
    return is_done;
}

bool ScriptRunner::run(const step::Screenshot& shot) {
    if (progress_->is_first_frame) {
        screenshot_ = shot.file;
    }
    return !progress_->is_first_frame;
}

void ScriptRunner::begin_use(const std::string& name) {
    const std::vector<const game::Object*> owned = client_.game().inventory().possessions();
    const auto own = std::ranges::find_if(owned, [&name](const game::Object* item) {
        return equal_ignoring_case(item->name(), name);
    });
    const game::Object* nearest = client_.game().nearest_object(name);
    if (const game::Object* object = nearest == nullptr && own != owned.end() ? *own : nearest) {
        controls_.send(game::Use{object->id()});
        progress_->used_at = now_;
        progress_->uses_portal =
            (object->description.game.item_type & protocol::item_type::portal) != 0;
    } else if (has_run_for(longest_wait_for_object_s)) {
        fail(fmt::format("there is no \"{}\" nearby", name));
    }
}

void ScriptRunner::note_use_events(const std::string& name) {
    Progress& progress = *progress_;
    for (const game::Event& event : client_.events()) {
        const auto* arrival = std::get_if<game::Arrived>(&event);
        if (arrival != nullptr && !arrival->is_correction) {
            progress.arrived_at = now_;
        }
        const auto* answer = std::get_if<game::UseFinished>(&event);
        if (answer == nullptr) {
            continue;
        }
        progress.answered_at = now_;
        // Walking into a portal takes it, and that cancels the use.
        if (answer->error != 0 && !progress.uses_portal) {
            fail(fmt::format("the server refused \"{}\": {}", name,
                             game::notice_text(answer->error)));
        }
        if (progress.was_on_errand && now_ - *progress.used_at > server_gives_up_after_s) {
            fail(fmt::format("could not get within reach of \"{}\"", name));
        }
    }
    progress.was_on_errand = client_.game().driver().is_on_server_errand();
}

bool ScriptRunner::run(const step::Use& use) {
    const Progress& progress = *progress_;
    if (!progress.used_at) {
        begin_use(use.name);
        return false;
    }
    note_use_events(use.name);
    if (client_.game().phase() != game::Phase::playing) {
        return false;
    }
    if (progress.arrived_at) {
        return progress.answered_at || now_ - *progress.arrived_at > portal_grace_s;
    }
    if (!progress.answered_at && now_ - *progress.used_at > longest_wait_for_answer_s) {
        fail(fmt::format("the server did not answer the use of \"{}\"", use.name));
    }
    if (progress.uses_portal && now_ - progress.answered_at.value_or(now_) > portal_grace_s) {
        fail(fmt::format("the server did not let the player through \"{}\"", use.name));
    }
    return progress.answered_at && !progress.uses_portal;
}

} // namespace acdream::app
