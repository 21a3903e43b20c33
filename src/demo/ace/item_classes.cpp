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
        return Type::book;
    default:
        if (item.id == rules::pyreal_class) {
            return Type::coin;
        }
        return item.most_in_stack > 1 ? Type::stackable : Type::generic;
    }
}

void arm(const Weenie& weenie, const rules::ItemClass& item) {
    constexpr int one_handed = 2;
    constexpr int slash = 4;
    constexpr int for_melee = 1;
    weenie.set({{Int::damage, item.damage},
                {Int::damage_type, protocol::damage_type::slashing},
                {Int::combat_style, one_handed},
                {Int::attack_type, slash},
                {Int::weapon_skill, protocol::skill_id::light_weapons},
                {Int::weapon_slowness, rules::weapon_slowness},
                {Int::combat_use, for_melee}});
    weenie.set(Float::damage_variance, rules::damage_variance);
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
    }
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
