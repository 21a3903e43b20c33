// Layouts that no recording holds, as hand-written bytes; and what happens to bad ones.
#include "support/catch.hpp"
#include "support/hex.hpp"

#include "acdream/protocol/messages.hpp"

namespace acdream::protocol {
namespace {

using test::bytes_from_hex;
using test::has_text;

Bytes bytes_of(const ServerMessage& message) {
    EventStream events{.player = {0x50000001}};
    return encode(message, events).bytes;
}

/// Decodes the bytes, and checks that we would write the same.
template <class Message>
Message read_back(std::string_view hex) {
    const ServerMessage message = decode_server_message(bytes_from_hex(hex));
    CHECK(bytes_of(message) == bytes_from_hex(hex));
    return std::get<Message>(message);
}

TEST_CASE("counters are ordered across their wrap", "[protocol]") {
    CHECK(is_newer(1, 0));
    CHECK(is_newer(2, 65530));
    CHECK_FALSE(is_newer(65530, 2));
    CHECK_FALSE(is_newer(7, 7));
}

TEST_CASE("a motion's commands all come before its speeds", "[protocol]") {
    const auto update = read_back<MotionUpdate>("4cf70000 01000050 0100 0200 0300 01 00"
                                                "00 03 3d00 fe000000 0700 0f00 0d00"
                                                "00000040 000080bf 0000c03f"
                                                "8700 0580 0000803f 0000 09000080");
    CHECK(update.autonomous);
    CHECK(update.motion.charging_standing_jump);
    const auto& commands = std::get<MotionCommands>(update.motion.body);
    CHECK(commands.forward == shorten(command::run_forward));
    CHECK(commands.forward_speed == 2);
    CHECK(commands.sidestep_speed == -1);
    CHECK(commands.turn_speed == 1.5F);
    CHECK(commands.actions.at(0).command == shorten(command::wave));
    CHECK(commands.stick_to == ObjectId{0x80000009});
}

TEST_CASE("moves and turns have a target only in their object forms", "[protocol]") {
    const std::string head = "4cf70000 01000050 0100 0200 0300 00 00";
    const std::string move = "3100b4a9 0000803f 00000040 00004040 0fee0100"
                             "00000040 00000000 ffff7f7f 0000803f 00007041 0000b442 0000c03f";
    const auto to_object =
        std::get<MoveTo>(read_back<MotionUpdate>(head + "06003d00 00409b7a" + move).motion.body);
    CHECK(to_object.target == ObjectId{0x7A9B4000});
    CHECK(to_object.origin == glm::vec3{1, 2, 3});
    CHECK(to_object.stop_distance_m == 2);
    CHECK(to_object.final_heading_deg == 90);
    CHECK(to_object.run_rate == 1.5F);
    CHECK_FALSE(
        std::get<MoveTo>(read_back<MotionUpdate>(head + "07003d00" + move).motion.body).target);

    const auto turn = read_back<MotionUpdate>(head + "09003d00 0fee0100 0000803f 0000b442");
    CHECK(std::get<TurnTo>(turn.motion.body).heading_deg == 90);
    CHECK_THROWS_WITH(decode_server_message(bytes_from_hex(head + "05003d00")),
                      has_text("no motion of type 5"));
}

TEST_CASE("a position's flags name the parts of its rotation that are left out", "[protocol]") {
    const auto update = read_back<PositionUpdate>("48f70000 01000050 3b000000 3100b4a9"
                                                  "0000803f 00000040 00004040 0000803f"
                                                  "00000000 00000000 000080bf 65000000"
                                                  "0100 0200 0300 0400");
    CHECK(update.position.frame.rotation == glm::quat{0, 0, 0, 1});
    CHECK(update.velocity == glm::vec3{0, 0, -1});
    CHECK(update.placement == 101U);
    CHECK_FALSE(update.grounded);
    CHECK(update.force == 4);
}

TEST_CASE("an object's rare fields come in the order of the wire, not of their flags",
          "[protocol]") {
    const auto rebuild = read_back<RebuildObject>(
        "dbf70000 09000080 11000000"
        "e0030400 00000000 01000050 02000000 01000000 0a000080 03000000" // Parent and child.
        "00000040 0000003f 0000803e 0000403f"                            // Scale to translucency.
        "0000 0000 0000 0000 0000 0000 0000 0000 0700 0000"
        "480100c4 0100 4100 0500 3610 04000000 00000004 05000000" // Up to the second header.
        "0200 64000000"                                           // Ammunition, then value.
        "02000010 01000000 00000000 0100 2000 02000050 01000000"  // House access.
        "03000050 0100 0200 3d000000 0000000000003e40 0000");
    const PhysicsData& physics = rebuild.object.physics;
    CHECK(physics.parent->location == 2);
    CHECK(physics.children->at(0).id == ObjectId{0x8000000A});
    CHECK(physics.scale == 2.0F);
    CHECK(physics.translucency == 0.75F);
    CHECK(physics.counters.instance == 7);

    const GameData& game = rebuild.object.game;
    CHECK(game.icon == DataId{0x06001036});
    CHECK(game.value == 100U);
    CHECK(game.house_access->guests.at(0x50000002) == 1);
    CHECK(game.monarch == ObjectId{0x50000003});
    CHECK(game.icon_overlay == DataId{0x06000001});
    CHECK(game.icon_underlay == DataId{0x06000002});
    CHECK(game.material == 61U);
    CHECK(game.cooldown_s == 30.0);
}

TEST_CASE("messages with two forms keep their form", "[protocol]") {
    CHECK(read_back<Speech>("bc020000 0200 6869 0100 4100 01000050 0000a041 02000000").range_m ==
          20.0F);
    CHECK_FALSE(read_back<Emote>("e0010000 01000050 0100 4100 0200 6869").is_pose);
    CHECK(read_back<Emote>("e2010000 01000050 0100 4100 0200 6869").is_pose);
    CHECK_FALSE(read_back<Notice>("b0f70000 01000050 01000000 8a020000 1d000000").argument);
    CHECK_FALSE(read_back<Booted>("dcf70000").reason);
    CHECK(read_back<CharacterCreated>("43f60000 03000000").result == CreationResult::name_taken);
    CHECK(read_back<Attached>("49f70000 01000050 09000080 01000000 02000000 0300 0400").child ==
          ObjectId{0x80000009});
}

TEST_CASE("servers' text is Windows-1252 and clients' is UTF-8 counted in characters",
          "[protocol]") {
    CHECK(read_back<SystemText>("e0f70000 0200 80e9 00000000").text == "€é");
    CHECK(bytes_of(SystemText{"日a"}) == bytes_from_hex("e0f70000 0200 3f61 00000000"));
    ActionStream actions;
    CHECK(encode(Talk{"éa"}, actions).bytes ==
          bytes_from_hex("b1f70000 01000000 15000000 0200 c3a961"));
    CHECK(to_json(ClientMessage{Talk{"\"\n"}}) == R"({"text":"\u0022\u000a"})");
}

TEST_CASE("an unknown opcode, action or event is a result", "[protocol]") {
    const auto kind = [](const auto& message) {
        return to_string(std::get<Unknown>(message).kind);
    };
    CHECK(kind(decode_server_message(bytes_from_hex("34120000 ff"))) == "0x1234");
    CHECK(kind(decode_server_message(bytes_from_hex("b0f70000 01000050 01000000 99000000"))) ==
          "0xF7B0/0x0099");
    CHECK(kind(decode_client_message(bytes_from_hex("b1f70000 01000000 99000000"))) ==
          "0xF7B1/0x0099");
}

TEST_CASE("a bad message is an error that names it and its field", "[protocol]") {
    const auto decode = [](const char* hex) {
        return decode_server_message(bytes_from_hex(hex));
    };
    CHECK_THROWS_WITH(decode("e0f70000 ff00 6869"),
                      "message SystemText +0x6: need 255 bytes, have 2, at field text");
    CHECK_THROWS_WITH(decode("46f70000 01000050 00"), "message YouAre +0x8: 1 bytes left over");
    CHECK_THROWS_WITH(decode("58f60000 00000000 ffffffff"),
                      has_text("cannot fit") && has_text("characters"));
    CHECK_THROWS_WITH(decode("4ef70000 01000050 0000c07f"),
                      has_text("not finite, at field velocity"));
}

TEST_CASE("a value that does not fit its field is an error", "[protocol]") {
    CHECK_THROWS_WITH(bytes_of(SystemText{std::string(70000, 'a')}), has_text("at field text"));
    CHECK_THROWS_WITH(bytes_of(CreateObject{{.game = {.cooldown_id = 1U}}}),
                      has_text("second header"));
    CHECK_THROWS_AS(bytes_of(Unknown{}), EncodeError);
}

} // namespace
} // namespace acdream::protocol
