// The codecs against messages that others wrote: retail's client and servers, and ACEmulator.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/hex.hpp"
#include "support/programs.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/net/capture.hpp"
#include "acdream/protocol/messages.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace acdream::protocol {
namespace {

using nlohmann::json;
using test::has_text;

std::filesystem::path data_file(std::string_view name) {
    return test::test_data("protocol") / name;
}

std::vector<net::CapturedMessage> messages_in(std::string_view name) {
    const MappedFile file{data_file(name)};
    net::Capture capture = net::read_capture(file.bytes(), name);
    CHECK(capture.skipped_frames == 0);
    return std::move(capture.messages);
}

std::vector<json> json_lines(const std::string& text) {
    std::vector<json> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

/// The bytes of each message in one named datagram between the retail client and ACE.
std::vector<Bytes> retail_messages(std::string_view name) {
    static const json handshake = json::parse(test::read_file(data_file("handshake.json")));
    std::vector<Bytes> messages;
    for (const json& recording : handshake.at("recordings")) {
        for (const json& datagram : recording.at("datagrams")) {
            if (datagram.at("name").get<std::string>() != name) {
                continue;
            }
            const Bytes bytes = test::bytes_from_hex(datagram.at("datagram").get<std::string>());
            const net::ParsedPacket parsed = net::parse_packet(bytes);
            for (const net::Fragment& fragment : parsed.packet.fragments) {
                messages.emplace_back(fragment.data.begin(), fragment.data.end());
            }
        }
    }
    return messages;
}

/// What we would send for the same message, at the same place in its stream.
Bytes encoded_again(const ClientMessage& message, ByteView original) {
    ActionStream actions;
    if (kind_of(original).subtype) {
        actions.sent = Reader{original.subspan(4)}.read<std::uint32_t>() - 1;
    }
    return encode(message, actions).bytes;
}

Bytes encoded_again(const ServerMessage& message, ByteView original) {
    EventStream events;
    if (kind_of(original).subtype) {
        Reader{original.subspan(4)}(events.player, events.sent);
        --events.sent;
    }
    return encode(message, events).bytes;
}

template <class Message>
Message from_retail_client(std::string_view name) {
    const Bytes bytes = retail_messages(name).at(0);
    const ClientMessage message = decode_client_message(bytes);
    CHECK(encoded_again(message, bytes) == bytes);
    return std::get<Message>(message);
}

TEST_CASE("ACE's cottage tours are read and written back byte for byte", "[protocol]") {
    NEEDS_TEST_DATA();
    const std::string name = GENERATE("cottage-walker.pcap", "cottage-watcher.pcap");
    int known = 0;
    for (const net::CapturedMessage& captured : messages_in(name)) {
        const Bytes bytes{captured.message.bytes.begin(), captured.message.bytes.end()};
        const auto check = [&](const auto& message) {
            INFO(name_of(message) << " in frame " << captured.frame);
            if (name_of(message) == "PlayerDescription") { // Its tables' order is a hash's.
                CHECK(encoded_again(message, bytes).size() == bytes.size());
            } else if (name_of(message) != "Unknown") {
                CHECK(encoded_again(message, bytes) == bytes);
                ++known;
            }
        };
        if (captured.from_server) {
            check(decode_server_message(bytes));
        } else {
            check(decode_client_message(bytes));
        }
    }
    CHECK(known > 90);
}

TEST_CASE("we write what the retail client writes", "[protocol]") {
    NEEDS_TEST_DATA();
    CHECK(from_retail_client<DatVersions>("dat_response").iterations ==
          DatIterations{.portal = 2072, .cell = 982, .language = 994});
    CHECK(from_retail_client<EnterWorld>("enter_world").account == "ac01");
    CHECK(from_retail_client<Talk>("talk").text == "hello from the capture proxy");
    CHECK(from_retail_client<AutonomousPosition>("autonomous_position").grounded);
    CHECK(from_retail_client<MoveToState>("move_to_state_stop").forward.command == 0);
    CHECK(from_retail_client<Jump>("jump").velocity.z == Approx(3.5456).margin(0.001));
    from_retail_client<FinishedLoading>("login_complete");

    const auto run = from_retail_client<MoveToState>("move_to_state_run");
    CHECK(run.hold_key == HoldKey::run);
    CHECK(run.forward.command == command::walk_forward);
    CHECK(run.report.position.cell == CellId{0xA9B4002A});
    CHECK(run.report.instance == 90);

    const auto creation =
        std::get<CreateCharacter>(decode_client_message(retail_messages("character_create").at(0)));
    CHECK(creation.heritage == 3);
    CHECK(creation.looks.headgear_style == no_headgear);
    CHECK(creation.attributes.strength == 40);
    CHECK(creation.attributes.focus == 100);
}

TEST_CASE("ACE's answers to the retail client are read and written back", "[protocol]") {
    NEEDS_TEST_DATA();
    const std::string name =
        GENERATE("dat_interrogation", "character_list_and_world_name", "set_state_visible",
                 "motion_echo", "position_echo", "jump_echo", "hear_speech", "logoff_done",
                 "character_create_ok", "player_create");
    CAPTURE(name);
    REQUIRE_FALSE(retail_messages(name).empty());
    for (const Bytes& bytes : retail_messages(name)) {
        CHECK(encoded_again(decode_server_message(bytes), bytes) == bytes);
    }
}

TEST_CASE("a recorded message that is cut short is an error", "[protocol]") {
    NEEDS_TEST_DATA();
    for (const net::CapturedMessage& captured : messages_in("cottage-watcher.pcap")) {
        const ByteView bytes = captured.message.bytes;
        const bool is_checked = captured.from_server &&
                                name_of(decode_server_message(bytes)) != "Unknown" &&
                                name_of(decode_server_message(bytes)) != "PlayerDescription";
        for (std::size_t size = 0; is_checked && size < bytes.size(); ++size) {
            CHECK_THROWS_AS(decode_server_message(bytes.first(size)), DecodeError);
        }
    }
}

TEST_CASE("strings and packed numbers match ACE's", "[protocol]") {
    NEEDS_TEST_DATA();
    const json vectors = json::parse(test::read_file(data_file("vectors.json")));
    EventStream events;
    for (const json& vector : vectors.at("string16")) {
        const auto text = vector.at("text").get<std::string>();
        const Bytes bytes =
            test::bytes_from_hex("dcf70000" + vector.at("bytes").get<std::string>());
        CHECK(encode(Booted{text}, events).bytes == bytes);
        CHECK(std::get<Booted>(decode_server_message(bytes)).reason == text);
    }
    for (const json& vector : vectors.at("packed_dword")) {
        const std::uint32_t value = test::number_from_hex(vector.at("value").get<std::string>());
        const Bytes packed = test::bytes_from_hex(vector.at("bytes").get<std::string>());
        const Bytes bytes = encode(CreateObject{{.game = {.class_id = value}}}, events).bytes;
        constexpr std::ptrdiff_t class_id_offset = 48;
        CHECK(std::equal(packed.begin(), packed.end(), bytes.begin() + class_id_offset));
        CHECK(std::get<CreateObject>(decode_server_message(bytes)).object.game.class_id == value);
    }
}

TEST_CASE("acdream-tool capture prints a line of JSON for each message", "[protocol]") {
    NEEDS_TEST_DATA();
    const std::filesystem::path path = data_file("cottage-walker.pcap");
    const test::ProgramResult result =
        test::run_program("acdream-tool", {"capture", path.string()});
    REQUIRE(result.exit_status == 0);
    const std::vector<json> lines = json_lines(result.output);
    CHECK(lines.size() == messages_in("cottage-walker.pcap").size());
    const auto fields_of = [&](const char* opcode) {
        const auto line = std::find_if(lines.begin(), lines.end(),
                                       [&](const json& each) { return each["opcode"] == opcode; });
        REQUIRE(line != lines.end());
        return line->at("decoded") == true ? line->at("fields") : json{};
    };
    CHECK(fields_of("0x02BB").at("text") == "Mind the cellar stairs.");
    CHECK(fields_of("0xF745").at("physics").at("position").at("cell") == "0xA9B40031");
    CHECK(fields_of("0x02CD").contains("key"));
    CHECK(result.output.find("password") == std::string::npos);
}

TEST_CASE("acdream-tool capture names a file that is no capture", "[protocol]") {
    const test::TempDir folder;
    const std::filesystem::path path = folder.path() / "notes.pcap";
    test::write_file(path, "These are no packets at all.");
    const test::ProgramResult result =
        test::run_program("acdream-tool", {"capture", path.string()});
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.errors, has_text("notes.pcap") && has_text("cannot be read as a pcap"));
}

} // namespace
} // namespace acdream::protocol
