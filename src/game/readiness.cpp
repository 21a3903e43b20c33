#include "game/readiness.hpp"

#include "acdream/game/game.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

constexpr double max_wait_among_objects_s = 5;

/// ACE shows nothing until it has loaded the landblock, which is slow just after it has started.
constexpr double max_wait_s = 60;

bool sees_any_object(const Game& game) {
    return std::ranges::any_of(game.objects().all(), [&game](const auto& entry) {
        return entry.first != game.player_id() && entry.second.is_visible();
    });
}

} // namespace

bool Readiness::is_ready(const Game& game, double now) {
    if (game.is_settled() || is_arriving(game.phase())) {
        ready_at_.reset();
        return game.is_settled();
    }
    ready_at_ = ready_at_.value_or(now + max_wait_s);
    if (sees_any_object(game)) {
        ready_at_ = std::min(*ready_at_, now + max_wait_among_objects_s);
    }
    return now > *ready_at_;
}

} // namespace acdream::game
