#include "app/login.hpp"

#include <thread>

namespace acdream::app {
namespace {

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
    : options_{std::move(options)}, server_name_{std::move(server_name)}, files_{std::move(files)} {
}

void Login::begin_session(double now) {
    if (!files_) {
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
    session_.emplace(std::move(found), files_, now);
}

void Login::advance(double now, Controls& controls, float seconds) {
    if (!session_ && !failure_ && !is_leaving_) {
        try {
            begin_session(now);
        } catch (const Failure& failure) {
            failure_ = failure;
        } catch (const dat::OpenError& error) {
            failure_ = {ExitStatus::bad_dat_files, error.what()};
        }
    }
    if (!session_) {
        return;
    }
    controls.update(session_->client().game(), seconds);
    controls.deliver(session_->client());
    session_->advance(now);
    session_->print_chat();
    failure_ = is_leaving_ ? std::nullopt : session_->failure();
    if (is_in_world()) {
        was_in_world_ = true;
        options_.character = session_->client().session().character().name;
    } else if (is_at_list()) {
        was_in_world_ = false;
        options_.character.clear();
    }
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
    if (session_) {
        options_.view_radius = session_->options().view_radius;
    }
    session_.reset();
    failure_.reset();
}

void Login::leave(double now) {
    is_leaving_ = true;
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
    return {server_name_, session_ ? &session_->client() : nullptr,
            failure_ ? failure_->what() : "", was_in_world_};
}

} // namespace acdream::app
