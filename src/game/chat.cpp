#include "acdream/game/chat.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using protocol::ChatType;

bool is_one_of(std::string_view verb, std::initializer_list<std::string_view> verbs) {
    return std::find(verbs.begin(), verbs.end(), verb) != verbs.end();
}

TypedLine speech(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    return protocol::ClientMessage{protocol::Talk{std::string{text}}};
}

/// The comma ends the name, which may have spaces in it.
TypedLine tell(std::string_view name_and_text) {
    const std::size_t comma = name_and_text.find(',');
    const std::string_view name = trim(name_and_text.substr(0, comma));
    const std::string_view text =
        comma == std::string_view::npos ? "" : trim(name_and_text.substr(comma + 1));
    if (name.empty() || text.empty()) {
        return ChatLine{"To send a tell, type: /tell Name, text", ChatType::help};
    }
    return protocol::ClientMessage{protocol::Tell{std::string{text}, std::string{name}}};
}

std::optional<ChatLine> line_of(const protocol::Speech& said, ObjectId player) {
    if (said.speaker == player) {
        return ChatLine{fmt::format("You say, \"{}\"", said.text), said.type};
    }
    return ChatLine{fmt::format("{} says, \"{}\"", said.speaker_name, said.text), said.type};
}

std::optional<ChatLine> line_of(const protocol::HeardTell& told, ObjectId /*player*/) {
    return ChatLine{fmt::format("{} tells you, \"{}\"", told.speaker_name, told.text), told.type};
}

std::optional<ChatLine> line_of(const protocol::Emote& emote, ObjectId /*player*/) {
    return ChatLine{fmt::format("{} {}", emote.actor_name, emote.text), ChatType::emote};
}

std::optional<ChatLine> line_of(const protocol::SystemText& text, ObjectId /*player*/) {
    return ChatLine{text.text, text.type};
}

std::optional<ChatLine> line_of(const protocol::FlashText& text, ObjectId /*player*/) {
    return ChatLine{text.text, ChatType::system};
}

std::optional<ChatLine> line_of(const protocol::PopupText& text, ObjectId /*player*/) {
    return ChatLine{text.text, ChatType::system};
}

std::optional<ChatLine> line_of(const protocol::Notice& notice, ObjectId /*player*/) {
    // A teleport speaks for itself, and we can neither hear nor speak in global chat.
    namespace code = protocol::notice_code;
    constexpr std::array unspoken{0U, code::teleported, code::entered_channel, code::left_channel,
                                  code::global_chat_enabled};
    if (std::find(unspoken.begin(), unspoken.end(), notice.code) != unspoken.end()) {
        return std::nullopt;
    }
    return ChatLine{notice_text(notice.code, notice.argument.value_or("")), ChatType::system};
}

std::optional<ChatLine> line_of(const auto& /*other*/, ObjectId /*player*/) {
    return std::nullopt;
}

} // namespace

TypedLine interpret_typed_line(std::string_view text, const Position& here) {
    text = trim(text);
    if (text.size() > longest_chat_line) {
        return ChatLine{
            fmt::format("That line is too long: {} characters is the most.", longest_chat_line),
            ChatType::help};
    }
    if (!text.starts_with('/') && !text.starts_with('@')) {
        return speech(text);
    }

    const std::string_view typed_verb = text.substr(1, text.find_first_of(" \t") - 1);
    const std::string verb = lower_case(typed_verb);
    const std::string_view rest = trim(text.substr(1 + typed_verb.size()));
    if (verb == "loc") {
        return ChatLine{"Your location is: " + format_location(here)};
    }
    if (verb == "wave") {
        return protocol::MotionAction{protocol::shorten(protocol::command::wave)};
    }
    if (is_one_of(verb, {"say", "s"})) {
        return speech(rest);
    }
    if (is_one_of(verb, {"tell", "t", "w", "send", "whisper"})) {
        return tell(rest);
    }
    return speech(fmt::format("@{}", text.substr(1))); // ACE takes only "@" for a command.
}

std::optional<ChatLine> chat_line_of(const protocol::ServerMessage& message, ObjectId player) {
    return std::visit([player](const auto& known) { return line_of(known, player); }, message);
}

std::string notice_text(std::uint32_t code, std::string_view argument) {
    switch (code) {
    case protocol::notice_code::too_busy:
        return "You are too busy.";
    case protocol::notice_code::action_cancelled:
        return "That was cancelled.";
    case protocol::notice_code::object_gone:
        return "It is no longer there.";
    case protocol::notice_code::teleported_too_recently:
        return "You have been teleported too recently.";
    case protocol::notice_code::character_not_available:
        return "That person is not available.";
    default:
        return std::string{
            trim(fmt::format("The server gave notice 0x{:04X}. {}", code, argument))};
    }
}

} // namespace acdream::game
