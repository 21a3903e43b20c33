#include "game/features.hpp"

#include "game/general_commands.hpp"

namespace acdream::game {

#define FEATURE(add) void add(Features& features);
#include "game/features.inc"
#undef FEATURE

const Features& all_features() {
    static const Features all = [] {
        Features features;
        add_general_commands(features.commands);
#define FEATURE(add) add(features);
#include "game/features.inc"
#undef FEATURE
        return features;
    }();
    return all;
}

} // namespace acdream::game
