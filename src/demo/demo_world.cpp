// Puts the demo world together from its parts.
#include "acdream/demogen/demo_world.hpp"

#include "demo/character_rules.hpp"
#include "demo/dungeon/dungeon.hpp"
#include "demo/island/island.hpp"
#include "demo/lessons/lessons.hpp"
#include "demo/quest/quest.hpp"
#include "demo/sounds/sounds.hpp"
#include "demo/village/commons.hpp"
#include "demo/village/trades.hpp"
#include "demo/village/village.hpp"

namespace acdream::demogen {

DemoWorld make_demo_world(const Progress& progress) {
    const auto report = [&progress](float share, std::string_view task) {
        if (progress) {
            progress(share, task);
        }
    };
    report(0, "Mixing the paints");
    Draft draft;
    report(0.15F, "Planting the trees");
    const Scenery scenery = add_scenery(draft.assets, draft.materials);
    const Folk folk = add_folk(draft);
    report(0.25F, "Building the village");
    add_village(draft, scenery, folk);
    report(0.55F, "Digging the barrow");
    add_dungeon(draft, folk);
    add_quest(draft, folk);
    add_trades(draft, folk);
    add_lessons(draft, folk);
    add_commons(draft, folk);
    report(0.7F, "Raising the island");
    add_island(draft, scenery);
    add_character_rules(draft.assets, folk.player_choices, draft.landmarks);
    report(0.9F, "Teaching the birds to sing");
    add_sounds(draft.assets);
    return {draft.assets.files(), std::move(draft.inhabitants), std::move(draft.landmarks),
            std::move(draft.for_real_servers)};
}

} // namespace acdream::demogen
