// acdream-tool capture: one line of JSON for each message in a recording. Passwords travel in a
// packet header and not in a message, so none can be printed.
#include "acdream/net/capture.hpp"

#include "subcommands.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/protocol/messages.hpp"

namespace acdream::tool {
namespace {

template <class Message>
std::string content_members(const Message& message) {
    if (std::holds_alternative<protocol::Unknown>(message)) {
        return R"("decoded":false)";
    }
    return fmt::format(R"("decoded":true,"type":"{}","fields":{})", protocol::name_of(message),
                       protocol::to_json(message));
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
        return members + (captured.from_server
                              ? content_members(protocol::decode_server_message(bytes))
                              : content_members(protocol::decode_client_message(bytes)));
    } catch (const DecodeError& error) {
        // The error holds only our own words and numbers, so it needs no escaping.
        return members + fmt::format(R"("decoded":false,"error":"{}")", error.what());
    }
}

} // namespace

int capture(const Arguments& arguments) {
    const std::string& path = arguments.operands.front();
    const MappedFile file{path};
    const net::Capture recording = net::read_capture(file.bytes(), path);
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
