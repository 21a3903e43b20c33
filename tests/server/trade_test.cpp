// The demo's shops, lock, book and signs, on the embedded server.
#include "support/catch.hpp"
#include "support/playtest.hpp"

namespace acdream::test {
namespace {

TEST_CASE("the cellar's coins buy the key, which opens the way to the almanac", "[server]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, R"(
        say /teleloc 0x807F000E [34 125 20]
        read Notice
        expect Bram has the key
        use Storehouse Door
        expect locked
        say /teleloc 0x7F7F0102 [89.5 91.7 17]
        wait 1
        use Chest
        loot
        say /teleloc 0x7F7F010A [159.5 94.6 20]
        wait 1
        use Bram
        buy Storehouse Key
        expect for 5 Copper Coins
        say /teleloc 0x807F000E [34 125 20]
        apply Storehouse Key, Storehouse Door
        expect has been unlocked
        use Storehouse Door
        wait 1
        goto 34 130.5
        read Almanac)");
    CHECK_THAT(player.chat.back(), has_text("They never start a fight"));
}

} // namespace
} // namespace acdream::test
