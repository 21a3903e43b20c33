// The hot bars, and the cooldowns that they show.
#include "game/shortcuts/cooldowns.hpp"
#include "game/shortcuts/shortcuts.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

protocol::GameData potions(std::uint16_t count) {
    return {.name = "Potion",
            .class_id = 377,
            .usable = 0x8,
            .stack_size = count,
            .max_stack_size = 100,
            .cooldown_id = 5};
}

TEST_CASE("a shortcut is sent as retail's client sends it, and counts from 0", "[game]") {
    PackTable table;
    const ObjectId potion = table.carry(potions(3));
    table.run("set-shortcut 18, Potion");
    const auto sent = table.sent<protocol::SetShortcut>();
    REQUIRE(sent.size() == 1);
    CHECK(sent[0].shortcut.slot == 17);
    CHECK(sent[0].shortcut.object == potion);

    table.run("set-shortcut 18");
    CHECK(table.sent<protocol::ClearShortcut>().at(0).slot == 17);
    CHECK(table.failure_of("shortcut 18") == "shortcut 18 is empty");
    CHECK(table.failure_of("shortcut 19") == "the shortcuts go from 1 to 18");
}

TEST_CASE("an item that moves along the hot bar changes places with what was there", "[game]") {
    PackTable table;
    table.carry({.name = "Mace"});
    table.carry({.name = "Bow"});
    table.run("set-shortcut 1, Mace");
    table.run("set-shortcut 2, Bow");
    table.run("set-shortcut 2, Mace");
    table.printed();
    table.run("show shortcuts");
    CHECK(table.printed() == "Shortcut 1: Bow|Shortcut 2: Mace|");
}

TEST_CASE("a shortcut counts every stack of its kind, and moves on when one is used up", "[game]") {
    PackTable table;
    const ObjectId first = table.carry(potions(3));
    table.run("set-shortcut 1, Potion");
    const ObjectId second = table.carry(potions(40));
    table.wait(1);
    const auto& shortcuts = table.game.feature<game::Shortcuts>();
    CHECK(shortcuts.count(0) == 43);

    table.receive(protocol::DeleteObject{first});
    table.wait(1);
    CHECK(shortcuts.count(0) == 40);
    CHECK(shortcuts.item(0) == &table.object(second));
}

TEST_CASE("a shortcut waits for its cooldown", "[game]") {
    PackTable table;
    table.carry(potions(3));
    table.run("set-shortcut 1, Potion");
    table.game.handle(protocol::Enchantment{.id = {0x8005}, .start_s = -20, .duration_s = 30});
    CHECK(table.failure_of("shortcut 1") == "Potion is ready in 10 s");
    CHECK(table.sent<protocol::Use>().empty());
    table.wait(11);
    CHECK(table.failure_of("shortcut 1").empty());
    CHECK(table.sent<protocol::Use>().size() == 1);
}

TEST_CASE("a healing kit on a shortcut heals the player with no click", "[game]") {
    PackTable table;
    table.carry({.name = "Kit",
                 .flags = 0x10000,
                 .usable = 0x220008,
                 .target_type = protocol::item_type::creature});
    table.game.handle(protocol::CreateObject{
        {.id = player_id, .game = {.item_type = protocol::item_type::creature}}});
    table.run("set-shortcut 1, Kit");
    table.run("shortcut 1");
    CHECK(table.sent<protocol::UseWithTarget>().at(0).target == player_id);
}

TEST_CASE("a locked item, and the pack that holds it, cannot be dropped or given", "[game]") {
    PackTable table;
    const ObjectId pack = table.carry(
        {.name = "Sack", .item_type = protocol::item_type::container, .item_slots = 24});
    table.carry({.name = "Ring", .container = pack});
    table.place({.name = "Bram", .item_type = protocol::item_type::creature});
    table.run("lock-item Ring");
    const char* line = GENERATE("drop Ring", "drop Sack", "give Ring, Bram", "give Sack, Bram");
    CHECK(table.failure_of(line) == "Ring is locked; unlock it first");
    table.run("unlock-item Ring");
    CHECK(table.failure_of(line).empty());
}

TEST_CASE("a locked stack is kept apart when it is taken off, and is never a refill", "[game]") {
    PackTable table;
    protocol::GameData wielded = potions(3);
    wielded.wielder = player_id;
    wielded.wielded_slots = 1;
    const ObjectId locked = table.carry(wielded);
    const ObjectId loose = table.carry(potions(3));
    table.game.run({"lock-item", {locked}});
    table.game.run({"set-shortcut", {1, loose}});
    table.game.run({"unequip", {locked}});
    table.wait(1);
    CHECK(table.sent<protocol::PutInContainer>().size() == 1);
    table.receive(protocol::DeleteObject{loose});
    table.wait(1);
    CHECK(table.game.feature<game::Shortcuts>().item(0) == nullptr);
}

TEST_CASE("a mana stone does not destroy a locked item", "[game]") {
    PackTable table;
    table.carry({.name = "Stone",
                 .item_type = protocol::item_type::mana_stone,
                 .usable = 0x000C0008,
                 .target_type = ~0U});
    table.carry({.name = "Ring", .item_type = protocol::item_type::container});
    table.run("lock-item Ring");
    CHECK(table.failure_of("apply Stone, Ring") == "Ring is locked; unlock it first");
    CHECK(table.game.prompts().empty());
}

TEST_CASE("a stack in a full pack is split into another", "[game]") {
    PackTable table;
    protocol::GameData stack = potions(9);
    stack.container = table.carry({.item_type = protocol::item_type::container, .item_slots = 1});
    table.carry(stack);
    table.run("split Potion, 4");
    CHECK(table.sent<protocol::SplitStack>().at(0).container == player_id);
}

TEST_CASE("a server's echo of a mistyped password command is not shown", "[game]") {
    PackTable table;
    table.receive(protocol::SystemText{"Unknown command: passwd,old,secret"});
    CHECK(table.printed() == "Unknown command. It is @passwd OLD NEW.|");
}

TEST_CASE("armour is compared with what it would replace, in words", "[game]") {
    PackTable table;
    const ObjectId worn = table.carry(
        {.name = "Cap", .wielder = player_id, .valid_slots = 1, .wielded_slots = 1, .coverage = 1});
    const ObjectId spare = table.carry({.name = "Helm", .valid_slots = 1, .coverage = 1});
    cmd::Task task = table.run("compare Helm");
    CHECK(table.sent<protocol::Examine>().size() == 2);
    for (const auto& [id, level] : {std::pair{worn, 20}, {spare, 120}}) {
        protocol::Appraisal appraisal{id};
        appraisal.properties.ints[protocol::property::int_armour_level] = level;
        appraisal.properties.ints[protocol::property::int_burden] = level * 2;
        table.receive(appraisal);
    }
    task.poll(0);
    CHECK_THAT(table.printed(), has_text("Armour level: 120 (+100, better)") &&
                                    has_text("Burden: 240 (+200, worse)"));
}

} // namespace
} // namespace acdream::test
