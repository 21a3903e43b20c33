// What all plugins share during one stay in the world.
#pragma once

#include "game/outbox.hpp"

#include "acdream/client/client.hpp"

#include <deque>
#include <filesystem>
#include <set>

namespace acdream::plugins {

/// An event: the next chat line is a plugin's own. Plugins do not hear it, or one that prints what
/// it hears would never end.
struct Printed {};

struct Stay {
    client::Client& client;
    game::Game& game;
    game::Outbox& outbox;
    std::optional<std::filesystem::path> folder; ///< Of the player's settings.
    std::filesystem::path character;             ///< As profile::character_path gives it.

    double now = 0;
    double began_at = 0;
    bool is_automation_on = false;
    bool is_player_ready = false; ///< Or else the server would ignore what it does.

    std::set<std::string> tellers; ///< Who has sent a tell, in lower case.

    /// Of the threads that have asked for a turn, in order. One that has expired has had it.
    std::deque<std::weak_ptr<void>> turns;

    /// The latest, and when it came. An item can change, so it holds only for a moment.
    std::optional<protocol::Appraisal> appraisal;
    double appraised_at = 0;
    std::weak_ptr<void> appraiser; ///< The server is asked about one thing at a time.

    void print(std::string text) const {
        outbox.notify(Printed{});
        outbox.tell(std::move(text), protocol::ChatType::help);
    }
};

} // namespace acdream::plugins
