// Puts the demo world together from its parts.
#include "acdream/demogen/demo_world.hpp"

#include "character_rules.hpp"
#include "island/island.hpp"
#include "village/village.hpp"

namespace acdream::demogen {

DemoWorld make_demo_world() {
    Draft draft;
    draft.materials = add_materials(draft.assets);
    const Scenery scenery = add_scenery(draft.assets, draft.materials);
    const Folk folk = add_folk(draft);
    add_village(draft, scenery, folk);
    add_island(draft, scenery, folk);
    add_character_rules(draft.assets, draft.landmarks.start);
    return {draft.assets.files(), std::move(draft.inhabitants), std::move(draft.landmarks)};
}

} // namespace acdream::demogen
