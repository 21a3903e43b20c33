#include "demo/village/trades.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/protocol/objects.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

void add_shops(Draft& draft, const Folk& folk) {
    namespace type = protocol::item_type;
    // Bram takes another currency, and buys nothing.
    std::ranges::find(draft.inhabitants, folk.innkeeper.name, &Inhabitant::name)->shop = {
        .wares = {item::bread, item::key}, .currency = item::coin};

    Inhabitant pedlar = folk.pedlar;
    pedlar.position = outdoors_at(in_village({181.6F, 66.2F}), 290);
    pedlar.shop = {.wares = {item::dagger, item::straw_hat, item::gown, item::sack, item::bread},
                   .bought_types = type::melee_weapon | type::armour | type::clothing |
                                   type::jewellery | type::food | type::container | type::writable,
                   .buying_rate = 0.8F,
                   .selling_rate = 1.25F};
    draft.inhabitants.push_back(pedlar);
}

} // namespace

DataId add_signboard(Assets& assets, const Materials& materials) {
    Shape sign = beam(materials.timber, {0, -0.07F, 0}, {0, -0.07F, 1.75F}, 0.1F);
    sign.add(box(materials.pale_wood, {-0.5F, -0.02F, 1.05F}, {0.5F, 0.02F, 1.65F}));
    for (const glm::vec2 line : {glm::vec2{0.36F, 1.5F}, {0.3F, 1.35F}, {0.2F, 1.2F}}) {
        sign.add(box(materials.iron, {-line.x, 0.02F, line.y - 0.02F},
                     {line.x, 0.026F, line.y + 0.02F}));
    }
    return assets.add(assets.one_part_setup(sign));
}

void add_trades(Draft& draft, const Folk& folk) {
    add_shops(draft, folk);

    const DataId signboard = add_signboard(draft.assets, draft.materials);
    const auto sign = [signboard](const char* name, glm::vec2 point, float heading_deg,
                                  const char* words) {
        return Inhabitant{.kind = Inhabitant::Kind::sign,
                          .name = name,
                          .setup = signboard,
                          .position = outdoors_at(in_village(point), heading_deg),
                          .greeting = words};
    };
    Inhabitant door = draft.quest_sites.storehouse_door;
    door.lock_code = storehouse_lock_code;
    // A lock holds only against those in front of its door, and the other doors face inwards.
    door.position.frame.rotation *= rotation_from_heading(180);
    const rules::ItemClass& almanac = item_class(item::almanac);
    draft.inhabitants.insert(
        draft.inhabitants.end(),
        {sign("Signpost", {163.6F, 89.6F}, 180,
              "Larkmead. West, Marigold's cottage. North, the barrow. South, the shore. Hazel buys "
              "and sells at her stall, and Bram sells at the inn."),
         // Many of retail's signs have a space after their name.
         sign("Notice ", {222.5F, 125.5F}, 180,
              "Village storehouse. Bram has the key, at the inn."),
         door,
         {.kind = Inhabitant::Kind::item,
          .name = almanac.name,
          .setup = almanac.setup,
          .position = draft.quest_sites.storehouse_table,
          .contents = {{item::almanac}}}});
}

} // namespace acdream::demogen
