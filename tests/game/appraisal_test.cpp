#include "game/appraisal/details.hpp"
#include "rules/materials.hpp"
#include "support/catch.hpp"

namespace acdream::test {
namespace {

/// With "|" after each line, and "!" before one that is unmet.
std::string examined(const protocol::Appraisal& appraisal, const rules::Sheet& sheet = {}) {
    const game::SpellNames spells{{5, "Heal Other"}};
    const rules::Tables tables{.materials = rules::usual_material_names()};
    std::string text;
    for (const game::Detail& line : game::details_of(appraisal, tables, &sheet, &spells)) {
        text += (line.tone == game::Detail::Tone::unmet ? "!" : "") + line.text + "|";
    }
    return text;
}

TEST_CASE("a launcher gives its bonus and range, and ammunition no skill", "[game][examine]") {
    CHECK(examined({.weapon = {{.slowness = 50,
                                .skill = 47,
                                .damage_factor = 1.4,
                                .launch_speed_m_s = 24.9}}}) ==
          "Damage: +40%|Skill: Missile Weapons|Speed: 50 (lower is faster)|"
          "Range: 63 m, at 24.9 m/s|");
    CHECK(examined({.weapon = {{.damage_type = 3, .damage = 9, .variance = 0.25}}}) ==
          "Damage: 6.75 to 9, slashing or piercing|");
    CHECK_THAT(examined({.weapon = {{.skill = 1}}}), has_text("Skill: Axe|"));
}

TEST_CASE("requirements that are not met come first", "[game][examine]") {
    rules::Sheet sheet;
    sheet.player.properties.ints = {{25, 49}, {326, 1}};
    sheet.player.skills[47] = {.ranks = 97};
    sheet.player.skills[14] = {.ranks = 75};
    const protocol::Appraisal bow{.properties = {.ints = {{19, 5},
                                                          {109, 80},
                                                          {158, 7},
                                                          {160, 50},
                                                          {270, 1},
                                                          {271, 2},
                                                          {272, 100},
                                                          {276, 2},
                                                          {277, 47},
                                                          {278, 100}}}};
    CHECK(examined(bow, sheet) ==
          "!To wield: level 50 (not met)|!To wield: base Missile Weapons 100 (not met)|"
          "To wield: Missile Weapons 100|For its magic: Arcane Lore 80|Value: 5|");
}

TEST_CASE("loot gives its protections, spells, mana, making and bonds", "[game][examine]") {
    const protocol::Appraisal dress{
        .properties = {.ints = {{28, 100}, {33, 1}, {105, 7}, {107, 700}, {108, 800}, {131, 6}},
                       .floats = {{5, -0.05}}},
        .spells = {{5, 6, 0x80000005}},
        .protections = {{1.2F, 1, 1, 0.4F, 0.5F, 0.6F, 1, 0.7F}}};
    CHECK(examined(dress) ==
          "Armour level: 100|Against: slashing 120, piercing 100, bludgeoning 100, cold 40, "
          "fire 50, acid 60, nether 100, electric 70|"
          "Spells: Heal Other, 1 that your DAT files do not name|Enchantments: Heal Other|"
          "Mana: 700 of 800|Mana use: 1 every 20 s|Workmanship: 7|Material: Silk|"
          "Bonded: it stays with you when you die|");
}

TEST_CASE("a thing says where it is worn, what it shoots and what it holds", "[game][examine]") {
    const auto line_about = [](const protocol::GameData& thing) {
        return game::details_of({.succeeded = true}, {}, nullptr, nullptr, &thing).at(0).text;
    };
    CHECK(line_about({.valid_slots = 0x1A00}) == "Worn on: chest, upper arms, lower arms");
    CHECK(line_about({.ammo_type = 2}) == "Ammunition: bolts");
    CHECK(line_about({.item_slots = 24}) == "Room for: 24 items");
    CHECK(examined({.weapon = {{.damage_type = 0x10000000, .damage = 9}}}) ==
          "Damage: 9 to 9, of the launcher's kind|");
    CHECK(examined({.properties = {.ints = {{36, 9999}, {265, 128}}}}) ==
          "It cannot be enchanted|It is a piece of a set|");
}

TEST_CASE("a kit, a mana stone, a portal and a creature say what they are", "[game][examine]") {
    CHECK(examined({.properties = {.ints = {{89, 2}, {90, 50}, {91, 20}, {92, 19}},
                                   .floats = {{100, 1}}}}) ==
          "Restores: Health|Healing skill: +50|Uses: 19 of 20|");
    CHECK(examined({.properties = {.ints = {{107, 5000}}}}) == "Mana: 5000|");
    CHECK(examined({.properties = {.ints = {{86, 40}, {111, 0x31}}, .strings = {{38, "Cove"}}}}) ==
          "!To use: level 40 (not met)|Leads to: Cove|Limits: no summoning, no recall|");
    CHECK(examined({.properties = {.ints = {{2, 3}, {25, 8}}},
                    .creature = {{5, 9, {{1, 2, 3, 4, 5, 6, 7, 8, 17, 18}}}}}) ==
          "Level: 8|Kind: Drudge|Health: 5 of 9|Stamina: 7 of 17|Mana: 8 of 18|"
          "Strength 1, Endurance 2, Coordination 4, Quickness 3, Focus 5, Self 6|");
}

} // namespace
} // namespace acdream::test
