// The table in words: for chat, for `--commands` and for the reference page.
#pragma once

#include "command/table.hpp"

namespace acdream::cmd {

/// A line for each topic, with the names of its commands that chat has.
std::vector<std::string> help_overview(const Table& table);

/// How to type a command in chat, and what it does.
std::string help_on(const Table& table, const Command& command);

/// A line for each command: its name, arguments and help, with tabs between.
std::string tab_separated(const Table& table);

/// In a Markdown table, a bar would end the cell.
std::string table_cell(std::string_view text);

/// A Markdown table for each topic.
std::string markdown_tables(const Table& table);

} // namespace acdream::cmd
