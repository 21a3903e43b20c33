#include "command/parsing.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::cmd {
namespace {

using Pieces = std::vector<std::string_view>;
using Shape = Argument::Shape;

std::size_t needed_count(const Command& command) {
    return std::ranges::count(command.arguments, false, &Argument::is_optional);
}

/// Cuts at the first separators, so that the last piece may have more of its own.
Pieces cut_from_start(std::string_view text, std::string_view separators, std::size_t max_pieces) {
    Pieces pieces;
    for (std::size_t cut = text.find_first_of(separators);
         pieces.size() + 1 < max_pieces && cut != std::string_view::npos;
         cut = text.find_first_of(separators)) {
        pieces.push_back(trim(text.substr(0, cut)));
        text = trim(text.substr(cut + 1));
    }
    pieces.push_back(text);
    return pieces;
}

/// Cuts at the last commas outside quotes, so that the first name may have commas of its own.
Pieces cut_from_end(std::string_view text, std::size_t max_pieces) {
    Pieces pieces;
    while (pieces.size() + 1 < max_pieces) {
        const bool ends_in_quotes = text.size() > 1 && text.ends_with('"');
        const std::size_t limit = ends_in_quotes ? text.rfind('"', text.size() - 2) : text.size();
        const std::size_t comma = text.rfind(',', limit);
        if (comma == std::string_view::npos) {
            break;
        }
        pieces.insert(pieces.begin(), trim(text.substr(comma + 1)));
        text = trim(text.substr(0, comma));
    }
    pieces.insert(pieces.begin(), text);
    return pieces;
}

Value read_argument(const Argument& argument, std::string_view piece) {
    const std::string_view text = argument.shape == Shape::line ? piece : unquoted(piece);
    return argument.read ? argument.read(text) : Value{std::string{text}};
}

bool can_read(const Argument& argument, std::string_view piece) {
    try {
        read_argument(argument, piece);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Pieces cut_arguments(const Command& command, std::string_view text) {
    const std::size_t count = command.arguments.size();
    if (text.empty()) {
        return {};
    }
    const bool has_commas = separates_by_commas(command);
    if (count > 0 && command.arguments.back().shape == Shape::line) {
        return cut_from_start(text, has_commas ? "," : " \t", count);
    }
    if (!has_commas) {
        return split_words(text);
    }
    Pieces pieces = cut_from_end(text, count);
    // In "move Bow, Fine, Sack" the last piece is no PLACE, so the first comma is the item's own.
    const std::size_t needed = needed_count(command);
    if (needed > 1 && pieces.size() > needed &&
        !can_read(command.arguments[pieces.size() - 1], pieces.back())) {
        return cut_from_end(text, needed);
    }
    return pieces;
}

[[noreturn]] void refuse_form(const Table& table, const Command& command) {
    fail(fmt::format("write it as \"{}\"", usage_of(table, command)));
}

const Command& member_named(const Table& table, const Command& group, std::string_view word) {
    if (word.empty()) {
        refuse_form(table, group);
    }
    const Command* member = table.find(fmt::format("{} {}", group.name, word));
    if (member == nullptr) {
        fail(fmt::format("\"{:.40}\" is none of {}", word, joined(table.members_of(group), ", ")));
    }
    return *member;
}

void insist_on_size(std::string_view text) {
    if (text.size() > max_text_size) {
        fail(fmt::format("it is over {} characters long", max_text_size));
    }
}

const Command& command_named(const Table& table, std::string_view name) {
    const Command* command = table.find(name);
    if (command == nullptr) {
        fail(fmt::format("unknown command \"{:.40}\"", lower_case(name)));
    }
    return *command;
}

Call read_pieces(const Table& table, const Command& command, const Pieces& pieces) {
    if (pieces.size() < needed_count(command) || pieces.size() > command.arguments.size() ||
        std::ranges::count(pieces, std::string_view{}) != 0) {
        refuse_form(table, command);
    }
    Call call{command.name};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        call.arguments.push_back(read_argument(command.arguments[i], pieces[i]));
    }
    if (command.check) {
        command.check(call);
    }
    return call;
}

Call read_call(const Table& table, const Command& command, std::string_view text) {
    insist_on_size(text);
    return read_pieces(table, command, cut_arguments(command, text));
}

std::string piece_of(const Argument& argument, const Value& value) {
    for (const Choice& choice : argument.choices) {
        if (choice.value == value) {
            return choice.word;
        }
    }
    if (value.kind == Value::Kind::number) {
        return fmt::format("{}", value.number);
    }
    const bool needs_quotes =
        argument.shape == Shape::phrase && value.text.find(',') != std::string::npos;
    return needs_quotes ? fmt::format("\"{}\"", value.text) : value.text;
}

} // namespace

SplitLine split_first_word(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return {word, trim(line.substr(word.size()))};
}

Call parse_line(const Table& table, std::string_view line) {
    const auto [name, rest] = split_first_word(trim(line));
    const Command& command = command_named(table, name);
    if (!command.is_group()) {
        return read_call(table, command, rest);
    }
    const SplitLine member = split_first_word(rest);
    return read_call(table, member_named(table, command, member.first_word), member.rest);
}

Call parse_arguments(const Table& table, std::string_view name,
                     std::span<const std::string> arguments) {
    const Command* command = &command_named(table, name);
    if (command->is_group()) {
        command = &member_named(table, *command, arguments.empty() ? "" : arguments.front());
        arguments = arguments.subspan(1);
    }
    Pieces pieces;
    for (const std::string& argument : arguments) {
        insist_on_size(argument);
        pieces.push_back(trim(argument));
    }
    return read_pieces(table, *command, pieces);
}

std::string line_of(const Command& command, const Call& call) {
    std::vector<std::string> pieces;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        if (call.arguments[i].kind != Value::Kind::none) {
            pieces.push_back(piece_of(command.arguments.at(i), call.arguments[i]));
        }
    }
    const std::string rest = joined(pieces, separates_by_commas(command) ? ", " : " ");
    return rest.empty() ? command.name : command.name + ' ' + rest;
}

Script parse_script(const Table& table, std::string_view text, std::string_view source_name) {
    if (text.find('\0') != std::string_view::npos) {
        fail(fmt::format("{} is not plain text; save it as UTF-8", source_name));
    }
    Script script;
    int line_number = 0;
    for (const std::string_view typed : split_lines(without_byte_order_mark(text))) {
        ++line_number;
        const std::string line{trim(with_plain_spaces(typed))};
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const std::string place = fmt::format("{} line {}", source_name, line_number);
        try {
            script.push_back({place, parse_line(table, line)});
        } catch (const Error& error) {
            fail(fmt::format("{}: {}", place, error.what()));
        }
    }
    return script;
}

bool separates_by_commas(const Command& command) {
    return std::ranges::count(command.arguments, Shape::phrase, &Argument::shape) != 0;
}

std::string arguments_of(const Table& table, const Command& command) {
    if (command.is_group()) {
        return joined(table.members_of(command), "|");
    }
    const bool has_commas = separates_by_commas(command);
    std::string text;
    for (const Argument& argument : command.arguments) {
        const std::string part = (has_commas && !text.empty() ? ", " : "") + argument.name;
        text += has_commas || text.empty() ? "" : " ";
        text += argument.is_optional ? '[' + part : part;
    }
    return text.append(command.arguments.size() - needed_count(command), ']');
}

std::string usage_of(const Table& table, const Command& command) {
    return std::string{trim(command.name + ' ' + arguments_of(table, command))};
}

} // namespace acdream::cmd
