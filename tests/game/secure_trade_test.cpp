// What was accepted must be what is exchanged.
#include "game/trade/secure_trade.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

using TradeStepKind = protocol::TradeStep::Kind;
using TradeRequestKind = protocol::TradeRequest::Kind;

/// The player has offered ten coins, and the partner a sword.
struct TradeTable : PackTable {
    ObjectId coins = carry({.name = "Coin", .stack_size = 10});

    TradeTable() {
        game.handle(protocol::TradeOpened{other_id, other_id});
        game.handle(protocol::ItemOffered{coins});
        be_offered("Sword");
        wait(2);
    }

    ObjectId be_offered(std::string name) {
        const ObjectId item = carry({.name = std::move(name), .container = other_id});
        game.handle(protocol::ItemOffered{item, protocol::ItemOffered::Side::partners});
        return item;
    }

    void accept() {
        run("accept-trade");
        REQUIRE(sent<protocol::AcceptTrade>().size() == 1);
    }

    [[nodiscard]] const game::SecureTrade& trade() const {
        return game.feature<game::SecureTrade>();
    }
};

TEST_CASE("a new offer undoes both acceptances, and Accept waits a moment after it", "[game]") {
    TradeTable table;
    CHECK(table.trade().partner() == other_id);
    table.accept();
    table.game.handle(protocol::TradeStep{TradeStepKind::accepted, player_id});
    CHECK(table.trade().own().has_accepted);
    table.be_offered("Pebble");
    CHECK_FALSE(table.trade().own().has_accepted);
    table.wait(1);
    table.game.run({"accept-trade"});
    CHECK(table.sent<protocol::AcceptTrade>().empty());
    table.wait(1);
    CHECK(table.trade().may_accept());
}

TEST_CASE("an acceptance that crosses a change on the wire is taken back", "[game]") {
    TradeTable table;
    table.accept();
    table.game.handle(protocol::TradeStep{TradeStepKind::cleared, other_id});
    CHECK(table.sent<protocol::TradeRequest>().at(0).kind == TradeRequestKind::decline);
    table.game.handle(protocol::TradeStep{TradeStepKind::accepted, player_id});
    CHECK_FALSE(table.trade().own().has_accepted);
    CHECK(table.sent<protocol::TradeRequest>().at(0).kind == TradeRequestKind::decline);
}

TEST_CASE("a waiting accept-trade fails if the offers change meanwhile", "[game]") {
    TradeTable table;
    table.be_offered("Pebble");
    cmd::Task task = table.run("accept-trade");
    table.be_offered("Another pebble");
    table.wait(2);
    CHECK(task.poll(2) == cmd::Task::State::failed);
    CHECK(table.sent<protocol::AcceptTrade>().empty());
}

TEST_CASE("a third player who comes into a trade closes it, and never becomes the partner",
          "[game]") {
    constexpr ObjectId third{0x50000077};
    TradeTable table;
    if (GENERATE(true, false)) {
        table.game.handle(protocol::TradeOpened{third, third});
    } else {
        table.game.handle(protocol::TradeStep{TradeStepKind::accepted, third});
    }
    CHECK_FALSE(table.trade().is_open());
    CHECK_FALSE(table.trade().theirs().has_accepted);
    CHECK(table.sent<protocol::TradeRequest>().at(0).kind == TradeRequestKind::close);
}

TEST_CASE("a stack that shrinks while it is on offer clears the trade", "[game]") {
    TradeTable table;
    table.game.handle(protocol::StackSize{.item = table.coins, .size = 1});
    table.wait(1);
    const auto requests = table.sent<protocol::TradeRequest>();
    REQUIRE(requests.size() == 1);
    CHECK(requests[0].kind == TradeRequestKind::clear);
}

TEST_CASE("a voided trade shows no offer, and the partner's things are forgotten", "[game]") {
    TradeTable table;
    const ObjectId pebble = table.be_offered("Pebble");
    table.game.handle(protocol::TradeVoided{});
    CHECK(table.trade().own().offers.empty());
    CHECK(table.game.objects().find(pebble) == nullptr);
    CHECK(table.game.objects().find(table.coins) != nullptr);
}

TEST_CASE("a locked item cannot be offered, and a close that an exchange crossed is repeated",
          "[game]") {
    TradeTable table;
    table.carry({.name = "Ring"});
    table.run("lock-item Ring");
    CHECK_THAT(table.failure_of("offer Ring"), has_text("locked"));
    table.run("close-trade");
    CHECK_FALSE(table.trade().is_open());
    table.game.handle(protocol::Notice{protocol::notice_code::trade_done});
    table.wait(11);
    CHECK(table.sent<protocol::TradeRequest>().size() == 2);
    CHECK_FALSE(table.trade().partner());
}

} // namespace
} // namespace acdream::test
