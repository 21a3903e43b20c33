#include "app/login.hpp"

#include "dat/overlay.hpp"

#include "acdream/core/log.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace acdream::app {
namespace {

/// Each try to reconnect waits this much longer than the last, up to the limit.
constexpr double reconnect_step_s = 3;
constexpr double max_reconnect_wait_s = 30;

/// ACE holds an account for 2 s after its session has ended.
constexpr double wait_after_patch_s = 2.5;

/// Two can be needed, to drop old patches and to take new ones. More mean a server that loops.
constexpr int max_logins_for_patches = 3;

/// A lookup can take many seconds and cannot be called off, so nothing waits for its thread.
std::future<std::optional<net::Address>> look_up(const RemoteLogin& remote) {
    std::packaged_task<std::optional<net::Address>()> task{
        [host = remote.host, port = remote.port] {
            return net::resolve(host, port);
        }};
    std::future<std::optional<net::Address>> answer = task.get_future();
    std::thread{std::move(task)}.detach();
    return answer;
}

} // namespace

Login::Login(Options options, std::string server_name, std::shared_ptr<GameFiles> files)
    : options_{std::move(options)}, server_name_{std::move(server_name)},
      address_{options_.remote ? fmt::format("{}:{}", options_.remote->host, options_.remote->port)
                               : "offline"},
      files_{std::move(files)} {}

void Login::begin_session(double now) {
    const auto& overlay = files_ ? files_->assets.library().overlay() : nullptr;
    if (!files_ || (overlay && (overlay->is_outdated() || overlay->has_given_up()))) {
        files_ = std::make_shared<GameFiles>(options_);
    }
    Options found = options_;
    if (options_.remote) {
        if (!lookup_.valid()) {
            lookup_ = look_up(*options_.remote);
        }
        if (lookup_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return;
        }
        const std::optional<net::Address> address = lookup_.get();
        if (!address) {
            throw Failure{ExitStatus::login_failed,
                          fmt::format("cannot find the server \"{}\"", options_.remote->host)};
        }
        const std::string numbers = net::to_string(*address);
        found.remote->host = numbers.substr(0, numbers.find(':'));
    }
    if (session_) {
        found.view_radius = session_->options().view_radius;
    }
    begins_at_.reset();
    session_.emplace(std::move(found), files_, now);
}

void Login::try_to_begin(double now) {
    try {
        begin_session(now);
    } catch (const Failure& failure) {
        if (reconnections_ > 0 && session_) {
            reconnect_later(failure.what(), now);
            return;
        }
        failure_ = failure;
    } catch (const dat::OpenError& error) {
        failure_ = {ExitStatus::bad_dat_files, error.what()};
    } catch (const net::SocketError& error) {
        failure_ = {ExitStatus::run_time_failure, error.what()};
    }
}

void Login::advance(double now, Controls& controls, float seconds) {
    if (begins_at_ && now >= *begins_at_ && !failure_) {
        try_to_begin(now);
    }
    if (!session_) {
        return;
    }
    session_->files()->assets.library().insist_on_unchanged_files();
    controls.update(session_->client().game(), seconds);
    controls.deliver(session_->client());
    session_->advance(now);
    session_->print_chat();
    if (!begins_at_ && !is_leaving_) {
        watch_session(now);
    }
}

void Login::watch_session(double now) {
    const client::Session& session = session_->client().session();
    const bool has_stopped = is_at_list() || session.has_ended();
    failure_ = session_->failure();
    if (is_in_world()) {
        if (std::exchange(reconnections_, 0) > 0) {
            log::warn("back in the world");
        }
        was_in_world_ = true;
        logins_for_patches_ = 0;
        options_.character = session.character().name;
    } else if (has_stopped && session.has_outdated_files()) {
        session_->client().log_off(now);
        if (++logins_for_patches_ <= max_logins_for_patches) {
            failure_.reset();
            begins_at_ = now + wait_after_patch_s;
        } else if (!failure_) {
            failure_ = {ExitStatus::login_failed, "the server sends one patch after another"};
            begins_at_ = now;
        }
    } else if (should_reconnect()) {
        session_->client().log_off(now);
        reconnect_later(failure_ ? failure_->what() : session.refusal(), now);
    } else if (is_at_list()) {
        was_in_world_ = false;
        options_.character.clear();
    }
}

/// A server that has just started may refuse to let anybody past the list.
bool Login::should_reconnect() const {
    const client::Session& session = session_->client().session();
    const bool is_stopped = failure_ || (reconnections_ > 0 && is_at_list());
    return options_.reconnects && is_remote() && was_in_world_ && is_stopped &&
           !session.has_failed_for_good();
}

void Login::reconnect_later(std::string_view cause, double now) {
    const double wait_s = std::min(++reconnections_ * reconnect_step_s, max_reconnect_wait_s);
    log::warn("{}; trying again in {} s", cause, wait_s);
    failure_.reset();
    begins_at_ = now + wait_s;
}

void Login::carry_out(const ui::LoginRequest& request) {
    if (!session_) {
        return;
    }
    client::Session& session = session_->client().session();
    if (const auto* enter = std::get_if<ui::login_request::Enter>(&request)) {
        session.enter(enter->character);
    } else if (const auto* create = std::get_if<ui::login_request::Create>(&request)) {
        session.create(create->creation);
    } else if (const auto* deletion = std::get_if<ui::login_request::Delete>(&request)) {
        session.delete_character(deletion->character);
    } else if (const auto* restore = std::get_if<ui::login_request::Restore>(&request)) {
        session.restore_character(restore->character);
    }
}

void Login::try_again() {
    begins_at_ = 0;
    logins_for_patches_ = 0;
    failure_.reset();
}

void Login::leave(double now) {
    is_leaving_ = true;
    begins_at_.reset();
    failure_.reset();
    if (session_) {
        session_->client().log_off(now);
    }
}

bool Login::is_over() const {
    return is_leaving_ && (!session_ || session_->client().has_ended());
}

bool Login::is_at_list() const {
    return session_ && session_->client().session().state() == client::SessionState::at_list;
}

ui::LoginState Login::state() const {
    return {server_name_, session_ && !begins_at_ ? &session_->client() : nullptr,
            failure_ ? failure_->what() : "", was_in_world_, reconnections_ > 0};
}

} // namespace acdream::app
