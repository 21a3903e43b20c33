// A login that was begun in the window. Its failure does not end the program: it waits to be read.
#pragma once

#include "acdream/app/visit.hpp"
#include "acdream/ui/front_door.hpp"

#include <future>

namespace acdream::app {

class Login {
public:
    /// With no `files`, it opens those that the options name.
    Login(Options options, std::string server_name, std::shared_ptr<GameFiles> files);

    void advance(double now, Controls& controls, float seconds);

    /// Carries out a wish that is about a character.
    void grant(const ui::Wish& wish);

    /// Begins again, as the character that was last in the world.
    void try_again();

    /// It `is_over` when the server has let go.
    void leave(double now);
    [[nodiscard]] bool is_over() const;

    [[nodiscard]] bool is_in_world() const { return visit_ && visit_->client().is_in_world(); }
    [[nodiscard]] bool is_at_list() const;
    [[nodiscard]] bool is_remote() const { return options_.remote.has_value(); }
    [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
    [[nodiscard]] ui::LoginState state() const;

    /// Null until the server has been found.
    [[nodiscard]] Visit* visit() { return visit_ ? &*visit_ : nullptr; }

private:
    void begin_visit(double now);

    Options options_;
    std::string server_name_;
    std::shared_ptr<GameFiles> files_;
    std::future<std::optional<net::Address>> lookup_;
    std::optional<Visit> visit_;
    std::optional<Failure> failure_;
    bool was_in_world_ = false;
    bool is_leaving_ = false;
};

} // namespace acdream::app
