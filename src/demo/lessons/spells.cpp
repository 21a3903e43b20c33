#include "demo/lessons/spells.hpp"

#include "dat/mappers.hpp"
#include "demo/plan.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/protocol/objects.hpp"

namespace acdream::demogen {
namespace {

using rules::SpellTarget;
using Spells = std::vector<DemoSpell>;

/// An element's projectile, its kind of damage and its colour.
struct Element {
    std::uint32_t bolt = 0;
    std::uint32_t damage_type = 0;
    std::uint32_t colour = 0;
};

constexpr Element ember_element{item::ember_bolt, 0x10, 0xF08030};
constexpr Element rime_element{item::rime_bolt, 0x8, 0x88D0F8};
constexpr Element spark_element{item::spark_bolt, 0x40, 0xE8E060};
constexpr Element gloom_element{item::gloom_bolt, 0x400, 0xA070E0};

constexpr std::uint32_t adds_to_attribute = 0x9001;
constexpr std::uint32_t adds_to_skill = 0x9010;
constexpr std::uint32_t adds_to_item = 0x9004;
constexpr std::uint32_t adds_to_armour = 0xA080;

/// Each setter returns the spell, so that one reads as a sentence.
class SpellMaker {
public:
    SpellMaker(std::uint32_t id, const rules::School& school, const char* name,
               const char* description) {
        constexpr std::uint32_t past_retails_categories = 1000;
        made_.rule.id = id;
        made_.listed = {.name = name,
                        .description = description,
                        .school = school.number,
                        .category = past_retails_categories + id % 1000,
                        .flags = rules::spell_flag::resistible,
                        .mana = 6,
                        .range_m = 30,
                        .range_per_skill_m = 0.5F,
                        .power = 1,
                        .component_loss = 0.05F,
                        .id = id};
    }

    SpellMaker& on(SpellTarget target) {
        target_ = target;
        return *this;
    }

    SpellMaker& helps(SpellTarget target, std::uint32_t effect) {
        made_.listed.flags = rules::spell_flag::beneficial;
        made_.listed.effects[1] = effect;
        return on(target);
    }

    SpellMaker& harms(std::uint32_t effect) {
        made_.listed.effects[1] = effect;
        return *this;
    }

    /// It takes the place of the one before it.
    SpellMaker& at_level_two() {
        made_.listed.power = 50;
        made_.listed.mana = 12;
        --made_.listed.category;
        return *this;
    }

    SpellMaker& never_resisted() {
        made_.listed.flags &= ~rules::spell_flag::resistible;
        return *this;
    }

    SpellMaker& throws(const Element& element, std::int32_t damage, int count = 1,
                       float spread_deg = 0) {
        made_.listed.flags |= rules::spell_flag::projectile;
        made_.listed.mana += 2 * (count - 1);
        made_.rule.bolts = {element.bolt, element.damage_type, count, spread_deg};
        made_.rule.most = damage;
        made_.colour = element.colour;
        return of_kind(rules::spell_kind::projectile);
    }

    SpellMaker& in_an_arc() {
        made_.rule.bolts.arcs = true;
        return *this;
    }

    SpellMaker& changes(const rules::SpellRule::Change& change, double seconds) {
        made_.rule.change = change;
        made_.rule.change_s = seconds;
        made_.listed.duration = dat::SpellDuration{seconds};
        return of_kind(dat::Spell::enchantment);
    }

    SpellMaker& boosts(rules::Stat vital, std::int32_t most) {
        made_.rule.vital = vital.id;
        made_.rule.most = most;
        return of_kind(rules::spell_kind::boost);
    }

    SpellMaker& drains(rules::Stat from, rules::Stat to) {
        made_.rule.from_vital = from.id;
        made_.rule.vital = to.id;
        return of_kind(rules::spell_kind::transfer);
    }

    SpellMaker& sends_to(const Position& place) {
        made_.rule.destination = place;
        return of_kind(rules::spell_kind::portal_sending);
    }

    SpellMaker& of_kind(std::uint32_t kind) {
        made_.listed.kind = kind;
        return *this;
    }

    DemoSpell shown_as(Glyph glyph, std::uint32_t colour = 0) {
        made_.glyph = glyph;
        made_.colour = colour != 0 ? colour : made_.colour;
        if (made_.listed.kind != dat::Spell::enchantment) {
            made_.listed.duration.reset();
        }
        aim_spell(made_.listed, target_, made_.listed.power > 1 ? bronze_scarab : tin_scarab);
        return made_;
    }

private:
    DemoSpell made_;
    SpellTarget target_ = SpellTarget::creature;
};

Spells war_spells() {
    const auto war = [](std::uint32_t id, const char* name, const char* description) {
        return SpellMaker{id, rules::war_school, name, description};
    };
    constexpr Element slow_ember{item::slow_ember, ember_element.damage_type, ember_element.colour};
    constexpr Element slow_rime{item::slow_rime, rime_element.damage_type, rime_element.colour};
    return {war(spell::ember_bolt, "Ember Bolt I", "Throws a live coal, for up to 10.")
                .throws(ember_element, 10)
                .never_resisted()
                .shown_as(Glyph::bolt),
            war(7002, "Ember Bolt II", "Throws a live coal, for up to 22.")
                .throws(ember_element, 22)
                .at_level_two()
                .shown_as(Glyph::bolt, 0xF84828),
            war(spell::rime_bolt, "Rime Bolt", "Throws a lump of frost, for up to 8.")
                .throws(rime_element, 8)
                .shown_as(Glyph::bolt),
            war(7004, "Spark Streak", "Too quick to dodge, for up to 7.")
                .throws(spark_element, 7)
                .shown_as(Glyph::streak),
            war(7005, "Ember Arc", "Lobs a coal over what is in the way, for up to 12.")
                .throws(ember_element, 12)
                .in_an_arc()
                .shown_as(Glyph::arc),
            war(7006, "Rime Volley", "Three lumps of frost, side by side.")
                .throws(rime_element, 8, 3)
                .shown_as(Glyph::volley),
            war(7007, "Spark Fan", "Three sparks that spread out.")
                .throws(spark_element, 7, 3, 60)
                .shown_as(Glyph::fan),
            war(7008, "Ring of Embers", "Eight coals that drift out all round you.")
                .throws(slow_ember, 12, 8, 360)
                .on(SpellTarget::none)
                .shown_as(Glyph::ring),
            war(7009, "Wall of Rime", "Five lumps of frost that drift ahead of you.")
                .throws(slow_rime, 10, 5)
                .on(SpellTarget::none)
                .shown_as(Glyph::wall)};
}

Spells life_spells() {
    const auto life = [](std::uint32_t id, const char* name, const char* description) {
        return SpellMaker{id, rules::life_school, name, description};
    };
    constexpr std::uint32_t red = 0xE05050;
    constexpr SpellTarget caster = SpellTarget::caster;
    return {life(spell::mend_self, "Mend Self", "Restores up to 20 of your health.")
                .boosts(rules::health, 20)
                .helps(caster, spell_effect::heal)
                .shown_as(Glyph::cross, red),
            life(7011, "Mend Other", "Restores up to 20 of a player's health.")
                .boosts(rules::health, 20)
                .helps(SpellTarget::creature, spell_effect::heal)
                .shown_as(Glyph::cross, 0x70C868),
            life(7012, "Second Wind", "Restores up to 30 of your stamina.")
                .boosts(rules::stamina, 30)
                .helps(caster, spell_effect::heal)
                .shown_as(Glyph::cross, 0xE8C048),
            life(7013, "Wither", "Takes up to 8 of a foe's health, at once.")
                .boosts(rules::health, -8)
                .harms(spell_effect::harm)
                .shown_as(Glyph::down, red),
            life(7014, "Leech", "Takes a quarter of a foe's health, and gives it to you.")
                .drains(rules::health, rules::health)
                .harms(spell_effect::harm)
                .shown_as(Glyph::drop, red),
            life(7015, "Toil to Wit", "Turns a quarter of your stamina into mana.")
                .drains(rules::stamina, rules::mana)
                .helps(caster, spell_effect::mana)
                .shown_as(Glyph::drop, 0x5888E8),
            life(spell::bark_skin, "Bark Skin", "Adds 40 to your armour.")
                .changes({adds_to_armour, 0, 40}, 600)
                .helps(caster, spell_effect::shield)
                .shown_as(Glyph::shield, 0xA87848),
            life(7017, "Heart's Dart", "Throws a quarter of your own health at a foe.")
                .throws(ember_element, 0)
                .drains(rules::health, {})
                .of_kind(rules::spell_kind::life_projectile)
                .shown_as(Glyph::streak, red)};
}

Spells creature_spells() {
    const auto creature = [](std::uint32_t id, const char* name, const char* description) {
        return SpellMaker{id, rules::creature_school, name, description};
    };
    constexpr SpellTarget caster = SpellTarget::caster;
    namespace skill_id = protocol::skill_id;
    return {creature(7018, "Ox Strength I", "Adds 10 to your Strength.")
                .changes({adds_to_attribute, rules::strength.id, 10}, 600)
                .helps(caster, spell_effect::buff)
                .shown_as(Glyph::up, 0xD89858),
            creature(7019, "Ox Strength II", "Adds 20 to your Strength.")
                .changes({adds_to_attribute, rules::strength.id, 20}, 300)
                .helps(caster, spell_effect::buff)
                .at_level_two()
                .shown_as(Glyph::up, 0xE86838),
            creature(spell::hares_feet, "Hare's Feet", "Adds 100 to your Run.")
                .changes({adds_to_skill, skill_id::run, 100}, 300)
                .helps(caster, spell_effect::buff)
                .shown_as(Glyph::up, 0xE8E8D0),
            creature(7021, "Frog's Leap", "Adds 150 to your Jump.")
                .changes({adds_to_skill, skill_id::jump, 150}, 30)
                .helps(caster, spell_effect::buff)
                .shown_as(Glyph::up, 0x70C868),
            creature(7022, "Sap Strength", "Takes 15 from a foe's Strength.")
                .changes({adds_to_attribute, rules::strength.id, -15}, 60)
                .harms(spell_effect::debuff)
                .shown_as(Glyph::down, 0xD89858),
            creature(7023, "Shake Off", "Ends the harmful spells that are on you.")
                .of_kind(rules::spell_kind::dispel)
                .helps(caster, spell_effect::dispel)
                .shown_as(Glyph::star, 0xF0F0F0)};
}

Spells item_and_void_spells() {
    const auto on_item = [](std::uint32_t id, const char* name, const char* description) {
        return SpellMaker{id, rules::item_school, name, description};
    };
    // ACE tells these two from other ties and recalls by their numbers.
    constexpr std::uint32_t lifestone_tie = 2644;
    constexpr std::uint32_t lifestone_recall = 1635;
    constexpr std::uint32_t blue = 0x58A8F0;
    return {on_item(7024, "Temper", "Adds 30 to the armour level of a garment.")
                .changes({adds_to_item, protocol::property::int_armour_level, 30}, 600)
                .helps(SpellTarget::item, spell_effect::shield)
                .shown_as(Glyph::shield, 0xC4CCD8),
            on_item(lifestone_tie, "Stone Bond", "Ties you to a lifestone, for Stone Call.")
                .of_kind(rules::spell_kind::portal_tie)
                .helps(SpellTarget::portal, 0)
                .shown_as(Glyph::star, blue),
            on_item(lifestone_recall, "Stone Call", "Takes you to where you cast Stone Bond.")
                .of_kind(rules::spell_kind::portal_recall)
                .helps(SpellTarget::caster, 0)
                .shown_as(Glyph::gate, blue),
            on_item(7025, "Homeward", "Takes you to Larkmead's square.")
                .sends_to(outdoors_at(in_village(village_start), 0))
                .helps(SpellTarget::caster, 0)
                .shown_as(Glyph::gate, 0xC078E8),
            SpellMaker{7026, rules::void_school, "Gloom Bolt",
                       "Throws a piece of the dark, for up to 11."}
                .throws(gloom_element, 11)
                .shown_as(Glyph::bolt),
            SpellMaker{spell::creeping_gloom, rules::void_school, "Creeping Gloom",
                       "A bolt that takes 10 from the Strength of whoever it hits."}
                .throws(gloom_element, 0)
                .changes({adds_to_attribute, rules::strength.id, -10}, 45)
                .harms(spell_effect::debuff)
                .of_kind(rules::spell_kind::enchanting_projectile)
                .shown_as(Glyph::down)};
}

Spells list_spells() {
    constexpr DataId first_icon{0x060000C0};
    Spells all;
    for (const Spells& some :
         {war_spells(), life_spells(), creature_spells(), item_and_void_spells()}) {
        for (DemoSpell spell : some) {
            spell.listed.icon = {first_icon.value + static_cast<std::uint32_t>(all.size())};
            all.push_back(spell);
        }
    }
    return all;
}

} // namespace

void aim_spell(dat::Spell& spell, rules::SpellTarget target, const Component& scarab) {
    namespace type = protocol::item_type;
    const bool is_recall = spell.kind == rules::spell_kind::portal_recall;
    // In the order of SpellTarget.
    const std::array<std::pair<Component, std::uint32_t>, 5> ways{
        {{talisman_for_nothing, 0},
         {talisman_for_self, is_recall ? type::portal : type::creature},
         {talisman_for_others, type::creature},
         {talisman_for_items, type::armour | type::clothing},
         {talisman_for_portals, type::lifestone}}};
    const auto& [talisman, target_type] = ways.at(static_cast<std::size_t>(target));
    spell.target_type = target_type;
    spell.flags |= target == SpellTarget::caster ? rules::spell_flag::on_self : 0;
    rules::set_formula(spell, {scarab.id, larkwort.id, talisman.id});
}

const std::vector<DemoSpell>& demo_spells() {
    static const Spells all = list_spells();
    return all;
}

std::vector<rules::SpellRule> spell_rules() {
    std::vector<rules::SpellRule> all;
    for (const DemoSpell& spell : demo_spells()) {
        all.push_back(spell.rule);
    }
    return all;
}

/// ACE stops if a monster casts a spell that the table lacks, or a player dies without Vitae. So
/// each of retail's numbers has a blank entry, which has no name and does nothing.
dat::SpellTable make_spell_table() {
    constexpr std::uint32_t vitae = 666;
    constexpr std::uint32_t last_retail_spell = 6340;
    dat::SpellTable table;
    auto& entries = table.spells.entries;
    entries.reserve(last_retail_spell + demo_spells().size());
    for (std::uint32_t id = 1; id <= last_retail_spell; ++id) {
        entries.push_back({id, {.school = rules::war_school.number, .id = id}});
    }
    entries[vitae - 1].value = {.name = "Vitae",
                                .description = "Death has weakened you.",
                                .school = rules::creature_school.number,
                                .category = 204,
                                .power = 30,
                                .kind = dat::Spell::enchantment,
                                .id = vitae,
                                .duration = dat::SpellDuration{-1}};
    for (const DemoSpell& spell : demo_spells()) {
        if (spell.listed.id <= last_retail_spell) {
            entries[spell.listed.id - 1].value = spell.listed;
        } else {
            entries.push_back({spell.listed.id, spell.listed});
        }
    }
    return table;
}

void add_spell_tables(Assets& assets) {
    dat::SpellComponentTable table;
    dat::DualDidMapper classes;
    for (const auto& [id, class_id, name, kind, gesture, syllable] : components) {
        table.components.entries.push_back({id,
                                            {.name = name,
                                             .icon = item_class(class_id).icon,
                                             .kind = kind,
                                             .gesture = gesture,
                                             .syllable = syllable,
                                             .loss_factor = 1}});
        classes.ids.entries.push_back({id, DataId{class_id}});
    }
    assets.add(dat::spell_table_id, make_spell_table());
    assets.add(dat::spell_component_table_id, table);
    assets.add(rules::component_classes_id, classes);
}

} // namespace acdream::demogen
