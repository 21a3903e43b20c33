#include "game/prompts/prompts.hpp"

#include "game/chat/chat.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {
namespace {

// ACE: ConfirmationType. The text of these is only the name of who asks.
constexpr std::uint32_t oath_prompt = 1;
constexpr std::uint32_t fellowship_prompt = 4;

/// With more waiting, the oldest invitation is declined, or else the oldest question.
constexpr std::size_t max_prompts = 16;

/// With more waiting, the oldest is left to the chat, which has them all.
constexpr std::size_t max_popups = 16;

/// No server has a question of this kind.
constexpr protocol::PromptId own_prompt{.kind = 0xFFFFFFFF};

void dismiss_popup(Popups& popups) {
    if (!popups.texts.empty()) {
        popups.texts.erase(popups.texts.begin());
    }
}

void add_popup(const protocol::PopupText& popup, Popups& popups) {
    if (std::ranges::count(popups.texts, popup.text) > 0) {
        return;
    }
    if (popups.texts.size() == max_popups) {
        dismiss_popup(popups);
    }
    popups.texts.push_back(popup.text);
}

void repeat_answer(const Recorded<protocol::Answer>& answer, Prompts& prompts) {
    prompts.on_ended({answer.message.id});
}

cmd::Task answer_prompt(Prompts& prompts, Outbox& outbox, TickQueue& next_tick, bool is_yes) {
    const auto answer_oldest = [&prompts, &outbox, &next_tick, is_yes] {
        const std::string question = prompts.waiting().front().text;
        next_tick.add(
            [&prompts, id = prompts.waiting().front().id, is_yes] { prompts.answer(id, is_yes); });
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

bool is_invitation(const protocol::Prompt& prompt) {
    return prompt.id.kind == oath_prompt || prompt.id.kind == fellowship_prompt;
}

void Prompts::on_prompt(const protocol::Prompt& prompt) {
    if (waiting_.size() == max_prompts) {
        const auto invitation = std::ranges::find_if(waiting_, is_invitation);
        on_ended({invitation != waiting_.end() ? invitation->id : waiting_.front().id});
    }
    if (!is_invitation(prompt)) {
        waiting_.insert(std::ranges::find_if(waiting_, is_invitation), prompt);
        return;
    }
    const bool is_oath = prompt.id.kind == oath_prompt;
    const std::string asker = as_one_line(prompt.text);
    const std::string sentence =
        asker + (is_oath ? " asks to swear allegiance to you." : " invites you to a fellowship.");
    waiting_.push_back({prompt.id, sentence});
    outbox_.notify(
        ChatLine{sentence,
                 is_oath ? protocol::ChatType::allegiance : protocol::ChatType::fellowship, asker});
}

void Prompts::on_ended(const protocol::PromptEnded& ended) {
    const auto has_ended = [&ended](const protocol::Prompt& prompt) {
        return prompt.id == ended.id;
    };
    if (std::erase_if(waiting_, has_ended) != 0) {
        reply(ended.id, false);
    }
}

void Prompts::ask(std::string question, std::function<void()> on_yes) {
    on_ended({own_prompt});
    on_prompt({own_prompt, std::move(question)});
    on_yes_ = std::move(on_yes);
}

void Prompts::answer(protocol::PromptId id, bool is_yes) {
    const auto asked = std::ranges::find(waiting_, id, &protocol::Prompt::id);
    if (asked != waiting_.end()) {
        waiting_.erase(asked);
        reply(id, is_yes);
    }
}

void Prompts::reply(protocol::PromptId id, bool is_yes) {
    if (id != own_prompt) {
        outbox_.send(protocol::Answer{id, is_yes});
    } else if (const auto on_yes = std::exchange(on_yes_, {}); on_yes && is_yes) {
        on_yes();
    }
}

void add_prompts_feature(Features& features) {
    features.keep<Prompts, Outbox>();
    features.keep<Popups>();
    features.handlers.on(add_popup);
    features.handlers.on(&Prompts::on_prompt);
    features.handlers.on(&Prompts::on_ended);
    features.handlers.on(repeat_answer);

    features.commands.begin_topic("Questions");
    features.commands.add({.name = "answer",
                           .help = "Waits for a question, prints it and answers.",
                           .arguments = {cmd::choice({{"yes", true}, {"no", false}})}},
                          answer_prompt);
    features.commands.add({.name = "dismiss", .help = "Closes the pop-up that is showing."},
                          dismiss_popup);
}

} // namespace acdream::game
