// What the game is made of. Each feature has a folder, and a function named in features.inc that
// adds its state, its handlers and its commands here. docs/architecture.md walks through one.
#pragma once

#include "command/table.hpp"
#include "game/handlers.hpp"
#include "game/outbox.hpp"
#include "game/tick_queue.hpp"

#include <memory>

namespace acdream::game {

struct Features {
    /// Each Game makes a State of its own, from references to the Needs. Those may be Outbox,
    /// TickQueue, world::Loader, cmd::Shell, or the state of an earlier feature. There is a new
    /// Game for each stay in the world, so no state outlives a log-off.
    template <class State, class... Needs>
    void keep() {
        state_makers.push_back([](cmd::Context& context) -> std::shared_ptr<void> {
            auto* state = new State{context.get<Needs>()...};
            context.provide(*state);
            void* erased = state;
            return {erased, +[](void* made) {
                        delete static_cast<State*>(made);
                    }};
        });
    }

    Handlers handlers;
    cmd::Table commands;

    std::vector<std::shared_ptr<void> (*)(cmd::Context&)> state_makers;
};

/// With every feature of features.inc.
const Features& all_features();

/// An event: the player has just moved, in a tick in which it stands in the world. Requests that
/// depend on its position go out now, because a server cancels one on hearing of a change of keys.
struct Ticked {};

/// An event in a replay: the recorded player sent this. A feature that shows only the answers that
/// it asked for subscribes to it.
template <class Message>
struct Recorded {
    Message message;
};

} // namespace acdream::game
