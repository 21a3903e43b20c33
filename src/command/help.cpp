#include "command/help.hpp"

#include "command/parsing.hpp"

#include "acdream/core/text.hpp"

namespace acdream::cmd {
namespace {

std::string full_help(const Command& command) {
    std::string text = command.help;
    if (!command.aliases.empty()) {
        text += fmt::format(" Also: {}.", joined(command.aliases, ", "));
    }
    if (command.in_chat == InChat::never) {
        text += fmt::format(" In chat, /{} goes to the server.", command.name);
    }
    if (command.callers == Callers::only_player) {
        text += " Not for plugins.";
    }
    return text;
}

} // namespace

std::string table_cell(std::string_view text) {
    std::string cell;
    for (const char letter : text) {
        cell += letter == '|' ? std::string{"\\|"} : std::string{letter};
    }
    return cell;
}

std::vector<std::string> help_overview(const Table& table) {
    std::vector<std::string> lines;
    std::string_view topic;
    for (const Command& command : table.all()) {
        if (command.in_chat == InChat::never || command.is_group()) {
            continue;
        }
        if (lines.empty() || command.topic != topic) {
            topic = command.topic;
            lines.push_back(fmt::format("{}: /{}", topic, command.name));
        } else {
            lines.back() += ", /" + command.name;
        }
    }
    return lines;
}

std::string help_on(const Table& table, const Command& command) {
    return fmt::format("/{}: {}", usage_of(table, command), full_help(command));
}

std::string tab_separated(const Table& table) {
    std::string text;
    for (const Command& command : table.all()) {
        text += fmt::format("{}\t{}\t{}\n", command.name, arguments_of(table, command),
                            full_help(command));
    }
    return text;
}

std::string markdown_tables(const Table& table) {
    std::string text;
    std::string_view topic;
    for (const Command& command : table.all()) {
        if (text.empty() || command.topic != topic) {
            topic = command.topic;
            text += fmt::format("\n## {}\n\n| Command | Meaning |\n|---|---|\n", topic);
        }
        text += fmt::format("| `{}` | {} |\n", table_cell(usage_of(table, command)),
                            table_cell(full_help(command)));
    }
    return text;
}

} // namespace acdream::cmd
