#include "acdream/demogen/world_sql.hpp"

#include "demo/ace/classes.hpp"
#include "demo/ace/spell_rows.hpp"
#include "demo/plan.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/objects.hpp"

namespace acdream::demogen {
namespace ace {
namespace {

namespace type = protocol::item_type;

constexpr std::uint32_t first_own_class = 60001;

Weenie add_fixed_class(std::string& sql, std::uint32_t id, Type kind, const Inhabitant& who,
                       std::uint32_t item_type, int physics_state) {
    const Weenie weenie{sql, id, kind, who.name};
    weenie.set({{Int::item_type, item_type},
                {Int::usable, usable_from_nearby},
                {Int::physics_state, physics_state}});
    weenie.set(Bool::stuck, true);
    weenie.set(Float::use_radius_m, kind == Type::portal ? 0.5F : 2);
    return weenie;
}

Weenie add_class(std::string& sql, std::uint32_t id, const Inhabitant& who) {
    if (who.role != Inhabitant::Role::none && who.role != Inhabitant::Role::barber) {
        return add_shared_class(sql, id, who);
    }
    if (who.kind == Inhabitant::Kind::door) {
        const Weenie door = add_fixed_class(sql, id, Type::door, who, type::misc, 0x10018);
        door.set(Float::resets_after_s, 30);
        if (!who.lock_code.empty()) {
            door.set({{Int::lock_difficulty, 40}});
            door.set(Bool::locked, true);
            door.set(Text::lock_code, who.lock_code);
        }
        return door;
    }
    if (who.kind == Inhabitant::Kind::sign) {
        const Weenie sign{sql, id, Type::generic, who.name};
        sign.set({{Int::item_type, type::misc},
                  {Int::usable, never_usable},
                  {Int::physics_state, loose_item_state}});
        sign.set(Bool::stuck, true);
        sign.set(Text::description, who.greeting);
        return sign;
    }
    if (who.kind == Inhabitant::Kind::portal) {
        constexpr int destination = 2;
        const Weenie portal = add_fixed_class(sql, id, Type::portal, who, type::portal, 0xC0C);
        portal.set({{Int::portal_rules, 1}, {Int::radar, always_on_radar}});
        portal.add("position", fmt::format("position_Type, {}", place_columns),
                   fmt::format("{}, {}", destination, place_values(who.destination.value())));
        return portal;
    }
    if (who.kind == Inhabitant::Kind::chest) {
        const Weenie chest = add_fixed_class(sql, id, Type::chest, who, type::container, 0x418);
        chest.set({{Int::item_slots, 120}, {Int::pack_slots, 10}});
        add_offspring(chest, who.contents, true);
        return chest;
    }
    if (who.kind == Inhabitant::Kind::lifestone) {
        const Weenie stone = add_fixed_class(sql, id, Type::lifestone, who, type::lifestone, 0x410);
        stone.set({{Int::radar, always_on_radar}});
        stone.set(Text::use_message, "If you die, you will wake by this lifestone.");
        return stone;
    }
    return add_creature_class(sql, id, who);
}

class SqlWriter {
public:
    /// What is placed directly cannot be picked up, and does not come back once killed. So items
    /// and fighters come from an unseen generator.
    void place(const Inhabitant& who) {
        std::uint32_t id =
            who.kind == Inhabitant::Kind::item ? who.contents.at(0).class_id : describe(who);
        if (who.kind == Inhabitant::Kind::item || who.fighter) {
            const Weenie generator{sql, next_class_, Type::generic, who.name + " Generator"};
            generator.set({{Int::physics_state, loose_item_state}});
            generator.set(Bool::stuck, true);
            generator.set(Bool::only_server_sees, true);
            generator.set(Data::setup, item_class(item::coin).setup);
            add_offspring(generator, std::array{rules::ItemStack{id}}, false);
            id = next_class_++;
        }
        if (who.role != Inhabitant::Role::chess_piece) { // ACE makes those for each game.
            add_instance(id, who);
        }
    }

    /// Once the house and all its parts are placed.
    void link_house() {
        for (const ObjectId part : house_parts_) {
            sql += fmt::format(
                "REPLACE INTO landblock_instance_link (parent_GUID, child_GUID) VALUES ({}, {});\n",
                house_for_sale_id, part);
        }
    }

    std::string sql = "-- Larkmead, as rows for an otherwise empty ACEmulator world database.\n";

private:
    void add_instance(std::uint32_t class_id, const Inhabitant& who) {
        // A fixed object's id is 0x7, its landblock, and three digits.
        const std::uint32_t block = who.position.cell.value >> 16;
        const ObjectId id = who.role == Inhabitant::Role::house
                                ? house_for_sale_id
                                : ObjectId{0x70000000 | block << 12 | counts_[block]++};
        const bool is_house_part = who.role > Inhabitant::Role::house;
        sql += fmt::format("REPLACE INTO landblock_instance (guid, weenie_Class_Id, {}, "
                           "is_Link_Child) VALUES ({}, {}, {}, {});\n",
                           place_columns, id, class_id, place_values(who.position),
                           is_house_part ? "TRUE" : "FALSE");
        if (is_house_part) {
            house_parts_.push_back(id);
        }
    }

    /// They have retail's class names, which must be unique. So they have its numbers too, and its
    /// own pieces can replace them.
    std::uint32_t next_chess_class() {
        constexpr std::uint32_t men_of_a_side = 6;
        constexpr std::array<std::uint32_t, 2> pawn_classes{14342, 14404};
        const std::uint32_t number = chess_piece_count_++;
        return pawn_classes.at(number / men_of_a_side) + number % men_of_a_side;
    }

    std::uint32_t describe(const Inhabitant& who) {
        const std::uint32_t id =
            who.role == Inhabitant::Role::chess_piece ? next_chess_class() : next_class_++;
        const Weenie weenie = add_class(sql, id, who);
        weenie.set(Data::setup, who.setup);
        if (who.motion_table) {
            weenie.set(Data::motion_table, who.motion_table);
        }
        if (who.scale != 1) {
            weenie.set(Float::scale, who.scale);
        }
        if (who.held) {
            add_belonging(weenie, {next_class_}, true);
            add_item_class(sql, {.id = next_class_++,
                                 .name = who.held->name,
                                 .item_type = type::melee_weapon,
                                 .setup = who.held->setup,
                                 .slots = protocol::slot::melee_weapon});
        }
        return id;
    }

    std::uint32_t next_class_ = first_own_class;
    std::map<std::uint32_t, std::uint32_t> counts_; ///< By landblock.
    std::vector<ObjectId> house_parts_;
    std::uint32_t chess_piece_count_ = 0;
};

} // namespace
} // namespace ace

std::string world_sql(const DemoWorld& world) {
    using namespace ace;
    SqlWriter writer;
    // Without this row ACE throws when it is asked for its version.
    writer.sql +=
        "REPLACE INTO version (id, base_Version, patch_Version) VALUES (1, 'v0', 'v0');\n";
    writer.sql += spell_rows();
    const auto creation =
        dat::Library{world.files}.find<dat::CharacterCreation>(dat::character_creation_id).value();
    add_human_class(writer.sql, creation.heritages.at(0).value.genders.at(0).value);
    add_corpse_class(writer.sql);
    for (const rules::ItemClass& kind : item_classes()) {
        add_item_class(writer.sql, kind);
    }
    writer.sql += recipe_rows();
    // Without it, ACE recalls players to a place that the demo lacks.
    add_class(writer.sql, marketplace_class,
              {.kind = Inhabitant::Kind::portal,
               .name = "Marketplace",
               .destination = outdoors_at(in_village(village_start), 0)});
    for (const Inhabitant& who : world.inhabitants) {
        writer.place(who);
    }
    for (const Inhabitant& who : world.for_real_servers) {
        writer.place(who);
    }
    writer.link_house();
    add_deed_and_allegiance_classes(writer.sql);
    return std::move(writer.sql);
}

} // namespace acdream::demogen
