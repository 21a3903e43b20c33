// What commands do to the player's body or surroundings waits here for the next tick in which the
// player stands in the world. So it happens in order, and is never lost to a teleport.
#pragma once

#include <functional>
#include <vector>

namespace acdream::game {

class TickQueue {
public:
    /// If it is called by an action, the new one runs at once.
    void add(std::function<void()> action);

    void run();

    [[nodiscard]] bool is_empty() const { return actions_.empty(); }

private:
    std::vector<std::function<void()>> actions_;
    bool is_running_ = false;
};

} // namespace acdream::game
