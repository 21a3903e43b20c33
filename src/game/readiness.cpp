#include "game/readiness.hpp"

#include "acdream/game/game.hpp"

namespace acdream::game {

bool Readiness::is_ready(const Game& game, double now) {
    constexpr double max_wait_while_hidden_s = 5;
    if (game.is_settled() || is_arriving(game.phase())) {
        hidden_since_.reset();
        return game.is_settled();
    }
    hidden_since_ = hidden_since_.value_or(now);
    return now - *hidden_since_ > max_wait_while_hidden_s;
}

} // namespace acdream::game
