// The classes of what players share: a house and its parts, a chess board, and two standing stones.
#include "demo/ace/classes.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/protocol/objects.hpp"

namespace acdream::demogen::ace {
namespace {

using Role = Inhabitant::Role;

/// ACE reads it from the house's class name too, and the kind of house from its sign's.
constexpr std::uint32_t house_number = 9001;
constexpr int price_in_pyreals = 2000;
constexpr int rent_in_pyreals = 300;

struct SharedClass {
    Type type = Type::generic;
    std::string_view class_name;
    bool is_seen = true;
};

SharedClass shared_class_for(Role role) {
    switch (role) {
    case Role::chess_board:
        return {Type::chess_board};
    case Role::bindstone:
        return {Type::bindstone};
    case Role::killers_altar:
        return {Type::killers_altar};
    case Role::house:
        return {Type::house, "larkmeadcottage9001", false};
    case Role::house_sign:
        return {Type::house_sign, "larkmeadcottagesign"};
    case Role::house_hook:
        return {Type::hook};
    case Role::house_storage:
        return {Type::storage};
    case Role::boot_spot:
        return {.type = Type::boot_spot, .is_seen = false};
    default:
        return {};
    }
}

void ask_for_pyreals(const Weenie& sign, int destination, int amount) {
    sign.add("create_list",
             "destination_Type, weenie_Class_Id, stack_Size, palette, shade, try_To_Bond",
             fmt::format("{}, {}, {}, 0, 0, FALSE", destination, rules::pyreal_class, amount));
}

void add_role(const Weenie& weenie, Role role) {
    constexpr int cottage = 1;
    constexpr int as_price = 16;
    constexpr int as_rent = 32;
    if (role == Role::house) {
        weenie.set({{Int::house_type, cottage}});
        weenie.set(Data::house_number, DataId{house_number});
    } else if (role == Role::house_sign) {
        ask_for_pyreals(weenie, as_price, price_in_pyreals);
        ask_for_pyreals(weenie, as_rent, rent_in_pyreals);
    } else if (role == Role::house_hook) {
        weenie.set(
            {{Int::item_slots, 1}, {Int::hook_type, wall_hook}, {Int::hooked_item_types, -1}});
    } else if (role == Role::house_storage) {
        weenie.set({{Int::item_slots, 26}, {Int::pack_slots, 1}});
    } else if (role == Role::chess_board) {
        weenie.set(Float::heartbeat_s, 1); // ACE takes a move only at a heartbeat.
    } else if (role == Role::bindstone) {
        weenie.set(Text::use_message, "Larkmead is now your allegiance's hometown.");
    } else if (role == Role::killers_altar) {
        weenie.set({{Int::killer_level_change, 1}});
        weenie.set(Text::use_message, "You are now a player killer.");
    }
}

} // namespace

Weenie add_shared_class(std::string& sql, std::uint32_t id, const Inhabitant& who) {
    namespace type = protocol::item_type;
    if (who.role == Role::chess_piece) {
        return add_chess_piece_class(sql, id, who);
    }
    const SharedClass kind = shared_class_for(who.role);
    const bool holds_things = who.role == Role::house_hook || who.role == Role::house_storage;
    const Weenie weenie{sql, id, kind.type, who.name, kind.class_name};
    weenie.set(
        {{Int::item_type, holds_things ? type::container : type::misc},
         {Int::usable, kind.is_seen ? usable_from_nearby : never_usable},
         {Int::physics_state, kind.is_seen ? 0x14 : 0x34}}); // Ethereal, and perhaps not drawn.
    weenie.set(Bool::stuck, true);
    weenie.set(Bool::hidden_from_interface, !kind.is_seen);
    weenie.set(Float::use_radius_m, 3);
    add_role(weenie, who.role);
    return weenie;
}

void add_deed_and_allegiance_classes(std::string& sql) {
    constexpr std::uint32_t deed_class = 9549;
    constexpr std::uint32_t allegiance_class = 1149;
    const rules::ItemClass& book = item_class(item::almanac);
    const Weenie deed{sql, deed_class, Type::deed, "Deed", "deed"};
    deed.set({{Int::item_type, protocol::item_type::misc},
              {Int::burden, 5},
              {Int::usable, never_usable},
              {Int::is_attuned, 1},
              {Int::physics_state, loose_item_state}});
    deed.set(Data::setup, book.setup);
    deed.set(Data::icon, book.icon);

    const Weenie allegiance{sql, allegiance_class, Type::allegiance, "Allegiance", "allegiance"};
    allegiance.set(Data::setup, book.setup);
}

} // namespace acdream::demogen::ace
