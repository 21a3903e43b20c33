#include "acdream/demogen/items.hpp"

#include "demo/lessons/goods.hpp"

#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/objects.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

namespace slot = protocol::slot;
namespace type = protocol::item_type;

// AC's bits for what a garment covers, and for the slots of one that takes several.
constexpr std::uint32_t covers_legs = 0x6;
constexpr std::uint32_t covers_trunk = 0x68;
constexpr std::uint32_t covers_head = 0x4000;
constexpr std::uint32_t covers_feet = 0x10000;
constexpr std::uint32_t on_trunk = 0x1E;
constexpr std::uint32_t on_legs = 0xC4;

constexpr std::uint32_t iron_material = 61;
constexpr std::uint32_t steel_material = 64;

rules::ItemClass garment(std::uint32_t id, const char* name, const char* description,
                         std::uint32_t slots, std::uint32_t coverage) {
    return {.id = id,
            .name = name,
            .description = description,
            .item_type = type::clothing,
            .burden = 50,
            .value = 10,
            .slots = slots,
            .coverage = coverage};
}

std::vector<rules::ItemClass> list_items() {
    rules::ItemClass helm =
        garment(item::helm, "Iron Helm", "Dented, but sound.", slot::head, covers_head);
    helm.item_type = type::armour;
    helm.burden = 300;
    helm.armour = 60;
    helm.material = iron_material;
    return {garment(item::boots, "Boots", "Soft leather, well worn.", slot::feet, covers_feet),
            garment(item::breeches, "Breeches", "Hard-wearing wool.", on_legs, covers_legs),
            garment(item::tunic, "Tunic", "A traveller's tunic.", on_trunk, covers_trunk),
            garment(item::gown, "Gown", "Long, and warm in winter.", on_trunk, covers_trunk),
            garment(item::chequered_tunic, "Chequered Tunic", "For market days.", on_trunk,
                    covers_trunk),
            garment(item::straw_hat, "Straw Hat", "It keeps off the sun.", slot::head, covers_head),
            helm,
            {.id = item::sword,
             .name = "Old Sword",
             .description = "It was Marigold's father's. Someone has kept it sharp.",
             .item_type = type::melee_weapon,
             .burden = 350,
             .value = 120,
             .slots = slot::melee_weapon,
             .damage = 12},
            {.id = item::coin,
             .name = "Copper Coin",
             .description = "Stamped with a lark.",
             .item_type = type::money,
             .value = 1,
             .most_in_stack = 1000,
             .plural_name = "Copper Coins"},
            {.id = item::sack,
             .name = "Sack",
             .description = "Room for two dozen more things.",
             .item_type = type::container,
             .burden = 15,
             .value = 5,
             .places = 24},
            {.id = item::bread,
             .name = "Bread",
             .description = "Eating it restores some health.",
             .item_type = type::food,
             .burden = 20,
             .value = 2,
             .most_in_stack = 20,
             .heals = 15},
            {.id = item::note,
             .name = "Marigold's Note",
             .description = "Sword on the table. Helm in the cellar chest. The locket went through "
                            "the portal with the beetle. Do be careful. M.",
             .item_type = type::misc,
             .burden = 5},
            {.id = item::locket,
             .name = "Marigold's Locket",
             .description = "Silver, and a little chewed.",
             .item_type = type::misc,
             .burden = 10,
             .value = 80},
            {.id = item::charm,
             .name = "Larkmead Charm",
             .description = "Given to a friend of the village.",
             .item_type = type::jewellery,
             .burden = 10,
             .value = 200,
             .slots = slot::neck,
             .is_magical = true}};
}

std::vector<std::string> almanac_pages() {
    return {"Of the island\n\nThe road goes all the way round. The windmill has the best view, and "
            "the lighthouse the most wind.",
            "Of trade\n\nHazel pays in pyreals for whatever you drag out of the barrow. Bram has "
            "never trusted them, and takes only copper.",
            "Of beetles\n\nThey never start a fight. It is usually someone with a new dagger who "
            "does."};
}

/// What is bought and read. These come last, so that the others keep their records' ids.
std::vector<rules::ItemClass> with_trade_goods(std::vector<rules::ItemClass> items) {
    items.insert(items.end(), {{.id = item::pyreal,
                                .name = "Pyreal",
                                .description = "Good money anywhere but at the inn.",
                                .item_type = type::money,
                                .value = 1,
                                .most_in_stack = 25'000},
                               {.id = item::key,
                                .name = "Storehouse Key",
                                .description = "For the lone house north-east of the chapel.",
                                .item_type = type::key,
                                .burden = 5,
                                .value = 5,
                                .key_code = storehouse_lock_code},
                               {.id = item::almanac,
                                .name = "Almanac",
                                .description = "Much thumbed, and a little floury.",
                                .item_type = type::writable,
                                .burden = 40,
                                .value = 30,
                                .pages = almanac_pages()},
                               {.id = item::dagger,
                                .name = "Dagger",
                                .description = "Light enough for either hand.",
                                .item_type = type::melee_weapon,
                                .burden = 100,
                                .value = 24,
                                .slots = slot::melee_weapon,
                                .damage = 7,
                                .material = steel_material}});
    const std::vector<rules::ItemClass> for_lessons = lesson_goods();
    items.insert(items.end(), for_lessons.begin(), for_lessons.end());
    return items;
}

/// Within the ids that the kit keeps for records that something else expects.
std::vector<rules::ItemClass> with_record_ids(std::vector<rules::ItemClass> items) {
    std::uint32_t number = 0x10;
    for (rules::ItemClass& item : items) {
        item.setup = {0x02000000 + number};
        item.icon = item.icon ? item.icon : DataId{0x06000000 + number};
        item.clothing_table = {item.coverage != 0 ? 0x10000000 + number : 0};
        ++number;
    }
    return items;
}

} // namespace

const std::vector<rules::ItemClass>& item_classes() {
    static const std::vector<rules::ItemClass> classes =
        with_record_ids(with_trade_goods(list_items()));
    return classes;
}

const rules::ItemClass& item_class(std::uint32_t id) {
    const auto& classes = item_classes();
    return classes.at(std::ranges::find(classes, id, &rules::ItemClass::id) - classes.begin());
}

} // namespace acdream::demogen
