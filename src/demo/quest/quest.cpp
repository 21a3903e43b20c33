#include "demo/quest/quest.hpp"

#include "demo/lessons/models.hpp"
#include "demo/portal.hpp"
#include "demo/quest/icons.hpp"

#include "acdream/demogen/items.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

using Kind = Inhabitant::Kind;

/// As it lies on the ground.
Shape dropped_shape(const Materials& materials, std::uint32_t id) {
    switch (id) {
    case item::helm:
        return lathe(materials.iron,
                     {{0, 0}, {0.18F, 0}, {0.13F, 0.04F}, {0.1F, 0.12F}, {0, 0.18F}}, 10);
    case item::straw_hat:
        return lathe(materials.thatch,
                     {{0, 0}, {0.26F, 0}, {0.12F, 0.05F}, {0.1F, 0.12F}, {0, 0.14F}}, 10);
    case item::coin:
    case item::pyreal:
    case item::locket:
    case item::charm:
        return ellipsoid(materials.brass, {0, 0, 0.03F}, {0.09F, 0.09F, 0.03F});
    case item::sack:
        return lathe(
            materials.linen,
            {{0, 0}, {0.2F, 0.06F}, {0.17F, 0.25F}, {0.05F, 0.34F}, {0.09F, 0.42F}, {0, 0.38F}}, 8);
    case item::bread:
        return ellipsoid(materials.pale_wood, {0, 0, 0.06F}, {0.16F, 0.09F, 0.06F});
    case item::note:
        return box(materials.linen, {-0.1F, -0.14F, 0}, {0.1F, 0.14F, 0.015F});
    case item::almanac:
        return box(materials.teal_planks, {-0.12F, -0.17F, 0}, {0.12F, 0.17F, 0.06F});
    case item::key:
        return beam(materials.brass, {0, -0.08F, 0.015F}, {0, 0.08F, 0.015F}, 0.03F);
    default:
        return box(materials.blue_stripes, {-0.18F, -0.14F, 0}, {0.18F, 0.14F, 0.08F}); // Folded.
    }
}

void add_item_models(Assets& assets, const Materials& materials) {
    for (const rules::ItemClass& kind : item_classes()) {
        if (const std::optional<dat::Setup> weapon = make_weapon_setup(assets, materials, kind)) {
            assets.add(kind.setup, *weapon);
            continue;
        }
        dat::Setup setup =
            assets.one_part_setup(dropped_shape(materials, kind.spell != 0 ? item::note : kind.id));
        setup.radius = setup.height = 0.2F;
        assets.add(kind.setup, setup);
    }
}

DataId add_lifestone(Assets& assets, const Materials& materials) {
    Shape stone = lathe(materials.ashlar,
                        {{0.8F, 0}, {0.7F, 0.3F}, {0.45F, 0.3F}, {0.35F, 0.75F}, {0, 0.75F}}, 6);
    const Shape crystal = lathe(assets.add_colour(0x4A9CE8, 0.15F),
                                {{0, 0.85F}, {0.36F, 1.45F}, {0.28F, 1.9F}, {0, 2.45F}}, 5);
    stone.add(roughened(crystal, 0.02F, 3));
    dat::Setup setup = assets.one_part_setup(stone);
    setup.cylinders = {{.radius = 0.6F, .height = 2.4F}};
    setup.radius = 0.6F;
    return assets.add(setup);
}

rules::Errand marigolds_errand() {
    return {.question = "A great beetle has run off with Marigold's locket. Will you get it back?",
            .directions = "Take the sword from my table, and what you like from the chest in the "
                          "cellar. The brute went through the portal down there.",
            .regret = "Another time, then. I shall be here.",
            .thanks =
                "My locket! Oh, bless you. Wear this, and all Larkmead will know you for a friend.",
            .token = item::note,
            .wanted = item::locket,
            .reward = item::charm,
            .experience = 1500};
}

} // namespace

void add_quest(Draft& draft, const Folk& folk) {
    Assets& assets = draft.assets;
    const QuestSites& at = draft.quest_sites;
    add_icons(assets);
    add_item_models(assets, draft.materials);
    std::ranges::find(draft.inhabitants, folk.gardener.name, &Inhabitant::name)->errand =
        marigolds_errand();

    const rules::ItemClass& sword = item_class(item::sword);
    const MovingModel chest = add_chest(assets, draft.materials);
    Inhabitant queen = folk.beetle;
    queen.name = "Barrow Queen";
    queen.position = at.queen;
    queen.scale = 1.8F;
    queen.fighter = {.level = 3, .health = 45, .damage = 4, .experience = 700};
    queen.contents = {{item::locket}, {item::coin, 25}};

    const Inhabitant portal =
        *std::ranges::find(draft.inhabitants, Kind::portal, &Inhabitant::kind);
    const auto portal_at = [&portal](const char* name, const Position& from, const Position& to,
                                     float scale) {
        return Inhabitant{.kind = Kind::portal,
                          .name = name,
                          .setup = portal.setup,
                          .motion_table = portal.motion_table,
                          .position = from,
                          .destination = to,
                          .scale = scale};
    };
    draft.inhabitants.insert(
        draft.inhabitants.end(),
        {{.kind = Kind::item,
          .name = sword.name,
          .setup = sword.setup,
          .position = at.table,
          .contents = {{item::sword}}},
         {.kind = Kind::chest,
          .name = "Chest",
          .setup = chest.setup,
          .motion_table = chest.motion_table,
          .position = at.chest,
          .contents = {{item::helm}, {item::sack}, {item::bread, 3}, {item::coin, 12}}},
         {.kind = Kind::lifestone,
          .name = "Lifestone",
          .setup = add_lifestone(assets, draft.materials),
          .position = outdoors_at(in_village({162, 71}), 0)},
         portal_at("Cellar Portal", at.cellar_portal, at.lair_entrance, 0.65F),
         portal_at("Portal to the Garden", at.lair_exit, draft.landmarks.garden_gate, 1),
         queen});
}

} // namespace acdream::demogen
