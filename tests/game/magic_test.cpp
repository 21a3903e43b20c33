// Casting, on the embedded server.
#include "game/magic/enchantments.hpp"
#include "support/catch.hpp"
#include "support/pupil.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a stronger buff overrides a weaker, which counts again when it ends", "[game]") {
    Pupil mage{"Orrin"};
    mage.learn({"Ox Strength I", "Ox Strength II"});
    mage.play("buy Creature Focus\nbuy Bronze Scarab, 5\nraise Creature Enchantment");
    const auto strength = [&mage] {
        return rules::value_of(mage.game().tables(), mage.game().sheet(), rules::strength);
    };
    const std::uint32_t base = strength();
    mage.play("cast Ox Strength I");
    CHECK(strength() == base + 10);

    game::Game& game = mage.player.client.game();
    protocol::Enchantment stronger = game.sheet().enchantments.at(0);
    stronger.id.spell = 7019;
    stronger.power = 50;
    stronger.value = 20;
    stronger.duration_s = 5;
    game.handle(stronger);
    CHECK(strength() == base + 20);
    CHECK_THAT(mage.play("show enchantments"), has_text("overridden by Ox Strength II"));

    game.handle(protocol::EnchantmentEnded{stronger.id});
    CHECK(strength() == base + 10);
}

TEST_CASE("a buff to running is felt at once, and a short one ends", "[game]") {
    Pupil mage{"Orrin"};
    mage.learn({"Hare's Feet", "Frog's Leap"});
    mage.play("buy Creature Focus\nraise Creature Enchantment\nclose-shop\ngoto 168 40");
    const auto metres_run = [&mage](const char* heading) {
        const glm::vec3 from = mage.player.origin();
        mage.play(fmt::format("toggle-combat off\nface {}\nhold forward 2\nwait 1", heading));
        return glm::distance(from, mage.player.origin());
    };
    const float unbuffed_m = metres_run("0");
    mage.play("cast Hare's Feet\ncast Frog's Leap");
    CHECK(metres_run("180") > 1.2F * unbuffed_m);
    CHECK_THAT(mage.play("wait 31"), has_text("Frog's Leap has worn off"));
    CHECK(game::active_spells(mage.game().sheet()).size() == 1);
}

TEST_CASE("what a spell lacks is shown before it is cast, and named when it fails", "[game]") {
    Pupil mage{"Orrin"};
    mage.play("raise War Magic\ndrop War Focus");
    CHECK_THAT(mage.play("show spells"), has_text("lacks 1 Larkwort"));
    CHECK_THAT(mage.failure_of("cast Ember Bolt, Straw Target"), has_text("the server refused"));
    CHECK_THAT(mage.player.chat.back(), has_text("needs 1 Larkwort"));
    CHECK_THAT(mage.failure_of("cast Rime Bolt"), has_text("you know no spell named"));
}

TEST_CASE("a spell bar keeps its order, and forgets a forgotten spell", "[game]") {
    Pupil mage{"Orrin"};
    mage.play("add-to-bar Mend Self, 8\nadd-to-bar Bark Skin, 8, 1\nadd-to-bar Mend Self, 8, 1");
    CHECK_THAT(mage.play("show spell-bars"), has_text("Bar 8: Mend Self, Bark Skin"));
    CHECK_THAT(mage.play("forget-spell Mend Self\nshow spell-bars"), has_text("Bar 8: Bark Skin|"));
    CHECK_THAT(mage.failure_of("add-to-bar Bark Skin, 9"), has_text("from 1 to 8"));
}

} // namespace
} // namespace acdream::test
