// The server's yes-or-no questions. ACE calls them confirmations.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

class Prompts {
public:
    explicit Prompts(Outbox& outbox) : outbox_{outbox} {}

    void on_prompt(const protocol::Prompt& prompt);
    void on_ended(const protocol::PromptEnded& ended);

    /// To the oldest, if there is one.
    void answer(bool is_yes);

    /// Oldest first.
    [[nodiscard]] std::span<const protocol::Prompt> waiting() const { return waiting_; }

private:
    Outbox& outbox_;
    std::vector<protocol::Prompt> waiting_;
};

} // namespace acdream::game
