#include "game/tick_queue.hpp"

#include <utility>

namespace acdream::game {

void TickQueue::add(std::function<void()> action) {
    if (is_running_) {
        action();
    } else {
        actions_.push_back(std::move(action));
    }
}

void TickQueue::run() {
    is_running_ = true;
    for (const std::function<void()>& action : std::exchange(actions_, {})) {
        action();
    }
    is_running_ = false;
}

} // namespace acdream::game
