// What waits for the player: yes-or-no questions, which ACE calls confirmations, and pop-ups.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

/// Whether another player asks it: to join a fellowship, or to be a vassal.
bool is_invitation(const protocol::Prompt& prompt);

class Prompts {
public:
    explicit Prompts(Outbox& outbox) : outbox_{outbox} {}

    void on_prompt(const protocol::Prompt& prompt);
    void on_ended(const protocol::PromptEnded& ended);

    /// A question of our own, which the server never hears of. It replaces any earlier one.
    void ask(std::string question, std::function<void()> on_yes);

    /// Does nothing if that question has ended meanwhile.
    void answer(protocol::PromptId id, bool is_yes);

    /// Oldest first, but with invitations after all others.
    [[nodiscard]] std::span<const protocol::Prompt> waiting() const { return waiting_; }

private:
    void reply(protocol::PromptId id, bool is_yes);

    Outbox& outbox_;
    std::vector<protocol::Prompt> waiting_;
    std::function<void()> on_yes_; ///< Of our own question.
};

/// Texts that stay on the screen until the player dismisses them, oldest first.
struct Popups {
    std::vector<std::string> texts;
};

} // namespace acdream::game
