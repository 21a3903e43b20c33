// What the embedded server does for the lessons, beyond what their scripts play.
#include "demo/lessons/spells.hpp"
#include "support/catch.hpp"
#include "support/pupil.hpp"

namespace acdream::test {
namespace {

TEST_CASE("each of the demo's spells that throws something hits a target", "[server]") {
    const std::string spell =
        GENERATE("Rime Bolt", "Spark Streak", "Ember Arc", "Rime Volley", "Spark Fan",
                 "Ring of Embers", "Wall of Rime", "Heart's Dart");
    CAPTURE(spell);
    Pupil mage{"Orrin"};
    mage.learn({spell});
    mage.play("raise War Magic\nraise Life Magic\nclose-shop\ngoto 172 37.5\ngoto 183 37.5\ngoto "
              "184 35\nface 90");
    const std::string chat = mage.play(fmt::format("cast {}, Straw Target\nwait 3", spell));
    CHECK_THAT(chat, has_text("with " + spell) || has_text("Straw Target resists " + spell));
}

TEST_CASE("a tie and a recall bring a mage back to the lifestone", "[server]") {
    Pupil mage{"Orrin"};
    mage.learn({"Stone Bond", "Stone Call"});
    mage.play("buy Item Focus\nraise Item Enchantment\nclose-shop");
    CHECK_THAT(mage.play("cast Stone Call"), has_text("tied to no lifestone"));
    mage.play("goto 168 45\ngoto 166 66\ncast Stone Bond, Lifestone\ngoto 168 45\ncast Stone "
              "Call\nwait 6");
    CHECK(glm::distance(glm::vec2{mage.player.origin()}, {162, 71}) < 8);
}

TEST_CASE("the witch answers with spells, and the poacher with arrows", "[server]") {
    Pupil archer{"Fen"};
    archer.play("close-shop\nequip Yew Bow\ngoto 172 32.5\ngoto 182 32.5");
    const std::string foe = GENERATE("Hedge Witch", "Poacher");
    archer.play(fmt::format("select {}\nattack\nwait 2.5\ntoggle-combat off", foe));
    CHECK_THAT(archer.play("wait 8"), has_text(foe));
}

TEST_CASE("the last of the ammunition ends the attack", "[server]") {
    Pupil archer{"Fen"};
    archer.play(
        "buy Throwing Knife, 2\nclose-shop\nequip Throwing Knife\ngoto 172 32.5\ngoto 182 32.5");
    CHECK_THAT(archer.play("select Straw Target\nattack\nwait 8"), has_text("has run out"));
    CHECK_FALSE(archer.game().combat().is_in_stance());
}

TEST_CASE("a thrower who runs out does not go on with fists", "[server]") {
    Pupil archer{"Fen"};
    archer.play(
        "buy Throwing Knife\nclose-shop\nequip Throwing Knife\ngoto 172 32.5\ngoto 182 32.5");
    CHECK_THAT(archer.failure_of("attack Straw Target"), has_text("broken off"));
    CHECK(archer.player.origin().x < 183);
}

TEST_CASE("a lesson's gifts are given once", "[server]") {
    Pupil smith{"Garth"};
    CHECK_THAT(smith.play("use Garth\nwait 1"), has_text("arrowheads") && !has_text("gives you"));
}

} // namespace
} // namespace acdream::test
