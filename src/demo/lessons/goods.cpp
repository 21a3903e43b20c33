#include "demo/lessons/goods.hpp"

#include "demo/lessons/spells.hpp"

#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/objects.hpp"

namespace acdream::demogen {
namespace {

using Goods = std::vector<rules::ItemClass>;

constexpr std::uint32_t iron = 61;
constexpr std::uint16_t for_bows = 1;

Goods magic_goods() {
    namespace type = protocol::item_type;
    Goods goods{{.id = item::wand,
                 .name = "Hazel Wand",
                 .description = "Hold it to cast a spell.",
                 .item_type = type::caster,
                 .burden = 50,
                 .value = 40,
                 .slots = protocol::slot::wand},
                {.id = item::hare_gem,
                 .name = "Hare Gem",
                 .description = "Use it up, and run like a hare for a while.",
                 .item_type = type::gem,
                 .burden = 5,
                 .value = 12,
                 .most_in_stack = 20,
                 .is_magical = true,
                 .spell = spell::hares_feet}};
    for (const Component& component : components) {
        goods.push_back({.id = component.class_id,
                         .name = component.name,
                         .description = "Spells need it, and now and then burn it.",
                         .item_type = type::spell_component,
                         .burden = 1,
                         .value = 1,
                         .most_in_stack = 1000});
    }
    for (const rules::School& school : rules::schools) {
        goods.push_back({.id = school.focus_class,
                         .name = fmt::format("{} Focus", school.name),
                         .description = "With it in your main pack, the spells of its school need "
                                        "only scarabs and prismatic tapers.",
                         .item_type = type::misc,
                         .burden = 30,
                         .value = 25});
    }
    return goods;
}

Goods arms() {
    namespace type = protocol::item_type;
    namespace slot = protocol::slot;
    return {{.id = item::bow,
             .name = "Yew Bow",
             .description = "It shoots as far as you can see.",
             .item_type = type::missile_weapon,
             .burden = 250,
             .value = 60,
             .slots = slot::missile_weapon,
             .ammo_type = for_bows,
             .speed_m_s = 26},
            {.id = item::arrow,
             .name = "Arrow",
             .description = "Fletched with goose.",
             .item_type = type::missile_weapon,
             .burden = 2,
             .value = 1,
             .most_in_stack = 250,
             .slots = slot::ammunition,
             .damage = 9,
             .ammo_type = for_bows},
            {.id = item::throwing_knife,
             .name = "Throwing Knife",
             .description = "Good for one throw.",
             .item_type = type::missile_weapon,
             .burden = 10,
             .value = 2,
             .most_in_stack = 50,
             .slots = slot::missile_weapon,
             .damage = 10,
             .plural_name = "Throwing Knives",
             .speed_m_s = 18},
            {.id = item::greatsword,
             .name = "Greatsword",
             .description = "It takes both hands.",
             .item_type = type::melee_weapon,
             .burden = 600,
             .value = 90,
             .slots = slot::two_handed,
             .damage = 17},
            {.id = item::practice_blade,
             .name = "Practice Blade",
             .description = "Plain work, which tinkering could improve.",
             .item_type = type::melee_weapon,
             .burden = 200,
             .value = 15,
             .slots = slot::melee_weapon,
             .damage = 8,
             .material = iron,
             .workmanship = 1}};
}

Goods craft_goods() {
    namespace type = protocol::item_type;
    return {{.id = item::salvage_tool,
             .name = "Salvaging Tongs",
             .description = "Use them to break things down for their material.",
             .item_type = type::salvage_tool,
             .burden = 10,
             .value = 10},
            {.id = item::iron_salvage,
             .name = "Salvage",
             .description = "A full bag, used on a weapon, adds 1 to its damage.",
             .item_type = type::salvage,
             .burden = 100,
             .value = 30,
             .material = iron,
             .workmanship = 10,
             .target_type = type::melee_weapon},
            {.id = item::horseshoe,
             .name = "Horseshoe",
             .description = "The best of iron, but worn thin and fit only for salvage.",
             .item_type = type::misc,
             .burden = 40,
             .value = 3,
             .material = iron,
             .workmanship = 10},
            {.id = item::arrowheads,
             .name = "Bundle of Arrowheads",
             .description = "Use it on a bundle of shafts.",
             .item_type = type::misc,
             .burden = 10,
             .value = 3,
             .most_in_stack = 50,
             .plural_name = "Bundles of Arrowheads",
             .target_type = type::misc},
            {.id = item::arrow_shafts,
             .name = "Bundle of Shafts",
             .description = "They need only their heads.",
             .item_type = type::misc,
             .burden = 10,
             .value = 2,
             .most_in_stack = 50,
             .plural_name = "Bundles of Shafts"}};
}

Goods bolts() {
    const auto bolt = [](std::uint32_t id, const char* name, float speed_m_s) {
        return rules::ItemClass{.id = id, .name = name, .speed_m_s = speed_m_s};
    };
    return {bolt(item::ember_bolt, "Ember", 15),     bolt(item::rime_bolt, "Rime", 15),
            bolt(item::spark_bolt, "Spark", 40),     bolt(item::gloom_bolt, "Gloom", 12),
            bolt(item::slow_ember, "Slow Ember", 6), bolt(item::slow_rime, "Slow Rime", 4)};
}

Goods scrolls() {
    Goods goods;
    for (const DemoSpell& spell : demo_spells()) {
        goods.push_back({.id = item::first_scroll + static_cast<std::uint32_t>(goods.size()),
                         .name = "Scroll of " + spell.listed.name,
                         .description = "Use it to learn the spell. " + spell.listed.description,
                         .item_type = protocol::item_type::writable,
                         .icon = spell.listed.icon,
                         .burden = 10,
                         .value = 8,
                         .spell = spell.listed.id});
    }
    return goods;
}

} // namespace

std::vector<rules::ItemClass> lesson_goods() {
    Goods all;
    for (const Goods& some : {magic_goods(), arms(), craft_goods(), bolts(), scrolls()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

std::vector<rules::Recipe> recipes() {
    return {{item::arrowheads, item::arrow_shafts, {item::arrow, 20}, "You make twenty arrows."},
            {item::iron_salvage,
             item::practice_blade,
             {},
             "You work the iron into the blade, which now hits harder."}};
}

} // namespace acdream::demogen
