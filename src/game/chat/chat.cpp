// From messages to lines, and the log of those.
#include "game/chat/chat.hpp"

#include "game/objects/changes.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

constexpr std::size_t max_logged_lines = 1000;

/// Only a player's id begins with a 5.
bool is_a_players(ObjectId id) {
    constexpr std::uint32_t player_id_digit = 5;
    return id.value >> 28 == player_id_digit;
}

/// NPCs speak and tell too, and cannot be told back.
std::string if_a_players(const std::string& name, ObjectId speaker) {
    return is_a_players(speaker) ? name : "";
}

/// An NPC's may run to several lines.
std::string words_of(ObjectId speaker, const std::string& text) {
    return is_a_players(speaker) ? as_one_line(text) : text;
}

void print_speech(const protocol::Speech& said, const PlayerId& player, Outbox& outbox) {
    if (said.speaker == player.id) {
        outbox.tell(fmt::format("You say, \"{}\"", said.text), said.type);
    } else {
        const std::string text = words_of(said.speaker, said.text);
        outbox.notify(ChatLine{fmt::format("{} says, \"{}\"", said.speaker_name, text), said.type,
                               if_a_players(said.speaker_name, said.speaker)});
    }
}

void print_tell(const protocol::HeardTell& told, Correspondents& correspondents, Outbox& outbox) {
    const std::string player = if_a_players(told.speaker_name, told.speaker);
    if (!player.empty()) {
        correspondents.last_heard = player;
    }
    outbox.notify(ChatLine{
        fmt::format("{} tells you, \"{}\"", told.speaker_name, words_of(told.speaker, told.text)),
        told.type, player});
}

void print_emote(const protocol::Emote& emote, Outbox& outbox) {
    outbox.notify(
        ChatLine{fmt::format("{} {}", emote.actor_name, words_of(emote.actor, emote.text)),
                 protocol::ChatType::emote, if_a_players(emote.actor_name, emote.actor)});
}

void print_system_text(const protocol::SystemText& message, Outbox& outbox) {
    // A server repeats a command as far as its first space, which "@passwd,old,new" lacks.
    constexpr std::string_view preamble = protocol::unknown_command_preamble;
    const bool is_secret = message.text.starts_with(preamble) &&
                           is_secret_line("@" + message.text.substr(preamble.size()));
    // Such as an allegiance's message of the day, which another player wrote.
    const bool is_quotation = message.text.starts_with('"');
    if (is_secret) {
        outbox.tell("Unknown command. It is @passwd OLD NEW.", message.type);
    } else {
        outbox.tell(is_quotation ? printable(message.text) : message.text, message.type);
    }
}

template <class Message>
void print_text(const Message& message, Outbox& outbox) {
    outbox.tell(message.text);
}

void print_notice(const protocol::Notice& notice, Outbox& outbox) {
    // A teleport speaks for itself, and each login would list the channels again.
    namespace code = protocol::notice_code;
    constexpr std::array unspoken{0U, code::teleported, code::entered_channel, code::left_channel,
                                  code::global_chat_enabled};
    if (std::ranges::count(unspoken, notice.code) == 0) {
        outbox.tell(notice_text(notice.code, notice.argument.value_or("")));
    }
}

} // namespace

void add_chat_line_handlers(Handlers& handlers) {
    handlers.on(print_speech);
    handlers.on(print_tell);
    handlers.on(print_emote);
    handlers.on(print_system_text);
    handlers.on(print_text<protocol::FlashText>);
    handlers.on(print_text<protocol::PopupText>);
    handlers.on(print_notice);
}

std::string as_one_line(std::string_view text) {
    return printable(shortened(text, max_chat_line_size));
}

ChatLine location_line(const Position& here) {
    return {"Your location is: " + format_location(here)};
}

void ChatLog::add(const ChatLine& line) {
    if (entries_.size() == max_logged_lines) {
        entries_.pop_front();
    }
    entries_.push_back({lower_case(line.text), shell_.commands_begun()});
    ++line_count_;
}

std::uint64_t ChatLog::lines_before_last_command() const {
    return line_count_ -
           std::ranges::count(entries_, shell_.commands_begun(), &Entry::commands_begun);
}

cmd::Task ChatLog::expect_after_line(std::string_view text, std::uint64_t line) const {
    const auto has_come = [this, line, wanted = lower_case(text)](cmd::Elapsed /*elapsed*/) {
        const auto later = std::min<std::uint64_t>(line_count_ - line, entries_.size());
        return std::any_of(entries_.end() - static_cast<std::ptrdiff_t>(later), entries_.end(),
                           [&wanted](const Entry& entry) {
                               return entry.lower_case_text.find(wanted) != std::string::npos;
                           });
    };
    return cmd::Task::until(has_come, {fmt::format("no chat line held \"{}\" within {} s", text,
                                                   cmd::usual_timeout_s)});
}

} // namespace acdream::game
