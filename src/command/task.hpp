// What a command returns: work that is pending, done, or failed with a reason. A script waits for
// it. A key or a click does not, and drops it. So a command that can act at once does so before it
// returns, and its task only watches for the outcome.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace acdream::cmd {

/// A line that cannot be read, or a command that has failed. The text is for the player, and has
/// neither a capital nor a full stop, because it follows a script's line number.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Ends the command or the task that is running.
[[noreturn]] void fail(const std::string& reason);

/// How long one step of a task has been running.
struct Elapsed {
    double seconds = 0;
    bool is_first_poll = true;

    /// Allows for durations being typed in decimals but counted in frames.
    [[nodiscard]] bool has_reached(double duration_s) const;
};

/// ACE answers most requests within a second.
inline constexpr double usual_timeout_s = 10;

struct Timeout {
    std::string reason; ///< With which the task fails.
    double seconds = usual_timeout_s;
};

class Task {
public:
    enum class State { pending, done, failed };

    /// Returns whether its step is done. It may call `fail`.
    using Condition = std::function<bool(Elapsed)>;

    static Task done() { return {}; }
    static Task failed(std::string reason);

    /// For any wait on a server.
    static Task until(Condition is_done, Timeout timeout);

    /// For work of our own that ends by itself, such as holding a key for some seconds.
    static Task without_timeout(Condition is_done);

    /// Once this is done, calls `next` and waits for the task that it returns.
    [[nodiscard]] Task then(std::function<Task()> next) &&;

    /// Runs as many steps as are done. Call it once a frame or tick, while it is pending.
    State poll(double now);

    [[nodiscard]] State state() const;

    /// Only once it has failed.
    [[nodiscard]] const std::string& failure() const { return failure_.value(); }

private:
    /// It has a condition, or else makes more steps.
    struct Step {
        Condition is_done;
        std::optional<Timeout> timeout;
        std::function<Task()> next;
    };

    bool run_first_step(double now);

    std::vector<Step> steps_;
    std::optional<double> step_began_at_;
    std::optional<std::string> failure_;
};

} // namespace acdream::cmd
