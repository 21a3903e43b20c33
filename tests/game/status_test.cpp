// The small slash commands, by the bytes that ACE reads.
#include "game/status/daylight.hpp"
#include "protocol/travel.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

TEST_CASE("each small command sends the action that ACE has for it", "[game]") {
    const auto [line, action] =
        GENERATE(table<std::string, std::uint32_t>({{"say /mp", 0x028D},
                                                    {"say /hr", 0x0262},
                                                    {"say /hom", 0x0278},
                                                    {"say /alh", 0x02AB},
                                                    {"say /pka", 0x0027},
                                                    {"say /pla", 0x0026},
                                                    {"say /age", 0x01C2},
                                                    {"say @birth", 0x01C4},
                                                    {"say /afk", 0x000F},
                                                    {"say /pkl", 0x028F},
                                                    {"say /consent clear", 0x0216},
                                                    {"say /consent who", 0x0217},
                                                    {"say /consent remove Ann Lee", 0x0218},
                                                    {"say /permit add Ann Lee", 0x0219},
                                                    {"say /permit remove Ann Lee", 0x021A},
                                                    {"say /consent on", 0x0005}}));
    CAPTURE(line);
    PackTable table;
    table.run(line);
    table.game.tick(table.world);
    const auto messages = table.game.take_all_messages();
    REQUIRE(messages.size() == 1);
    protocol::ActionStream stream;
    const Bytes bytes = protocol::encode_for_server(messages[0], stream).bytes;
    CHECK((std::to_integer<std::uint32_t>(bytes.at(8)) | std::to_integer<std::uint32_t>(bytes.at(9))
                                                             << 8) == action);
}

TEST_CASE("/day goes on and off, and /version answers", "[game]") {
    PackTable table;
    table.run("say /day");
    CHECK(table.game.feature<game::Daylight>().is_forced);
    table.run("say /day");
    CHECK_FALSE(table.game.feature<game::Daylight>().is_forced);
    table.run("say /version");
    CHECK_THAT(table.printed(), has_text("|acdream "));
}

} // namespace
} // namespace acdream::test
