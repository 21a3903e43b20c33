#include "support/catch.hpp"
#include "support/files.hpp"
#include "vtank/keys.hpp"
#include "vtank/loot_judge.hpp"

#include "acdream/core/text.hpp"

namespace acdream::vtank {
namespace {

using test::has_text;

/// Bars stand for the ends of lines. Lengths are 0, since only those of unknown types are used.
LootProfile profile_of(int rule_count, std::string rules) {
    std::ranges::replace(rules, '|', '\n');
    return parse_loot_profile(fmt::format("UTL\n1\n{}\n{}\n", rule_count, rules), "mine.utl");
}

ItemFacts axe() {
    return {.object_class = 1,
            .is_appraised = true,
            .ints = {{key::value, 500}, {key::damage, 20}, {key::material, 64}, {370, 2}, {379, 3}},
            .floats = {{key::variance, 0.5}, {key::melee_defence, 1.1F}, {key::attack_bonus, 1}},
            .strings = {{key::name, "Battle Axe"}},
            .spells = {{2586, "Major Thirst"}, {2600, "Minor Guard"}},
            .palettes = {0x04001234}};
}

PlayerFacts veteran() {
    return {.level = 50, .free_slots = 3, .skill = [](std::uint32_t id, bool is_buffed) {
                return id != 34 ? 0U : 100U + (is_buffed ? 50U : 0U);
            }};
}

LootAction action_for(const LootProfile& profile, const ItemFacts& item = axe()) {
    return judge(profile, item, veteran()).action;
}

TEST_CASE("each kind of requirement holds up to its limit, and not past it", "[vtank]") {
    const auto [type, holding, failing] = GENERATE(table<int, std::string, std::string>({
        {0, "^Major", "major"},
        {1, "^((?!Crown).)*$|1", "^Axe|1"},
        {2, "500|19", "499|19"},
        {3, "500|19", "501|19"},
        {4, "1,1|29", "1.09|29"},
        {5, "1.1|29", "1.11|29"},
        {7, "1", "2"},
        {8, "2", "3"},
        {9, "M||2", "M|Minor|2"},
        {9, "M| |2", "None||0"},
        {10, "10", "10.1"},
        {11, "4|19", "8|19"},
        {12, "0|105", "1|105"},
        {13, "1|131", "64|131"},
        {17, "0|4660", "1|4660"},
        {1000, "150|34", "151|34"},
        {1001, "3", "4"},
        {1002, "50", "51"},
        {1003, "50", "49"},
        {1004, "34|100|100", "34|101|200"},
        {2000, "18", "18.1"},
        {2003, "24|218103842", "25|218103842"},
        {2005, "1.13|29", "1.14|29"},
        {2006, "53.4", "53.5"},
        {2007, "5", "6"},
        {2008, "41|1.13|1.085", "41|1.13|1.095"},
        {9999, "false", "True"},
    }));
    CAPTURE(type);
    const auto rule_with = [type](const std::string& values) {
        return profile_of(1, fmt::format("Rule||0;1;{}|0|{}", type, values));
    };
    CHECK(action_for(rule_with(holding)) == LootAction::keep);
    CHECK(action_for(rule_with(failing)) == LootAction::leave);
}

TEST_CASE("the first rule that matches wins, whatever its priority, and says why", "[vtank]") {
    const LootProfile profile = profile_of(3, "Gems||9;1;7|0|11|Dear||0;10;3|4|0|100|19|Rest||9;3");
    CHECK(in_words(judge(profile, axe(), veteran())) ==
          "line 9, Dear: keep up to 4 if value is at least 100");
    CHECK(action_for(profile, {.is_appraised = true}) == LootAction::sell);
}

TEST_CASE("an item is appraised only if the answer could depend on it", "[vtank]") {
    const LootProfile profile = profile_of(1, "Armour||0;1;3;7|0|100|28|0|2");
    CHECK_FALSE(judge(profile, {.object_class = 1}, veteran()).needs_appraisal);
    CHECK(judge(profile, {.object_class = 2}, veteran()).needs_appraisal);
}

TEST_CASE("a rule that cannot be judged neither sells an item nor lets a later one", "[vtank]") {
    const std::string unjudged =
        GENERATE("14|0|1|2|3|4|5", "4242|7|a|bc", "1|0|(|1", "12|0|0|218103811",
                 "1|0|^(.?){1,40}(.?){1,40}(.?){1,40}\\d|1");
    CAPTURE(unjudged);
    CHECK(action_for(profile_of(1, "Odd||0;3;" + unjudged)) == LootAction::leave);
    for (const int losing : {2, 3, 4}) {
        const LootProfile profile =
            profile_of(2, fmt::format("Odd||0;1;{}|Rest||0;{}", unjudged, losing));
        CHECK(action_for(profile) == LootAction::leave);
        CHECK_THAT(in_words(judge(profile, axe(), veteran())), has_text("line 4 cannot be judged"));
    }
    CHECK(action_for(profile_of(2, "Odd||0;3;" + unjudged + "|Rest||0;1")) == LootAction::keep);
}

TEST_CASE("a spell with no name matters only if the others do not decide", "[vtank]") {
    ItemFacts item = axe();
    item.spells.push_back({9000, ""});
    const auto action_with = [&item](const std::string& wanted) {
        return action_for(profile_of(2, "Spells||0;1;9|0|" + wanted + "|Rest||0;3"), item);
    };
    CHECK(action_with("Major||1") == LootAction::keep);
    CHECK(action_with("Major||2") == LootAction::leave);
    CHECK(action_with("Major||3") == LootAction::sell);
}

TEST_CASE("a profile of the first version has no header, expressions or lengths", "[vtank]") {
    CHECK(action_for(parse_loot_profile("\xEF\xBB\xBF"
                                        "1\r\nOld\r\n0;2;7\r\n1\r\n\r\n",
                                        "old")) == LootAction::salvage);
}

TEST_CASE("a bad profile names its line", "[vtank]") {
    CHECK_THROWS_WITH(parse_loot_profile("", "mine.utl"), has_text("mine.utl line 1"));
    CHECK_THROWS_WITH(profile_of(1, "Rule||0;1;3|0|many|19"), has_text("mine.utl line 8: a req"));
    CHECK_THROWS_WITH(profile_of(1, "Rule||0;11"), has_text("line 6: the action"));
    CHECK_THROWS_WITH(profile_of(2, "Rule||0;1"), has_text("the file ends"));
    CHECK_THROWS_WITH(profile_of(1, "Rule||0;1|More||0;3"), has_text("number of rules too low"));
}

TEST_CASE("other projects' profiles load, with their bands of salvage", "[vtank]") {
    NEEDS_TEST_DATA();
    const auto read = [](const std::string& name) {
        return parse_loot_profile(test::read_file(test::test_data("player-files/" + name)), name);
    };
    const LootProfile peas = read("loot-a.utl");
    CHECK_THAT(in_words(peas.rules.at(0)), has_text("peas (disabled): sell if"));
    CHECK(read("loot-b.utl").rules.empty());
    const auto band_of = [&peas](double material, double workmanship) {
        return salvage_band(peas, {.ints = {{key::material, material}},
                                   .floats = {{key::exact_workmanship, workmanship}}});
    };
    CHECK(band_of(64, 1) == band_of(64, 6.9));
    CHECK(band_of(64, 7) != band_of(64, 6.9));
    CHECK(band_of(10, 1) == band_of(10, 10));
}

} // namespace
} // namespace acdream::vtank
