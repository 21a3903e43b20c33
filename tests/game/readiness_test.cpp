#include "game/readiness.hpp"
#include "support/table.hpp"

namespace acdream::test {
namespace {

struct HiddenAndAlone : Table {
    HiddenAndAlone() {
        receive(protocol::DeleteObject{other_id, life});
        receive(protocol::StateUpdate{player_id, protocol::physics_state::hidden, life, newer});
        REQUIRE_FALSE(readiness.is_ready(game, 0));
    }

    game::Readiness readiness;
};

TEST_CASE("commands wait for a server that is slow to load the landblock", "[game]") {
    HiddenAndAlone table;
    CHECK_FALSE(table.readiness.is_ready(table.game, 30));
    table.receive(protocol::StateUpdate{player_id, 0, life, newer + 1});
    CHECK(table.readiness.is_ready(table.game, 30));
}

TEST_CASE("a player who stays hidden may act soon after the landblock is seen", "[game]") {
    HiddenAndAlone table;
    table.receive(Table::creation_of(ObjectId{0x80000001}));
    CHECK_FALSE(table.readiness.is_ready(table.game, 20));
    CHECK(table.readiness.is_ready(table.game, 26));
}

TEST_CASE("a player who stays hidden in an empty place may act after a minute", "[game]") {
    HiddenAndAlone table;
    CHECK(table.readiness.is_ready(table.game, 61));
}

} // namespace
} // namespace acdream::test
