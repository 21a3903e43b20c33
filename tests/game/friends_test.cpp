// Friends and squelches.
#include "protocol/friends.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

TEST_CASE("the list of friends follows the server, with those online first", "[game]") {
    using Kind = protocol::FriendsUpdate::Kind;
    const protocol::Friend ann{.id = {0x50000010}, .name = "Ann"};
    const protocol::Friend zed{.id = {0x50000011}, .name = "Zed"};
    PackTable table;
    table.game.handle(protocol::FriendsUpdate{{ann, zed}});
    table.game.handle(protocol::FriendsUpdate{{{.id = zed.id, .is_online = true, .name = "Zed"}},
                                              Kind::came_or_went});
    table.run("show friends");
    CHECK(table.printed() == "Friends: Zed (online), Ann|");
    table.run("friends remove ANN");
    CHECK(table.sent<protocol::RemoveFriend>().at(0).id == ann.id);
    table.game.handle(protocol::FriendsUpdate{{ann}, Kind::removed});
    CHECK_THAT(table.failure_of("friends remove Ann"), has_text("no friend named"));
}

TEST_CASE("a squelch takes retail's flags, and is undone as it was made", "[game]") {
    using Scope = protocol::SetSquelch::Scope;
    PackTable table;
    table.game.handle(protocol::HeardTell{"Buy gold", "Old Tam", other_id});
    table.run("squelch -tell -reply");
    const auto by_reply = table.sent<protocol::SetSquelch>().at(0);
    CHECK(by_reply.name == "Old Tam");
    CHECK(by_reply.type == protocol::ChatType::tell);
    CHECK_THAT(table.failure_of("squelch -shouts Ann"), has_text("is none of all, speech"));

    table.game.handle(protocol::Squelches{{{other_id.value, {{UINT32_MAX}, "Old Tam", true}}}});
    table.run("unsquelch old tam");
    CHECK(table.sent<protocol::SetSquelch>().at(0).scope == Scope::account);
}

} // namespace
} // namespace acdream::test
