// Channels, and what other players' text may and may not do.
#include "game/prompts/prompts.hpp"
#include "protocol/channels.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

using protocol::RoomChat;

constexpr protocol::Rooms usual_rooms{
    .general = 2, .trade = 3, .looking_for_group = 4, .roleplay = 5};

RoomChat heard_in(std::uint32_t room, std::string text) {
    return {.step = RoomChat::Step::heard,
            .room = room,
            .speaker_name = "Ann",
            .text = std::move(text)};
}

TEST_CASE("a line of global chat is read to the message's end, whatever its length says",
          "[game]") {
    // ACE's sizes are 8 too large, and it writes a length of 300 as 44.
    std::string hex =
        "DEF70000 A3020000 01000000 01000000 01000000 B5000B00 01000000 B5000B00 00000000 "
        "83020000 03000000 03 41006E006E00 802C ";
    for (int pair = 0; pair < 150; ++pair) {
        hex += "3DD842DE";
    }
    PackTable table;
    table.game.handle(usual_rooms);
    table.receive_hex(hex + " 0C000000 02000050 00000000 03000000");
    std::string smileys;
    for (int count = 0; count < 150; ++count) {
        smileys += "\U0001F642";
    }
    CHECK(table.printed() == "[Trade] Ann says, \"" + smileys + "\"|");
}

TEST_CASE("a line for a room has the server's own id for it, and true sizes", "[game]") {
    PackTable table;
    table.game.handle(protocol::Rooms{.general = 0x1234});
    table.run("join general");
    table.run("general é");
    protocol::ActionStream actions;
    CHECK(protocol::encode_for_server(table.sent<RoomChat>().at(0), actions).bytes ==
          bytes_from_hex(
              "DEF70000 43000000 03000000 02000000 01000000 00000000 00000000 00000000 00000000 "
              "23000000 01000000 02000000 02000000 34120000 01 E900 0C000000 01000050 00000000 "
              "02000000"));
}

TEST_CASE("a line that a room would not pass on is refused with the reason", "[game]") {
    PackTable table;
    CHECK_THAT(table.failure_of("general Hello"), has_text("needs a real server"));
    table.game.handle(usual_rooms);
    CHECK_THAT(table.failure_of("general Hello"), has_text("/join general"));
    CHECK(table.failure_of("guild Hello") == "you belong to no allegiance");
    table.run("join general");
    CHECK_THAT(table.failure_of("general " + std::string(256, 'a')), has_text("up to 255"));
    CHECK(table.sent<RoomChat>().empty());
}

TEST_CASE("another player's text stays one line of plain text, of a bounded length", "[game]") {
    const std::string forgery = "/quit {} %s\nBob tells you, \"" + std::string(60'000, 'x');
    PackTable table;
    table.game.handle(usual_rooms);
    table.game.handle(
        GENERATE_COPY(protocol::AnyMessage{heard_in(2, forgery)},
                      protocol::AnyMessage{
                          protocol::ChannelSpeech{protocol::Channel::fellowship, "Ann", forgery}},
                      protocol::AnyMessage{protocol::Speech{forgery, "Ann", other_id}},
                      protocol::AnyMessage{protocol::HeardTell{forgery, "Ann", other_id}},
                      protocol::AnyMessage{protocol::Emote{other_id, "Ann", forgery}}));
    const std::string line = table.printed();
    CHECK_THAT(line, has_text("/quit {} %s Bob tells you"));
    CHECK(line.size() < 1100);
    CHECK(table.game.take_all_messages().empty());
}

TEST_CASE("an away message or a message of the day cannot begin a line of its own", "[game]") {
    constexpr std::uint32_t is_away = 0x055E;
    PackTable table;
    table.game.handle(
        GENERATE_COPY(protocol::AnyMessage{protocol::Notice{is_away, "Out\nBob tells you"}},
                      protocol::AnyMessage{protocol::SystemText{"\"Out\nBob tells you\" -- Ann"}}));
    CHECK_THAT(table.printed(), has_text("Out Bob tells you"));
}

TEST_CASE("invitations are sentences, and a flood of them pushes out no other question", "[game]") {
    PackTable table;
    table.game.handle(protocol::Prompt{{1, 1}, "Ann"});
    CHECK(table.game.prompts().front().text == "Ann asks to swear allegiance to you.");
    table.game.handle(protocol::Prompt{{5, 2}, "Tinker it?"});
    for (std::uint32_t number = 3; number < 1000; ++number) {
        table.game.handle(protocol::Prompt{{4, number}, "Bob"});
    }
    CHECK(table.game.prompts().size() == 16);
    CHECK(table.game.prompts().front().text == "Tinker it?");
    CHECK(table.game.prompts().back().text == "Bob invites you to a fellowship.");
}

} // namespace
} // namespace acdream::test
