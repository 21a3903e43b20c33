// After an arrival, the server ignores what the player does until it has shown it again.
#pragma once

#include <optional>

namespace acdream::game {

class Game;

class Readiness {
public:
    /// Whether a command would be heeded. Some servers keep staff hidden for good, so it is true
    /// too once the player has been hidden for a while.
    bool is_ready(const Game& game, double now);

private:
    std::optional<double> ready_at_; ///< Set while the player is hidden.
};

} // namespace acdream::game
