// The layouts and opcodes of the messages for the server's yes-or-no questions.
#include "protocol/message_table.hpp"

#include "acdream/protocol/chat.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<PromptId> auto& id) {
    io("kind", id.kind);
    io("number", id.number);
}

void fields(auto& io, RecordOf<Prompt> auto& prompt) {
    io("id", prompt.id);
    io("text", prompt.text);
}

void fields(auto& io, RecordOf<PromptEnded> auto& ended) {
    io("id", ended.id);
}

void fields(auto& io, RecordOf<Answer> auto& answer) {
    io("id", answer.id);
    io("is_yes", answer.is_yes);
}

void add_prompts_messages(MessageTable& table) {
    table.add(game_event(0x0274, "CharacterConfirmationRequest"), "Prompt", Prompt{});
    table.add(game_event(0x0276, "CharacterConfirmationDone"), "PromptEnded", PromptEnded{});
    table.add(game_action(0x0275, "ConfirmationResponse"), "Answer", Answer{});
}

} // namespace acdream::protocol
