// acdream-tool capture: one line of JSON for each message in a recording. Passwords travel in a
// packet header and not in a message, so none can be printed.
#include "acdream/net/capture.hpp"

#include "subcommands.hpp"

#include "acdream/protocol/codec.hpp"

namespace acdream::tool {
namespace {

std::string content_members(protocol::Direction direction, ByteView bytes) {
    const protocol::AnyMessage message = protocol::decode_message(direction, bytes);
    if (message.is<protocol::Unknown>()) {
        return R"("decoded":false)";
    }
    return fmt::format(R"("decoded":true,"type":"{}","fields":{})",
                       protocol::message_name(direction, message),
                       protocol::message_json(direction, message));
}

/// What the message is and holds, as members of a JSON object.
std::string message_members(const net::CapturedMessage& captured) {
    const ByteView bytes = captured.message.bytes;
    std::string members;
    try {
        const protocol::MessageKind kind = protocol::kind_of(bytes);
        members = fmt::format(R"("opcode":"0x{:04X}",)", kind.opcode);
        if (kind.subtype) {
            members += fmt::format(R"("subtype":"0x{:04X}",)", *kind.subtype);
        }
        using protocol::Direction;
        const auto direction = captured.from_server ? Direction::to_client : Direction::to_server;
        return members + content_members(direction, bytes);
    } catch (const DecodeError& error) {
        // The error holds only our own words and numbers, so it needs no escaping.
        return members + fmt::format(R"("decoded":false,"error":"{}")", error.what());
    }
}

} // namespace

int capture(const Arguments& arguments) {
    const net::Capture recording = net::read_capture(arguments.operands.front());
    for (const net::CapturedMessage& captured : recording.messages) {
        fmt::print(R"({{"frame":{},"t":{:.3f},"dir":"{}","sequence":{},"queue":{},"length":{},{}}})"
                   "\n",
                   captured.frame, captured.time_s, captured.from_server ? "s2c" : "c2s",
                   captured.message.sequence, captured.message.queue, captured.message.bytes.size(),
                   message_members(captured));
    }
    if (recording.skipped_frames != 0) {
        fmt::print(stderr, "acdream-tool: skipped {} frames that hold no packet of the game's\n",
                   recording.skipped_frames);
    }
    return 0;
}

} // namespace acdream::tool
