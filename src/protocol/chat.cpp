// The layouts and opcodes of the messages for speech, tells, emotes and notices.
#include "acdream/protocol/chat.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Talk> auto& talk) {
    io("text", talk.text);
}

void fields(auto& io, RecordOf<Tell> auto& tell) {
    io("text", tell.text);
    io("recipient", tell.recipient);
}

void fields(auto& io, RecordOf<TellCreature> auto& tell) {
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

int form_of(const Speech& speech) {
    return speech.range_m ? 1 : 0;
}

int form_of(const Notice& notice) {
    return notice.argument ? 1 : 0;
}

int form_of(const Emote& emote) {
    return emote.is_pose ? 1 : 0;
}

int form_of(const Act& act) {
    return act.is_pose ? 1 : 0;
}

void add_chat_messages(MessageTable& table) {
    table.add(server_message(0x02BB, "HearSpeech", Queue::ui), "Speech", Speech{});
    table.add(server_message(0x02BC, "HearRangedSpeech", Queue::ui), "Speech",
              Speech{.range_m = 0.0F});
    table.add(server_message(0x01E0, "EmoteText", Queue::ui), "Emote", Emote{});
    table.add(server_message(0x01E2, "SoulEmote", Queue::ui), "Emote", Emote{.is_pose = true});
    table.add(game_event(0x02BD, "Tell"), "HeardTell", HeardTell{});
    table.add(server_message(0xF7E0, "ServerMessage", Queue::ui), "SystemText", SystemText{});
    table.add(game_event(0x02EB, "CommunicationTransientString"), "FlashText", FlashText{});
    table.add(game_event(0x0004, "PopupString"), "PopupText", PopupText{});
    table.add(game_event(0x028A, "WeenieError"), "Notice", Notice{});
    table.add(game_event(0x028B, "WeenieErrorWithString"), "Notice", Notice{.argument = ""});
    table.add(game_action(0x0015, "Talk"), "Talk", Talk{});
    table.add(game_action(0x005D, "Tell"), "Tell", Tell{});
    table.add(game_action(0x0032, "TalkDirect"), "TellCreature", TellCreature{});
    table.add(game_action(0x01DF, "Emote"), "Act", Act{});
    table.add(game_action(0x01E1, "SoulEmote"), "Act", Act{.is_pose = true});
}

} // namespace acdream::protocol
