#include "game/general_commands.hpp"

#include "command/help.hpp"
#include "command/shell.hpp"
#include "game/outbox.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

void list_added_commands(Outbox& outbox, const cmd::Shell& shell) {
    std::string line;
    for (const auto& [name, help] : shell.added_commands) {
        line += (line.empty() ? "From plugins: /" : ", /") + name;
    }
    if (!line.empty()) {
        outbox.tell(line, protocol::ChatType::help);
    }
}

void show_help(Outbox& outbox, const cmd::Shell& shell, std::optional<std::string_view> subject) {
    const cmd::Table& table = shell.table();
    const std::string_view name = subject ? subject->substr(subject->starts_with('/') ? 1 : 0) : "";
    const auto added = shell.added_commands.find(lower_case(name));
    if (!subject) {
        for (std::string& line : cmd::help_overview(table)) {
            outbox.tell(std::move(line), protocol::ChatType::help);
        }
        list_added_commands(outbox, shell);
        outbox.tell(
            "The wheel scrolls back to the whole list. The commonest are /tell Name, text; /reply; "
            "/me; /loc and /lifestone. /help NAME explains one, and Tab completes a line. "
            "Any other command, and @name, goes to the server.",
            protocol::ChatType::help);
    } else if (added != shell.added_commands.end()) {
        outbox.tell(fmt::format("/{}: {}", added->first, added->second), protocol::ChatType::help);
    } else if (const cmd::Command* command = chat_command_named(table, name)) {
        outbox.tell(cmd::help_on(table, *command), protocol::ChatType::help);
    } else {
        outbox.send(protocol::Talk{fmt::format("@help {}", *subject)});
    }
}

cmd::Argument command_name() {
    cmd::Argument argument = cmd::line("COMMAND");
    argument.suggest = [](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const cmd::Command& command : context.get<cmd::Shell>().table().all()) {
            names.push_back(command.name);
        }
        return names;
    };
    return argument;
}

cmd::Task wait_for_seconds(double seconds) {
    return cmd::Task::without_timeout(
        [seconds](cmd::Elapsed elapsed) { return elapsed.has_reached(seconds); });
}

} // namespace

const cmd::Command* chat_command_named(const cmd::Table& table, std::string_view name) {
    // In a script "say" types a line into chat. In chat it only speaks, as in retail.
    return table.find(equal_ignoring_case(name, "say") ? "speak" : name);
}

void add_general_commands(cmd::Table& table) {
    table.begin_topic("General");
    table.add({.name = "help",
               .help = "Lists the commands, or explains one. The server is asked about any other.",
               .arguments = {cmd::optional(command_name())},
               .in_chat = cmd::InChat::after_slash_or_at},
              show_help);
    table.add_group({.name = "show",
                     .help = "Prints what is known of something, in chat.",
                     .callers = cmd::Callers::anybody});
    table.add({.name = "wait",
               .help = "Lets time pass. Pressed actions stay pressed.",
               .arguments = {cmd::seconds()},
               .callers = cmd::Callers::anybody},
              wait_for_seconds);
}

} // namespace acdream::game
