// What a player learns by examining something. Here it always succeeds.
#include "items.hpp"
#include "rules/items.hpp"

namespace acdream::server {
namespace {

void describe_fixture(const Fixture& fixture, protocol::Properties& properties) {
    constexpr std::uint32_t bool_locked = 3;
    if (const auto* sign = std::get_if<Sign>(&fixture.role)) {
        properties.strings[protocol::property::string_description] = sign->words;
    } else if (const auto* door = std::get_if<Door>(&fixture.role);
               door != nullptr && !door->lock_code.empty()) {
        properties.bools[bool_locked] = door->is_locked;
    }
}

} // namespace

void act(Realm& realm, Player& player, const protocol::Examine& examine) {
    namespace property = protocol::property;
    protocol::Appraisal appraisal{examine.id};
    auto& numbers = appraisal.properties.ints;
    const auto fixture = realm.fixtures.find(examine.id);
    const auto* creature =
        fixture != realm.fixtures.end() ? std::get_if<Villager>(&fixture->second.role) : nullptr;
    if (const Item* item = find_item(realm, examine.id)) {
        const rules::ItemClass& kind = *item->kind;
        appraisal.properties.strings[property::string_description] = kind.description;
        numbers[property::int_value] = static_cast<std::int32_t>(kind.value * item->count);
        numbers[property::int_burden] = kind.burden * item->count;
        if (kind.material != 0) {
            numbers[property::int_material] = static_cast<std::int32_t>(kind.material);
        }
        if (const std::uint32_t armour = armour_of(realm, *item); armour > 0) {
            numbers[property::int_armour_level] = static_cast<std::int32_t>(armour);
        }
        if (kind.workmanship != 0) {
            constexpr std::uint32_t int_workmanship = 105;
            numbers[int_workmanship] = static_cast<std::int32_t>(kind.workmanship);
        }
        if (kind.damage > 0) {
            appraisal.weapon = {.damage_type = kind.item_type == protocol::item_type::missile_weapon
                                                   ? protocol::damage_type::piercing
                                                   : protocol::damage_type::slashing,
                                .slowness = rules::weapon_slowness,
                                .skill = rules::weapon_skill_of(kind),
                                .damage = kind.damage + item->tinkers,
                                .variance = rules::damage_variance};
        }
    } else if (creature != nullptr && creature->foe) {
        numbers[property::int_level] = static_cast<std::int32_t>(creature->foe->figures.level);
        appraisal.creature = {creature->foe->health, creature->foe->figures.health};
    } else if (const auto other = realm.players.find(examine.id); other != realm.players.end()) {
        const rules::Sheet& sheet = other->second.character->sheet;
        numbers[property::int_level] = sheet.number(property::int_level);
        appraisal.creature = {sheet.current(rules::health),
                              rules::value_of(realm.tables, sheet, rules::health)};
    } else if (fixture != realm.fixtures.end()) {
        describe_fixture(fixture->second, appraisal.properties);
    }
    tell(realm, player, appraisal);
}

} // namespace acdream::server
