#include "game/allegiance/allegiance.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a patron is found although a server lists it under the monarch", "[game]") {
    constexpr ObjectId monarch{0x50000009};
    const protocol::AllegianceTree tree{.monarch = protocol::AllegianceMember{.id = monarch},
                                        .others = {{monarch, {.id = other_id}},
                                                   {other_id, {.id = player_id}},
                                                   {player_id, {.id = {0x50000003}}}}};
    const game::Kin kin = game::kin_of(tree, player_id);
    CHECK(kin.monarch->id == monarch);
    CHECK(kin.patron->id == other_id);
    CHECK(kin.vassals.size() == 1);
    CHECK(game::kin_of(tree, monarch).patron == nullptr);
    CHECK(game::kin_of({}, player_id).self == nullptr);
}

TEST_CASE("an officer's commands are laid out as ACE reads them", "[game]") {
    const auto [line, hex] = GENERATE(table<const char*, const char*>({
        {"allegiance officer add 2 Bo", "3B000000 0200426F 02000000"},
        {"allegiance title set 3 Bo", "3C000000 03000000 0200426F"},
        {"allegiance boot -account Bo", "77020000 0200426F 01000000"},
        {"allegiance chat kick Bo, No", "A0020000 0200426F 02004E6F"},
        {"allegiance lock bypass Bo", "40000000 0200426F"},
        {"allegiance lock bypass clear", "3F000000 06000000"},
        {"allegiance house storage close", "42000000 05000000"},
        {"allegiance motd", "55020000"},
    }));
    PackTable game;
    game.run(line);
    protocol::ActionStream actions;
    CHECK(protocol::encode_for_server(game.sent<protocol::AllegianceRequest>().at(0), actions)
              .bytes == bytes_from_hex(std::string{"B1F70000 01000000 "} + hex));
}

} // namespace
} // namespace acdream::test
