#include "game/prompts/prompts.hpp"

namespace acdream::game {
namespace {

/// With more waiting, the oldest is declined.
constexpr std::size_t max_prompts = 16;

cmd::Task answer_prompt(Prompts& prompts, Outbox& outbox, TickQueue& next_tick, bool is_yes) {
    const auto answer_oldest = [&prompts, &outbox, &next_tick, is_yes] {
        const std::string question = prompts.waiting().front().text;
        next_tick.add([&prompts, is_yes] { prompts.answer(is_yes); });
        // A click drops the task, and so does not repeat a question that its player has just read.
        return cmd::Task::without_timeout([&outbox, &next_tick, question](cmd::Elapsed elapsed) {
            if (elapsed.is_first_poll) {
                outbox.tell(question);
            }
            return next_tick.is_empty();
        });
    };
    if (!prompts.waiting().empty()) {
        return answer_oldest();
    }
    const auto is_asked = [&prompts](cmd::Elapsed /*elapsed*/) {
        return !prompts.waiting().empty();
    };
    return cmd::Task::until(is_asked, {"nothing has been asked"}).then(answer_oldest);
}

} // namespace

void Prompts::on_prompt(const protocol::Prompt& prompt) {
    if (waiting_.size() == max_prompts) {
        on_ended({waiting_.front().id});
    }
    waiting_.push_back(prompt);
}

void Prompts::on_ended(const protocol::PromptEnded& ended) {
    const auto has_ended = [&ended](const protocol::Prompt& prompt) {
        return prompt.id == ended.id;
    };
    if (std::erase_if(waiting_, has_ended) != 0) {
        outbox_.send(protocol::Answer{ended.id, false});
    }
}

void Prompts::answer(bool is_yes) {
    if (!waiting_.empty()) {
        outbox_.send(protocol::Answer{waiting_.front().id, is_yes});
        waiting_.erase(waiting_.begin());
    }
}

void add_prompts_feature(Features& features) {
    features.keep<Prompts, Outbox>();
    features.handlers.on(&Prompts::on_prompt);
    features.handlers.on(&Prompts::on_ended);

    features.commands.begin_topic("Questions");
    features.commands.add({.name = "answer",
                           .help = "Waits for the server's question, prints it and answers.",
                           .arguments = {cmd::choice({{"yes", true}, {"no", false}})}},
                          answer_prompt);
}

} // namespace acdream::game
