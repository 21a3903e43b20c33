// Items, questions and fights, between a whole client and the embedded server.
#include "support/catch.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/app/quest_guide.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::test {
namespace {

void go_to(Playtest& game, Player& player, const Position& place) {
    game.play(player, fmt::format("say @teleloc {}\nwait 2", format_location(place)));
}

/// Beside something that lives in the demo world.
Position near(std::string_view name, glm::vec3 shift) {
    Position place =
        std::ranges::find(demo().inhabitants, name, &demogen::Inhabitant::name)->position;
    place.frame.origin += shift;
    return place;
}

void loot_chest(Playtest& game, Player& player) {
    go_to(game, player, demo().landmarks.cellar);
    game.play(player, "use Chest\nloot");
}

/// How many are in each of the player's stacks of that name.
std::multiset<std::uint32_t> stacks_of(const Player& player, std::string_view name) {
    std::multiset<std::uint32_t> counts;
    for (const game::Object* item : player.client.game().inventory().possessions()) {
        if (item->name() == name) {
            counts.insert(item->count());
        }
    }
    return counts;
}

std::string chat_of(const Player& player) {
    return fmt::format("{}", fmt::join(player.chat, "\n"));
}

TEST_CASE("a stack splits and joins again, and eating takes one from it", "[game]") {
    Playtest game;
    Player& player = game.join();
    loot_chest(game, player);
    game.play(player, "split Copper Coin, 5\nwait 1");
    CHECK(stacks_of(player, "Copper Coin") == std::multiset{5U, 7U});
    game.play(player, "move Copper Coin, Copper Coin\nwait 1\nuse Bread\nwait 1");
    CHECK(stacks_of(player, "Copper Coin") == std::multiset{12U});
    CHECK(stacks_of(player, "Bread") == std::multiset{2U});
}

TEST_CASE("a dropped item lies in the world, weighs nothing, and can be taken back", "[game]") {
    Playtest game;
    Player& player = game.join();
    const auto burden = [&player] {
        return player.client.game().sheet().number(protocol::property::int_burden);
    };
    const std::int32_t at_first = burden();
    game.play(player, "drop Boots\nwait 1");
    CHECK(stacks_of(player, "Boots").empty());
    CHECK(player.client.game().distance_to(player.sees("Boots")) < 2);
    CHECK(burden() < at_first);
    game.play(player, "take Boots\nwait 1");
    CHECK(stacks_of(player, "Boots").size() == 1);
    CHECK(burden() == at_first);
}

TEST_CASE("a move that the server refuses leaves the item where it was", "[game]") {
    Playtest game;
    Player& player = game.join();
    game.play(player, "unequip Boots");
    CHECK_THROWS_WITH(game.play(player, "give Boots, Marigold"),
                      has_text("\"Boots\" stayed where it was"));
    game.play(player, "equip Boots");
    CHECK(player.client.game().inventory().worn().size() == 3);
}

TEST_CASE("another player sees a change of clothes", "[game]") {
    Playtest game;
    Player& wearer = game.join("Wearer");
    const Player& watcher = game.join("Watcher");
    const auto model = watcher.sees("Wearer").model;
    game.play(wearer, "unequip Tunic\nwait 1");
    CHECK(watcher.sees("Wearer").model != model);
}

TEST_CASE("a question that is left unanswered does not hold up later ones", "[game]") {
    Playtest game;
    Player& player = game.join();
    game.play(player, "use Marigold\nwait 3");
    CHECK(player.client.game().prompts().size() == 1);
    game.play(player, "wait 35");
    CHECK(player.client.game().prompts().empty());

    game.play(player, "use Marigold\nanswer no\nwait 2");
    CHECK_THAT(chat_of(player), has_text("Another time, then."));
    game.play(player, "use Marigold\nanswer yes\nwait 2");
    CHECK(stacks_of(player, "Marigold's Note").size() == 1);
}

TEST_CASE("the guide follows the quest", "[game]") {
    Playtest game;
    Player& player = game.join();
    const auto objective = [&player] {
        return app::quest_objective(player.client.game(), profile::usual_keys());
    };
    CHECK_THAT(objective(), has_text("Marigold needs help"));
    game.play(player, "use Marigold\nanswer yes\nwait 2");
    CHECK_THAT(objective(), has_text("Fetch the Old Sword") && has_text("m north"));
    go_to(game, player, demo().landmarks.main_room);
    game.play(player, "take Old Sword");
    CHECK_THAT(objective(), has_text("inventory (F12)"));
    game.play(player, "equip Old Sword");
    go_to(game, player, near("Barrow Queen", {-2, 0, 0}));
    CHECK_THAT(objective(), has_text("Find the Barrow Queen"));
}

TEST_CASE("attacks repeat until the player moves, or turns that off", "[game]") {
    Playtest game;
    Player& player = game.join();
    const auto swings_in = [&](std::string_view script) {
        player.chat.clear();
        game.play(player, script);
        return std::ranges::count_if(player.chat, [](const std::string& line) {
            return line.find("You hit") != std::string::npos ||
                   line.ends_with("evades your attack.");
        });
    };
    go_to(game, player, near("Barrow Queen", {-2, 0, 0}));
    CHECK(swings_in("hold attack-high 0.1\nwait 6") >= 3);
    CHECK(player.client.game().selection().health < 1);
    CHECK(swings_in("hold turn-left 0.2\nwait 5") <= 1);
    player.controls.send(game::SetRepeating{false});
    CHECK(swings_in("hold attack-low 0.1\nwait 5") == 1);
}

TEST_CASE("a player who loses a fight wakes at the lifestone that it last used", "[game]") {
    Playtest game;
    Player& player = game.join();
    go_to(game, player, near("Lifestone", {2, 0, 0}));
    game.play(player, "use Lifestone");
    const Position attuned = player.body().position;
    go_to(game, player, near("Barrow Queen", {-2, 0, 0}));

    bool has_died = false;
    game.play(player, "hold attack-low 0.1\nwait 5\nhold stop 0.1\nwait 120",
              [&] { has_died |= player.client.game().is_dead(); });
    CHECK(has_died);
    CHECK_FALSE(player.client.game().is_dead());
    CHECK_THAT(chat_of(player), has_text("You were killed by Barrow Queen!"));
    CHECK(glm::length(offset(attuned, player.body().position)) < 1);
}

TEST_CASE("a walk to something that cannot be reached is given up", "[game]") {
    Playtest game;
    Player& player = game.join();
    go_to(game, player,
          parse_location("0xFDFD01CB [10 2.5 -17.99]").value()); // A brazier stands between.
    game.play(player, "select Barrow Queen\nhold attack-medium 0.1\nwait 10");
    CHECK(player.chat.back() == "Something is in the way.");
    CHECK_FALSE(player.client.game().is_busy());
}

TEST_CASE("a teleport in the first tick sticks, for the player and for others", "[game]") {
    Playtest game;
    const Player& watcher = game.join("Watcher");
    Player& player = game.join("Jumper");
    game.play(player, fmt::format("press forward\nsay @teleloc {}\nrelease forward\nwait 5",
                                  format_location(demo().landmarks.cellar)));
    CHECK(player.body().position.cell == demo().landmarks.cellar.cell);
    CHECK(watcher.sees("Jumper").description.physics.position->cell ==
          demo().landmarks.cellar.cell);
}

TEST_CASE("a teleport with no arrival ends in a failure that says to log in again", "[game]") {
    Playtest game;
    Player& player = game.join();
    // No server of ours begins a teleport and leaves it there, so the message is slipped in.
    const_cast<game::Game&>(player.client.game())
        .receive(protocol::Teleport{1}); // NOLINT(*-const-cast)
    CHECK_THROWS_WITH(game.play(player, "wait 100"),
                      has_text("named no destination within 60 s; log in again"));
}

TEST_CASE("a held item that comes with a position, as from ACE, does not lie on the ground",
          "[game]") {
    world::Loader loader{demo_assets(), world::Loading::at_once};
    game::Objects objects{loader};
    const ObjectId sword{0x80000001};
    objects.receive(protocol::CreateObject{
        {.id = sword,
         .physics = {.position = demo().landmarks.cellar,
                     .parent = protocol::Attachment{ObjectId{0x50000001}, 1}}}});
    CHECK_FALSE(objects.find(sword)->description.physics.position);
}

} // namespace

} // namespace acdream::test
