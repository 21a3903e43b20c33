// One attempt to play, from looking up the server's name to the log-off. It logs in again after a
// patch, and if asked after a lost link. Its failure is kept, for the login screen to show or the
// program to exit with.
#pragma once

#include "acdream/app/play_session.hpp"
#include "acdream/ui/login_screen.hpp"

#include <future>

namespace acdream::app {

class Login {
public:
    /// With no `files`, it opens those that the options name.
    Login(Options options, std::string server_name, std::shared_ptr<GameFiles> files);

    /// The host and port as the player gave them, or "offline".
    [[nodiscard]] const std::string& address() const { return address_; }

    /// Connects at once, where there is no window to keep alive. Throws Failure or dat::OpenError.
    void connect_now(double now) {
        session_.emplace(options_, files_, now);
        begins_at_.reset();
    }

    void advance(double now, Controls& controls, float seconds);

    /// Carries out a request that is about a character.
    void carry_out(const ui::LoginRequest& request);

    /// Begins again, as the character that was last in the world.
    void try_again();

    /// It `is_over` when the server has let go.
    void leave(double now);
    [[nodiscard]] bool is_over() const;

    [[nodiscard]] bool is_in_world() const { return session_ && session_->client().is_in_world(); }
    [[nodiscard]] bool has_ended() const {
        return !begins_at_ && session_ && session_->has_ended();
    }
    [[nodiscard]] bool is_at_list() const;
    [[nodiscard]] bool is_remote() const { return options_.remote.has_value(); }
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] ui::LoginState state() const;

    /// Null until the server has been found. A new session takes the address of the last, which
    /// stays until then.
    [[nodiscard]] PlaySession* session() { return session_ ? &*session_ : nullptr; }

private:
    void try_to_begin(double now);
    void begin_session(double now);
    void watch_session(double now);
    [[nodiscard]] bool should_reconnect() const;
    void reconnect_later(std::string_view cause, double now);

    Options options_;
    std::string server_name_;
    std::string address_;
    std::shared_ptr<GameFiles> files_;
    std::future<std::optional<net::Address>> lookup_;
    std::optional<PlaySession> session_;
    std::optional<Failure> failure_;
    std::optional<double> begins_at_ = 0; ///< When the next session is due, if one is.
    int reconnections_ = 0;               ///< Tried since the character was last in the world.
    int logins_for_patches_ = 0;
    bool was_in_world_ = false;
    bool is_leaving_ = false;
};

} // namespace acdream::app
