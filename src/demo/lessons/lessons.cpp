#include "demo/lessons/lessons.hpp"

#include "demo/lessons/models.hpp"
#include "demo/lessons/pictures.hpp"
#include "demo/lessons/spells.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/protocol/objects.hpp"

namespace acdream::demogen {
namespace {

constexpr std::uint32_t poacher_contract = 1001;

Inhabitant standing_at(Inhabitant who, glm::vec2 point) {
    constexpr float towards_road_deg = 270;
    who.position = outdoors_at(in_village(point), towards_road_deg);
    return who;
}

Inhabitant make_mage(const Folk& folk) {
    Inhabitant mage = standing_at(folk.mage, {174.5F, 40});
    mage.lesson = {.question = "Would you like to learn some magic?",
                   .instructions =
                       "Train War Magic and Life Magic on your Character sheet. Then open Magic, "
                       "and try Ember Bolt on a straw target. A fizzle costs little: try again. I "
                       "sell more spells, and what they burn. Mind that the two schools take most "
                       "of a beginner's skill credits.",
                   .gifts = {{item::wand},
                             {rules::war_school.focus_class},
                             {rules::life_school.focus_class},
                             {item::tin_scarab, 20},
                             {item::prismatic_taper, 40},
                             {item::pyreal, 150}},
                   .spells = {spell::ember_bolt, spell::mend_self, spell::bark_skin}};
    mage.shop = {.wares = {item::wand, item::hare_gem},
                 .bought_types = protocol::item_type::spell_component |
                                 protocol::item_type::caster | protocol::item_type::gem,
                 .buying_rate = 0.5F};
    for (const Component& component : components) {
        mage.shop->wares.push_back(component.class_id);
    }
    for (const rules::School& school : rules::schools) {
        mage.shop->wares.push_back(school.focus_class);
    }
    for (std::uint32_t number = 0; number < demo_spells().size(); ++number) {
        mage.shop->wares.push_back(item::first_scroll + number);
    }
    return mage;
}

Inhabitant make_bowyer(const Folk& folk) {
    Inhabitant bowyer = standing_at(folk.bowyer, {174.5F, 35});
    bowyer.lesson = {
        .question = "Would you like to learn the bow?",
        .instructions =
            "Wield the bow, and double-click a straw target. More accuracy takes longer, "
            "and misses less. Train Missile Weapons, and then see off the poacher on the "
            "green. He shoots back.",
        .gifts = {{item::bow}, {item::arrow, 60}, {item::pyreal, 50}},
        .contract = poacher_contract};
    bowyer.shop = {.wares = {item::bow, item::arrow, item::throwing_knife, item::arrowheads,
                             item::arrow_shafts},
                   .bought_types = protocol::item_type::missile_weapon,
                   .buying_rate = 0.5F};
    return bowyer;
}

Inhabitant make_smith(const Folk& folk) {
    Inhabitant smith = standing_at(folk.smith, {174.5F, 30});
    smith.lesson = {
        .question = "Would you like to learn a craft?",
        .instructions =
            "Use the arrowheads on the shafts. Use the tongs to salvage the horseshoes. "
            "Then train Weapon Tinkering, and use the full bag of iron on the blade. One try in "
            "three spoils both.",
        .gifts = {{item::practice_blade},
                  {item::salvage_tool},
                  {item::horseshoe},
                  {item::horseshoe},
                  {item::iron_salvage},
                  {item::arrowheads},
                  {item::arrow_shafts}}};
    smith.shop = {.wares = {item::greatsword, item::practice_blade, item::salvage_tool,
                            item::horseshoe, item::iron_salvage},
                  .bought_types = protocol::item_type::melee_weapon | protocol::item_type::armour,
                  .buying_rate = 0.5F};
    return smith;
}

Inhabitant as_foe(Inhabitant who, glm::vec2 point, rules::Fighter figures) {
    who.kind = Inhabitant::Kind::creature;
    who.fighter = std::move(figures);
    return standing_at(who, point);
}

void add_foes(Draft& draft, const Folk& folk) {
    const Inhabitant target{.name = "Straw Target",
                            .setup = add_straw_target(draft.assets, draft.materials),
                            .motion_table = straw_target_motions};
    const rules::Fighter harmless{.health = 30, .damage = 0, .experience = 50};
    Inhabitant witch = as_foe(folk.witch, {195, 38},
                              {.level = 4,
                               .health = 35,
                               .experience = 600,
                               .weapon = item::wand,
                               .spells = {spell::rime_bolt, spell::creeping_gloom}});
    witch.contents = {{item::bronze_scarab, 5}, {item::hare_gem}, {item::pyreal, 40}};
    Inhabitant poacher = as_foe(folk.poacher, {194, 26},
                                {.level = 4,
                                 .health = 30,
                                 .experience = 600,
                                 .weapon = item::bow,
                                 .ammunition = item::arrow,
                                 .contract = poacher_contract});
    poacher.contents = {{item::horseshoe}, {item::pyreal, 40}};
    draft.inhabitants.insert(
        draft.inhabitants.end(),
        {as_foe(target, {188, 35}, harmless), as_foe(target, {188, 30}, harmless), witch, poacher});
}

dat::ContractTable make_contracts(const Position& giver) {
    const dat::Contract contract{.id = poacher_contract,
                                 .name = "The Poacher",
                                 .description = "Fen wants the poacher gone from the green.",
                                 .giver = "Fen",
                                 .receiver = "Fen",
                                 .flags = {.started = contract_flag(poacher_contract, "started"),
                                           .finished = contract_flag(poacher_contract, "finished")},
                                 .giver_position = giver,
                                 .receiver_position = giver,
                                 .quest_position = outdoors_at(in_village({194, 26}), 0)};
    return {{{{poacher_contract, contract}}}};
}

dat::ChatPoseTable make_poses() {
    dat::ChatPoseTable table;
    for (const auto& [words, pose, text] : {std::tuple{"sit", "SitState", "sits down."},
                                            {"kneel", "KneelState", "kneels."},
                                            {"dance", "DrudgeDanceState", "dances."},
                                            {"cross arms", "CrossArmsState", "crosses %p arms."},
                                            {"stretch", "YawnStretch", "yawns, and stretches."}}) {
        table.poses.push_back({words, pose});
        table.texts.push_back({pose, text, text});
    }
    return table;
}

} // namespace

std::string contract_flag(std::uint32_t contract, std::string_view stage) {
    return fmt::format("contract{}{}", contract, stage);
}

void add_lessons(Draft& draft, const Folk& folk) {
    const Inhabitant bowyer = make_bowyer(folk);
    draft.inhabitants.insert(draft.inhabitants.end(), {make_mage(folk), bowyer, make_smith(folk)});
    add_foes(draft, folk);
    add_lesson_icons(draft.assets);
    add_spell_tables(draft.assets);
    draft.assets.add(dat::contract_table_id, make_contracts(bowyer.position));
    draft.assets.add(dat::chat_pose_table_id, make_poses());
}

} // namespace acdream::demogen
