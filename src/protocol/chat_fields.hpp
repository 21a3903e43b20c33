// The layouts of the messages in chat.hpp. Where a message has two forms, its opcode has already
// decided whether the optional member is there.
#pragma once

#include "wire.hpp"

#include "acdream/protocol/chat.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Talk> auto& talk) {
    io("text", talk.text);
}

void fields(auto& io, RecordOf<Tell> auto& tell) {
    io("text", tell.text);
    io("recipient", tell.recipient);
}

void fields(auto& io, RecordOf<Speech> auto& speech) {
    io("text", speech.text);
    io("speaker_name", speech.speaker_name);
    io("speaker", speech.speaker);
    if (speech.range_m) {
        io("range_m", *speech.range_m);
    }
    io("type", speech.type);
}

void fields(auto& io, RecordOf<Emote> auto& emote) {
    io("actor", emote.actor);
    io("actor_name", emote.actor_name);
    io("text", emote.text);
}

void fields(auto& io, RecordOf<HeardTell> auto& tell) {
    io("text", tell.text);
    io("speaker_name", tell.speaker_name);
    io("speaker", tell.speaker);
    io("recipient", tell.recipient);
    io("type", tell.type);
    io.constant(0U);
}

void fields(auto& io, RecordOf<SystemText> auto& line) {
    io("text", line.text);
    io("type", line.type);
}

void fields(auto& io, RecordOf<FlashText> auto& flash) {
    io("text", flash.text);
}

void fields(auto& io, RecordOf<PopupText> auto& popup) {
    io("text", popup.text);
}

void fields(auto& io, RecordOf<Notice> auto& notice) {
    io("code", notice.code);
    if (notice.argument) {
        io("argument", *notice.argument);
    }
}

void fields(auto& io, RecordOf<Act> auto& act) {
    io("text", act.text);
}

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

} // namespace acdream::protocol
