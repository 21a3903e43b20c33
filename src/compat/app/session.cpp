#include "demo/guide/quest_guide.hpp"
#include "demo/hosting/hosted_world.hpp"

#include "acdream/app/quest_guide.hpp"
#include "acdream/app/visit.hpp"

namespace acdream::app {

void PlaySession::advance(double now, std::span<const game::Command> commands) {
    if (client_.is_in_world()) {
        for (const game::Command& command : commands) {
            client_.game().command(command);
        }
    }
    advance(now);
}

server::WorldDescription describe_world(world::Assets& assets,
                                        std::span<const demogen::Inhabitant> inhabitants) {
    return demogen::describe_world(assets, inhabitants);
}

std::string quest_objective(const game::Game& game, const profile::Keys& keys) {
    return demogen::quest_objective(game, keys);
}

} // namespace acdream::app
