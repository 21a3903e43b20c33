// A veteran's figures. The expected values follow ACE's sums.
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/rules/sheet.hpp"

namespace acdream::test {
namespace {

constexpr rules::Stat melee_defence = rules::skill(6);
constexpr rules::Stat running_skill = rules::skill(24);
constexpr rules::Stat war_magic = rules::skill(34);
constexpr rules::Stat light_weapons = rules::skill(45);
constexpr rules::Stat missile_weapons = rules::skill(47);

// The kinds of enchantment, as ACE's spells have them.
constexpr std::uint32_t adds_to_attribute = 0x9001;
constexpr std::uint32_t adds_to_vital = 0x9002;
constexpr std::uint32_t adds_to_attack_skills = 0x18010;
constexpr std::uint32_t adds_to_defence_skills = 0x28010;
constexpr std::uint32_t vitae_effect = 0xA06012;

/// Each attribute is 120. Health is 60, Run is 120, and the other skills are trained.
struct Veteran {
    rules::Tables tables = rules::read_tables(demo_assets().library());
    rules::Sheet sheet;

    Veteran() {
        for (const rules::Stat attribute : rules::attributes) {
            (sheet.player.*rules::attribute_member(attribute.id)).start = 120;
        }
        for (const rules::Stat skill : {melee_defence, war_magic, light_weapons, missile_weapons}) {
            sheet.player.skills[skill.id].training = protocol::Training::trained;
        }
        sheet.player.skills[running_skill.id].training = protocol::Training::untrained;
    }

    void enchant(std::uint32_t effect, std::uint32_t key, float value, std::uint32_t power = 1) {
        sheet.enchantments.push_back({.category = static_cast<std::uint16_t>(effect >> 16 | key),
                                      .power = power,
                                      .effect = effect,
                                      .key = key,
                                      .value = value});
    }

    [[nodiscard]] std::uint32_t value(rules::Stat stat) const {
        return rules::value_of(tables, sheet, stat);
    }
};

TEST_CASE("gear and enlightenment add to health, and enlightenment to trained skills", "[rules]") {
    Veteran veteran;
    veteran.sheet.player.properties.ints = {{379, 7}, {390, 3}};
    CHECK(veteran.value(rules::health) == 60 + 7 + 6);
    CHECK(veteran.value(rules::stamina) == 120);
    CHECK(veteran.value(melee_defence) == 80 + 3);
    CHECK(veteran.value(running_skill) == 120);
}

TEST_CASE("each augmentation adds to its own group of skills", "[rules]") {
    Veteran veteran;
    veteran.sheet.player.properties.ints = {{300, 1}, {301, 2}, {302, 3}, {344, 2}, {365, 1}};
    veteran.sheet.player.skills[war_magic.id].training = protocol::Training::specialised;
    CHECK(veteran.value(light_weapons) == 80 + 10 + 1);
    CHECK(veteran.value(missile_weapons) == 60 + 20 + 1);
    CHECK(veteran.value(war_magic) == 60 + 30 + 1 + 4);
    CHECK(veteran.value(melee_defence) == 80 + 1);
}

TEST_CASE("vitae weakens the base of skills and vitals, but no late bonus", "[rules]") {
    Veteran veteran;
    veteran.sheet.player.properties.ints = {{326, 1}, {365, 10}};
    veteran.enchant(vitae_effect, 0, 0.6F);
    CHECK(veteran.value(running_skill) == 78 + 5);
    CHECK(veteran.value(rules::stamina) == 72);
    CHECK(veteran.value(rules::strength) == 120);
}

TEST_CASE("no debuff takes an attribute below 10 or a vital below 5", "[rules]") {
    Veteran veteran;
    veteran.sheet.player.self.start = 9;
    veteran.enchant(adds_to_attribute, rules::strength.id, -500);
    veteran.enchant(adds_to_attribute, rules::self.id, -500);
    veteran.enchant(adds_to_vital, rules::stamina.id, -500);
    CHECK(veteran.value(rules::strength) == 10);
    CHECK(veteran.value(rules::self) == 1);
    CHECK(veteran.value(rules::stamina) == 5);
}

TEST_CASE("a debuff can be on all attack skills, or on all defences", "[rules]") {
    Veteran veteran;
    veteran.enchant(adds_to_attack_skills, 0, -20);
    veteran.enchant(adds_to_defence_skills, 0, -7);
    CHECK(veteran.value(light_weapons) == 60);
    CHECK(veteran.value(war_magic) == 40);
    CHECK(veteran.value(melee_defence) == 73);
    CHECK(veteran.value(running_skill) == 120);
}

TEST_CASE("in one category the most powerful spell counts, and of equals the latest", "[rules]") {
    Veteran veteran;
    veteran.enchant(adds_to_attribute, rules::strength.id, 40, 100);
    veteran.enchant(adds_to_attribute, rules::strength.id, 30, 100);
    veteran.enchant(adds_to_attribute, rules::strength.id, 50, 99);
    CHECK(veteran.value(rules::strength) == 150);
    veteran.sheet.enchantments[1].start_s = -5;
    CHECK(veteran.value(rules::strength) == 160);
}

TEST_CASE("vitae takes as much experience to clear as ACE asks", "[rules]") {
    Veteran veteran;
    CHECK_FALSE(rules::vitae_of(veteran.sheet));
    veteran.enchant(vitae_effect, 0, 0.98F);
    veteran.sheet.player.properties.ints = {{129, 1000}, {139, 100}};
    // At level 100 the two points cost 250,020 times 0.98 and 0.99 to the fifth.
    const rules::Vitae vitae = rules::vitae_of(veteran.sheet).value();
    CHECK(vitae.penalty_per_cent == 2);
    CHECK(vitae.experience_to_next == 225'998 - 1000);
    CHECK(vitae.experience_to_clear == 225'998 - 1000 + 237'767);
}

} // namespace
} // namespace acdream::test
