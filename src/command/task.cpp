#include "command/task.hpp"

namespace acdream::cmd {

void fail(const std::string& reason) {
    throw Error{reason};
}

bool Elapsed::has_reached(double duration_s) const {
    constexpr double rounding_slack_s = 1e-5;
    return seconds >= duration_s - rounding_slack_s;
}

Task Task::failed(std::string reason) {
    Task task;
    task.failure_ = std::move(reason);
    return task;
}

Task Task::until(Condition is_done, Timeout timeout) {
    Task task;
    task.steps_.push_back({.is_done = std::move(is_done), .timeout = std::move(timeout)});
    return task;
}

Task Task::without_timeout(Condition is_done) {
    Task task;
    task.steps_.push_back({.is_done = std::move(is_done)});
    return task;
}

Task Task::then(std::function<Task()> next) && {
    steps_.push_back({.next = std::move(next)});
    return std::move(*this);
}

/// Returns whether the step has ended.
bool Task::run_first_step(double now) {
    const Step& step = steps_.front();
    if (step.next) {
        const Task more = step.next();
        if (more.failure_) {
            fail(*more.failure_);
        }
        steps_.insert(steps_.erase(steps_.begin()), more.steps_.begin(), more.steps_.end());
        return true;
    }

    const Elapsed elapsed{now - step_began_at_.value_or(now), !step_began_at_};
    step_began_at_ = step_began_at_.value_or(now);
    if (step.is_done(elapsed)) {
        steps_.erase(steps_.begin());
        step_began_at_.reset();
        return true;
    }
    if (step.timeout && elapsed.has_reached(step.timeout->seconds)) {
        fail(step.timeout->reason);
    }
    return false;
}

Task::State Task::poll(double now) {
    try {
        while (state() == State::pending && run_first_step(now)) {
        }
    } catch (const Error& error) {
        failure_ = error.what();
    }
    return state();
}

Task::State Task::state() const {
    if (failure_) {
        return State::failed;
    }
    return steps_.empty() ? State::done : State::pending;
}

} // namespace acdream::cmd
