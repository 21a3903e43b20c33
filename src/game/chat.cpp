#include "acdream/game/chat.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/combat.hpp"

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

TypedLine tell_again(const std::string& name, std::string_view text, const char* with_no_name) {
    return name.empty() ? ChatLine{with_no_name, ChatType::help}
                        : tell(fmt::format("{},{}", name, text));
}

TypedLine act(std::string_view text) {
    if (trim(text).empty()) {
        return ChatLine{"To act, type: /me looks round", ChatType::help};
    }
    return protocol::ClientMessage{protocol::Act{std::string{trim(text)}}};
}

std::optional<protocol::MotionAction> gesture_named(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, protocol::ShortCommand>, 12> gestures{
        {{"wave", 0x87},
         {"bow", 0x7D},
         {"cheer", 0x4C},
         {"beckon", 0x7A},
         {"clap", 0x7E},
         {"cry", 0x7F},
         {"laugh", 0x80},
         {"nod", 0x83},
         {"point", 0x84},
         {"no", 0x85},
         {"shrug", 0x86},
         {"salute", 0x8A}}};
    for (const auto& [known, command] : gestures) {
        if (equal_ignoring_case(known, name)) {
            return protocol::MotionAction{command};
        }
    }
    return std::nullopt;
}

constexpr std::string_view command_help =
    "/tell Name, text  \u2022  /reply text  \u2022  /retell text  \u2022  /me acts  \u2022  "
    "*wave*, *bow*, *cheer*  \u2022  /loc  \u2022  "
    "/lifestone  \u2022  /die now. Any other command goes to the server.";

TypedLine interpret_command(std::string_view text, const Position& here,
                            const Correspondents& correspondents) {
    const std::string_view typed_verb = text.substr(0, text.find_first_of(" \t"));
    const std::string verb = lower_case(typed_verb);
    const std::string_view rest = trim(text.substr(typed_verb.size()));
    if (verb == "loc") {
        return ChatLine{"Your location is: " + format_location(here)};
    }
    if (verb == "help" && rest.empty()) {
        return ChatLine{std::string{command_help}, ChatType::help};
    }
    if (const std::optional<protocol::MotionAction> gesture = gesture_named(verb)) {
        return *gesture;
    }
    if (is_one_of(verb, {"say", "s"})) {
        return speech(rest);
    }
    if (is_one_of(verb, {"tell", "t", "w", "send", "whisper"})) {
        return tell(rest);
    }
    if (is_one_of(verb, {"reply", "r", "rp"})) {
        return tell_again(correspondents.last_heard, rest, "No player has sent you a tell yet.");
    }
    if (is_one_of(verb, {"retell", "rt"})) {
        return tell_again(correspondents.last_told, rest, "You have sent no tell yet.");
    }
    if (is_one_of(verb, {"emote", "e", "em", "me"})) {
        return act(rest);
    }
    if (is_one_of(verb, {"lifestone", "ls"})) {
        return protocol::ClientMessage{protocol::RecallToLifestone{}};
    }
    if (verb == "die") {
        return equal_ignoring_case(rest, "now")
                   ? TypedLine{protocol::ClientMessage{protocol::GiveUpLife{}}}
                   : ChatLine{"Dying can cost you items. If you mean it, type: /die now",
                              ChatType::help};
    }
    return speech(fmt::format("@{}", text)); // ACE takes only "@" for a command.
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

TypedLine interpret_typed_line(std::string_view text, const Position& here,
                               const Correspondents& correspondents) {
    text = trim(text);
    if (text.size() > longest_chat_line) {
        return ChatLine{
            fmt::format("That line is too long: {} characters is the most.", longest_chat_line),
            ChatType::help};
    }
    if (text.starts_with('/') || text.starts_with('@')) {
        return interpret_command(text.substr(1), here, correspondents);
    }
    // A smiley is not an act.
    if ((text.starts_with(':') || text.starts_with(';')) && text.size() > 3) {
        return act(text.substr(1));
    }
    if (text.size() > 2 && text.starts_with('*') && text.ends_with('*')) {
        if (const auto gesture = gesture_named(text.substr(1, text.size() - 2))) {
            return *gesture;
        }
    }
    return speech(text);
}

bool is_secret_line(std::string_view text) {
    const std::string line = lower_case(trim(text));
    return (line.starts_with('/') || line.starts_with('@')) &&
           line.find("passw") != std::string::npos;
}

std::optional<ChatLine> chat_line_of(const protocol::ServerMessage& message, ObjectId player) {
    std::optional<ChatLine> line =
        std::visit([player](const auto& known) { return line_of(known, player); }, message);
    return line ? line : combat_line_of(message, player);
}

} // namespace acdream::game
