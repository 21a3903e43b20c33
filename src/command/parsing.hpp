// Typed text to calls: one line, or a whole script.
#pragma once

#include "command/table.hpp"

namespace acdream::cmd {

/// A line cut after its first word.
struct SplitLine {
    std::string_view first_word;
    std::string_view rest;
};

SplitLine split_first_word(std::string_view line);

/// Reads a line such as "give Bread, Town Crier". Throws Error, which says how to write it.
Call parse_line(const Table& table, std::string_view line);

/// The same for arguments that are already apart, and so need no commas or quotes.
Call parse_arguments(const Table& table, std::string_view name,
                     std::span<const std::string> arguments);

/// The line that `parse_line` reads as that call. A thing that is given by id is written as its
/// number, which only some commands can read.
std::string line_of(const Command& command, const Call& call);

struct ScriptLine {
    std::string place; ///< As in "walk.txt line 3".
    Call call;
};

using Script = std::vector<ScriptLine>;

/// One command a line, and "#" begins a line of comment. Throws Error, naming the first bad line.
Script parse_script(const Table& table, std::string_view text, std::string_view source_name);

/// Whether a command's arguments have commas between them, and not just spaces.
bool separates_by_commas(const Command& command);

/// A command's arguments as help shows them: "ITEM, PACK[, PLACE]".
std::string arguments_of(const Table& table, const Command& command);

/// The same, after its name.
std::string usage_of(const Table& table, const Command& command);

} // namespace acdream::cmd
