#include "demo/ace/classes.hpp"
#include "rules/items.hpp"

#include "acdream/protocol/combat.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/protocol/player.hpp"

namespace acdream::demogen::ace {
namespace {

namespace type = protocol::item_type;

constexpr float item_reach_m = 1.2F;
constexpr float comes_back_after_s = 30;

Type type_of(const rules::ItemClass& item) {
    switch (item.item_type) {
    case type::melee_weapon:
        return Type::melee_weapon;
    case type::clothing:
    case type::armour:
        return Type::clothing;
    case type::food:
        return Type::food;
    case type::container:
        return Type::container;
    case type::key:
        return Type::key;
    case type::writable:
        return rules::is_scroll(item) ? Type::scroll : Type::book;
    case type::missile_weapon:
        if (item.slots == protocol::slot::ammunition) {
            return Type::ammunition;
        }
        return rules::is_launcher(item) ? Type::launcher : Type::thrown_weapon;
    case type::caster:
        return Type::caster;
    case type::spell_component:
        return Type::component;
    case type::gem:
        return Type::gem;
    default:
        if (item.target_type != 0) {
            return Type::craft_tool;
        }
        if (item.id == rules::pyreal_class) {
            return Type::coin;
        }
        return item.most_in_stack > 1 ? Type::stackable : Type::generic;
    }
}

void arm(const Weenie& weenie, const rules::ItemClass& item) {
    constexpr int one_handed = 2;
    constexpr int two_handed = 8;
    constexpr int slash = 4;
    constexpr int for_melee = 1;
    constexpr int for_both_hands = 5;
    const bool is_large = item.slots == protocol::slot::two_handed;
    weenie.set({{Int::damage, item.damage},
                {Int::damage_type, protocol::damage_type::slashing},
                {Int::combat_style, is_large ? two_handed : one_handed},
                {Int::attack_type, slash},
                {Int::weapon_skill, rules::weapon_skill_of(item)},
                {Int::weapon_slowness, rules::weapon_slowness},
                {Int::combat_use, is_large ? for_both_hands : for_melee}});
    weenie.set({{Int::hook_type, wall_hook}});
    weenie.set(Float::damage_variance, rules::damage_variance);
}

void arm_for_range(const Weenie& weenie, const rules::ItemClass& item) {
    constexpr int bow_style = 0x10;
    constexpr int thrown_style = 0x80;
    constexpr int for_shooting = 2;
    constexpr int as_ammunition = 3;
    const bool is_ammunition = item.slots == protocol::slot::ammunition;
    weenie.set({{Int::damage, item.damage},
                {Int::damage_type, rules::is_launcher(item) ? 0 : protocol::damage_type::piercing},
                {Int::combat_use, is_ammunition ? as_ammunition : for_shooting}});
    weenie.set(Float::damage_variance, rules::damage_variance);
    if (item.ammo_type != 0) {
        weenie.set({{Int::ammo_type, item.ammo_type}});
    }
    if (!is_ammunition) {
        weenie.set({{Int::combat_style, rules::is_launcher(item) ? bow_style : thrown_style},
                    {Int::weapon_skill, rules::weapon_skill_of(item)},
                    {Int::weapon_slowness, rules::weapon_slowness}});
        weenie.set(Float::speed_m_s, item.speed_m_s);
        weenie.set(Float::damage_factor, 1);
    }
}

void add_bolt_class(std::string& sql, const rules::ItemClass& item) {
    constexpr int flying_state = 0x28348;
    const Weenie bolt{sql, item.id, Type::bolt, item.name};
    bolt.set({{Int::physics_state, flying_state}});
    bolt.set(Bool::stuck, true);
    bolt.set(Bool::has_gravity, false);
    bolt.set(Bool::hidden_from_interface, true);
    bolt.set(Float::speed_m_s, item.speed_m_s);
    bolt.set(Data::setup, item.setup);
}

/// For magic and the crafts.
void add_uses(const Weenie& weenie, const rules::ItemClass& item) {
    constexpr int magic_style = 0x200;
    if (item.item_type == type::caster) {
        weenie.set({{Int::combat_style, magic_style}, {Int::target_type, type::creature}});
    }
    if (item.spell != 0) {
        weenie.set(Data::spell, DataId{item.spell});
    }
    if (item.workmanship != 0) {
        weenie.set({{Int::workmanship, item.workmanship}});
    }
    if (item.target_type != 0) {
        weenie.set({{Int::target_type, item.target_type}});
    }
    if (item.item_type == type::salvage) {
        weenie.set({{Int::max_uses, rules::full_bag},
                    {Int::uses_left, rules::full_bag},
                    {Int::items_in_bag, 1},
                    {Int::most_in_stack, 1},
                    {Int::stack_size, 1},
                    {Int::burden_of_one, item.burden},
                    {Int::value_of_one, item.value}});
    }
}

void add_pages(const Weenie& weenie, std::span<const std::string> pages) {
    weenie.add("book", "max_Num_Pages, max_Num_Chars_Per_Page",
               fmt::format("{}, {}", pages.size(), rules::max_page_size));
    for (std::size_t number = 0; number < pages.size(); ++number) {
        weenie.add("book_page_data",
                   "page_Id, author_Id, author_Name, author_Account, ignore_Author, page_Text",
                   fmt::format("{}, {}, '', 'prewritten', FALSE, {}", number, UINT32_MAX,
                               sql_text(pages[number])));
    }
}

/// The properties that few items have.
void add_particulars(const Weenie& weenie, const rules::ItemClass& item) {
    if (!item.plural_name.empty()) {
        weenie.set(Text::plural_name, item.plural_name);
    }
    if (item.material != 0) {
        weenie.set({{Int::material, item.material}});
    }
    if (item.is_magical) {
        weenie.set({{Int::icon_effects, protocol::magical_icon_effect}});
    }
    if (!item.key_code.empty()) {
        weenie.set({{Int::target_type, rules::lockable_types}});
        weenie.set(Text::key_code, item.key_code);
        weenie.set(Bool::never_wears_out, true);
    }
    if (!item.pages.empty()) {
        add_pages(weenie, item.pages);
    }
}

} // namespace

void add_item_class(std::string& sql, const rules::ItemClass& item) {
    constexpr int health = 2;
    if (item.item_type == 0) {
        add_bolt_class(sql, item);
        return;
    }
    const Weenie weenie{sql, item.id, type_of(item), item.name};
    weenie.set({{Int::item_type, item.item_type},
                {Int::burden, item.burden},
                {Int::value, item.value},
                {Int::usable, rules::usable_flags_of(item)},
                {Int::physics_state, loose_item_state}});
    weenie.set(Text::description, item.description);
    weenie.set(Data::setup, item.setup);
    weenie.set(Data::icon, item.icon);
    weenie.set(Float::use_radius_m, item_reach_m);
    if (item.slots != 0) {
        weenie.set({{Int::worn_at, item.slots}});
    }
    if (item.clothing_table) {
        weenie.set({{Int::coverage, item.coverage}, {Int::armour, item.armour}});
        weenie.set(Data::clothing_table, item.clothing_table);
    }
    if (item.most_in_stack > 1) {
        weenie.set({{Int::most_in_stack, item.most_in_stack},
                    {Int::stack_size, 1},
                    {Int::burden_of_one, item.burden},
                    {Int::value_of_one, item.value}});
    }
    if (item.heals > 0) {
        weenie.set({{Int::restored_vital, health}, {Int::restored_amount, item.heals}});
    }
    if (item.places > 0) {
        weenie.set({{Int::item_slots, item.places}, {Int::pack_slots, 0}});
    }
    if (item.item_type == type::melee_weapon) {
        arm(weenie, item);
    } else if (item.item_type == type::missile_weapon) {
        arm_for_range(weenie, item);
    }
    add_uses(weenie, item);
    add_particulars(weenie, item);
}

void add_corpse_class(std::string& sql) {
    const Weenie corpse{sql, corpse_class, Type::corpse, "Corpse"};
    corpse.set({{Int::item_type, type::container},
                {Int::item_slots, 120},
                {Int::pack_slots, 10},
                {Int::usable, usable_from_nearby},
                {Int::physics_state, loose_item_state}});
    corpse.set(Bool::stuck, true);
    corpse.set(Float::use_radius_m, 2);
}

void add_belonging(const Weenie& weenie, rules::ItemStack stack, bool is_held) {
    weenie.add(
        "create_list", "destination_Type, weenie_Class_Id, stack_Size, palette, shade, try_To_Bond",
        fmt::format("{}, {}, {}, 0, 0, FALSE", is_held ? 2 : 1, stack.class_id, stack.count));
}

void add_offspring(const Weenie& weenie, std::span<const rules::ItemStack> stacks, bool is_inside) {
    constexpr int once_taken = 2;
    constexpr int on_top = 1;
    constexpr int inside = 8;
    weenie.set(
        {{Int::max_generated, std::ssize(stacks)}, {Int::first_generated, std::ssize(stacks)}});
    weenie.set(Float::regenerates_after_s, comes_back_after_s);
    for (const rules::ItemStack& stack : stacks) {
        weenie.add("generator",
                   "probability, weenie_Class_Id, delay, init_Create, max_Create, when_Create, "
                   "where_Create, stack_Size",
                   fmt::format("-1, {}, {}, 1, 1, {}, {}, {}", stack.class_id, comes_back_after_s,
                               once_taken, is_inside ? inside : on_top, stack.count));
    }
}

} // namespace acdream::demogen::ace
