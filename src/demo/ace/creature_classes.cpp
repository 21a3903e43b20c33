#include "demo/ace/classes.hpp"
#include "demo/lessons/lessons.hpp"
#include "demo/lessons/spells.hpp"
#include "demo/motions.hpp"

#include "acdream/core/text.hpp"
#include "acdream/protocol/combat.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/protocol/player.hpp"

namespace acdream::demogen::ace {
namespace {

constexpr int usual_attribute = 50;

void give_life(const Weenie& weenie, const rules::Fighter& figures) {
    constexpr int human_creature = 31;
    constexpr int endurance = 2;
    weenie.set({{Int::item_type, protocol::item_type::creature},
                {Int::creature_type, human_creature},
                {Int::level, figures.level},
                {Int::radar, always_on_radar},
                {Int::item_slots, 102},
                {Int::pack_slots, 7}});
    weenie.set(Bool::stuck, true);
    weenie.set(Float::heartbeat_s, 5);
    for (const Float rate : {Float::health_rate, Float::stamina_rate, Float::mana_rate}) {
        weenie.set(rate, 1);
    }
    // Health is half of endurance. A player's attributes are replaced as it is made.
    for (int attribute = 1; attribute <= 6; ++attribute) {
        weenie.add("attribute", "type, init_Level, level_From_C_P, c_P_Spent",
                   fmt::format("{}, {}, 0, 0", attribute,
                               attribute == endurance ? 2 * figures.health : usual_attribute));
    }
    for (const int vital : {1, 3, 5}) {
        weenie.add("attribute_2nd", "type, init_Level, level_From_C_P, c_P_Spent, current_Level",
                   fmt::format("{}, 0, 0, 0, {}", vital, figures.health));
    }
}

/// Each part is as likely to be hit as any other, from any side and at any height.
void give_body(const Weenie& weenie, int part_count, std::uint32_t damage_type,
               std::uint32_t damage) {
    const float chance = 1 / static_cast<float>(part_count);
    for (int part = 0; part < part_count; ++part) {
        weenie.add("body_part",
                   "`key`, d_Type, d_Val, d_Var, b_h, h_l_f, m_l_f, l_l_f, h_r_f, m_r_f, l_r_f, "
                   "h_l_b, m_l_b, l_l_b, h_r_b, m_r_b, l_r_b, base_Armor, armor_Vs_Slash, "
                   "armor_Vs_Pierce, armor_Vs_Bludgeon, armor_Vs_Cold, armor_Vs_Fire, "
                   "armor_Vs_Acid, armor_Vs_Electric, armor_Vs_Nether",
                   fmt::format("{0}, {1}, {2}, {3}, {4}, {5}, {5}, {5}, {5}, {5}, {5}, {5}, {5}, "
                               "{5}, {5}, {5}, {5}, 0, 0, 0, 0, 0, 0, 0, 0, 0",
                               part, damage_type, damage, rules::damage_variance,
                               1 + part * 3 / part_count, chance));
    }
}

void dress(const Weenie& weenie, const Inhabitant& who) {
    const dat::Appearance& appearance = who.appearance;
    if (appearance.base_palette) {
        weenie.set(Data::palette, appearance.base_palette);
    }
    for (const dat::PaletteChange& change : appearance.palettes) {
        weenie.add("palette", "sub_Palette_Id, `offset`, length",
                   fmt::format("{}, {}, {}", change.palette, change.offset, change.length));
    }
    for (const dat::TextureChange& change : appearance.textures) {
        weenie.add("texture_map", "`index`, old_Id, new_Id",
                   fmt::format("{}, {}, {}", change.part, change.old_texture, change.new_texture));
    }
    for (const dat::PartChange& change : appearance.parts) {
        weenie.add("anim_part", "`index`, animation_Id",
                   fmt::format("{}, {}", change.part, change.model));
    }
}

void tell(Weenie& weenie, std::string_view text) {
    weenie.add_action(Action::tell, ", message", ", " + sql_text(text));
}

void pass_item(Weenie& weenie, Action action, std::uint32_t class_id, int count = 1) {
    weenie.add_action(action, ", weenie_Class_Id, stack_Size",
                      fmt::format(", {}, {}", class_id, count));
}

/// One who holds the token is told the words. Any other is asked, and the emote for a yes is begun.
void ask_unless_held(Weenie& weenie, std::uint32_t token, std::string_view question,
                     std::string_view words) {
    weenie.add_action(Action::test_for_item, ", message, weenie_Class_Id, stack_Size",
                      fmt::format(", 'token', {}, 1", token));
    weenie.begin_emote(Occasion::test_passed, 1, "token");
    tell(weenie, words);
    weenie.begin_emote(Occasion::test_failed, 1, "token");
    weenie.add_action(Action::ask, ", message, test_String", ", 'question', " + sql_text(question));
    weenie.begin_emote(Occasion::test_passed, 1, "question");
}

void stamp_contract(Weenie& weenie, std::uint32_t contract, std::string_view stage) {
    weenie.add_action(Action::stamp_quest, ", message",
                      ", " + sql_text(contract_flag(contract, stage)));
}

/// It goes on from the greeting.
void add_lesson(Weenie& weenie, const rules::Lesson& lesson) {
    ask_unless_held(weenie, lesson.gifts.at(0).class_id, lesson.question, lesson.instructions);
    for (const rules::ItemStack& gift : lesson.gifts) {
        pass_item(weenie, Action::give, gift.class_id, gift.count);
    }
    for (const std::uint32_t spell : lesson.spells) {
        weenie.add_action(Action::teach_spell, ", spell_Id", fmt::format(", {}", spell));
    }
    if (lesson.contract != 0) {
        stamp_contract(weenie, lesson.contract, "started");
        weenie.add_action(Action::add_contract, ", stat", fmt::format(", {}", lesson.contract));
    }
    tell(weenie, lesson.instructions);
}

/// It goes on from the greeting.
void add_errand(Weenie& weenie, const rules::Errand& errand) {
    ask_unless_held(weenie, errand.token, errand.question, errand.directions);
    tell(weenie, errand.directions);
    pass_item(weenie, Action::give, errand.token);
    weenie.begin_emote(Occasion::test_failed, 1, "question");
    tell(weenie, errand.regret);

    weenie.set(Bool::takes_gifts, true);
    weenie.begin_emote(Occasion::gift, 1, {}, errand.wanted);
    tell(weenie, errand.thanks);
    weenie.add_action(Action::award_experience, ", amount_64",
                      fmt::format(", {}", errand.experience));
    pass_item(weenie, Action::give, errand.reward);
    pass_item(weenie, Action::take, errand.token);
}

/// One who is in the middle of an emote ignores players. So no emote walks the whole route: at some
/// heartbeats it walks to one point of it. One with an errand stays where it can be asked.
void add_behaviour(Weenie& weenie, const Inhabitant& who) {
    constexpr float chance_to_walk = 0.7F;
    constexpr float stroll_speed = 0.5F;
    for (std::size_t i = 0; i < who.route.size() && !who.errand; ++i) {
        const glm::vec3 way = who.route[i] - who.position.frame.origin;
        weenie.begin_emote(Occasion::heartbeat, chance_to_walk * static_cast<float>(i + 1) /
                                                    static_cast<float>(who.route.size()));
        weenie.add_action(Action::move, ", origin_X, origin_Y, origin_Z",
                          fmt::format(", {}, {}, {}", way.x, way.y, way.z), stroll_speed);
    }
    if (!who.greeting.empty()) {
        weenie.begin_emote(Occasion::use);
        tell(weenie, who.greeting);
        // ACE lets a new character recall only once something in the world has allowed it.
        weenie.add_action(Action::set_bool, ", stat, amount",
                          fmt::format(", {}, 0", static_cast<int>(Bool::cannot_recall)));
        weenie.add_action(Action::turn_to_user);
    }
    if (who.errand) {
        add_errand(weenie, *who.errand);
    } else if (who.lesson) {
        add_lesson(weenie, *who.lesson);
    } else if (who.role == Inhabitant::Role::barber) {
        weenie.add_action(Action::start_barber);
    } else if (!who.greeting.empty()) {
        weenie.add_action(Action::motion, ", motion", fmt::format(", {:#x}", motions::wave));
    }
}

void give_skill(const Weenie& weenie, std::uint32_t skill, int level) {
    constexpr int trained = 2;
    weenie.add(
        "skill",
        "type, level_From_P_P, s_a_c, p_p, init_Level, resistance_At_Last_Check, last_Used_Time",
        fmt::format("{}, 0, {}, 0, {}, 0, 0", skill, trained, level));
}

void give_reach(Weenie& weenie, const rules::Fighter& figures) {
    constexpr std::uint32_t missile_weapons = 47;
    // With the same arrows as a beginner's, it would win one fight in three.
    constexpr int third_of_the_damage = -200;
    weenie.set({{Int::damage_rating, third_of_the_damage}});
    for (const rules::ItemStack held :
         {rules::ItemStack{figures.weapon}, {figures.ammunition, 20}}) {
        if (held.class_id != 0) {
            add_belonging(weenie, held, true);
        }
    }
    for (const std::uint32_t skill :
         {missile_weapons, rules::war_school.skill, rules::void_school.skill}) {
        give_skill(weenie, skill, 20);
    }
    // Each is tried in turn, with a chance of what is over 2.
    std::size_t left = figures.spells.size();
    for (const std::uint32_t spell : figures.spells) {
        weenie.add("spell_book", "spell, probability",
                   fmt::format("{}, {}", spell, 2 + 1.0 / static_cast<double>(left--)));
    }
}

void make_fighter(Weenie& weenie, const Inhabitant& who) {
    constexpr int never_fights = 1;
    constexpr int only_fights_back = 64 | 8; // The 8 keeps it from helping a neighbour.
    constexpr int body_parts = 3;
    weenie.set({{Int::usable, never_usable},
                {Int::physics_state, 0x408},
                {Int::tolerance, who.fighter->damage > 0 ? only_fights_back : never_fights},
                {Int::experience, who.fighter->experience}});
    weenie.set(Bool::attackable, true);
    weenie.set(Float::sight_m, 15);
    weenie.set(Data::combat_table, motions::combat_table);
    give_body(weenie, body_parts, protocol::damage_type::piercing, who.fighter->damage);
    give_skill(weenie, protocol::skill_id::light_weapons, 10);
    if (who.fighter->weapon != 0) {
        give_reach(weenie, *who.fighter);
    }
    if (who.fighter->contract != 0) {
        weenie.begin_emote(Occasion::death);
        stamp_contract(weenie, who.fighter->contract, "finished");
    }
    for (const rules::ItemStack& stack : who.contents) {
        add_belonging(weenie, stack, false);
    }
}

void open_shop(const Weenie& weenie, const rules::Shop& shop) {
    constexpr int for_sale = 4;
    constexpr int max_value = 1'000'000;
    weenie.set({{Int::bought_types, shop.bought_types},
                {Int::min_bought_value, 0},
                {Int::max_bought_value, max_value}});
    weenie.set(Bool::buys_magic, true);
    weenie.set(Float::buying_rate, shop.buying_rate);
    weenie.set(Float::selling_rate, shop.selling_rate);
    if (shop.currency != rules::pyreal_class) {
        weenie.set(Data::currency, DataId{shop.currency});
    }
    for (const std::uint32_t ware : shop.wares) {
        weenie.add("create_list",
                   "destination_Type, weenie_Class_Id, stack_Size, palette, shade, try_To_Bond",
                   fmt::format("{}, {}, -1, 0, 0, FALSE", for_sale, ware));
    }
}

} // namespace

void add_human_class(std::string& sql, const dat::Gender& choices) {
    constexpr int body_parts = 9;
    constexpr std::uint32_t bare_handed_damage = 2;
    const Weenie human{sql, human_class, Type::creature, "Human"};
    give_life(human, {.health = usual_attribute / 2});
    give_body(human, body_parts, protocol::damage_type::bludgeoning, bare_handed_damage);
    human.set({{Int::usable, never_usable}, {Int::physics_state, 0x400408}});
    human.set(Data::setup, choices.setup);
    human.set(Data::motion_table, choices.motion_table);
    human.set(Data::combat_table, choices.combat_table);
}

/// ACE has one that takes another fight it, so each dies of any blow, and none ever misses.
Weenie add_chess_piece_class(std::string& sql, std::uint32_t id, const Inhabitant& who) {
    constexpr int passes_through_others = 0x40C;
    constexpr std::uint32_t sure_damage = 100;
    constexpr std::uint32_t unarmed_skill = protocol::skill_id::light_weapons;
    // ACE knows the two sides by the names of retail's creatures.
    const std::vector<std::string_view> words = split_words(who.name);
    const std::string class_name =
        (words.at(0) == "White" ? "drudge" : "mosswart") + lower_case(words.at(1));
    const Weenie piece{sql, id, Type::chess_piece, who.name, class_name};
    give_life(piece, {.health = 1});
    give_body(piece, 3, protocol::damage_type::bludgeoning, sure_damage);
    give_skill(piece, unarmed_skill, 1000);
    piece.set({{Int::usable, never_usable}, {Int::physics_state, passes_through_others}});
    piece.set(Bool::attackable, false);
    piece.set(Bool::leaves_no_corpse, true);
    piece.set(Data::combat_table, motions::combat_table);
    dress(piece, who);
    return piece;
}

Weenie add_creature_class(std::string& sql, std::uint32_t id, const Inhabitant& who) {
    constexpr int cannot_be_harmed = 16;
    Weenie creature{sql, id, who.shop ? Type::vendor : Type::creature, who.name};
    give_life(creature, who.fighter.value_or(rules::Fighter{.health = usual_attribute / 2}));
    if (who.fighter) {
        make_fighter(creature, who);
    } else {
        creature.set({{Int::usable,
                       who.kind == Inhabitant::Kind::villager ? usable_from_nearby : never_usable},
                      {Int::physics_state, 0x200418},
                      {Int::player_killer_status, cannot_be_harmed}});
        creature.set(Bool::attackable, false);
    }
    creature.set(Float::use_radius_m, 2);
    dress(creature, who);
    add_behaviour(creature, who);
    if (who.shop) {
        open_shop(creature, *who.shop);
    }
    return creature;
}

} // namespace acdream::demogen::ace
