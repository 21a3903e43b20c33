#include "plugins/item_facts.hpp"

#include "game/magic/spellbook.hpp"
#include "vtank/keys.hpp"

namespace acdream::plugins {
namespace {

namespace key = vtank::key;
namespace flag = protocol::description_flag;

struct ClassBit {
    std::uint32_t bit;
    std::int64_t object_class;
};

/// By the description's flags, which win over the item's type. The first that is set counts.
constexpr auto classes_by_flag = std::to_array<ClassBit>({
    {flag::player, 24},
    {flag::vendor, 25},
    {flag::door, 26},
    {flag::corpse, 27},
    {flag::lifestone, 28},
    {0x8000, 6}, // Food.
    {flag::healer, 29},
    {0x20000, 30}, // A lockpick.
    {flag::portal, 14},
});

/// ACE: ItemType.
constexpr auto classes_by_type = std::to_array<ClassBit>({
    {0x1, 1},        {0x2, 2},         {0x4, 3},         {0x8, 4},        {0x10, 5},
    {0x20, 6},       {0x40, 7},        {0x80, 8},        {0x100, 9},      {0x200, 10},
    {0x400, 32},     {0x800, 11},      {0x1000, 12},     {0x4000, 13},    {0x8000, 31},
    {0x10000, 14},   {0x40000, 15},    {0x80000, 16},    {0x100000, 41},  {0x200000, 17},
    {0x400000, 18},  {0x800000, 19},   {0x1000000, 20},  {0x2000000, 21}, {0x4000000, 22},
    {0x8000000, 23}, {0x20000000, 40}, {0x40000000, 39},
});

constexpr std::int64_t book_class = 33;
constexpr std::int64_t journal_class = 34;
constexpr std::int64_t sign_class = 35;
constexpr std::int64_t npc_class = 37;
constexpr std::int64_t focus_class = 38;
constexpr std::int64_t scroll_class = 42;

/// 0 if none of the bits is set.
std::int64_t class_by(std::span<const ClassBit> table, std::uint32_t bits) {
    const auto found =
        std::ranges::find_if(table, [bits](ClassBit each) { return (bits & each.bit) != 0; });
    return found != table.end() ? found->object_class : 0;
}

std::int64_t class_of_writing(const game::Object& object) {
    if (object.description.game.spell) {
        return scroll_class;
    }
    if (!object.has_flag(flag::book)) {
        return 0;
    }
    if (object.has_flag(flag::inscribable)) {
        return journal_class;
    }
    return object.has_flag(flag::stuck) ? sign_class : book_class;
}

double icon_number(std::optional<DataId> icon) {
    constexpr std::uint32_t without_type = 0xFFFFFF;
    return icon.value_or(DataId{}).value & without_type;
}

void add_description(vtank::ItemFacts& facts, const protocol::GameData& data) {
    facts.strings = {{key::name, data.name}, {key::plural_name, data.plural_name.value_or("")}};
    facts.floats = {{key::exact_workmanship, data.workmanship.value_or(0)}};
    facts.ints = {{key::burden, data.burden.value_or(0)},
                  {key::worn_slots, data.wielded_slots.value_or(0)},
                  {key::value, data.value.value_or(0)},
                  {key::max_uses, data.max_uses.value_or(0)},
                  {key::uses_left, data.uses_left.value_or(0)},
                  {key::material, data.material.value_or(0)},
                  {key::class_id, data.class_id},
                  {key::icon, icon_number(data.icon)},
                  {key::container, data.container.value_or(ObjectId{}).value},
                  {key::item_slots, data.item_slots.value_or(0)},
                  {key::pack_slots, data.container_slots.value_or(0)},
                  {key::stack, data.stack_size.value_or(0)},
                  {key::max_stack, data.max_stack_size.value_or(0)},
                  {key::spell, data.spell.value_or(0)},
                  {key::coverage, data.coverage.value_or(0)},
                  {key::valid_slots, data.valid_slots.value_or(0)},
                  {key::combat_use, data.combat_use.value_or(0)},
                  {key::icon_effects, data.icon_effects.value_or(0)},
                  {key::ammunition, data.ammo_type.value_or(0)},
                  {key::target_types, data.target_type.value_or(0)},
                  {key::item_type, data.item_type},
                  {key::flags, data.flags},
                  {key::icon_overlay, icon_number(data.icon_overlay)},
                  {key::icon_underlay, icon_number(data.icon_underlay)}};
}

void add_profiles(vtank::ItemFacts& facts, const protocol::Appraisal& appraisal) {
    const protocol::WeaponProfile weapon =
        appraisal.weapon.value_or(protocol::WeaponProfile{.damage_factor = 0, .attack_factor = 0});
    facts.ints.insert({{key::weapon_speed, weapon.slowness},
                       {key::weapon_skill, weapon.skill},
                       {key::damage_type, weapon.damage_type},
                       {key::damage, weapon.damage}});
    facts.floats.insert({{key::variance, weapon.variance},
                         {key::attack_bonus, weapon.attack_factor},
                         {key::range, weapon.launch_speed_m_s},
                         {key::damage_bonus, weapon.damage_factor}});

    // Decal lists slash, pierce, bludgeon, acid, lightning, fire and cold.
    constexpr std::array<std::size_t, 7> places_in_appraisal{0, 1, 2, 5, 7, 4, 3};
    const std::array<float, 8> protections = appraisal.protections.value_or(std::array<float, 8>{});
    std::uint32_t next = key::first_protection;
    for (const std::size_t place : places_in_appraisal) {
        facts.floats[next++] = protections.at(place);
    }
}

void add_appraisal(vtank::ItemFacts& facts, const protocol::Appraisal& appraisal,
                   const rules::SpellLore& lore) {
    facts.is_appraised = true;
    const protocol::Properties& properties = appraisal.properties;
    // The description is the later word on what both have, such as the value of a stack.
    facts.ints.insert(properties.ints.begin(), properties.ints.end());
    facts.floats.insert(properties.floats.begin(), properties.floats.end());
    facts.strings.insert(properties.strings.begin(), properties.strings.end());
    add_profiles(facts, appraisal);
    for (const std::uint32_t id : appraisal.spells.value_or(std::vector<std::uint32_t>{})) {
        if ((id & cast_on_item_bit) == 0) {
            const dat::Spell* spell = lore.find({id});
            facts.spells.push_back({id, spell != nullptr ? spell->name : ""});
        }
    }
    facts.ints[key::spell_count] = static_cast<double>(facts.spells.size());
}

} // namespace

std::int64_t object_class_of(const game::Object& object) {
    const protocol::GameData& data = object.description.game;
    if (const std::int64_t by_flag = class_by(classes_by_flag, data.flags); by_flag != 0) {
        return by_flag;
    }
    if (object.has_flag(flag::takes_pack_place) && !object.is_container()) {
        return focus_class;
    }
    if (object.is_creature() && !object.has_flag(flag::attackable)) {
        return npc_class;
    }
    return object.is_of_type(protocol::item_type::writable)
               ? class_of_writing(object)
               : class_by(classes_by_type, data.item_type);
}

vtank::ItemFacts item_facts(const game::Game& game, const game::Object& item,
                            const protocol::Appraisal* appraisal) {
    vtank::ItemFacts facts{.object_class = object_class_of(item)};
    add_description(facts, item.description.game);
    for (const protocol::PaletteSwap& swap : item.description.appearance.palettes) {
        facts.palettes.push_back(swap.palette.value);
    }
    if (appraisal != nullptr) {
        add_appraisal(facts, *appraisal, game.feature<game::Spellbook>().lore());
    }
    return facts;
}

vtank::PlayerFacts player_facts(const game::Game& game) {
    const game::Object* player = game.objects().player();
    const std::int64_t slots =
        player != nullptr ? player->description.game.item_slots.value_or(0) : 0;
    const std::int64_t taken = std::ranges::count(game.inventory().contents_of(game.player_id()),
                                                  false, &game::Object::takes_pack_place);
    const auto skill = [&game](std::uint32_t id, bool is_buffed) {
        return (is_buffed ? rules::value_of : rules::base_value_of)(game.tables(), game.sheet(),
                                                                    rules::skill(id));
    };
    return {game.sheet().number(protocol::property::int_level), slots - taken, skill};
}

} // namespace acdream::plugins
