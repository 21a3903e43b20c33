// acdream-tool commands: the reference page, as Markdown.
#include "app/input/commands.hpp"

#include "subcommands.hpp"

namespace acdream::tool {

int commands(const Arguments& /*arguments*/) {
    fmt::print("{}", app::command_reference_page());
    return 0;
}

} // namespace acdream::tool
