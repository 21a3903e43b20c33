// acdream-tool loot and route: Virindi Tank's files, in words.
#include "subcommands.hpp"
#include "vtank/loot_profile.hpp"
#include "vtank/route.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/text.hpp"

#include <fmt/core.h>

namespace acdream::tool {

int loot(const Arguments& arguments) {
    const std::string& file = arguments.operands.front();
    const vtank::LootProfile profile = vtank::parse_loot_profile(read_text_file(file), file);
    for (const vtank::LootRule& rule : profile.rules) {
        fmt::print("{}\n", in_words(rule));
    }
    return 0;
}

int route(const Arguments& arguments) {
    const std::string& file = arguments.operands.front();
    const vtank::Route read = vtank::parse_route(read_text_file(file), file);
    if (read.kind == vtank::RouteKind::follow) {
        fmt::print("follow {}\n", printable(read.leader));
    }
    for (const vtank::RoutePoint& point : read.points) {
        fmt::print("{}\n", in_words(point));
    }
    return 0;
}

} // namespace acdream::tool
