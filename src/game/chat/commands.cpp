#include "game/chat/chat.hpp"
#include "game/chat/poses.hpp"
#include "game/movement/movement.hpp"
#include "game/objects/nearby.hpp"

namespace acdream::game {
namespace {

constexpr const char* tell_hint = "To send a tell, type: /tell Name, text";

using OptionalText = std::optional<std::string_view>;

cmd::Task type_line(cmd::Shell& shell, Outbox& outbox, TickQueue& next_tick,
                    const Movement& movement, std::string_view text) {
    next_tick.add([&shell, &outbox, line = std::string{text}] {
        if (const std::optional<cmd::Call> call = call_for_typed_line(shell, outbox, line)) {
            shell.start_in_background(*call);
        }
    });
    return movement.until_idle();
}

void speak(Outbox& outbox, OptionalText text) {
    if (text) {
        outbox.send(protocol::Talk{std::string{*text}});
    }
}

void send_tell(Outbox& outbox, Correspondents& correspondents, std::string_view recipient,
               std::string_view text) {
    const protocol::Tell tell{std::string{text}, std::string{recipient}};
    correspondents.last_told = tell.recipient;
    outbox.send(tell);
}

void reply(Outbox& outbox, Correspondents& correspondents, std::string_view text) {
    if (correspondents.last_heard.empty()) {
        cmd::fail("no player has sent you a tell yet");
    }
    send_tell(outbox, correspondents, correspondents.last_heard, text);
}

void retell(Outbox& outbox, Correspondents& correspondents, std::string_view text) {
    if (correspondents.last_told.empty()) {
        cmd::fail("you have sent no tell yet");
    }
    send_tell(outbox, correspondents, correspondents.last_told, text);
}

void emote(Outbox& outbox, std::string_view text) {
    outbox.send(protocol::Act{std::string{text}});
}

void print_location(Outbox& outbox, const Movement& movement) {
    if (const std::optional<Position> here = movement.whereabouts()) {
        outbox.notify(location_line(*here));
    }
}

cmd::Task expect_line(const ChatLog& log, std::string_view text) {
    return log.expect_after_line(text, log.lines_before_last_command());
}

void add_speech_commands(cmd::Table& table) {
    constexpr cmd::InChat as_in_retail = cmd::InChat::after_slash_or_at;
    table.add({.name = "speak",
               .help = "Speaks to those nearby. In chat, /say does the same.",
               .arguments = {cmd::optional(cmd::line("TEXT"))},
               .aliases = {"s"},
               .in_chat = as_in_retail},
              speak);
    table.add({.name = "tell",
               .help = "Speaks to one player, anywhere.",
               .arguments = {cmd::phrase("NAME"), cmd::line("TEXT")},
               .aliases = {"t", "w", "send", "whisper"},
               .in_chat = as_in_retail,
               .hint = tell_hint},
              send_tell);
    table.add({.name = "reply",
               .help = "Answers the last player who sent a tell.",
               .arguments = {cmd::line("TEXT")},
               .aliases = {"r", "rp"},
               .in_chat = as_in_retail,
               .hint = "To answer a tell, type: /reply text",
               .callers = cmd::Callers::only_player},
              reply);
    table.add({.name = "retell",
               .help = "Sends another tell to the player who was last told.",
               .arguments = {cmd::line("TEXT")},
               .aliases = {"rt"},
               .in_chat = as_in_retail,
               .hint = "To tell the same player more, type: /retell text",
               .callers = cmd::Callers::only_player},
              retell);
    table.add({.name = "tell-creature",
               .help = "Speaks to one creature in sight. Some NPCs wait for a password.",
               .arguments = {object_in_sight("NAME"), cmd::line("TEXT")}},
              [](Outbox& outbox, ObjectId recipient, std::string_view text) {
                  outbox.send(protocol::TellCreature{std::string{text}, recipient});
              });
    table.add({.name = "emote",
               .help = "Acts, in words that follow the character's name.",
               .arguments = {cmd::line("TEXT")},
               .aliases = {"e", "em", "me"},
               .in_chat = as_in_retail,
               .hint = "To act, type: /me looks round"},
              emote);
}

} // namespace

void add_chat_feature(Features& features) {
    features.keep<Correspondents>();
    features.keep<Poses, world::Loader>();
    features.keep<ChatLog, cmd::Shell>();
    add_chat_line_handlers(features.handlers);
    features.handlers.on(&ChatLog::add);

    cmd::Table& table = features.commands;
    table.begin_topic("Chat");
    table.add({.name = "say",
               .help = "Types a line into chat, slash commands included. It does not wait for such "
                       "a command.",
               .arguments = {cmd::line("TEXT")}},
              type_line);
    add_speech_commands(table);
    table.add({.name = "loc",
               .help = "Prints the character's cell, position and rotation.",
               .in_chat = cmd::InChat::after_slash_or_at,
               .callers = cmd::Callers::anybody},
              print_location);
    table.add({.name = "expect",
               .help = "Waits up to 10 s for a chat line that holds the text, in any letter case, "
                       "and fails if none comes. The line must have come after the last other "
                       "command began.",
               .arguments = {cmd::line("TEXT")},
               .only_watches = true,
               .callers = cmd::Callers::anybody},
              expect_line);
    add_gesture_commands(table);
}

} // namespace acdream::game
