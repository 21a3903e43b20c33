// For a command that asks the server something, and ends when it has answered.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

template <class Answer>
cmd::Task until_told(Outbox& outbox) {
    const auto has_come = [answers = outbox.watch<Answer>()](cmd::Elapsed /*elapsed*/) {
        return answers.take().has_value();
    };
    return cmd::Task::until(has_come, {"the server did not answer"});
}

} // namespace acdream::game
