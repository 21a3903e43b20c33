#include "folk.hpp"

#include "human.hpp"

namespace acdream::demogen {
namespace {

constexpr human::Outfit traveller{.skin = 0xE8B48C,
                                  .hair = 0x5A3620,
                                  .tunic = 0x35659E,
                                  .sleeves = 0xE6DABF,
                                  .trousers = 0x54483E,
                                  .leather = 0x7A4A28,
                                  .trim = 0xDDB04E,
                                  .has_backpack = true};

constexpr human::Outfit gardener{.skin = 0xC98F66,
                                 .hair = 0xB9B2A6,
                                 .tunic = 0xA8452F,
                                 .sleeves = 0xD9C89C,
                                 .trousers = 0x4F6340,
                                 .leather = 0x4A3222,
                                 .trim = 0xE6C873,
                                 .has_straw_hat = true};

} // namespace

Folk add_folk(Draft& draft) {
    Assets& assets = draft.assets;
    assets.add(human::player_setup, human::make_setup(assets, traveller));
    human::add_motions(assets);
    const Inhabitant villager{.setup = assets.add(human::make_setup(assets, gardener)),
                              .motion_table = human::motion_table};
    return {{villager}, villager, villager};
}

} // namespace acdream::demogen
