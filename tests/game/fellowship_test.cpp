#include "game/fellowship/fellowship.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

protocol::FellowshipState larks_led_by(ObjectId leader) {
    return {.fellows = {{player_id.value, {.name = "Me"}}, {other_id.value, {.name = "Ann"}}},
            .name = "Larks",
            .leader = leader};
}

TEST_CASE("joining a fellowship asks once for its vitals, which then stay up to date", "[game]") {
    PackTable table;
    table.game.handle(larks_led_by(other_id));
    table.game.handle(larks_led_by(other_id));
    CHECK(table.sent<protocol::WatchFellows>().size() == 1);
    table.game.handle(protocol::FellowUpdate{other_id, {7, {50, 60, 70}, {12, 60, 70}, 0, "Ann"}});
    table.run("show fellowship");
    CHECK_THAT(table.printed(), has_text("Ann (leader): level 7, health 12 of 50"));
    table.game.handle(protocol::FellowLeft{player_id, true});
    CHECK(table.game.feature<game::Fellowship>().state() == nullptr);
}

TEST_CASE("a fellow cannot found a second fellowship, which ACE would allow", "[game]") {
    PackTable table;
    table.game.handle(larks_led_by(other_id));
    CHECK(table.failure_of("fellowship create Owls") == "you are in a fellowship already");
    CHECK_THAT(table.failure_of("fellowship disband"), has_text("only the fellowship's leader"));
    CHECK(table.sent<protocol::CreateFellowship>().empty());
}

} // namespace
} // namespace acdream::test
