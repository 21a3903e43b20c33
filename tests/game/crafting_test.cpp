// Salvaging, and wielding what missile combat needs.
#include "protocol/crafting.hpp"
#include "support/pack_table.hpp"
#include "support/pupil.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a locked or wielded item is never salvaged", "[game]") {
    Pupil smith{"Garth"};
    smith.play("close-shop\nlock-item Iron Practice Blade");
    CHECK_THAT(smith.failure_of("salvage Iron Practice Blade"), has_text("locked"));
    smith.play("unlock-item Iron Practice Blade\nequip Iron Practice Blade");
    CHECK_FALSE(smith.failure_of("salvage Iron Practice Blade").empty());
    CHECK_THAT(smith.play("show inventory"), has_text("Worn: Iron Practice Blade"));
}

TEST_CASE("bags are joined only as far as they fit into one", "[game]") {
    PackTable table;
    table.carry({.name = "Tongs", .item_type = protocol::item_type::salvage_tool});
    const auto carry_bag = [&table](std::uint16_t units) {
        protocol::GameData bag{.name = "Bag", .item_type = protocol::item_type::salvage};
        bag.material = 61;
        bag.workmanship = 5.0F;
        bag.uses_left = units;
        bag.max_uses = 100;
        return table.carry(bag);
    };
    const ObjectId fullest = carry_bag(90);
    const ObjectId fuller = carry_bag(80);
    CHECK_THAT(table.failure_of("combine-bags"), has_text("that fit into one"));
    table.game.run({"mark-to-salvage", {fullest}});
    table.game.run({"mark-to-salvage", {fuller}});
    CHECK_THAT(table.failure_of("salvage"), has_text("would be lost"));

    const ObjectId emptiest = carry_bag(20);
    cmd::Task task = table.run("combine-bags");
    CHECK(table.sent<protocol::Salvage>().at(0).items == std::vector{emptiest, fuller});

    // ACE takes the old bags first, and describes the new one in a later packet.
    table.receive(protocol::DeleteObject{emptiest});
    table.receive(protocol::DeleteObject{fuller});
    CHECK(task.poll(0.1) == cmd::Task::State::pending);
    carry_bag(100);
    CHECK(task.poll(0.2) == cmd::Task::State::done);
}

protocol::GameData wielded_in(std::uint32_t slots, std::uint16_t ammo_type) {
    protocol::GameData data{.name = "Held", .ammo_type = ammo_type};
    data.stack_size = 9;
    data.wielder = player_id;
    data.valid_slots = data.wielded_slots = slots;
    return data;
}

void carry_bow(PackTable& table) {
    protocol::GameData bow{.name = "Bow", .ammo_type = 1};
    bow.valid_slots = protocol::slot::missile_weapon;
    table.carry(bow);
}

TEST_CASE("ammunition that does not suit a launcher is put away first", "[game]") {
    PackTable table;
    const auto loaded = static_cast<std::uint16_t>(GENERATE(1, 2));
    table.carry(wielded_in(protocol::slot::ammunition, loaded));
    carry_bow(table);
    table.run("equip Bow");
    table.wait(1);
    CHECK(table.sent<protocol::PutInContainer>().size() == loaded - 1U);
}

TEST_CASE("a throw that shrinks a stack does not count as putting it away", "[game]") {
    PackTable table;
    const ObjectId axes = table.carry(wielded_in(protocol::slot::missile_weapon, 0));
    carry_bow(table);
    table.run("equip Bow");
    table.wait(1);
    table.game.handle(protocol::StackSize{.item = axes, .size = 8});
    table.wait(1);
    CHECK(table.sent<protocol::Wield>().empty());
    table.game.handle(protocol::Contained{axes, player_id});
    table.wait(1);
    CHECK(table.sent<protocol::Wield>().size() == 1);
}

} // namespace
} // namespace acdream::test
