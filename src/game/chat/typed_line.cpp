// From a typed line to a command.
#include "command/parsing.hpp"
#include "game/chat/chat.hpp"
#include "game/chat/poses.hpp"
#include "game/general_commands.hpp"

#include "acdream/core/text.hpp"

#include <cctype>

namespace acdream::game {
namespace {

static_assert(max_chat_line_size == cmd::max_text_size);

/// Null if the line is for the server.
const cmd::Command* own_command(const cmd::Table& table, char prefix, const cmd::SplitLine& line) {
    const cmd::Command* command = chat_command_named(table, line.first_word);
    if (command == nullptr || command->in_chat == cmd::InChat::never) {
        return nullptr;
    }
    const bool asks_server_for_help = command->name == "help" && !line.rest.empty();
    const bool takes_at_sign =
        command->in_chat == cmd::InChat::after_slash_or_at && !asks_server_for_help;
    return prefix == '/' || takes_at_sign ? command : nullptr;
}

std::optional<cmd::Call> call_for_command(const cmd::Shell& shell, Outbox& outbox, char prefix,
                                          std::string_view text) {
    const cmd::SplitLine line = cmd::split_first_word(text);
    const cmd::Command* command = own_command(shell.table(), prefix, line);
    if (prefix == '/' && shell.added_commands.contains(lower_case(line.first_word))) {
        return cmd::Call{"plugin do", {std::string{text}}};
    }
    if (command == nullptr) {
        return cmd::Call{"speak", {fmt::format("@{}", text)}}; // ACE takes only "@" for a command.
    }
    if (command->in_chat == cmd::InChat::after_slash_or_at && command->arguments.empty() &&
        !command->is_group()) {
        return cmd::Call{command->name}; // As in retail, "/wave at them" waves.
    }
    try {
        return cmd::parse_line(shell.table(), fmt::format("{} {}", command->name, line.rest));
    } catch (const cmd::Error& error) {
        if (command->hint.empty()) {
            shell.report(error.what());
        } else {
            outbox.tell(command->hint, protocol::ChatType::help);
        }
        return std::nullopt;
    }
}

/// A colon before a word acts, but a smiley such as ":)", ":-P" or ":DD" is speech.
bool is_act(std::string_view text) {
    constexpr std::size_t max_smiley_size = 3;
    if (text.size() <= max_smiley_size || (!text.starts_with(':') && !text.starts_with(';'))) {
        return false;
    }
    const std::string_view word = split_words(text.substr(1)).front();
    const auto first = static_cast<unsigned char>(word.front());
    const bool starts_with_letter = std::isalpha(first) != 0 || first >= 0x80;
    const bool has_two_signs = word.find_first_not_of(word.front()) != std::string_view::npos;
    return (starts_with_letter && has_two_signs) || word == "'s" || word == "I" || word == "a";
}

} // namespace

std::optional<cmd::Call> call_for_typed_line(const cmd::Shell& shell, Outbox& outbox,
                                             std::string_view text) {
    text = trim(text);
    if (text.empty()) {
        return std::nullopt;
    }
    if (text.size() > cmd::max_text_size) {
        outbox.tell(
            fmt::format("That line is too long: {} characters is the most.", cmd::max_text_size),
            protocol::ChatType::help);
        return std::nullopt;
    }
    if (text.starts_with('/') || text.starts_with('@')) {
        return call_for_command(shell, outbox, text.front(), text.substr(1));
    }
    if (is_act(text)) {
        return cmd::Call{"emote", {std::string{trim(text.substr(1))}}};
    }
    if (text.size() > 2 && text.starts_with('*') && text.ends_with('*')) {
        const std::string name = lower_case(text.substr(1, text.size() - 2));
        if (const Poses* poses = shell.context().find<Poses>();
            poses != nullptr && poses->find(name, false)) {
            return cmd::Call{"pose", {name}};
        }
        if (gesture_named(name)) {
            return cmd::Call{name};
        }
    }
    return cmd::Call{"speak", {std::string{text}}};
}

bool is_secret_line(std::string_view text) {
    const std::string line = lower_case(trim(text));
    const auto is_in_line = [&line](std::string_view word) {
        return line.find(word) != std::string::npos;
    };
    // The shorter ones are slips of the finger.
    constexpr std::array<std::string_view, 5> words{"passw", "pasw", "pswd", "passd",
                                                    "accountcreate"};
    return (line.starts_with('/') || line.starts_with('@')) &&
           std::ranges::any_of(words, is_in_line);
}

} // namespace acdream::game
