// One attempt to play, from looking up the server's name to the log-off. Its failure is kept, for
// the login screen to show or the program to exit with.
#pragma once

#include "acdream/app/play_session.hpp"
#include "acdream/ui/login_screen.hpp"

#include <future>

namespace acdream::app {

class Login {
public:
    /// With no `files`, it opens those that the options name.
    Login(Options options, std::string server_name, std::shared_ptr<GameFiles> files);

    /// Connects at once, where there is no window to keep alive. Throws Failure or dat::OpenError.
    void connect_now(double now) { session_.emplace(options_, files_, now); }

    void advance(double now, Controls& controls, float seconds);

    /// Carries out a request that is about a character.
    void carry_out(const ui::LoginRequest& request);

    /// Begins again, as the character that was last in the world.
    void try_again();

    /// It `is_over` when the server has let go.
    void leave(double now);
    [[nodiscard]] bool is_over() const;

    [[nodiscard]] bool is_in_world() const { return session_ && session_->client().is_in_world(); }
    [[nodiscard]] bool has_ended() const { return session_ && session_->has_ended(); }
    [[nodiscard]] bool is_at_list() const;
    [[nodiscard]] bool is_remote() const { return options_.remote.has_value(); }
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] ui::LoginState state() const;

    /// Null until the server has been found.
    [[nodiscard]] PlaySession* session() { return session_ ? &*session_ : nullptr; }

private:
    void begin_session(double now);

    Options options_;
    std::string server_name_;
    std::shared_ptr<GameFiles> files_;
    std::future<std::optional<net::Address>> lookup_;
    std::optional<PlaySession> session_;
    std::optional<Failure> failure_;
    bool was_in_world_ = false;
    bool is_leaving_ = false;
};

} // namespace acdream::app
