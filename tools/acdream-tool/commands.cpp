// acdream-tool commands, plugin-reference and plugin-annotations: the generated docs.
#include "app/input/commands.hpp"

#include "plugins/reference.hpp"
#include "subcommands.hpp"

namespace acdream::tool {

int commands(const Arguments& /*arguments*/) {
    fmt::print("{}", app::command_reference_page());
    return 0;
}

int plugin_reference(const Arguments& /*arguments*/) {
    fmt::print("{}", plugins::reference_page());
    return 0;
}

int plugin_annotations(const Arguments& /*arguments*/) {
    fmt::print("{}", plugins::annotations());
    return 0;
}

} // namespace acdream::tool
