#include "command/completion.hpp"

#include "command/parsing.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::cmd {
namespace {

bool begins_with(std::string_view candidate, std::string_view typed) {
    return equal_ignoring_case(candidate.substr(0, typed.size()), typed);
}

std::vector<std::string> complete_name(const Table& table, std::string_view typed) {
    // A group's members are offered only once its own name has been typed.
    const bool wants_members = typed.find(' ') != std::string_view::npos;
    std::vector<std::string> lines;
    for (const Command& command : table.all()) {
        const bool is_member = command.name.find(' ') != std::string::npos;
        if (command.in_chat != InChat::never && is_member == wants_members &&
            begins_with(command.name, typed)) {
            const bool goes_on = command.is_group() || !command.arguments.empty();
            lines.push_back(goes_on ? command.name + ' ' : command.name);
        }
    }
    return lines;
}

/// `rest` is the end of `line`, after the command's name and a space.
std::vector<std::string> complete_argument(const Command& command, const Context& context,
                                           std::string_view line, std::string_view rest) {
    const bool has_commas = separates_by_commas(command);
    std::size_t index = 0;
    bool is_in_quotes = false;
    std::size_t piece_start = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        is_in_quotes ^= rest[i] == '"';
        if (rest[i] == ' ' && i == piece_start) {
            ++piece_start;
        } else if (!is_in_quotes && rest[i] == (has_commas ? ',' : ' ')) {
            ++index;
            piece_start = i + 1;
        }
    }
    if (index >= command.arguments.size() || !command.arguments[index].suggest) {
        return {};
    }

    const std::string_view piece = rest.substr(piece_start);
    const std::string_view before = line.substr(0, line.size() - piece.size());
    const std::string_view typed = piece.starts_with('"') ? piece.substr(1) : piece;
    std::vector<std::string> lines;
    for (const std::string& name : command.arguments[index].suggest(context)) {
        if (begins_with(name, typed)) {
            const std::string_view quote = name.find(',') != std::string::npos ? "\"" : "";
            lines.push_back(fmt::format("{0}{1}{2}{1}", before, quote, printable(name)));
        }
    }
    return lines;
}

std::vector<std::string> candidates_for(const Table& table, const Context& context,
                                        std::string_view line) {
    // A command's name is its first word, or its first two.
    for (std::size_t end = line.find(' '); end != std::string_view::npos;
         end = line.find(' ', end + 1)) {
        const Command* command = table.find(line.substr(0, end));
        if (command == nullptr || command->in_chat == InChat::never) {
            return {};
        }
        if (!command->is_group()) {
            return complete_argument(*command, context, line, line.substr(end + 1));
        }
    }
    return complete_name(table, line);
}

} // namespace

std::vector<std::string> complete(const Table& table, const Context& context,
                                  std::string_view line) {
    std::vector<std::string> lines = candidates_for(table, context, line);
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

} // namespace acdream::cmd
