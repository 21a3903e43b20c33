// The messages with which a server patches a client's DAT files. We take no patches, so their
// bytes are not read.
#include "protocol/message_table.hpp"

namespace acdream::protocol {

struct PatchMessage {
    std::uint32_t opcode = 0;
    Bytes bytes;
};

void fields(auto& io, RecordOf<PatchMessage> auto& message) {
    io.rest("bytes", message.bytes);
}

int form_of(const PatchMessage& message) {
    return static_cast<int>(message.opcode);
}

void add_patching_messages(MessageTable& table) {
    for (const auto& [opcode, ace_name] : {std::pair{0xF7E2U, "DDD_DataMessage"},
                                           {0xF7E4U, "DDD_ErrorMessage"},
                                           {0xF7E7U, "DDD_BeginDDD"}}) {
        table.add(server_message(opcode, ace_name, Queue::dats), "PatchMessage",
                  PatchMessage{opcode});
    }
    table.add(client_message(0xF7E3, "DDD_RequestDataMessage", Queue::dats), "PatchMessage",
              PatchMessage{0xF7E3}, "we take no patches to DAT files");
}

} // namespace acdream::protocol
