// A server's messages of a patch, each after its length in two bytes.
#include "client/patching/patch_download.hpp"
#include "fuzz.hpp"

#include "acdream/protocol/codec.hpp"

namespace acdream::fuzz {
namespace {

void take_patch(ByteView input) {
    using dat::FileKind;
    std::map<FileKind, std::uint32_t> held{
        {FileKind::portal, 2072}, {FileKind::cell, 982}, {FileKind::language, 994}};
    const auto store = [&held](FileKind kind, std::uint32_t first, std::uint32_t last,
                               const std::map<DataId, Bytes>& /*records*/) {
        if (first != held.at(kind) + 1 || last < first) {
            throw std::logic_error{"iterations were saved out of order"};
        }
        held[kind] = last;
    };
    std::optional<client::PatchDownload> download;
    for (Reader reader{input}; reader.remaining() != 0;) {
        const protocol::AnyMessage message = protocol::decode_message(
            protocol::Direction::to_client, reader.take(reader.read<std::uint16_t>()));
        if (const auto* offer = message.as<protocol::PatchOffer>()) {
            download.emplace(*offer, held, store);
        } else if (const auto* record = message.as<protocol::PatchRecord>()) {
            download ? download->add(*record) : void(client::unpack(FileKind::cell, *record));
        }
    }
}

} // namespace

void try_input(ByteView input) {
    allowing<DecodeError>([input] { take_patch(input); });
}

} // namespace acdream::fuzz
