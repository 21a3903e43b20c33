// Names, properties and places of things, and using one on another.
#include "game/use/uses.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

namespace item_type = protocol::item_type;
namespace flag = protocol::description_flag;

protocol::GameData library_key() {
    return {.name = "Key", .usable = 0x200008, .target_type = item_type::misc};
}

protocol::GameData stuck_door() {
    return {.name = "Door", .item_type = item_type::misc, .flags = flag::stuck, .usable = 0x20};
}

TEST_CASE("a thing answers to its name with or without its material or a stray space", "[game]") {
    PackTable table;
    const ObjectId steel = table.carry({.name = "Mace", .material = 64});
    const ObjectId sign = table.place({.name = "VIEW CONTROLS ", .flags = flag::stuck});
    const auto selected_by = [&table](const char* line) {
        table.run(line);
        return table.game.selection().object;
    };
    CHECK(table.object(steel).full_name() == "Steel Mace");
    CHECK(selected_by("select mace") == steel);
    CHECK(selected_by("select VIEW CONTROLS") == sign);
    const ObjectId plain = table.carry({.name = "Mace"});
    CHECK(selected_by("select Mace") == plain);
    CHECK(selected_by("select Steel Mace") == steel);
}

TEST_CASE("a change of one property reaches the object and the sheet", "[game]") {
    PackTable table;
    const ObjectId mace = table.carry({.name = "Mace"});
    table.receive_hex("D6020000 00 01000000 01000080 000000 0400 436C7562 0000");
    table.receive_hex("CE020000 00 01000080 5C000000 13000000");
    table.receive_hex("D2020000 00 01000080 5B000000 01000000");
    table.receive_hex("D8020000 00 01000080 08000000 34120006");
    CHECK(table.object(mace).name() == "Club");
    CHECK(table.object(mace).description.game.uses_left == 19);
    CHECK(table.object(mace).has_flag(flag::retained));
    CHECK(table.object(mace).description.game.icon == DataId{0x06001234});

    table.receive_hex("CE020000 00 01000050 86000000 04000000");
    CHECK(table.object(player_id).has_flag(flag::player_killer));
    CHECK(table.game.sheet().number(134) == 4);
    CHECK(table.game.sheet().number(92) == 0);
}

TEST_CASE("an augmented death ends only harmful enchantments that would run out", "[game]") {
    PackTable table;
    using protocol::Enchantment;
    table.game.handle(Enchantment{.id = {1}, .duration_s = 60});
    table.game.handle(Enchantment{.id = {2}, .duration_s = 60, .effect = 0x2000000});
    table.game.handle(Enchantment{.id = {3}, .duration_s = -1});
    table.game.handle(Enchantment{.id = {0x8004}, .duration_s = 60});
    table.receive_event("12030000");
    REQUIRE(table.game.sheet().enchantments.size() == 3);
    CHECK(table.game.sheet().enchantments.front().id.spell == 2);
}

TEST_CASE("a sign can be selected, and no key reaches a hidden thing", "[game]") {
    PackTable table;
    CHECK(table.object(table.place({.name = "Sign", .flags = flag::stuck})).is_selectable());
    table.place({.name = "Prop", .flags = flag::ui_hidden, .usable = 0x20});
    table.run("select-item");
    CHECK_FALSE(table.game.selection().object);
    CHECK(table.failure_of("pick-up") == "there is nothing near to pick up");
    CHECK(table.failure_of("use") == "there is nothing near to use");
}

TEST_CASE("the server is told when the selected creature has vanished", "[game]") {
    PackTable table;
    table.game.run({"select", {table.place({.item_type = item_type::creature})}});
    table.wait(1);
    table.sent<protocol::WatchHealth>();
    table.receive(protocol::DeleteObject{table.game.selection().object, life});
    const auto watches = table.sent<protocol::WatchHealth>();
    REQUIRE(watches.size() == 1);
    CHECK_FALSE(watches[0].id);
}

TEST_CASE("packs keep their order when their lists come before them", "[game]") {
    PackTable table;
    const ObjectId pack{0x80000001};
    table.game.handle(protocol::Contents{pack, {{ObjectId{0x80000003}}, {ObjectId{0x80000002}}}});
    table.game.handle(protocol::Contents{ObjectId{0x80000009}, {}});
    table.carry({.name = "Pack", .item_type = item_type::container});
    table.carry({.name = "Second", .container = pack});
    table.carry({.name = "First", .container = pack});
    CHECK(table.game.inventory().contents_of(pack).front()->name() == "First");
}

TEST_CASE("a corpse's contents are not known until the last is described", "[game]") {
    PackTable table;
    const ObjectId corpse = table.place({.name = "Corpse"});
    const game::Inventory& inventory = table.game.inventory();
    CHECK_FALSE(inventory.knows_all_in(corpse));
    table.game.handle(protocol::Contents{corpse, {{ObjectId{0x80000002}}, {ObjectId{0x80000003}}}});
    table.carry({.name = "First", .container = corpse});
    CHECK_FALSE(inventory.knows_all_in(corpse));
    table.carry({.name = "Second", .container = corpse});
    CHECK(inventory.knows_all_in(corpse));
}

TEST_CASE("two gifts keep their places, although both are placed before they are described",
          "[game]") {
    PackTable table;
    table.carry({.name = "Old"});
    table.game.handle(protocol::Contained{ObjectId{0x80000002}, player_id});
    table.game.handle(protocol::Contained{ObjectId{0x80000003}, player_id});
    table.carry({.name = "Coat"});
    table.carry({.name = "Gem"});
    table.run("show inventory");
    CHECK_THAT(table.printed(), has_text("Carried: Gem|Carried: Coat|Carried: Old|"));
}

TEST_CASE("taking all asks only once for a quest's item that is refused", "[game]") {
    PackTable table;
    const ObjectId corpse = table.place({.name = "Corpse"});
    const ObjectId orb = table.carry({.name = "Orb", .class_id = 7, .container = corpse});
    const ObjectId twin = table.carry({.name = "Orb", .class_id = 7, .container = corpse});
    const ObjectId coin = table.carry({.name = "Coin", .class_id = 8, .container = corpse});
    table.game.handle(protocol::Contents{corpse, {{orb}, {twin}, {coin}}});
    table.run("loot");
    table.sent<protocol::PutInContainer>();
    table.receive(protocol::MoveRefused{{}, 0x043F});
    CHECK(table.sent<protocol::PutInContainer>().at(0).item == coin);
}

TEST_CASE("an open description is asked for again after a use", "[game]") {
    PackTable table;
    const ObjectId door = table.place(stuck_door());
    table.run("examine Door");
    table.game.handle(protocol::Appraisal{.id = door});
    table.sent<protocol::Examine>();
    table.game.handle(protocol::UseDone{});
    CHECK(table.sent<protocol::Examine>().at(0).id == door);
}

TEST_CASE("the main pack's list is found behind a window layout that retail saved", "[game]") {
    const protocol::PlayerDescription player{
        .rest = bytes_from_hex("00020000 00000000 00000000 02000000 0a0b0c 01000000 "
                               "02000000 09000080 00000000 05000080 01000000 00000000")};
    const std::vector<protocol::ListedItem> carried = protocol::belongings_of(player).carried;
    REQUIRE(carried.size() == 2);
    CHECK(carried[0].id == ObjectId{0x80000009});
    CHECK(carried[1].id == ObjectId{0x80000005});
}

TEST_CASE("a second weapon goes to the left hand if it or the player says so", "[game]") {
    constexpr std::uint32_t right_hand = protocol::slot::melee_weapon;
    const bool is_flagged = GENERATE(false, true);
    PackTable table;
    table.carry({.name = "Sword",
                 .wielder = player_id,
                 .valid_slots = right_hand,
                 .wielded_slots = right_hand});
    table.carry({.name = "Dagger",
                 .flags = is_flagged ? flag::goes_in_left_hand : 0,
                 .valid_slots = right_hand});
    table.run(is_flagged ? "equip Dagger" : "equip-left Dagger");
    CHECK(table.sent<protocol::Wield>().at(0).slots == protocol::slot::shield);
}

TEST_CASE("part of a stack can be given, but never more than there is", "[game]") {
    PackTable table;
    table.carry({.name = "Coin", .stack_size = 9, .max_stack_size = 10});
    table.place({.name = "Beggar", .item_type = item_type::creature});
    table.run("give Coin, Beggar, 10");
    CHECK(table.printed() == "That stack has 9, so you cannot give 10.|");
    table.run("give Coin, Beggar, 4");
    CHECK(table.sent<protocol::Give>().at(0).amount == 4);
}

TEST_CASE("with full packs, as much of a stack is taken as fits on another", "[game]") {
    PackTable table;
    table.carry({.name = "Coin", .class_id = 7, .stack_size = 990, .max_stack_size = 1000});
    for (int place = 1; place < 102; ++place) {
        table.carry({.name = "Pebble"});
    }
    table.place({.name = "Coin", .class_id = 7, .stack_size = 25, .max_stack_size = 1000});
    table.run("take Coin");
    CHECK(table.sent<protocol::MergeStacks>().at(0).amount == 10);
}

TEST_CASE("the use key acts on a selected possession before the door at hand", "[game][use]") {
    PackTable table;
    const ObjectId door = table.place(stuck_door());
    const ObjectId bread = table.carry({.name = "Bread", .usable = protocol::usable::from_pack});
    table.run("select Bread");
    table.run("use");
    CHECK(table.sent<protocol::Use>().at(0).id == bread);

    table.game.handle(protocol::Contained{bread, other_id});
    table.run("use");
    CHECK(table.sent<protocol::Use>().at(0).id == door);
}

TEST_CASE("a key is never used alone, but waits for a target", "[game][use]") {
    PackTable table;
    const ObjectId key = table.carry(library_key());
    const ObjectId door = table.place(stuck_door());
    const auto& uses = table.game.feature<game::Uses>();
    CHECK(table.failure_of("use Key") == "Key needs a target, as in: apply Key, TARGET");
    CHECK(table.sent<protocol::Use>().empty());
    CHECK(uses.item_awaiting_target() == &table.object(key));

    cmd::Task task = table.run(GENERATE("use", "apply Key, Door"));
    CHECK(uses.item_awaiting_target() == nullptr);
    const auto sent = table.sent<protocol::UseWithTarget>();
    REQUIRE(sent.size() == 1);
    CHECK(sent[0].target == door);
    protocol::ActionStream actions;
    CHECK(protocol::encode_for_server(sent[0], actions).bytes ==
          bytes_from_hex("B1F70000 01000000 35000000 01000080 02000080"));
    CHECK(task.poll(1) == cmd::Task::State::pending);
    table.game.handle(protocol::UseDone{0x04B2});
    REQUIRE(task.poll(2) == cmd::Task::State::failed);
    CHECK_THAT(task.failure(), has_text("wrong key"));
    CHECK_THAT(table.failure_of("apply Key, me"), has_text("Key cannot be used on"));
}

TEST_CASE("an empty mana stone destroys nothing without a yes", "[game][use]") {
    PackTable table;
    const ObjectId stone = table.carry({.name = "Stone",
                                        .item_type = item_type::mana_stone,
                                        .usable = 0x0A0008,
                                        .target_type = item_type::jewellery});
    table.carry({.name = "Ring", .item_type = item_type::jewellery});
    table.run("apply Stone, Ring");
    CHECK(table.game.prompts().front().text == "Destroy Ring, to fill Stone with its mana?");
    table.run("answer no");
    CHECK(table.sent<protocol::UseWithTarget>().empty());
    table.run("apply Stone, Ring");
    table.run("answer yes");
    CHECK(table.sent<protocol::UseWithTarget>().size() == 1);

    table.game.handle(protocol::IntUpdate{.object = stone, .key = 18, .value = 1});
    CHECK(table.failure_of("apply Stone, Ring") == "wait for the last use to end");
    table.game.handle(protocol::UseDone{});
    table.run("apply Stone, Ring");
    CHECK(table.game.prompts().empty());
    CHECK(table.sent<protocol::UseWithTarget>().size() == 1);
}

TEST_CASE("using what has no use, or an empty mana stone on oneself, says so", "[game][use]") {
    PackTable table;
    table.carry({.name = "Pebble", .usable = protocol::usable::never});
    table.carry({.name = "Stone",
                 .item_type = item_type::mana_stone,
                 .usable = 0x0A0008,
                 .target_type = item_type::creature});
    table.run("use Pebble");
    CHECK(table.printed() == "Pebble is not meant to be used.|");
    CHECK_THAT(table.failure_of("apply Stone, me"), has_text("Stone is empty"));
}

TEST_CASE("a refusal to wield is followed by the requirement that is not met", "[game]") {
    PackTable table;
    const ObjectId quarrel = table.carry({.name = "Quarrel", .valid_slots = 0x800000});
    table.run("equip Quarrel");
    table.game.handle(protocol::MoveRefused{quarrel, 0x0468});
    CHECK(table.sent<protocol::Examine>().at(0).id == quarrel);
    table.game.handle(protocol::Appraisal{
        .id = quarrel, .properties = {.ints = {{19, 5}, {158, 1}, {159, 47}, {160, 100}}}});
    CHECK(table.printed() == "Your skill is too low.|To wield: Missile Weapons 100 (not met)|");
}

TEST_CASE("the sound of a locked chest becomes words for the player who tried it", "[game][use]") {
    PackTable table;
    const ObjectId chest =
        table.place({.name = "Strongbox", .item_type = item_type::container, .usable = 0x30});
    table.game.handle(protocol::PlaySound{chest, 0x94});
    CHECK(table.printed().empty());
    table.run("use Strongbox");
    table.game.handle(protocol::PlaySound{chest, 0x94});
    CHECK(table.printed() == "The Strongbox is locked.|");
}

TEST_CASE("pop-ups wait in turn until they are dismissed", "[game]") {
    PackTable table;
    for (const char* text : {"One", "Two", "One"}) {
        table.game.handle(protocol::PopupText{text});
    }
    const auto& popups = table.game.feature<game::Popups>();
    table.wait(5);
    CHECK(popups.texts == std::vector<std::string>{"One", "Two"});
    table.run("dismiss");
    CHECK(popups.texts == std::vector<std::string>{"Two"});
}

} // namespace
} // namespace acdream::test
