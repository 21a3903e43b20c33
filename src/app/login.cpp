#include "login.hpp"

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

void Login::begin_visit(double now) {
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
    visit_.emplace(std::move(found), files_, now);
}

void Login::advance(double now, Controls& controls, float seconds) {
    if (!visit_ && !failure_ && !is_leaving_) {
        try {
            begin_visit(now);
        } catch (const Failure& failure) {
            failure_ = failure;
        } catch (const dat::OpenError& error) {
            failure_ = {ExitStatus::bad_dat_files, error.what()};
        }
    }
    if (!visit_) {
        return;
    }
    visit_->advance(now, controls.finish_frame(visit_->client().game(), seconds));
    visit_->print_chat();
    failure_ = is_leaving_ ? std::nullopt : visit_->failure();
    if (is_in_world()) {
        was_in_world_ = true;
        options_.character = visit_->client().session().character().name;
    } else if (is_at_list()) {
        was_in_world_ = false;
        options_.character.clear();
    }
}

void Login::grant(const ui::Wish& wish) {
    if (!visit_) {
        return;
    }
    client::Session& session = visit_->client().session();
    if (const auto* enter = std::get_if<ui::wish::Enter>(&wish)) {
        session.enter(enter->character);
    } else if (const auto* create = std::get_if<ui::wish::Create>(&wish)) {
        session.create(create->creation);
    } else if (const auto* deletion = std::get_if<ui::wish::Delete>(&wish)) {
        session.delete_character(deletion->character);
    } else if (const auto* restore = std::get_if<ui::wish::Restore>(&wish)) {
        session.restore_character(restore->character);
    }
}

void Login::try_again() {
    if (visit_) {
        options_.view_radius = visit_->options().view_radius;
    }
    visit_.reset();
    failure_.reset();
}

void Login::leave(double now) {
    is_leaving_ = true;
    failure_.reset();
    if (visit_) {
        visit_->client().log_off(now);
    }
}

bool Login::is_over() const {
    return is_leaving_ && (!visit_ || visit_->client().has_ended());
}

bool Login::is_at_list() const {
    return visit_ && visit_->client().session().state() == client::SessionState::at_list;
}

ui::LoginState Login::state() const {
    return {server_name_, visit_ ? &visit_->client() : nullptr, failure_ ? failure_->what() : "",
            was_in_world_};
}

} // namespace acdream::app
