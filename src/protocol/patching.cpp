#include "protocol/patching.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<PatchedFile> auto& file) {
    io("type", file.type);
    io("id", file.id);
}

void fields(auto& io, RecordOf<PatchIteration> auto& iteration) {
    io("file", iteration.file);
    io("number", iteration.number);
    io("coming", iteration.coming);
    io("deleted", iteration.deleted);
}

void fields(auto& io, RecordOf<PatchOffer> auto& offer) {
    io("bytes", offer.bytes);
    io("iterations", offer.iterations);
}

void fields(auto& io, RecordOf<PatchRecord> auto& record) {
    io("file", record.file);
    io("record_type", record.record_type);
    io("id", record.id);
    io("iteration", record.iteration);
    io("is_compressed", record.is_compressed);
    io.constant(3U); // A version.
    io.constant(static_cast<std::uint32_t>(sizeof(std::uint32_t) + record.bytes.size()));
    io.rest("bytes", record.bytes);
}

void fields(auto& io, RecordOf<AskForCellRecord> auto& request) {
    io("type", request.type);
    io("id", request.id);
}

void fields(auto& io, RecordOf<CellRecordRefused> auto& refusal) {
    io("type", refusal.type);
    io("id", refusal.id);
    io.constant(1U);
}

void add_patching_messages(MessageTable& table) {
    table.add(server_message(0xF7E7, "DDD_BeginDDD", Queue::dats), "PatchOffer", PatchOffer{});
    table.add(server_message(0xF7E2, "DDD_DataMessage", Queue::dats), "PatchRecord", PatchRecord{});
    table.add(server_message(0xF7E4, "DDD_ErrorMessage", Queue::dats), "CellRecordRefused",
              CellRecordRefused{});
    table.add(client_message(0xF7E3, "DDD_RequestDataMessage", Queue::dats), "AskForCellRecord",
              AskForCellRecord{});
}

} // namespace acdream::protocol
