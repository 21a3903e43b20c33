#include "app/input/commands.hpp"
#include "command/help.hpp"

namespace acdream::app {

std::string command_reference_page() {
    return R"(# Commands

Each of these works in a [script](scripts.md) and, after a slash, in [chat](playing.md#chat). Names and
words may be in any letter case. Brackets mark what may be left out. Commas separate the names of
things, and a name that has a comma of its own goes in double quotes.

This page is generated from the table of commands: `build/bin/acdream-tool commands > docs/commands.md`.
)" + cmd::markdown_tables(all_commands());
}

} // namespace acdream::app
